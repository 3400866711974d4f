import { readFileSync } from "node:fs";
import { join } from "node:path";

import { cli, expect, ready, test } from "./fixtures.mjs";

test("the home page opens on moving air that can be stirred", async ({ page }) => {
  await page.goto("");
  const stir = page.locator("[data-demo=stir]");
  const wind = async () => Number(await stir.locator("output[name=fastest-wind]").getAttribute("data-value"));
  await expect.poll(wind).toBeGreaterThan(100);
  await page.mouse.move(900, 200);
  await page.mouse.down();
  await expect.poll(wind, "a finger at rest lets the air die down").toBeLessThan(30);
  await page.mouse.move(1200, 400, { steps: 12 });
  await expect.poll(wind, { intervals: [40] }).toBeGreaterThan(60);
});

test("taking over moves nothing, and keeps what the reader unfolded and focused", async ({ page }) => {
  let letAppLoad;
  const held = new Promise((resolve) => (letAppLoad = resolve));
  await page.route("**/paperwind-app*.wasm", (route) => held.then(() => route.continue()));
  await page.goto("air/wind/");
  // What is far below the screen waits for the app, or for the reader's first move.
  await page.mouse.wheel(0, 100);
  await page.getByText("The gust formula").click();
  await page.evaluate(() => document.fonts.ready);
  const boxes = () => page.locator("h2, .demo, .stage, .plot, .hood, input").evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  const before = await boxes();
  letAppLoad();
  await ready(page);
  await expect(page.locator("#figure-ease")).toHaveAttribute("data-state", "running");
  expect(await boxes()).toEqual(before);
  await expect(page.locator("#the-gust-formula summary")).toBeFocused();
});

test("the menu, the contents and the way on lead where they say", async ({ page }) => {
  await page.goto("about/");
  await ready(page);
  await page.getByText("Chapters", { exact: true }).click();
  await page.getByRole("link", { name: "One shared wind" }).click();
  await page.getByRole("navigation", { name: "Contents" }).getByRole("link", { name: "The shape of a gust" }).click();
  await expect(page.locator("#the-shape-of-a-gust")).toBeInViewport();
  await page.locator("a[rel=next]").click();
  await expect(page).toHaveTitle("The wind carries itself · Paperwind");
});

test("an anchor in a folded section opens it", async ({ page }) => {
  await page.goto("air/multigrid/#exact-to-the-last-bit");
  await expect(page.getByText("Computers round after every addition")).toBeInViewport();
  await page.evaluate(() => (location.hash = "table-multigrid"));
  await expect(page.locator("#table-multigrid table")).toBeVisible();
});

test("the theme follows the system, then the reader's stored choice", async ({ page }) => {
  const isDark = () => page.evaluate(() => getComputedStyle(document.body).colorScheme === "dark");
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("about/");
  await ready(page);
  expect(await isDark()).toBe(true);
  await page.getByRole("button", { name: "Dark theme" }).click();
  await page.reload();
  expect(await isDark()).toBe(false);
});

test("a theme stored in version 1 still opens, and junk is left alone", async ({ page }) => {
  const stored = JSON.parse(readFileSync(join(import.meta.dirname, "../fixtures/storage-v1.json"), "utf8"));
  await page.goto("about/");
  await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.evaluate(() => localStorage.setItem("paperwind@latest.theme.v1", "light"));
  await page.reload();
  await expect.poll(() => page.evaluate(() => localStorage.getItem("paperwind@latest.theme.v1"))).toBeNull();
  await page.reload();
  await expect(page.locator("html"), "kept apart from an edition, by release 0.2.0").toHaveAttribute("data-theme", "light");
  await page.evaluate(() => localStorage.setItem("paperwind.theme.v1", "{junk"));
  await page.reload();
  await ready(page);
  expect(await page.evaluate(() => [document.documentElement.dataset.theme, localStorage.getItem("paperwind.theme.v1")])).toEqual([undefined, "{junk"]);
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("prose, maths, charts, tables and stills all read", async ({ page }) => {
    await page.goto("air/push-back/");
    await expect(page.getByText("Push some air to the right.")).toBeVisible();
    await expect(page.locator("#demo-push-back img:visible")).toHaveCount(1);
    await expect(page.locator("#chart-reach svg:visible path[stroke='var(--ink-red)']")).toBeVisible();
    await page.getByText("The pressure equation").click();
    await expect(page.locator("#the-pressure-equation math[display=block]").first()).toBeVisible();

    await page.locator("#table-reach summary").click();
    const shown = await page.locator("#table-reach td:nth-child(2)").allInnerTexts();
    const exact = cli("table", "reach").trim().split("\r\n").slice(1);
    expect(shown).toEqual(exact.map((row) => Number(row.split(",")[1]).toPrecision(3)));
  });
});
