// The words themselves: in a reader view, to a screen reader, and on a narrow screen.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

import { DIST } from "../support/server.mjs";
import { CHAPTERS, DEMOS, PHONE, ROUTES, expect, ready, test } from "./fixtures.mjs";

const TEXTS = [...CHAPTERS, ...ROUTES.filter((route) => /^teach\/./.test(route))];

/** @param {string} route */
const printed = (route) => readFileSync(join(DIST, route, "index.html"), "utf8");

/**
 * Puts a route's printed body in the open page, under the same styles. That is far quicker than a visit.
 * @param {import("@playwright/test").Page} page
 * @param {string} route
 */
const showPrinted = (page, route) =>
  page.evaluate(async (html) => {
    const app = new DOMParser().parseFromString(html, "text/html").getElementById("app");
    for (const image of app.querySelectorAll("img, [style*='url(']")) image.remove();
    for (const fold of app.querySelectorAll("main details")) fold.open = true;
    document.documentElement.classList.remove("at-top");
    document.body.replaceChildren(app);
    await document.fonts.ready;
  }, printed(route));

/**
 * In the page: what a reader view loses of a page's HTML, and what it adds.
 * @param {string} html
 */
function compareWithReaderView(html) {
  const parse = (text) => new DOMParser().parseFromString(text, "text/html");
  const [whole, view] = [parse(html), parse(new globalThis.Readability(parse(html)).parse().content)];
  const words = (element) => element.textContent.replace(/\s/g, "");
  for (const mark of whole.querySelectorAll(".mark, .live-only, .still-only, .worksheet, .moved, .notes")) mark.remove();
  const text = whole.querySelectorAll("article :is(h2, h3, .prose :is(p, li, td, pre), figcaption p)");
  const all = words(view.body);
  return {
    lost: [...text].filter((part) => !all.includes(words(part))).map((part) => part.textContent),
    stills: [...view.querySelectorAll("figure img[src*=stills]")].map((image) => image.src.split("/").at(-1)),
    figures: [...whole.querySelectorAll(".demo .light-only")].map((image) => image.src.split("/").at(-1)),
    chrome: view.body.textContent.match(/This is a still|0\.00 s|More controls|Share or measure|Arrow keys/g) ?? [],
  };
}

test("a reader view has the whole text of every chapter, with one still to a figure", async ({ page }) => {
  await page.goto("air/grip/");
  await ready(page);
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("@mozilla/readability/Readability.js") });
  const pages = [["air/grip/, running", await page.content()], ...CHAPTERS.map((route) => [route, printed(route)])];
  for (const [route, html] of pages) {
    const { figures, ...view } = await page.evaluate(compareWithReaderView, html);
    expect(figures.length, route).toBeGreaterThan(0);
    expect.soft(view, route).toEqual({ lost: [], stills: figures, chrome: [] });
  }
});

test("a screen reader meets a computed number once, as a button", async ({ page }) => {
  await page.goto("air/grip/");
  const number = await page.locator(".value data").first().textContent();
  const { nodes } = await (await page.context().newCDPSession(page)).send("Accessibility.getFullAXTree");
  const roleOf = (id) => nodes.find((node) => node.nodeId === id && !node.ignored)?.role.value;
  const parentOf = (id) => nodes.find((node) => node.nodeId === id)?.parentId;
  const isInButton = (id) => id !== undefined && (roleOf(id) === "button" || isInButton(parentOf(id)));
  const named = nodes.filter((node) => !node.ignored && node.name?.value === number);
  expect(named.filter((node) => node.role.value === "button")).not.toEqual([]);
  expect(named.filter((node) => !isInButton(node.nodeId))).toEqual([]);
});

test("a screen reader's description follows the address and the controls", async ({ open }) => {
  const tunnel = await open("tunnel", "shape=circle&view=pressure&paused=1");
  await expect(tunnel.stage).toHaveAccessibleName(/past a round post\. High pressure is red/);
  expect(await tunnel.stage.ariaSnapshot()).not.toMatch(/wing|smoke/i);
  await tunnel.root.getByRole("radio", { name: "Smoke" }).check();
  await tunnel.input("re").fill("40");
  await expect(tunnel.stage).toHaveAccessibleName(/round post\. Lines of smoke .* Reynolds number: 40\./);
});

/** In the page: the words about each place where a line has left behind a number, a term or a formula that it should follow. */
function strandedSigns() {
  const stranded = [];
  for (const held of document.querySelectorAll("main :is(.value, .term, math:not([display=block]))")) {
    const walker = document.createTreeWalker(held.closest("p, li, td, th, dd, figcaption") ?? held.parentNode, NodeFilter.SHOW_TEXT);
    walker.currentNode = held;
    while (walker.nextNode() && (held.contains(walker.currentNode) || walker.currentNode.parentElement.closest(".mark")));
    const next = walker.currentNode;
    const sign = next.data?.match(held.matches(".value") ? /^\s?([.,;:?)%]|(m\/s|mm|cells|seconds|newtons)\b)/ : /^[.,;:?)]/);
    if (!sign || held.contains(next)) continue;
    const range = new Range();
    range.setStart(next, sign[0].length - 1);
    range.setEnd(next, sign[0].length);
    if (range.getBoundingClientRect().top > held.getBoundingClientRect().bottom - 4) stranded.push(held.textContent + next.data.slice(0, 20));
  }
  return stranded;
}

test.describe("on a phone", () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 });

  test("a number keeps its unit and its punctuation", async ({ page }) => {
    await page.goto("references/");
    await ready(page);
    for (const route of TEXTS) {
      await showPrinted(page, route);
      for (const width of [360, 320]) {
        await page.evaluate((width) => (document.body.style.width = `${width}px`), width);
        expect.soft(await page.evaluate(strandedSigns), `${route} at ${width}`).toEqual([]);
      }
    }
  });

  test("no slider's name wraps round its value", async ({ page }) => {
    await page.goto("references/");
    await ready(page);
    let count = 0;
    for (const route of [...TEXTS, ...DEMOS.map((id) => `embed/${id}/`)].filter((route) => printed(route).includes('type="range"'))) {
      await showPrinted(page, route);
      const names = await page.locator(".slider .name").evaluateAll((all) => all.map((name) => [name.textContent, name.offsetHeight]));
      expect.soft(names.filter(([, height]) => height > 26), route).toEqual([]);
      count += names.length;
    }
    expect(count).toBeGreaterThan(150);
  });

  test("with large text the masthead and its menu stay on the screen", async ({ page }) => {
    await page.goto("references/");
    await ready(page);
    await page.addStyleTag({ content: "html { font-size: 200% }" });
    await page.getByText("Chapters", { exact: true }).tap();
    const boxes = await page.locator(".masthead :is(a, button, summary):visible").evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
    expect(boxes.length).toBeGreaterThan(20);
    expect(boxes.filter(({ left, right }) => left < 0 || right > 360)).toEqual([]);
    const [masthead, title] = [await page.locator(".masthead > nav").boundingBox(), await page.locator(".title").boundingBox()];
    expect(masthead.y + masthead.height).toBeLessThanOrEqual(title.y + 1);
  });
});

test("the Chapters menu closes on Escape, on Tab past its end, and on a press elsewhere", async ({ page }) => {
  await page.goto("references/");
  await ready(page);
  const [menu, summary] = [page.locator(".menu > div"), page.locator(".menu summary")];
  await summary.press("Enter");
  await page.keyboard.press("Tab");
  await expect(menu.getByRole("link").first()).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(menu).toBeHidden();
  await expect(summary).toBeFocused();

  for (const leave of [() => menu.getByRole("link").last().press("Tab"), () => summary.press("Shift+Tab"), () => page.mouse.click(5, 400)]) {
    await summary.press("Enter");
    await expect(menu).toBeVisible();
    await leave();
    await expect(menu).toBeHidden();
  }
});
