// On each route, only what can differ between routes. ./dev verify runs this too, and there leaves nothing out.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

import AxeBuilder from "@axe-core/playwright";

import { DIST } from "../support/server.mjs";
import { DEMOS, ROUTES, expect, nativeHash, ready, savedRun, tagOf, test } from "./fixtures.mjs";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** A theme changes only colours, so the second needs only their rules. */
async function violations(page, leftOut = []) {
  const found = [];
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
    leftOut.forEach((selector) => axe.exclude(selector));
    const results = await (colorScheme === "light" ? axe.withTags(WCAG) : axe.withRules(["color-contrast", "link-in-text-block"])).analyze();
    found.push(...results.violations.flatMap(({ id, nodes }) => nodes.map((node) => `${colorScheme} ${id} ${node.target}`)));
  }
  return found;
}

/** Pauses the demos and unfolds the page, and then finds no value that failed to print. */
async function lookThrough(page) {
  await page.locator("button.pause:enabled").evaluateAll((all) => all.forEach((button) => button.click()));
  await page.locator("main details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
  await expect(page.locator("body")).not.toContainText(/\{\{|NaN|\binf\b/, { useInnerText: true });
}

/** In the page: a figure starts only when the reader is near it. */
async function visitEachFigure() {
  for (const figure of document.querySelectorAll(".demo.lean")) {
    if (figure.querySelector(".canvas")) continue;
    figure.scrollIntoView({ behavior: "instant" });
    while (!figure.querySelector(".canvas")) await new Promise(requestAnimationFrame);
  }
  scrollTo({ top: 0, behavior: "instant" });
}

async function expectToFit(page) {
  await page.setViewportSize({ width: 320, height: 640 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth), page.url()).toBe(320);
}

test("every route has a title, a description and a preview that exists", async ({ page, site }) => {
  const files = ROUTES.map((route) => readFileSync(join(DIST, route, "index.html"), "utf8").split("<body")[0]);
  const heads = await page.evaluate(
    (files) =>
      files.map((html) => {
        const head = new DOMParser().parseFromString(html, "text/html");
        return [head.title, ...["title", "description", "image"].map((name) => head.querySelector(`meta[property="og:${name}"]`).content)];
      }),
    files,
  );
  heads.forEach(([shown, title, description, image], index) => {
    const file = join(DIST, new URL(image, site + ROUTES[index]).href.replace(site, ""));
    expect([shown.includes(title), description.length > 20, existsSync(file)], ROUTES[index]).toEqual([true, true, true]);
  });
});

for (const route of ROUTES.filter((route) => !/^(demo|embed)\/./.test(route))) {
  test(`/${route} starts its demos, passes axe and fits 320 px`, { tag: tagOf(route) }, async ({ page }, { project }) => {
    await page.goto(route);
    await ready(page);
    await page.locator(".hood:has(.demo)").evaluateAll((all) => all.forEach((hood) => (hood.open = true)));
    await page.evaluate(visitEachFigure);
    await expect(page.locator("[data-demo]:not([data-state=paused], [data-state=running])")).toHaveCount(0);
    await lookThrough(page);
    // The Data page's thousands of cells are all alike, and would take axe minutes.
    await page.locator(".data tbody tr:nth-child(n+4)").evaluateAll((all) => all.forEach((row) => row.remove()));
    const isThorough = ["", "air/wind/"].includes(route) || project.name === "verify";
    expect(await violations(page, isThorough ? [] : [".masthead", ".colophon"])).toEqual([]);
    await expectToFit(page);
  });
}

// All demos share one frame, and between them these have every part of it. The rest start in their chapters.
const SAMPLES = ["fan", "playground", "tank", "letters", "basin", "multigrid", "tunnel", "blend"];

for (const id of DEMOS) {
  test(`${id} runs to the native hash, and fits 320 px on its page and embedded`, { tag: SAMPLES.includes(id) ? [] : "@slow" }, async ({ page, open }) => {
    const hash = nativeHash(id, "until=8");
    for (const route of ["demo", "embed"]) {
      expect(await (await open(id, "until=8", route)).hash()).toBe(hash);
      await lookThrough(page);
      expect(await violations(page)).toEqual([]);
      await expectToFit(page);
    }
  });
}

test("axe passes the dialogs, a note, a replay, notices, search results and the 404 page", async ({ page, open, faults }) => {
  const ball = await open("football", "paused=1&speed=x&controls=lock&question=Why%3F&engine=0");
  for (const name of ["Share", "Measure", "Capture"]) {
    await ball.open(name);
    expect(await violations(page), name).toEqual([]);
    await page.keyboard.press("Escape");
  }
  await page.locator(".value button").first().click();
  expect(await violations(page)).toEqual([]);
  for (const [route, shown] of [[savedRun("fan").address, ".timeline input"], ["search/?q=wind", ".results li"], ["demo/fna/", "#guesses li"]]) {
    await page.goto(route);
    await expect(page.locator(`${shown}:visible`).first()).toBeVisible();
    expect(await violations(page), route).toEqual([]);
  }
  faults.splice(0, Infinity, ...faults.filter((fault) => !fault.includes("404")));
});
