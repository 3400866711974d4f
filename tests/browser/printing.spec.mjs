// A link and a worksheet on paper.
import { expect, ready, test } from "./fixtures.mjs";
import { WORKSHEETS, button, gaugeReadings, leaveWork, visit } from "./sheets.mjs";

/** The width of A4 within its margins, in CSS pixels. */
const PAPER = { width: 672, height: 1000 };
const SEVEN_POINTS = 9.3;

async function print(page) {
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  await page.setViewportSize(PAPER);
}

const printedAddress = (element) => element.evaluate((element) => getComputedStyle(element, "::after").content);

for (const colorScheme of ["light", "dark"]) {
  test(`a link prints as it stands, with its whole address, from the ${colorScheme} theme`, async ({ page, open, site }) => {
    await page.emulateMedia({ colorScheme });
    const ball = await open("football", "speed=320&until=60&question=Why");
    const picture = (selector) =>
      ball.stage.locator(selector).evaluate((canvas) => {
        const copy = Object.assign(document.createElement("canvas"), { width: canvas.width, height: canvas.height });
        copy.getContext("2d").drawImage(canvas, 0, 0);
        return copy.toDataURL();
      });
    const chartInk = () => ball.root.locator(".plot").first().evaluate((plot) => getComputedStyle(plot).color);
    await expect.poll(async () => (await picture("canvas")).length).toBeGreaterThan(20_000);
    const [onScreen, ink] = [await picture("canvas"), await chartInk()];
    await print(page);
    expect([(await picture("canvas:visible")) === onScreen, await chartInk()]).toEqual([true, ink]);
    await expect(ball.root.locator(":is(.still, .printed):visible")).toHaveCount(0);
    await expect(ball.root.locator(".plot canvas:visible")).toHaveCount(await ball.root.locator(".plot").count());
    await expect(ball.root.locator("output[name=peak]")).toBeVisible();
    expect(await printedAddress(ball.root.locator(".elsewhere"))).toBe(`"${site}demo/football/?speed=320&gap=24&seed=1&until=60&question=Why"`);
    await page.evaluate(() => dispatchEvent(new Event("afterprint")));
    await expect(page.locator(".on-paper")).toHaveCount(0);
  });
}

test("a link to a picture alone prints its own words and address", async ({ page, open }) => {
  const wrinkles = await open("wrinkles", "sweeps=6&frame=picture&paused=1");
  await expect(wrinkles.root.locator(".tags")).toContainText("94");
  await print(page);
  await expect(wrinkles.root.locator(".tags")).toContainText("94");
  expect(await printedAddress(wrinkles.root)).toBe(`"${page.url()}"`);
});

test("each worksheet has its name at the top and nothing overprinted, its tables keep to one page, and its axis numbers are at least 7 points", async ({ page }) => {
  await page.emulateMedia({ media: "print" });
  await page.setViewportSize(PAPER);
  const [breaks, sizes] = [[], []];
  for (const route of WORKSHEETS) {
    await page.goto(route);
    await ready(page);
    const boxes = [".worksheet", "h1", ".article > :has(+ .demo)", ".try-it"].map((selector) => page.locator(selector).boundingBox());
    const [name, title, opening, heading] = await Promise.all(boxes);
    expect([name.y + name.height <= title.y, opening.y + opening.height <= heading.y], route).toEqual([true, true]);
    breaks.push(...(await page.locator("article table").evaluateAll((all) => all.map((table) => getComputedStyle(table).breakInside))));
    const sizeOf = (all) => all.map((text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a);
    sizes.push(...(await page.locator(".demo .printed text").evaluateAll(sizeOf)));
  }
  expect(new Set(breaks)).toEqual(new Set(["avoid"]));
  expect([sizes.length > 20, sizes.filter((size) => size < SEVEN_POINTS)]).toEqual([true, []]);
});

test("a pupil's work prints whole, with its chart in dark ink, and never with the key until that is asked for", async ({ page }) => {
  const [long, essay] = ["W".repeat(60), "word ".repeat(400)];
  await page.emulateMedia({ colorScheme: "dark" });
  await leaveWork(page, "worksheet-pressure", { answers: { pupil: long, "depths-1-3": long, "depths-1-2": long, dive: essay }, readings: gaugeReadings(40) });
  await visit(page, "teach/pressure/");
  await page.evaluate(() => (window.print = () => {}));
  await button(page, "Print my work").click();
  for (let redraws = 0; redraws < 2; redraws++) await page.pdf();
  await print(page);
  await expect(page.locator("#answers")).toBeHidden();

  const darkPixels = await page.locator(".readings canvas:visible").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((green, index) => index % 4 === 1 && green < 128 && data[index + 2] === 255).length;
  });
  expect(darkPixels).toBeGreaterThan(3000);
  const isCut = (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1 || box.getBoundingClientRect().right > innerWidth;
  for (const box of await page.locator(".scroll, .blank[data-text^=W], #answer-dive .blank").all()) expect(await box.evaluate(isCut), String(box)).toBe(false);
  const printed = await page.locator("#answer-dive .blank").evaluate((blank) => ({ ...getComputedStyle(blank, "::after") }));
  expect(printed).toMatchObject({ content: expect.stringContaining(essay), visibility: "visible" });

  await page.emulateMedia({ media: "screen" });
  await button(page, "Print with the teacher’s answers").click();
  await print(page);
  await expect(page.locator("#answers")).toContainText("It doubles", { useInnerText: true });
  await expect(page.locator("#answers")).toBeVisible();
});
