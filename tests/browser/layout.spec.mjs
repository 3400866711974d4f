// The picture gets the room: on a phone, and in full screen at any size.
import { Demo, PHONE, expect, test } from "./fixtures.mjs";

const SCREENS = [[320, 568], [360, 640], [390, 844], [600, 800], [768, 1024], [720, 1280], [1080, 1920]];
const EITHER_WAY_UP = SCREENS.flatMap(([short, long]) => [{ width: short, height: long }, { width: long, height: short }]);

/** Without the browser's own full screen, as on an iPhone, the window can still be resized. */
const withoutTrueFullScreen = (page) => page.addInitScript(() => Object.defineProperty(document, "fullscreenEnabled", { value: false }));

/** The readouts whose words reach past their own places. */
const colliding = (demo) =>
  demo.root.locator(".readouts label").evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.textContent));

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  for (const id of ["fan", "push-back", "football", "co2"]) {
    test(`${id} shows its picture, main control and chart on one screen`, async ({ open }) => {
      const demo = await open(id, "until=30");
      await demo.root.evaluate((root) => scrollBy(0, root.getBoundingClientRect().top));
      const picture = await demo.stage.boundingBox();
      expect([Math.round(picture.y), picture.width]).toEqual([0, 360]);
      for (const part of [".stage", ".transport", ".controls :is(.slider, .choice)", ".plot"]) {
        await expect(demo.root.locator(part).first(), part).toBeInViewport({ ratio: 0.99, timeout: 2000 });
      }
    });
  }
});

// The usual shape, a wide one, a square and a strip; in a page and bare.
for (const [id, route] of [["co2", "demo"], ["tank", "embed"], ["smoke", "demo"], ["cylinder", "demo"]]) {
  test(`full screen is mostly ${id}'s picture, and never makes it smaller`, async ({ page, open }) => {
    await withoutTrueFullScreen(page);
    const demo = await open(id, "until=2", route);
    const measure = async () => {
      const boxes = [];
      for (const screen of EITHER_WAY_UP) {
        await page.setViewportSize(screen);
        await demo.root.evaluate((root) => root.scrollTo(0, 0));
        boxes.push(await demo.stage.boundingBox());
        expect.soft(await colliding(demo), JSON.stringify(screen)).toEqual([]);
        expect.soft(await demo.root.evaluate((root) => root.scrollWidth - root.clientWidth), JSON.stringify(screen)).toBe(0);
      }
      return boxes;
    };
    const usual = await measure();
    await demo.root.getByRole("button", { name: "Full screen" }).click();
    for (const [index, box] of (await measure()).entries()) {
      const [screen, aspect] = [EITHER_WAY_UP[index], usual[0].width / usual[0].height];
      const check = (value) => expect.soft(value, JSON.stringify({ screen, box }));
      check(box.width / box.height).toBeCloseTo(aspect, 1);
      check(box.width).toBeGreaterThanOrEqual(usual[index].width - 0.5);
      check(Math.min(box.x, box.y, screen.width - box.x - box.width, screen.height - box.y - box.height)).toBeGreaterThan(-1);
      // Over half the screen, unless the picture's shape allows no more.
      const isLargest = box.width > screen.width - 1 || box.height > 0.8 * screen.height;
      check(isLargest || box.width * box.height > 0.5 * screen.width * screen.height).toBe(true);
    }
  });
}

test("in full screen a chart's words grow, and Space pauses", async ({ page }) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (...words) {
      globalThis.typeSize = this.font.match(/([\d.]+)px/)[1] * this.getTransform().a;
      fillText.apply(this, words);
    };
  });
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.goto("demo/football/");
  const ball = new Demo(page, "football");
  const typeSize = () => page.evaluate(() => globalThis.typeSize);
  await expect.poll(typeSize).toBeCloseTo(13);
  await ball.root.getByRole("button", { name: "Full screen" }).click();
  await expect.poll(typeSize).toBeGreaterThan(18);
  await page.keyboard.press("Space");
  await ball.is("paused");
  await expect(ball.root.getByRole("button", { name: "Leave full screen" })).toBeInViewport();
});

test("the tank's hint goes when a tool does not stir", async ({ open }) => {
  const tank = await open("tank", "paused=1");
  const hint = tank.root.getByText("Drag to stir", { exact: true });
  await expect(hint).toHaveCSS("opacity", "1");
  await tank.root.getByRole("radio", { name: "Wall" }).check();
  await expect(hint).toHaveCSS("opacity", "0");
});
