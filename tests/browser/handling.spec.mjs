// A figure changes only when the reader means it to, and what it has to say is seen.
import { Demo, PHONE, expect, ready, test } from "./fixtures.mjs";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").Locator} Locator */

/**
 * Puts a finger on a slider, this share of the way along, moves it so many pixels, and lifts it.
 * @param {Locator} slider
 * @param {number} share
 * @param {[number, number]} travel
 */
async function touchSlider(slider, share, [across, down]) {
  await slider.evaluate((input) => input.scrollIntoView({ block: "end" }));
  const { x, y, width, height } = await slider.boundingBox();
  const session = await slider.page().context().newCDPSession(slider.page());
  const at = (step) => [{ x: x + share * width + (across * step) / 8, y: y + height / 2 + (down * step) / 8 }];
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  // It rests on the last step, so that the page is not flung.
  for (const step of across || down ? [1, 2, 3, 4, 5, 6, 7, 8, 8.01, 8.02, 8.03] : []) {
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(step) });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/**
 * @param {Page} page
 * @param {string} route
 * @param {string} id
 * @param {string} anchor
 */
async function visit(page, route, id, anchor) {
  await page.goto(`${route}#${anchor}`);
  await ready(page);
  const demo = new Demo(page, id, anchor);
  await demo.is("running");
  return demo;
}

/** @param {Demo} demo */
const settings = (demo) => demo.root.locator(".elsewhere, .in-full").evaluate((link) => link.search);

/**
 * Whether its corners and its middle are on screen, with nothing over them.
 * @param {Locator} part
 */
const isSeen = (part) =>
  part.evaluate((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return [0.1, 0.5, 0.9].every((share) => element.contains(document.elementFromPoint(left + share * width, top + share * height)));
  });

/**
 * Which of the elements that `selector` finds lie partly under this one.
 * @param {Locator} part
 * @param {string} selector
 */
const coveredBy = (part, selector) =>
  part.evaluate((element, selector) => {
    const cover = element.getBoundingClientRect();
    const overlap = (box, start, end) => Math.min(box[end], cover[end]) - Math.max(box[start], cover[start]);
    const isUnder = (box) => overlap(box, "left", "right") > 1 && overlap(box, "top", "bottom") > 1;
    return [...document.querySelectorAll(selector)].filter((other) => isUnder(other.getBoundingClientRect())).map((other) => other.className + other.textContent);
  }, selector);

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 }, deviceScaleFactor: 1 });

  test("a scroll that begins on a slider only scrolls, but a tap or a sideways drag sets it", async ({ page, open }) => {
    const ball = await open("football", "until=100");
    for (const [name, read] of [["timeline", () => ball.tick()], ["speed", async () => Number(new URLSearchParams(await settings(ball)).get("speed"))]]) {
      const [slider, before] = [ball.input(name), await read()];
      await slider.evaluate((input) => input.addEventListener("input", () => (input.dataset.heard = "yes")));
      for (const travel of [[0, -120], [25, -120]]) {
        await touchSlider(slider, 0.15, travel);
        await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(60);
        expect([await slider.getAttribute("data-heard"), await slider.inputValue(), await read()]).toEqual([null, String(before), before]);
      }
      await touchSlider(slider, 0.15, [0, 0]);
      await expect.poll(read).toBeLessThan(0.4 * before);
      await touchSlider(slider, 0.3, [100, 10]);
      await expect.poll(read).toBeGreaterThan(0.5 * before);
    }
  });

  test("a link brings up the chart that its sentence names", async ({ page }) => {
    const grip = await visit(page, "air/grip/", "grip", "demo-grip");
    await page.getByRole("link", { name: "a very short puff" }).tap();
    await expect(grip.input("seconds")).toHaveValue("0.1");
    await expect.poll(() => isSeen(grip.root.locator(".plot").first())).toBe(true);
    expect(await isSeen(grip.stage)).toBe(true);
  });

  test("a link that unfolds more controls still brings up its readout", async ({ page }) => {
    const tank = await visit(page, "tank/sliders/", "tank", "demo-tank");
    await page.getByRole("link", { name: "two", exact: true }).tap();
    await tank.is("paused");
    await expect(tank.input("iterations")).toBeVisible();
    expect(await isSeen(tank.root.locator("output[name=divergence]"))).toBe(true);
  });

  test("a message stays under the picture while the controls scroll, and moves nothing", async ({ page, open }) => {
    const basin = await open("basin", "particles=500");
    const [message, substeps] = [basin.root.locator(".message"), basin.input("substeps")];
    await substeps.evaluate((input) => input.scrollIntoView({ block: "start" }));
    const before = await substeps.boundingBox();
    await substeps.press("Space");
    await expect(message).toContainText("It blew up");
    expect([await isSeen(message), await isSeen(substeps), await coveredBy(message, ".stage")]).toEqual([true, true, []]);
    expect(await substeps.boundingBox()).toEqual(before);
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(200);
  });

  for (const query of ["gas-pool/?until=360", "ladder/?until=400&frame=picture", "counting-sort/?until=30&frame=figure", "chain-chlorine/?until=60"]) {
    test(`the message of ${query} has room of its own`, async ({ page }) => {
      await page.goto(`embed/${query}`);
      const message = page.locator(".message");
      await expect(message).not.toBeEmpty();
      expect(await coveredBy(message, ".stage, .scale, .quiet, .transport, .controls")).toEqual([]);
      const heights = await message.evaluate((words) => [words.parentNode.offsetHeight, (words.replaceChildren(), words.parentNode.offsetHeight)]);
      expect(heights[0]).toBe(heights[1]);
    });
  }
});

for (const [name, screen] of [["a phone", { ...PHONE, deviceScaleFactor: 1 }], ["a laptop", { viewport: { width: 1280, height: 640 } }]]) {
  test.describe(`on ${name}`, () => {
    test.use(screen);

    test("the message that Substeps causes is seen from that switch", async ({ page }) => {
      const basin = await visit(page, "basin/particles/", "basin", "substeps");
      const message = basin.root.locator(".message");
      await basin.input("substeps").evaluate((input) => input.scrollIntoView({ block: "center" }));
      const before = await basin.root.boundingBox();
      await basin.input("substeps").press("Space");
      await expect(message).toContainText("It blew up");
      expect(await basin.root.boundingBox()).toEqual(before);
      expect([await isSeen(message), await coveredBy(message, ".stage")]).toEqual([true, []]);
    });

    test("the way back never lies on the text, and can be dismissed", async ({ page }) => {
      const fan = await visit(page, "air/wind/", "fan", "other-writers");
      const back = page.locator(".way-back > span");
      const follow = async () => {
        await page.getByRole("link", { name: "a slap", exact: true }).evaluate((link) => (scrollTo(0, 0), link.click()));
        await expect(back).toBeInViewport();
      };
      await follow();
      for (let step = 0; step < 6; step++) {
        expect(await coveredBy(back, ".article > .prose > *")).toEqual([]);
        await page.evaluate(() => scrollBy(0, 150));
      }
      await expect(back).not.toBeInViewport();

      await follow();
      await back.getByRole("button", { name: "Dismiss" }).click();
      await expect(back).toBeHidden();
      await expect(fan.stage).toBeFocused();
      await follow();
      await page.keyboard.press("Escape");
      await expect(back).toBeHidden();
    });
  });
}

test("a key changes only what there is a working control for", async ({ open }) => {
  for (const [framing, changed] of [
    ["", ["particles", "tilt", "view"]],
    ["frame=figure&controls=substeps,stiffness", []],
    ["frame=figure&controls=tilt", ["tilt"]],
    ["frame=picture", []],
    ["controls=view", ["view"]],
    ["controls=lock", []],
    ["controls=hide", []],
  ]) {
    const basin = await open("basin", `particles=60&paused=1&${framing}`, "embed");
    await basin.stage.evaluate(() => addEventListener("keydown", (event) => event.defaultPrevented && (globalThis.taken ??= []).push(event.key)));
    for (const key of ["ArrowUp", "ArrowLeft", "v"]) await basin.stage.press(key);
    expect(await basin.stage.evaluate(() => globalThis.taken ?? []), framing).toHaveLength(changed.length);
    if (framing === "frame=picture") continue;
    const differing = async () => {
      const now = new URLSearchParams(await settings(basin));
      return Object.entries({ particles: "60", tilt: "0", view: "dots" }).filter(([name, value]) => now.get(name) !== value).map(([name]) => name);
    };
    await expect.poll(differing, framing).toEqual(changed);
  }
});

test("a key presses only a button that the figure shows", async ({ open }) => {
  for (const [controls, isCleared] of [["none", false], ["clear-dye", true]]) {
    const tank = await open("tank", `grid=32&until=5&frame=figure&controls=${controls}`, "embed");
    const event = await tank.stage.evaluate((stage) => !stage.dispatchEvent(new KeyboardEvent("keydown", { key: "c", bubbles: true, cancelable: true })));
    expect(event, controls).toBe(isCleared);
  }
});

test("a typed value is read as it was meant, or else called ambiguous", async ({ open }) => {
  const tunnel = await open("tunnel", "paused=1&grid=16");
  const type = async (name, text) => {
    await tunnel.input(`${name}-value`).fill(text);
    await tunnel.input(`${name}-value`).press("Enter");
  };
  for (const [name, text, value] of [["angle", "١٢", "12"], ["angle", "7°", "7"], ["size", "20 mm", "20"], ["re", "1 500", "1500"]]) {
    await type(name, text);
    await expect(tunnel.input(name)).toHaveValue(value);
  }
  await type("re", "1,200");
  await expect(tunnel.root.getByRole("alert")).toHaveText("“1,200” is ambiguous: write 1200 or 1.2. It is still 1500.");
  await type("re", "9000");
  await expect(tunnel.root.getByRole("alert")).toContainText("must be a number from 10 to 2000");
});
