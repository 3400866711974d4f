// Lean figures: in a chapter, by the score, and from an address.
import AxeBuilder from "@axe-core/playwright";

import { pressWith } from "../support/pressed.mjs";
import { serveSite } from "../support/server.mjs";
import { Demo, PHONE, expect, nativeHash, ready, test } from "./fixtures.mjs";

const centre = (demo) => demo.stage.evaluate((stage) => stage.scrollIntoView({ block: "center" }));
const namesOf = (locator) => locator.evaluateAll((all) => [...new Set(all.map((one) => one.name))]);
const controlsOf = (demo) => namesOf(demo.root.locator(".controls :is(input, select):visible"));

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 }, deviceScaleFactor: 1 });

  test("a figure waits for the reader, loops, and is mostly picture", async ({ page }) => {
    await page.goto("air/wind/");
    await ready(page);
    const [fan, slap] = [new Demo(page, "fan"), new Demo(page, "fan", "other-writers")];
    await slap.stage.evaluate((stage) => scrollBy(0, stage.getBoundingClientRect().top - innerHeight + 60));
    await slap.is("running");
    await page.waitForTimeout(400);
    expect(await slap.tick()).toBe(0);

    await centre(slap);
    await expect.poll(() => slap.tick(), { intervals: [40] }).toBeGreaterThan(60);
    await expect.poll(() => slap.tick(), { intervals: [40] }).toBeLessThan(60);
    const [picture, whole] = [await slap.stage.boundingBox(), await slap.root.boundingBox()];
    expect([picture.width, picture.height / whole.height > 0.55]).toEqual([360, true]);

    await slap.root.getByRole("button", { name: "Pause" }).tap();
    await slap.is("paused");
    await slap.input("timeline").fill("1");
    await expect(slap.root).toHaveAttribute("data-hash", nativeHash("fan", "tool=slap&until=1"));
    await expect(fan.root.locator("[name=tool]:checked")).toHaveValue("fan");
    await expect(slap.root.getByRole("link", { name: "Open in full" })).toHaveAttribute("href", /demo\/fan\/\?tool=slap&/);
  });

  test("a chapter folds a Try it's lesser controls and its tools, and its own page does not", async ({ page, open }) => {
    await page.goto("air/push-back/");
    await ready(page);
    const demo = new Demo(page, "push-back");
    await expect(demo.root.getByText("Try it")).toBeVisible();
    expect(await controlsOf(demo)).toEqual(["share-value", "share", "solver"]);
    await expect(demo.root.getByRole("button", { name: /^(Share|Measure|Capture)$/ })).toHaveCount(0);
    await centre(demo);
    await demo.is("running");
    await (await demo.open("Measure")).getByRole("button", { name: "Close" }).tap();
    await page.locator("a[data-drives=demo-push-back][href*='reach=']").first().tap();
    await expect(demo.input("reach")).toBeVisible();

    const own = await open("push-back");
    expect(await controlsOf(own)).toContain("reach");
    await expect(own.root.getByRole("button", { name: /^(Share|Measure|Capture)$/ })).toHaveCount(3);
  });
});

test("of twenty figures, those far off do not start, and only the one most in view plays", async ({ page, faults }, { outputDir }) => {
  const figure = (index) => `\`\`\`figure football ${index ? "" : "controls=timeline stop=90 paused=1"}\n\`\`\`\n\n[Slowly](set:football?speed=40)\n\n`;
  const site = await serveSite({ root: pressWith(outputDir, Array.from({ length: 20 }, (_, index) => figure(index)).join("")) });
  await page.setViewportSize({ width: 800, height: 1400 });
  await page.goto(`${site.url}trial/`);
  await ready(page);
  const all = Array.from({ length: 20 }, (_, index) => new Demo(page, "football", `figure-football${index ? `-${index + 1}` : ""}`));
  const movers = async () => {
    const ticks = () => page.locator(".demo").evaluateAll((demos) => demos.map((demo) => demo.dataset.tick));
    const before = await ticks();
    await page.waitForTimeout(500);
    return (await ticks()).flatMap((tick, index) => (tick === before[index] ? [] : [index]));
  };

  // Time is the first one's slider, and reaches what has not been played.
  await all[0].is("paused");
  await all[0].input("timeline").fill("90");
  await expect(all[0].root).toHaveAttribute("data-hash", nativeHash("football", "until=90"));
  expect(await page.locator(".canvas canvas").count()).toBeLessThan(8);
  await all[12].is("loading");

  await centre(all[12]);
  await expect.poll(movers).toEqual([12]);
  await expect(all[13].stage).toBeInViewport({ ratio: 1 });
  await all[13].input("speed").focus();
  await expect.poll(movers).toEqual([13]);

  // A link drives the figure before it, even one that has not started.
  await all[19].is("loading");
  await page.getByRole("link", { name: "Slowly" }).last().dispatchEvent("click");
  await expect(all[19].input("speed")).toHaveValue("40");
  await expect.poll(movers).toEqual([19]);
  await expect(all[18].input("speed")).toHaveValue("320");

  site.close();
  expect(faults.splice(0).filter((fault) => !fault.startsWith(site.url))).toEqual([]);
});

test("an address can ask for a figure, or the picture alone", async ({ page, open }) => {
  const figure = await open("football", "frame=figure&controls=gap&readouts=peak&charts=1&speed=40&until=30", "embed");
  await expect(figure.root).toHaveAttribute("data-frame", "figure");
  expect([await controlsOf(figure), await namesOf(figure.root.locator(".readouts output"))]).toEqual([["gap-value", "gap"], ["peak"]]);
  await expect(figure.root.locator(".plot")).toHaveCount(1);
  await expect(figure.root.getByRole("button")).toHaveText(["Play"]);
  expect(await figure.hash()).toBe(nativeHash("football", "speed=40&until=30"));
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  const picture = await open("co2", "frame=picture", "embed");
  await expect(picture.root).toHaveAttribute("data-frame", "picture");
  expect(await picture.root.boundingBox()).toEqual(await picture.stage.boundingBox());
  await picture.stage.press("Space");
  await picture.is("paused");

  const full = await open("co2", "controls=vinegar,+Tilt,&frame=huge");
  await expect(full.root).toHaveAttribute("data-frame", "full");
  expect(await controlsOf(full)).toEqual(["vinegar", "tilt-value", "tilt"]);
  await expect(full.root.getByRole("alert")).toContainText("“frame” must be one of full, figure, picture");
});

test("a press on a cropped picture lands on what is under it", async ({ page, open }) => {
  const hashAfterPress = async (query, across, down) => {
    const fan = await open("fan", `paused=1&${query}`);
    await page.mouse.click(...(await fan.at(across, down)));
    for (let step = 0; step < 3; step++) await fan.stage.press("s");
    await expect(fan.root).toHaveAttribute("data-tick", "3");
    return fan.hash();
  };
  const cropped = await hashAfterPress("crop=256,192,256,192", 0.5, 0.5);
  expect(cropped).toBe(await hashAfterPress("crop=320,240,128,96", 0.5, 0.5));
  expect(cropped).not.toBe(await hashAfterPress("", 0.5, 0.5));
});

test("Share writes a lean view with the controls that are ticked", async ({ page, open }) => {
  const dialog = await (await open("football", "crop=0,0,200,100")).open("Share");
  await dialog.getByLabel("Show", { exact: false }).first().selectOption("figure");
  await dialog.getByText("Show only some controls").click();
  await dialog.locator("[name=share-control][value=gap]").check();
  await expect(dialog.locator("[name=share-iframe]")).toHaveValue(/frame=figure&amp;controls=gap&amp;crop=0,0,200,100/);
  await page.goto(await dialog.locator("[name=share-link]").inputValue());
  await ready(page);
  expect(await controlsOf(new Demo(page, "football"))).toEqual(["gap-value", "gap"]);
});

test("a demo in which nothing moves by itself offers Reset, and no clock", async ({ open }) => {
  const shownBy = async (id) => (await open(id)).root.locator(".transport > button:visible, .transport output:visible");
  await expect(await shownBy("one-cell")).toHaveText(["Reset"]);
  await expect(await shownBy("fan")).toHaveText(["Pause", "Back", "Step", "Reset", / s$/]);
});
