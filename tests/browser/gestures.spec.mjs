// No gesture is dropped: steep drags by touch, a pen, and keys on any layout.
import { PHONE, expect, keptDrawing, test } from "./fixtures.mjs";

/** Puts a finger down, and moves it straight up or down at once. Returns what lifts it. */
async function swipe(page, [x, y], down) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await Promise.all([0, 1, 2, 3, 4, 5, 6].map((step) => touch(step ? "touchMove" : "touchStart", [{ x, y: y + (down * step) / 6 }])));
  await page.waitForTimeout(200);
  return () => touch("touchEnd", []);
}

const scrolled = (page) => page.evaluate(() => scrollY);

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a drawing tool draws straight up, and the page still scrolls beside it", async ({ page, open }) => {
    const tank = await open("tank", "preset=lid-stir&grid=48");
    const drawing = () => keptDrawing(page);
    for (const name of ["Wall", "Erase", "Source"]) {
      await tank.root.getByRole("radio", { name }).check();
      await page.evaluate(() => scrollTo(0, 0));
      const before = await drawing();
      const lift = await swipe(page, await tank.at(0.5, 0.8), -110);
      await lift();
      await expect.poll(drawing, name).not.toBe(before);
      expect(await scrolled(page), name).toBe(0);
    }
    const chart = await tank.root.locator(".plot").first().boundingBox();
    await swipe(page, [180, chart.y + 60], -150);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(80);
  });

  test("a handle follows a finger straight down, and its picture still scrolls", async ({ page, open }) => {
    const blend = await open("blend");
    const [handle, tags] = [blend.root.locator(".handle"), blend.root.locator(".tags")];
    const [box, words] = [await handle.boundingBox(), await tags.textContent()];
    const lift = await swipe(page, [box.x + 5, box.y + box.height / 2], 60);
    await lift();
    await expect.poll(async () => Math.round((await handle.boundingBox()).y - box.y)).toBe(60);
    expect([await scrolled(page), Math.round((await handle.boundingBox()).x - box.x)]).toEqual([0, 0]);
    await expect(tags).not.toHaveText(words);
    await swipe(page, await blend.at(0.05, 0.9), -150);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(80);
  });

  test("in full screen any tool works straight down", async ({ page, open }) => {
    const fan = await open("fan", "x=60&y=60");
    await fan.root.getByRole("button", { name: "Full screen" }).click();
    await expect(fan.stage).toBeFocused();
    await swipe(page, await fan.at(0.82, 0.6), 65);
    await fan.soon("candles-lit").toBeLessThan(5);
  });
});

test("a pen is never a scroll", async ({ page, open }) => {
  const fan = await open("fan", "x=60&y=60");
  const session = await page.context().newCDPSession(page);
  const pen = (type, [x, y], buttons) =>
    session.send("Input.dispatchMouseEvent", { type, x, y, buttons, button: buttons ? "left" : "none", pointerType: "pen" });
  const [from, to] = [await fan.at(0.82, 0.6), await fan.at(0.82, 0.84)];
  await pen("mouseMoved", from, 0);
  await expect(fan.stage).toHaveCSS("touch-action", "none");
  await Promise.all([pen("mousePressed", from, 1), pen("mouseMoved", to, 1)]);
  await fan.soon("candles-lit").toBeLessThan(5);
});

test("shortcuts work on Russian, French and Dvorak keyboards", async ({ open }) => {
  const tank = await open("tank", "paused=1&grid=48");
  const press = (key, code) => tank.stage.dispatchEvent("keydown", { key, code });
  await press("ы", "KeyS");
  await expect(tank.root).toHaveAttribute("data-tick", "1");
  await press('"', "Digit3");
  await expect(tank.root.getByRole("radio", { name: "Wall" })).toBeChecked();
  // A Latin letter is itself, wherever its key is.
  await press("o", "KeyS");
  await press("s", "Semicolon");
  await expect(tank.root).toHaveAttribute("data-tick", "2");
  await press("к", "KeyR");
  await expect(tank.root).toHaveAttribute("data-tick", "0");
});

test("arrow keys move a handle while paused, and a screen reader hears the result", async ({ page, open }) => {
  const blend = await open("blend", "paused=1");
  const [handle, before] = [blend.root.getByRole("button", { name: "Arrow keys move it" }), await blend.hash()];
  await handle.focus();
  await page.keyboard.down("Shift");
  await page.keyboard.down("ArrowLeft");
  await expect(blend.root).not.toHaveAttribute("data-hash", before);
  await page.keyboard.up("ArrowLeft");
  await expect(blend.root.locator(".unseen[role=status]")).toContainText(await blend.root.locator(".tag").last().textContent());
  await page.keyboard.press("ArrowRight");
  await expect(blend.root).toHaveAttribute("data-hash", before);
  await expect(handle).toBeFocused();
});
