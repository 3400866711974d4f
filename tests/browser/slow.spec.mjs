// A demo whose ticks take seconds is slow, not dead. The test holds each frame and turns the page's clock, so no speed matters.
import { Demo, expect, keptSettings, test } from "./fixtures.mjs";

const COSTLY = "tool=stir&view=curl&grid=64&viscosity=30&advection=central&solver=sor&iterations=200";

/** From now on, each of the worker's frames blocks it until it is let through. */
async function holdFrames(page) {
  const held = [];
  await page.route("**/held-frame", (route) => void held.push(route));
  await page.workers()[0].evaluate(() => {
    const request = requestAnimationFrame;
    let clock = performance.now();
    // Each frame is owed one tick.
    globalThis.requestAnimationFrame = (callback) =>
      request(() => {
        const wait = new XMLHttpRequest();
        wait.open("GET", "held-frame", false);
        wait.send();
        callback((clock += 1000 / 60));
      });
  });
  const arrive = () => expect.poll(() => held.length).toBe(1);
  return {
    arrive,
    async letOneThrough() {
      await arrive();
      await held.pop().fulfill();
    },
  };
}

const slowNotice = (demo) => demo.root.getByRole("status").filter({ hasText: "very slowly" });

async function openHeld({ page, open }, query) {
  await page.clock.install();
  const tank = await open("tank", `${query}&paused=1`);
  const frames = await holdFrames(page);
  await tank.press("Play");
  await frames.arrive();
  await tank.is("running");
  return { tank, frames };
}

test("a slow demo is not stopped, says what is slow, and takes its controls after one tick", async ({ page, open }) => {
  const { tank, frames } = await openHeld({ page, open }, COSTLY);
  await page.clock.runFor(40_000);
  await expect(slowNotice(tank)).toContainText("cause: Viscosity 30, Advection Central, Pressure solver SOR, SOR sweeps 200, Grid 64 across.");
  await tank.is("running");

  for (let notch = 1; notch <= 12; notch++) await tank.input("fade").fill(String(notch / 4));
  await tank.press("Reset");
  await tank.press("Pause");
  // The frame in hand, and at most one more.
  await frames.letOneThrough();
  await frames.letOneThrough();
  await tank.is("paused");
  expect(await tank.tick()).toBe(0);
  await expect(tank.input("fade")).toHaveValue("3");
});

test("the defaults are one press away, even in the middle of a tick", async ({ page, open }) => {
  const { tank } = await openHeld({ page, open }, "seed=1");
  await tank.input("viscosity").fill("30");
  await page.clock.runFor(20_000);
  await expect(slowNotice(tank)).toContainText("cause: Viscosity 30.");
  expect(await keptSettings(page)).toContain("viscosity=30");
  await tank.press("Restart with defaults");
  await tank.is("paused");
  await expect(tank.stage).toBeFocused();
  await tank.press("Play");
  await tank.waitTicks(10);
  await expect(slowNotice(tank)).toHaveCount(0);
  expect(await keptSettings(page)).toContain("viscosity=0.2");
  await page.clock.runFor(1000);
  await expect(page).not.toHaveURL(/viscosity=30/);
});

test("the notice goes once the demo keeps up", async ({ page, open }) => {
  const { tank, frames } = await openHeld({ page, open }, "grid=32");
  await page.clock.runFor(10_000);
  await expect(slowNotice(tank)).toContainText("Grid 32");
  await page.route("**/held-frame", (route) => route.fulfill());
  await frames.letOneThrough();
  await expect(slowNotice(tank)).toHaveCount(0);
});

test("control: the same silence under settings that cost nothing is a death", async ({ page, open }) => {
  const { tank } = await openHeld({ page, open }, "view=curl");
  await page.clock.runFor(20_000);
  await tank.is("failed");
});

test("a stored setting that kills the worker as it opens does not lock the reader out", async ({ page }) => {
  await page.goto("about/");
  await page.evaluate(() => localStorage.setItem("paperwind.tank", JSON.stringify({ version: 1, query: "grid=512", drawing: null })));
  await page.clock.install();
  // The first worker hears nothing once it has said that it is ready.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (...args) {
      globalThis.doomed ??= this;
      if (this === globalThis.doomed) this.terminate();
      else post.apply(this, args);
    };
  });
  await page.goto("demo/tank/");
  const tank = new Demo(page, "tank");
  await expect.poll(() => page.evaluate(() => Boolean(globalThis.doomed))).toBe(true);
  await tank.stage.scrollIntoViewIfNeeded();
  await page.clock.runFor(10_000);
  await expect(slowNotice(tank)).toContainText("Grid 512");
  await page.clock.runFor(120_000);
  await tank.is("failed");
  await expect(slowNotice(tank)).toHaveCount(0);
  await tank.press("Restart with defaults");
  await tank.waitTicks(10);
  expect(await tank.read("cells")).toBeLessThanOrEqual(128);
  expect(await keptSettings(page)).toContain("grid=auto");
});
