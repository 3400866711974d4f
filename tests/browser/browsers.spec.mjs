// What a browser may do to the page: force its colours, darken it, restore it, or be old.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { launchOptions } from "../support/launch.mjs";
import { DIST } from "../support/server.mjs";
import { expect, ready, test } from "./fixtures.mjs";

// Playwright turns off the cache that Back restores pages from.
test.use({ launchOptions: { ...launchOptions, ignoreDefaultArgs: ["--disable-back-forward-cache"] } });

const styles = (locator, property, pseudo) =>
  locator.evaluateAll((all, [property, pseudo]) => all.map((one) => getComputedStyle(one, pseudo)[property]), [property, pseudo]);

test("forced colours leave tracks, icons and legend keys to be seen", async ({ page, open }) => {
  await page.emulateMedia({ forcedColors: "active" });
  const co2 = await open("co2", "paused=1");
  expect(await styles(co2.input("tilt"), "backgroundImage")).toEqual([expect.stringContaining("gradient")]);
  const [paper] = await styles(page.locator("body"), "backgroundColor");
  const icons = await styles(page.locator(".icon, .search-link"), "backgroundColor", "::before");
  expect(icons.length).toBeGreaterThan(3);
  expect(icons).not.toContain(paper);
  const keys = await styles(co2.root.locator(".legend").first().locator("li"), "color");
  expect(new Set(keys).size).toBeGreaterThanOrEqual(3);
});

test("extensions and browsers are asked not to darken the page", async ({ page }) => {
  await page.goto("about/");
  await expect(page.locator('head meta[name="darkreader-lock"]')).toHaveCount(1);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light only");
});

test("a page restored by Back takes the theme chosen since", async ({ page }) => {
  await page.goto("about/");
  await ready(page);
  await page.evaluate(() => (globalThis.isRestored = true));
  await page.goto("glossary/");
  await ready(page);
  await page.getByRole("button", { name: "Dark theme" }).click();
  await page.goBack({ waitUntil: "commit" });
  // Playwright's locators lose their way in a restored page.
  const session = await page.context().newCDPSession(page);
  const expression = `[globalThis.isRestored, document.documentElement.dataset.theme, document.querySelector(".theme-button").ariaPressed]`;
  const state = async () => (await session.send("Runtime.evaluate", { expression, returnByValue: true })).result.value;
  await expect.poll(state).toEqual([true, "dark", "true"]);
});

test("the stylesheet needs no nesting", async ({ page }) => {
  const css = readFileSync(join(DIST, readdirSync(DIST).find((name) => name.endsWith(".css"))), "utf8");
  const nested = await page.evaluate((css) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    const within = (parent) => [...(parent.cssRules ?? [])].flatMap((rule) => [rule, ...within(rule)]);
    return within(sheet).filter((rule) => rule.parentRule instanceof CSSStyleRule).map((rule) => rule.cssText);
  }, css);
  expect(css).toContain(".stage");
  expect(nested).toEqual([]);
});

test("a matrix has no padding against its brackets", async ({ page }) => {
  await page.goto("air/ball/");
  const cell = page.locator("mtd").first();
  await expect(cell).toHaveCSS("padding-left", "0px");
  await expect(cell).not.toHaveCSS("padding-top", "0px");
});
