// What holds for every chapter, on a small phone.
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { DIST } from "../support/server.mjs";
import { CHAPTERS, PHONE, expect, ready, test } from "./fixtures.mjs";

const SCREEN = 640;
const MOST_WORDS_TO_A_FIGURE = 160;

const htmlOf = (route) => readFileSync(join(DIST, route, "index.html"), "utf8");

test.use({ ...PHONE, viewport: { width: 360, height: SCREEN }, deviceScaleFactor: 1 });

/** In the page: the main text is what is not folded away, up to the references. */
function countWordsAndFigures() {
  const parts = [...document.querySelectorAll("article > *")];
  const end = parts.findIndex((part) => part.id === "references");
  const prose = parts.slice(0, end < 0 ? undefined : end).filter((part) => part.matches(".prose"));
  const words = prose.flatMap((part) => part.innerText.split(/\s+/)).filter((word) => /\w/.test(word));
  return { words: words.length, figures: parts.filter((part) => part.matches(".demo")).length };
}

/** In the page: the pixels between each link and the block that it drives. */
function measureLinks() {
  return [...document.querySelectorAll("a[data-drives]")].map((link) => {
    const fold = link.closest("details");
    if (fold) fold.open = true;
    const [words, block] = [link, document.getElementById(link.dataset.drives)].map((part) => part.getBoundingClientRect());
    if (fold) fold.open = false;
    return { link: link.textContent, gap: Math.round(Math.max(words.top - block.bottom, block.top - words.bottom)) };
  });
}

for (const route of CHAPTERS) {
  test(`/${route} has few words to a figure, and each link within a screen of its own`, async ({ page }) => {
    // The takeover moves nothing, so the static copy shows the layout, once a key has brought in its far figures.
    await page.route("**/paperwind-app*", () => {});
    await page.goto(route, { waitUntil: "domcontentloaded" });
    await page.keyboard.press("Shift");
    await page.addStyleTag({ content: "* { content-visibility: visible !important }" });
    await page.evaluate(() => document.fonts.ready);
    const { words, figures } = await page.evaluate(countWordsAndFigures);
    console.log(`/${route} has ${words} words and ${figures} live figures.`);
    expect((await page.evaluate(measureLinks)).filter(({ gap }) => gap > SCREEN)).toEqual([]);
    if (route !== "checks/") expect(words / figures).toBeLessThanOrEqual(MOST_WORDS_TO_A_FIGURE);
  });
}

test("every released route has each of its anchors", () => {
  const released = readFileSync(join(import.meta.dirname, "../fixtures/anchors-0.1.0.csv"), "utf8").trim().split("\n").slice(1);
  const lost = released.flatMap((row) => {
    const [route, anchors] = row.split(",");
    const html = htmlOf(route);
    return anchors.split(" ").filter((anchor) => anchor && !html.includes(`id="${anchor}"`)).map((anchor) => `${route}#${anchor}`);
  });
  expect([released.length > 100, lost]).toEqual([true, []]);
});

test("an anchor that has moved leads on to its subject, and Back skips it", async ({ page }) => {
  await page.goto("about/");
  await page.goto("air/push-back/#the-mirror-test", { waitUntil: "commit" });
  await page.waitForURL("**/air/multigrid/#the-mirror-test");
  await expect(page.locator("#the-mirror-test")).toBeInViewport();
  await page.goBack();
  await expect(page).toHaveURL(/about\/$/);
});

test("the book has at least 60 lean figures, and the contents mark each chapter in its part", async ({ page }) => {
  expect(CHAPTERS.flatMap((route) => htmlOf(route).match(/data-frame="figure"/g) ?? []).length).toBeGreaterThanOrEqual(60);
  await page.goto("tank/stable/");
  const part = page.locator(".onward .book-contents > div", { has: page.locator("[aria-current=page]") });
  await expect(part.locator(".kicker")).toHaveText("The tank");
  await expect(part.locator("[aria-current=page]")).toHaveText(await page.locator("h1").textContent());
});

test("a figure that has been played with prints with its still's own words", async ({ page }) => {
  await page.goto("air/multigrid/#figure-wrinkles");
  await ready(page);
  const tags = page.locator("#figure-wrinkles .tags");
  await page.locator("#figure-wrinkles [name=sweeps]").fill("6");
  await expect(tags).toContainText("94");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(tags).not.toContainText("94");
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await expect(tags).toContainText("94");
});
