// A first visit, on a phone's screen and a slow line.
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

import { chromium } from "@playwright/test";

import { launchOptions } from "../support/launch.mjs";
import { DIST } from "../support/server.mjs";
import { serveSlowly } from "../support/slow-host.mjs";

/** @typedef {import("@playwright/test").Page} Page */

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
const ROUTES = { home: "", chapter: "air/push-back/", demo: "demo/water/", embed: "embed/fan/" };
const LONG_CHAPTERS = ["air/wind/", "tank/sliders/", "basin/particles/", "water/flip/"];
const LOOKING_MS = 3000;

/**
 * In a browser of its own, so that nothing is cached.
 * @param {string} address
 * @param {(page: Page) => Promise<number>} measure
 * @returns {Promise<number>}
 */
async function visit(address, measure) {
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage(PHONE);
    await page.goto(address, { waitUntil: "commit" });
    return await measure(page);
  } finally {
    await browser.close();
  }
}

/** @type {(page: Page, selector: string) => Promise<number>} from the start of the visit */
async function secondsTo(page, selector) {
  const time = await page.waitForFunction((wanted) => document.querySelector(wanted) && performance.now(), selector);
  return Number(await time.jsonValue()) / 1000;
}

/** @param {Page} page */
async function firstFigure(page) {
  await page.waitForLoadState("domcontentloaded");
  await page.evaluate(() => document.querySelector(".stage")?.scrollIntoView({ block: "nearest" }));
  return secondsTo(page, "[data-state=running]:not([data-tick='0'])");
}

/** @param {Page} page */
async function share(page) {
  await firstFigure(page);
  await page.waitForTimeout(LOOKING_MS);
  const pressed = await page.locator("button.share").evaluate((/** @type {HTMLElement} */ button) => (button.click(), performance.now()));
  return (await secondsTo(page, "dialog[open] .desk")) - pressed / 1000;
}

/**
 * What the page's own process holds, with shared memory counted in shares. Only Linux says.
 * @param {Page} page
 */
async function megabytesAfterReading(page) {
  await firstFigure(page);
  for (const stage of await page.locator(".stage:visible").all()) {
    await stage.evaluate((element) => element.scrollIntoView({ block: "center" }));
    await page.waitForTimeout(LOOKING_MS);
  }
  const session = await page.context().browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await session?.send("SystemInfo.getProcessInfo")) ?? {};
  const kilobytes = (/** @type {number} */ id) => Number(readFileSync(`/proc/${id}/smaps_rollup`, "utf8").match(/^Pss: +(\d+)/m)?.[1]);
  return Math.max(...processInfo.filter(({ type }) => type === "renderer").map(({ id }) => kilobytes(id))) / 1000;
}

/** @returns {Promise<Record<string, number>>} */
export async function timeVisit() {
  const host = await serveSlowly();
  /** @type {Record<string, number>} */
  const results = {};
  try {
    for (const [name, route] of Object.entries(ROUTES)) results[`visit_${name}_s`] = await visit(host.url + route, firstFigure);
    results.visit_search_s = await visit(`${host.url}search/?q=floating`, (page) => secondsTo(page, ".results li"));
    results.visit_share_s = await visit(`${host.url}demo/fan/`, share);
    for (const route of process.platform === "linux" ? LONG_CHAPTERS : []) {
      results[`visit_${route.replaceAll("/", "_")}megabytes`] = await visit(host.url + route, megabytesAfterReading);
    }
  } finally {
    host.close();
  }
  const stills = readdirSync(join(DIST, "stills")).filter((file) => /-(light|dark)\./.test(file));
  const sizes = stills.map((file) => statSync(join(DIST, "stills", file)).size / 1000).sort((one, other) => one - other);
  return { ...results, visit_median_still_kilobytes: sizes[sizes.length >> 1] };
}
