// What a slow device gives up. The browser is pinned to one core, beside a busy loop.
import { execFileSync, spawn } from "node:child_process";

import { chromium } from "@playwright/test";

import { launchOptions } from "../support/launch.mjs";
import { sharpnessOf, watch } from "./frames.mjs";

const DEMOS = ["fan", "playground", "smoke", "tank", "tunnel", "basin", "water"];
const [SETTLE_MS, WATCH_MS] = [5000, 4000];

/** @type {(...options: string[]) => string} */
const taskset = (...options) => execFileSync("taskset", ["--pid", "--cpu-list", ...options, String(process.pid)], { encoding: "utf8" });

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} address
 * @returns {Promise<Record<string, number>>}
 */
async function observe(page, address) {
  const read = (/** @type {string} */ name) =>
    page.evaluate((name) => [Number.parseFloat(document.querySelector(`output[name=${name}]`)?.textContent ?? ""), performance.now() / 1000], name);
  await page.goto(address);
  await page.locator("[data-state=running]").waitFor();
  await page.locator(".stage").scrollIntoViewIfNeeded();
  await page.waitForTimeout(SETTLE_MS);
  const before = await read("clock");
  const [, fps] = (await page.workers()[0].evaluate(watch, WATCH_MS)) ?? [0, 0];
  const [after, [cells]] = [await read("clock"), await read("cells")];
  return { pace: (after[0] - before[0]) / (after[1] - before[1]), fps, sharpness: await sharpnessOf(page), ...(cells > 0 && { cells }) };
}

/**
 * @param {string} siteUrl
 * @returns {Promise<Record<string, number>>}
 */
export async function timeUnderStrain(siteUrl) {
  if (process.platform !== "linux") {
    console.log("Pinning the browser to one core needs Linux, so the strain is not measured.");
    return {};
  }
  // Whatever this process starts keeps the cores that it had at the time.
  const cores = taskset().trim().split(" ").at(-1) ?? "";
  taskset(String(Number.parseInt(cores)));
  const busy = spawn(process.execPath, ["--eval", "for (const end = Date.now() + 300_000; Date.now() < end; );"]);
  const browser = await chromium.launch(launchOptions);
  taskset(cores);
  try {
    const page = await browser.newPage({ serviceWorkers: "block", viewport: { width: 1280, height: 860 } });
    /** @type {Record<string, number>} */
    const results = {};
    for (const id of DEMOS) {
      for (const [name, value] of Object.entries(await observe(page, `${siteUrl}demo/${id}/`))) results[`strained_${id}_${name}`] = value;
    }
    return results;
  } finally {
    busy.kill();
    await browser.close();
  }
}
