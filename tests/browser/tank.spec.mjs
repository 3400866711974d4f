import { readFileSync } from "node:fs";
import { join } from "node:path";

import { PHONE, expect, keptDrawing, keptSettings, nativeHash, test } from "./fixtures.mjs";

const KEY = "paperwind.tank";
const select = (demo, name) => demo.root.locator(`select[name=${name}]`);

async function drag(demo, from, to) {
  await demo.page.mouse.move(...(await demo.at(...from)));
  await demo.page.mouse.down();
  await demo.page.mouse.move(...(await demo.at(...to)), { steps: 6 });
  await demo.page.mouse.up();
}

async function expectNewPicture(demo, seen, what) {
  const picture = async () => (await demo.stage.screenshot()).toString("base64");
  await expect.poll(async () => seen.has(await picture()), what).toBe(false);
  seen.add(await picture());
}

test("every preset runs, and every view and mark draws something new", async ({ open }) => {
  const tank = await open("tank", "grid=64");
  for (const preset of ["wind-tunnel", "smoke-plume", "lid-stir", "vortex-pair", "wall-jet", "ink-jets"]) {
    await select(tank, "preset").selectOption(preset);
    await tank.press("Pause");
    await tank.is("paused");
    expect(await tank.hash(), preset).toBe(nativeHash("tank", `grid=64&preset=${preset}&until=${await tank.tick()}`));
    await tank.press("Play");
  }

  await open("tank", "grid=64&until=60");
  const seen = new Set();
  await tank.stage.focus();
  for (const view of ["speed", "pressure", "curl", "divergence", "dye"]) {
    await tank.stage.press("d");
    await expect(select(tank, "view")).toHaveValue(view);
    await expectNewPicture(tank, seen, view);
  }
  await tank.stage.press("c");
  await expectNewPicture(tank, seen, "cleared");
  for (const marks of ["Arrows", "Tracers"]) {
    await tank.root.getByRole("radio", { name: marks }).check();
    await expectNewPicture(tank, seen, marks);
  }
});

test("every slider and choice reaches the solver", async ({ open }) => {
  const tank = await open("tank", "preset=smoke-plume&until=0");
  const sliders = { viscosity: "4", confinement: "6", buoyancy: "8", fade: "1", iterations: "9", grid: "48" };
  for (const name of ["Central", "SOR"]) await tank.root.getByRole("radio", { name, exact: true }).check();
  for (const [name, value] of Object.entries(sliders)) await tank.input(name).fill(value);
  await tank.stage.focus();
  for (let tick = 0; tick < 5; tick++) await tank.stage.press("s");
  const query = `${new URLSearchParams(sliders)}&preset=smoke-plume&advection=central&solver=sor&until=5`;
  await expect(tank.root).toHaveAttribute("data-hash", nativeHash("tank", query));
});

test("the five tools, by their keys, and the probe", async ({ page, open }) => {
  const tank = await open("tank", "preset=smoke-plume&buoyancy=0&grid=64");
  for (const [key, across] of [["1", 0.2], ["2", 0.8]]) {
    await tank.stage.press("r");
    await tank.soon("fastest").toBeLessThan(0.15);
    await tank.stage.press(key);
    await drag(tank, [across, 0.2], [across, 0.7]);
    await tank.soon("fastest").toBeGreaterThan(0.2);
  }

  await drag(tank, [0.62, 0.5], [0.3, 0.6]);
  await tank.stage.press("5");
  await drag(tank, [0.3, 0.68], [0.3, 0.5]);
  await tank.soon("sources").toBe(2);
  await tank.soon("probe").toBeGreaterThan(0.3);
  await page.mouse.click(...(await tank.at(0.3, 0.68)));
  await tank.soon("sources").toBe(1);

  const runs = async () => (await keptDrawing(page)).split(";")[0].split(",").length;
  await tank.stage.press("3");
  await drag(tank, [0.1, 0.1], [0.1, 0.3]);
  await expect.poll(runs).toBeGreaterThan(40);
  await tank.stage.press("4");
  await tank.waitTicks(12);
  await drag(tank, [0.1, 0.1], [0.1, 0.3]);
  await expect.poll(runs).toBe(1);
});

test("a set-up survives a reload, and a link overrides it without erasing it", async ({ page, open }) => {
  const tank = await open("tank");
  await tank.input("grid").fill("64");
  await tank.input("viscosity").fill("12");
  await select(tank, "preset").selectOption("lid-stir");
  await tank.stage.press("5");
  await drag(tank, [0.3, 0.6], [0.4, 0.6]);
  const stored = async () => `${await keptSettings(page)} ${await keptDrawing(page)}`;
  await expect.poll(stored).toContain(";");
  const saved = await stored();

  await open("tank", "viscosity=1&preset=wind-tunnel");
  await expect(tank.input("viscosity")).toHaveValue("1");
  expect([await tank.read("sources"), await stored()]).toEqual([0, saved]);
  await open("tank");
  await expect(tank.input("viscosity")).toHaveValue("12");
  await tank.soon("sources").toBe(1);
  await open("tank", "until=5");
  expect(await tank.hash()).toBe(nativeHash("tank", "until=5"));
});

test("a set-up stored in version 1 opens whole", async ({ page, open }) => {
  const fixture = JSON.parse(readFileSync(join(import.meta.dirname, "../fixtures/storage-v1.json"), "utf8"));
  await page.addInitScript((fixture) => Object.assign(localStorage, fixture), fixture);
  const tank = await open("tank");
  await tank.soon("sources").toBe(1);
  await expect(tank.input("viscosity")).toHaveValue("7");
  await tank.waitTicks(30);
  expect([await tank.read("cells"), await tank.read("probe")], "the probe is in the stored wall").toEqual([64, 0]);
});

for (const junk of ["{junk", '{"version":2,"query":"","drawing":null}', '{"version":1,"query":"","drawing":"5"}']) {
  test(`stored ${junk} is reported and left alone, and new work is still kept`, async ({ page, open }) => {
    await page.addInitScript(([key, junk]) => localStorage.setItem(key, junk), [KEY, junk]);
    const tank = await open("tank", "grid=32");
    await expect(page.getByRole("alert")).toContainText("cannot be read");
    await tank.input("fade").fill("1");
    await tank.stage.press("3");
    await drag(tank, [0.1, 0.1], [0.1, 0.3]);
    await expect.poll(() => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(".made.")).length)).toBe(2);
    expect(await page.evaluate((key) => localStorage[key], KEY)).toBe(junk);
  });
}

const BROKEN_STORAGE = {
  blocked: () => Object.defineProperty(globalThis, "localStorage", { get: () => JSON.parse("blocked") }),
  full: () => (Storage.prototype.setItem = () => JSON.parse("full")),
};
for (const [how, breakIt] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${how}, the tank runs and says that it is not saving`, async ({ page, open }) => {
    await page.addInitScript(breakIt);
    const tank = await open("tank", "grid=32");
    await tank.input("fade").fill("1");
    await expect(page.getByRole("alert")).toContainText("not being saved");
    await tank.waitTicks(10);
  });
}

test("a slow device gets a lower grid and a notice, unless the grid is chosen or embedded", async ({ page, open }) => {
  const slowed = async (query, route) => {
    const tank = await open("tank", query, route);
    // Each reading of the clock is 30 ms later, as if every tick took that long. Frames are dated by that clock.
    await page.workers()[0].evaluate(() => {
      const [now, requestFrame] = [performance.now.bind(performance), requestAnimationFrame];
      let lag = 0;
      performance.now = () => now() + (lag += 30);
      globalThis.requestAnimationFrame = (then) => requestFrame(() => then(performance.now()));
    });
    return tank;
  };
  const tank = await slowed("", "demo");
  await expect(tank.root.locator(".message")).toContainText("the grid is now");
  await tank.soon("cells").toBeLessThan(128);
  for (const [query, route] of [["grid=128", "demo"], ["", "embed"]]) {
    await (await slowed(query, route)).waitTicks(150);
    expect(await tank.read("cells")).toBe(128);
  }
});

test("letters take what is typed, and say what they cannot draw", async ({ page, open }) => {
  const letters = await open("letters", "paused=1");
  await letters.input("text").fill("<b>Hi?");
  await expect(letters.root).toHaveAttribute("data-hash", nativeHash("letters", "text=%3Cb%3EHi%3F&until=0"));
  for (const text of ["🔥", "", "x".repeat(25)]) {
    await letters.input("text").fill(text);
    await expect(page.getByRole("alert")).toContainText("1 to 24");
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two fingers draw two sources at once, without scrolling", async ({ page, open }) => {
    const tank = await open("tank", "preset=lid-stir&tool=source");
    await tank.soon("cells").toBeLessThanOrEqual(96);
    const [session, starts] = [await page.context().newCDPSession(page), [await tank.at(0.2, 0.8), await tank.at(0.8, 0.8)]];
    const touch = (type, up) => session.send("Input.dispatchTouchEvent", { type, touchPoints: starts.map(([x, y], id) => ({ x, y: y - up, id })) });
    await touch("touchStart", 0);
    for (const up of [15, 30, 45, 60]) await touch("touchMove", up);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await tank.soon("sources").toBe(2);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});
