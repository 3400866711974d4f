// The demo frame: buttons, inputs, queries, mouse, touch and keys.
import { Demo, PHONE, expect, keptDrawing, nativeHash, test } from "./fixtures.mjs";

test("play, pause, step and reset", async ({ open }) => {
  const fan = await open("fan", "paused=1", "embed");
  const start = await fan.hash();
  expect([await fan.tick(), start]).toEqual([0, nativeHash("fan", "until=0")]);
  await fan.press("Step");
  await expect(fan.root).toHaveAttribute("data-hash", nativeHash("fan", "until=1"));
  await fan.press("Play");
  await fan.waitTicks(10);
  expect(await fan.hash()).toBeNull();
  await fan.press("Pause");
  await fan.press("Reset");
  await expect(fan.root).toHaveAttribute("data-hash", start);
});

test("sliders, choices, switches and buttons reach the engine", async ({ open }) => {
  const push = await open("push-back");
  await push.input("share").fill("1");
  await push.input("reach").press("End");
  await push.soon("levels").toBe(5);
  await push.soon("fastest-wind").toBeLessThan(180);
  await push.root.getByRole("radio", { name: "Gauss–Seidel" }).check();
  await push.soon("mirror-diff").toBeGreaterThan(0);
  await expect(push.root.locator(".elsewhere")).toHaveAttribute("href", /share=1&reach=none&solver=gauss-seidel&mirror=1&seed=1$/);

  const pool = await open("co2", "until=600");
  const once = await pool.read("total");
  await pool.press("Pour again");
  await pool.press("Play");
  await pool.soon("total").toBeGreaterThan(1.3 * once);
  await pool.input("vinegar").uncheck();
  await pool.soon("total").toBe(0);
});

test("a link is read as mail passes it on", async ({ page }) => {
  await page.goto("demo/push-back?SHARE=0,5&amp;reach=none&utm_source=mail&until=30");
  const push = new Demo(page, "push-back");
  await push.is("paused");
  expect(await push.hash()).toBe(nativeHash("push-back", "share=0.5&reach=none&until=30"));
  await expect(push.input("share")).toHaveValue("0.5");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a bad value gets the default and a notice, and markup stays text", async ({ page, open }) => {
  const ball = await open("football", "speed=<img src=x>&gap=1e99&until=20");
  await expect(page.getByRole("alert")).toContainText("“speed” must be a number from 10 to 600, but it was “<img src=x>”");
  await expect(page.getByRole("alert")).toContainText("“gap” must be a number from 20 to 80");
  expect(await ball.hash()).toBe(nativeHash("football", "until=20"));
});

test("the mouse takes the fan, and one quick click slaps", async ({ page, open }) => {
  const fan = await open("fan", "x=60&y=60");
  await page.mouse.move(...(await fan.at(0.74, 0.24)));
  await page.mouse.down();
  await fan.soon("candles-lit").toBe(4);
  await page.mouse.up();
  await expect(fan.root.locator(".unseen[role=status]")).toHaveText("Candles lit: 4.");

  await open("fan", "tool=slap&x=60&y=60");
  await page.mouse.click(...(await fan.at(0.82, 0.84)));
  await fan.soon("candles-lit").toBe(4);
});

test("keys drive the focused demo and nothing else", async ({ page, open }) => {
  const fan = await open("fan", "x=60&y=60");
  await page.keyboard.press("s");
  await fan.stage.focus();
  await page.keyboard.press("Control+s");
  await fan.waitTicks(20);
  await fan.is("running");

  await page.keyboard.press("Shift+ArrowUp");
  await page.keyboard.down("Enter");
  await fan.soon("candles-lit").toBe(3);
  await page.keyboard.up("Enter");
  await page.keyboard.press("Space");
  await fan.is("paused");
  await page.keyboard.press("r");
  await expect(fan.root).toHaveAttribute("data-tick", "0");
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("the browser's own keys, and typing, are left alone", async ({ page, open }) => {
  const tank = await open("tank", "grid=32&until=3");
  await page.evaluate(() => addEventListener("keydown", (event) => event.defaultPrevented && (globalThis.taken ??= []).push(event.key)));
  await tank.stage.focus();
  for (const keys of ["Control+c", "Control+r", "Alt+ArrowLeft", "Meta+d"]) {
    const [modifier, key] = keys.split("+");
    await tank.stage.dispatchEvent("keydown", { key, [`${modifier === "Control" ? "ctrl" : modifier.toLowerCase()}Key`]: true, cancelable: true });
  }
  const question = (await tank.open("Share")).getByLabel("Your own question");
  await question.pressSequentially("rs d3i");
  await expect(question).toHaveValue("rs d3i");
  expect([await tank.tick(), await page.evaluate(() => globalThis.taken)]).toEqual([3, undefined]);
});

test("the keyboard paints a wall, and a screen reader hears the aim and the state but not the running numbers", async ({ page, open }) => {
  const tank = await open("tank", "grid=32&paused=1");
  const news = tank.root.locator(".unseen[role=status]");
  await tank.stage.press("3");
  await page.keyboard.down("Enter");
  await page.keyboard.press("Shift+ArrowRight");
  await page.keyboard.up("Enter");
  await expect(news).toHaveText("58 % across, 50 % down.");
  await page.keyboard.press("Space");
  await tank.waitTicks(30);
  await expect(news).toHaveText("58 % across, 50 % down.");
  await expect(tank.root.locator("output:not([aria-live=off])")).toHaveCount(0);
  expect((await keptDrawing(page)).split(",").length).toBeGreaterThan(5);
  await page.keyboard.press("i");
  await expect(news).toHaveText(/^The demo is running, at tick \d+\..*Cells across: 32/);
});

test("a link in the prose sets the demo in place, and the reader can get back", async ({ page }) => {
  await page.goto("air/multigrid/#demo-multigrid");
  const race = new Demo(page, "multigrid");
  await race.is("running");
  const link = page.getByRole("link", { name: "what is still missing" });
  await link.click();
  await expect(race.root.locator("[name=show]:checked")).toHaveValue("error");
  await expect(race.stage).toBeInViewport({ ratio: 0.95 });
  await page.getByRole("button", { name: "Back to the text" }).click();
  await expect(link).toBeInViewport();
  await expect(link).toBeFocused();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  async function drag(page, [x, y], [across, down], restMs = 0) {
    const session = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    const events = [touch("touchStart", [{ x, y }])];
    if (restMs) await page.waitForTimeout(restMs);
    for (let step = 1; step <= 8; step++) events.push(touch("touchMove", [{ x: x + (across * step) / 8, y: y + (down * step) / 8 }]));
    await Promise.all(events);
    await page.waitForTimeout(200);
    await touch("touchEnd", []);
  }

  test("a thumb scrolls past a demo without stirring it", async ({ page, open }) => {
    const fan = await open("fan", "x=60&y=60");
    await drag(page, await fan.at(0.82, 0.84), [0, -160]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(80);
    expect(await fan.read("candles-lit")).toBe(5);
  });

  test("a deliberate stir does not scroll", async ({ page, open }) => {
    const fan = await open("fan", "x=60&y=60");
    await drag(page, await fan.at(0.82, 0.84), [0, -100], 900);
    await fan.soon("candles-lit").toBe(4);
    await drag(page, await fan.at(0.6, 0.88), [-150, 0]);
    await fan.soon("candles-lit").toBeLessThan(4);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("the picture stays on screen with each control", async ({ open }) => {
    const fan = await open("fan");
    for (const control of await fan.root.locator("input, .plot canvas").all()) {
      await control.evaluate((element) => element.scrollIntoView({ block: "end" }));
      await expect(fan.stage).toBeInViewport({ ratio: 0.95 });
    }
  });
});
