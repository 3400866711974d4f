import { existsSync } from "node:fs";
import { join } from "node:path";

import AxeBuilder from "@axe-core/playwright";

import { DIST } from "../support/server.mjs";
import { ROUTES, expect, nativeHash, ready, savedRun, test } from "./fixtures.mjs";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** A theme changes only colours, so the second needs only their rules. */
async function violations(page) {
  const found = [];
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
    const results = await (colorScheme === "light" ? axe.withTags(WCAG) : axe.withRules(["color-contrast", "link-in-text-block"])).analyze();
    found.push(...results.violations.flatMap(({ id, nodes }) => nodes.map((node) => `${colorScheme} ${id} ${node.target}`)));
  }
  return found;
}

// All demos share one frame, so the everyday tests give axe these few. ./dev verify gives it every route.
const SAMPLES = ["fan", "playground", "tank", "letters", "basin", "multigrid"];

for (const route of ROUTES) {
  test(`/${route} starts, fits 320 px, has a preview and passes axe`, async ({ page, site }, { project }) => {
    const id = route.match(/^(?:demo|embed)\/(.+)\/$/)?.[1];
    const isThorough = !id || SAMPLES.includes(id) || project.name === "verify";
    await page.setViewportSize({ width: route.startsWith("embed/") ? 320 : 1280, height: 640 });
    await page.goto(id ? `${route}?until=8` : route);
    await ready(page);
    if (id) await expect(page.locator("[data-demo]")).toHaveAttribute("data-hash", nativeHash(id, "until=8"));
    await expect(page.locator("[data-demo]:not([data-state=paused], [data-state=running])")).toHaveCount(0);
    await page.locator("button.pause").evaluateAll((all) => all.forEach((button) => button.click()));
    await page.locator("main details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
    await expect(page.locator("body")).not.toContainText(/\{\{|NaN|\binf\b/, { useInnerText: true });
    // The Data page's thousands of cells are all alike, and would take axe minutes.
    await page.locator(".data tbody tr:nth-child(n+4)").evaluateAll((all) => all.forEach((row) => row.remove()));
    if (isThorough) expect(await violations(page)).toEqual([]);

    await page.setViewportSize({ width: 320, height: 640 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    const meta = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
    expect(await page.title()).toContain(await meta("title"));
    expect((await meta("description")).length).toBeGreaterThan(20);
    expect(existsSync(join(DIST, new URL(await meta("image"), page.url()).href.replace(site, "")))).toBe(true);
  });
}

test("axe passes the dialogs, a note, a replay, notices, search results and the 404 page", async ({ page, open, faults }) => {
  const ball = await open("football", "paused=1&speed=x&controls=lock&question=Why%3F&engine=0");
  for (const name of ["Share", "Measure", "Capture"]) {
    await ball.open(name);
    expect(await violations(page), name).toEqual([]);
    await page.keyboard.press("Escape");
  }
  await page.locator("button.value").first().click();
  expect(await violations(page)).toEqual([]);
  for (const [route, shown] of [[savedRun("fan").address, ".timeline"], ["search/?q=wind", ".results li"], ["demo/fna/", "#guesses li"]]) {
    await page.goto(route);
    await expect(page.locator(`${shown}:visible`).first()).toBeVisible();
    expect(await violations(page), route).toEqual([]);
  }
  faults.splice(0, Infinity, ...faults.filter((fault) => !fault.includes("404")));
});
