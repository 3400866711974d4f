// Typed numbers, defaults, and controls that would do nothing.
import AxeBuilder from "@axe-core/playwright";

import { PHONE, expect, keptDrawing, keptSettings, nativeHash, test } from "./fixtures.mjs";

async function type(demo, name, text) {
  await demo.input(`${name}-value`).fill(text);
  await demo.input(`${name}-value`).press("Enter");
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a number between the slider's notches can be typed", async ({ page, open }) => {
    const ball = await open("football", "paused=1");
    await ball.input("speed-value").tap();
    await page.keyboard.press("Control+a");
    await page.keyboard.type("45\n");
    await ball.press("Step");
    await expect(ball.root).toHaveAttribute("data-hash", nativeHash("football", "speed=45&until=1"));
    await expect(ball.input("speed-value")).toHaveValue("45");
    await expect(page).toHaveURL(/speed=45&/);
  });
});

test("a decimal comma and a word are read, and the number follows the slider", async ({ page, open }) => {
  const push = await open("push-back");
  await push.input("share-value").fill("0,");
  await push.waitTicks(12);
  await push.input("share-value").pressSequentially("35");
  await type(push, "reach", " None ");
  await expect(page).toHaveURL(/share=0.35&reach=none&/);
  await expect(push.input("reach-value")).toHaveValue("none");
  await push.input("reach").press("Home");
  await expect(push.input("reach-value")).toHaveValue("4");
});

test("a bad number is refused with its range, and nothing is lost", async ({ page, open }) => {
  const basin = await open("basin", "particles=300&search=brute&until=5");
  const box = basin.input("particles-value");
  for (const text of ["many", "", "59", "1501"]) {
    await type(basin, "particles", text);
    await expect(page.getByRole("alert")).toContainText("a number from 60 to 20000 (at most 1500 with search=brute). It is still 300.");
    await expect(box).toHaveValue(text);
    await expect(box).toHaveAttribute("aria-invalid", "true");
    await box.press("Escape");
    await expect(box).toHaveValue("300");
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
  await type(basin, "particles", "300.0");
  await type(basin, "tilt", "91");
  expect((await new AxeBuilder({ page }).include(".controls").analyze()).violations).toEqual([]);
  expect(await basin.hash()).toBe(nativeHash("basin", "particles=300&search=brute&until=5"));
});

test("Defaults gets home, past a ceiling, a text and a refusal", async ({ page, open }) => {
  for (const [id, query] of [["basin", "particles=300&search=brute&tilt=20&substeps=0"], ["letters", "text=Hi&projection=off"]]) {
    const demo = await open(id, `${query}&paused=1`);
    await type(demo, "viscosity", "thick");
    await demo.press("Defaults");
    await demo.press("Step");
    await expect(demo.root).toHaveAttribute("data-hash", nativeHash(id, "until=1"));
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
  await expect(page.locator("input[name=text]")).toHaveValue("X");
});

test("an embed's home is what its address says, and is marked on the slider", async ({ open }) => {
  const push = await open("push-back", "share=0.75", "embed");
  await push.input("share").fill("0");
  await expect(push.input("share")).toHaveCSS("--home", "0.75");
  await push.press("Defaults");
  await expect(push.input("share-value")).toHaveValue("0.75");
});

test("Defaults clears the tank's stored settings, and keeps the drawing", async ({ page, open }) => {
  const tank = await open("tank");
  const home = new URL(await tank.root.locator(".elsewhere").evaluate((link) => link.href)).search.slice(1);
  for (const [name, text] of [["grid", "48"], ["viscosity", "12"], ["confinement", "8"]]) await type(tank, name, text);
  await tank.root.locator("select[name=preset]").selectOption("lid-stir");
  await tank.stage.press("5");
  await tank.drag([0.3, 0.6], [0.4, 0.6]);
  await expect.poll(async () => (await keptDrawing(page)) ?? "").toContain(";");
  const drawing = await keptDrawing(page);

  await tank.press("Defaults");
  await tank.soon("cells").toBeGreaterThan(48);
  expect([await tank.read("sources"), await keptSettings(page), await keptDrawing(page)]).toEqual([1, home, drawing]);
  await open("tank");
  await expect(tank.input("confinement-value")).toHaveValue("1.5");
  await tank.soon("sources").toBe(1);
});

for (const [id, name, values, idle, active] of [
  ["tank", "iterations", [1, 200], "solver=multigrid", "solver=sor"],
  ["smoke", "iterations", [1, 200], "solver=multigrid", "solver=sor"],
  ["tank", "buoyancy", [0, 10], "preset=ink-jets", "preset=smoke-plume"],
]) {
  test(`${id}: ${name} is disabled with ${idle}, where it does nothing`, async ({ open }) => {
    for (const [query, outcomes] of [[idle, 1], [active, 2]]) {
      const hashes = values.map((value) => nativeHash(id, `${query}&${name}=${value}&grid=64&until=20`));
      expect(new Set(hashes).size).toBe(outcomes);
      const demo = await open(id, `${query}&paused=1`);
      for (const input of [name, `${name}-value`]) await expect(demo.input(input)).toBeEnabled({ enabled: outcomes > 1 });
      await expect(demo.root.locator(`[name=${name}] + .need`)).toBeVisible({ visible: outcomes === 1 });
    }
  });
}
