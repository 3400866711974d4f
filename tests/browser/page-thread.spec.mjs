// The work that a page's own thread does. It is counted, not timed.
import { Demo, expect, ready, test } from "./fixtures.mjs";

test("a page that has fallen behind draws the newest numbers, and not each that it missed", async ({ open }) => {
  const demo = await open("fan");
  const drawn = await demo.root.evaluate(async (root) => {
    const ticks = [];
    new MutationObserver(() => ticks.push(Number(root.dataset.tick))).observe(root, { attributeFilter: ["data-tick"] });
    const start = Number(root.dataset.tick);
    for (const end = Date.now() + 3000; Date.now() < end; );
    while (!(ticks.at(-1) >= start + 40)) await new Promise(requestAnimationFrame);
    return ticks.filter((tick) => tick < start + 40);
  });
  // The worker reports every 4 ticks, so it sent up to nine of these.
  expect(drawn.length).toBeLessThan(4);
});

test("a change in one figure of a chapter does not restyle the others", async ({ page, browser }) => {
  await page.goto("checks/");
  await ready(page);
  await new Demo(page, "cavity").press("Pause");
  const restyledBy = async (change) => {
    await page.evaluate(() => document.body.offsetHeight);
    await browser.startTracing(page, { categories: ["devtools.timeline"] });
    await page.evaluate(change);
    await page.evaluate(() => document.body.offsetHeight);
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    return Math.max(0, ...traceEvents.filter(({ name }) => name === "UpdateLayoutTree").map(({ args }) => args.elementCount ?? 0));
  };
  const one = await restyledBy(() => document.querySelector(".demo").append(Object.assign(document.createElement("input"), { disabled: true })));
  const all = await restyledBy(() => (document.body.style.color = "red"));
  expect(one).toBeLessThan(all / 10);
});

test("the takeover leaves the words as they are, so what a reader has selected stays selected", async ({ page }) => {
  let release;
  const isSelected = new Promise((then) => (release = then));
  await page.route("**/paperwind-app*", (route) => isSelected.then(() => route.continue()));
  await page.goto("checks/", { waitUntil: "domcontentloaded" });
  await page.locator(".prose p").first().selectText();
  release();
  await ready(page);
  expect(await page.evaluate(() => String(getSelection()))).toContain("A fluid that looks right");
});
