import {  PHONE, expect, test } from "./fixtures.mjs";

const pick = (demo, name) => demo.root.getByRole("radio", { name, exact: true }).check();

test("place, drag, probe, remove and undo, with a mouse", async ({ page, open }) => {
  const play = await open("playground", "setup=empty");
  await pick(play, "Fan");
  await page.mouse.click(...(await play.at(0.2, 0.3)));
  await play.soon("fastest-wind").toBeGreaterThan(200);
  expect(await play.read("probe-wind")).toBeLessThan(40);

  await pick(play, "Move");
  await page.mouse.move(...(await play.at(0.2, 0.3)));
  await page.mouse.down();
  await page.mouse.move(...(await play.at(0.45, 0.52)), { steps: 8 });
  await page.mouse.up();
  await play.soon("probe-wind").toBeGreaterThan(150);

  await pick(play, "Remove");
  await page.mouse.click(...(await play.at(0.45, 0.52)));
  await play.soon("things").toBe(0);
  await play.waitTicks(12);
  await play.press("Undo");
  await play.soon("things").toBe(1);
});

test("every set-up and overlay can be chosen, and an overlay changes the picture but not the state", async ({ open }) => {
  const play = await open("playground", "setup=everything&until=120");
  const [hash, seen] = [await play.hash(), new Set()];
  const values = (name) => play.root.locator(`select[name=${name}] option`).evaluateAll((all) => all.map((one) => one.value));
  for (const overlay of await values("overlay")) {
    await play.root.locator("select[name=overlay]").selectOption(overlay);
    await expect.poll(async () => seen.has((await play.stage.screenshot()).toString("base64")), overlay).toBe(false);
    seen.add((await play.stage.screenshot()).toString("base64"));
  }
  expect([seen.size, await play.hash()]).toEqual([11, hash]);

  for (const setup of await values("setup")) await play.root.locator("select[name=setup]").selectOption(setup);
  await play.soon("things").toBe(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a thumb can reach the last thing in the tray, and put it down with the page still in view", async ({ page, open }) => {
    const play = await open("playground", "setup=empty");
    await play.root.getByText(/more things/).tap();
    await play.root.getByRole("radio", { name: "Mouldy bread" }).tap();
    await expect(play.stage).toBeInViewport({ ratio: 0.95 });
    await page.touchscreen.tap(...(await play.at(0.5, 0.5)));
    await play.soon("things").toBe(1);
  });
});

// The native tests hold every chain to this, and same-bits.spec.mjs holds the browser to them.
test("a chain has a clearly larger effect with its cause", async ({ open }) => {
  const chain = await open("chain-cup", "until=900");
  const [effect, control] = [await chain.read("effect"), await chain.read("control")];
  expect(effect).toBeGreaterThan(3 * Math.abs(control));
  await open("chain-cup", "cause=off&until=900");
  expect(await chain.read("effect")).toBe(control);
});
