import { PHONE, expect, nativeHash, test } from "./fixtures.mjs";

async function looksChanged(demo, change) {
  const before = await demo.stage.screenshot();
  await change();
  await expect.poll(async () => before.equals(await demo.stage.screenshot())).toBe(false);
}

test("each control sets the basin as its query would", async ({ open }) => {
  const basin = await open("basin", "paused=1");
  const settings = { tilt: "20", stiffness: "25", viscosity: "9", particles: "300" };
  await basin.input("obstacles").check();
  await basin.root.getByLabel("Brute force").check();
  for (const [name, value] of Object.entries(settings)) await basin.input(name).fill(value);
  await basin.soon("candidates").toBe((300 * 299) / 2);
  for (let tick = 0; tick < 3; tick++) await basin.press("Step");
  await expect.poll(() => basin.hash()).toBe(nativeHash("basin", `${new URLSearchParams(settings)}&obstacles=1&search=brute&until=3`));
  const neighbours = await basin.read("neighbours");
  await basin.root.getByLabel("Hash").check();
  await basin.soon("candidates").toBeLessThan(5000);
  expect(await basin.read("neighbours")).toBe(neighbours);
  expect(await basin.read("compression")).toBeGreaterThan(0);
});

test("each key moves its control, and only while the basin has the focus", async ({ page, open }) => {
  const basin = await open("basin", "particles=300&until=40");
  await page.keyboard.press("b");
  await expect(basin.root.getByLabel("Hash")).toBeChecked();
  await basin.stage.focus();
  for (const [key, name, value] of [
    ["ArrowRight", "tilt", "10"],
    ["ArrowLeft", "tilt", "0"],
    ["ArrowUp", "particles", "500"],
    ["ArrowDown", "particles", "300"],
    ["Shift+ArrowDown", "particles", "300"],
  ]) {
    await page.keyboard.press(key);
    await expect(basin.input(name)).toHaveValue(value);
  }
  expect(await basin.tick()).toBe(0);
  for (const [key, label] of Object.entries({ b: "Brute force", O: "Obstacles", d: "Density", v: "Liquid" })) {
    await page.keyboard.press(key);
    await expect(basin.root.getByLabel(label, { exact: true })).toBeChecked();
  }
  await page.keyboard.press("Space");
  await basin.waitTicks(10);
  await page.keyboard.press("Space");
  await page.keyboard.press("r");
  await expect(basin.root).toHaveAttribute("data-tick", "0");
});

test("views, colours and pointing change the picture and not the water", async ({ page, open }) => {
  const basin = await open("basin", "until=100");
  const hash = await basin.hash();
  await looksChanged(basin, async () => page.mouse.move(...(await basin.at(0.5, 0.92))));
  for (const label of ["Density", "Liquid", "Speed"]) await looksChanged(basin, () => basin.root.getByLabel(label, { exact: true }).check());
  expect(await basin.hash()).toBe(hash);
});

test("a flick throws a still pool", async ({ page, open }) => {
  const basin = await open("basin", "particles=500&viscosity=5&until=1200");
  const still = await basin.read("speed");
  await basin.press("Play");
  await page.mouse.move(...(await basin.at(0.2, 0.92)));
  await page.mouse.down();
  await basin.waitTicks(4);
  await page.mouse.move(...(await basin.at(0.7, 0.7)), { steps: 6 });
  await basin.soon("speed").toBeGreaterThan(still + 0.4);
});

test("crossing the limit gets an explanation, and a way back", async ({ open }) => {
  const basin = await open("basin", "particles=1000");
  await basin.input("substeps").uncheck();
  await expect(basin.root.locator(".message")).toContainText("It blew up: sound crosses");
  await basin.input("substeps").check();
  await expect(basin.root.locator(".message")).toBeEmpty();
  await basin.soon("steps").toBeGreaterThan(1);
});

test("brute force is held to its own maximum", async ({ page, open }) => {
  const basin = await open("basin", "search=brute&particles=20000&paused=1");
  await expect(page.getByRole("alert")).toContainText("at most 1500 with search=brute");
  await basin.input("particles").fill("9000");
  await expect(basin.input("particles")).toHaveValue("1500");
  expect(await basin.read("candidates")).toBe((1500 * 1499) / 2);
});

test("the sort can be stepped, the vice squeezed and the block dragged", async ({ page, open }) => {
  const sort = await open("counting-sort", "pace=0");
  for (let move = 0; move < 3; move++) await sort.press("Next move");
  await sort.soon("counted").toBe(3);
  const vice = await open("kernels", "squeeze=1");
  await vice.input("squeeze").fill("4");
  await vice.soon("gap-poly6").toBe(0);
  expect(await vice.read("gap-spiky")).toBeGreaterThan(0.3);
  const block = await open("search-block");
  await page.mouse.move(...(await block.at(0.02, 0.03)));
  await page.mouse.down();
  await block.soon("candidates").toBe(16);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap points at a particle", async ({ page, open }) => {
    const basin = await open("basin", "particles=60&until=200");
    await basin.stage.scrollIntoViewIfNeeded();
    await looksChanged(basin, async () => page.touchscreen.tap(...(await basin.at(0.5, 0.9))));
  });
});
