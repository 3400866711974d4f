// Nothing that the reader makes is lost, and what is stored follows what is shown.
import { Demo, expect, kept, keptDrawing, ready, test } from "./fixtures.mjs";

const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();
const button = (demo, name) => demo.root.getByRole("button", { name, exact: true });
const menu = (demo, name) => demo.root.locator(`select[name=${name}]`);
const pick = (demo, name) => demo.root.getByRole("radio", { name, exact: true }).check();
const picture = async (demo) => (await demo.stage.locator("canvas").screenshot()).toString("base64");

async function visit(page, route, id) {
  await page.goto(route);
  await ready(page);
  const demo = new Demo(page, id);
  await demo.stage.scrollIntoViewIfNeeded();
  await demo.is("running");
  return demo;
}

/** Drags with the tool that has this key, and gives the drawing that is then stored. */
async function draw(tank, key, from, to) {
  const before = await keptDrawing(tank.page);
  await tank.stage.press(key);
  await tank.drag(from, to);
  await expect.poll(() => keptDrawing(tank.page)).not.toBe(before);
  return keptDrawing(tank.page);
}

test("a funnel survives a link and a dab, and Undo gets back to it", async ({ page }) => {
  const tank = await visit(page, "tank/equations/", "tank");
  const half = await draw(tank, "3", [0.3, 0.2], [0.5, 0.45]);
  const funnel = await draw(tank, "3", [0.3, 0.8], [0.5, 0.55]);
  await follow(page, "a jet aimed at a wall");
  await expect(menu(tank, "preset")).toHaveValue("wall-jet");
  await tank.stage.press("3");
  await tank.drag([0.2, 0.2], [0.21, 0.2]);
  await expect(button(tank, "Bring it back")).toBeVisible();
  await tank.press("Undo");
  expect(await keptDrawing(page)).toBe(funnel);

  await tank.press("Undo");
  await expect(menu(tank, "preset")).toHaveValue("ink-jets");
  await expect(button(tank, "Bring it back")).toBeHidden();
  expect(await keptDrawing(page)).toBe(funnel);
  await tank.press("Undo");
  await expect.poll(() => keptDrawing(page)).toBe(half);
});

test("the keyboard undoes a preset, a Reset's edits and Restore preset, until there is nothing left", async ({ page, open }) => {
  const tank = await open("tank", "grid=32");
  await expect(button(tank, "Undo")).toBeDisabled();
  const wall = await draw(tank, "3", [0.3, 0.2], [0.5, 0.45]);
  await tank.press("Reset");
  await menu(tank, "preset").selectOption("lid-stir");
  await expect.poll(() => keptDrawing(page)).toBe(null);
  await menu(tank, "preset").press("Control+z");
  await expect(menu(tank, "preset")).toHaveValue("ink-jets");
  expect(await kept(page, "made", "tank")).toMatchObject({ text: wall, set_up: "ink-jets" });

  await tank.press("Restore preset");
  await expect.poll(() => keptDrawing(page)).not.toBe(wall);
  await tank.stage.press("Meta+z");
  await expect.poll(() => keptDrawing(page)).toBe(wall);

  await tank.input("fade-value").press("Control+z");
  await tank.waitTicks(8);
  expect(await keptDrawing(page), "a box to type in keeps its own undo").toBe(wall);
  await button(tank, "Undo").press("Enter");
  await expect(button(tank, "Undo")).toBeDisabled();
  await expect(tank.stage).toBeFocused();
  expect(await keptDrawing(page)).toBe(null);
});

test("what was built in the playground comes back after a link, a Reset and another set-up", async ({ page }) => {
  const play = await visit(page, "air/chains/", "playground");
  const party = await play.read("things");
  await menu(play, "setup").selectOption("empty");
  await pick(play, "Candle");
  await play.drag([0.1, 0.1], [0.15, 0.1]);
  await play.soon("things").toBe(1);
  const deeds = [
    [() => follow(page, "the party"), party],
    [() => play.press("Reset"), 0],
    [() => menu(play, "setup").selectOption("party"), party],
  ];
  for (const [deed, things] of deeds) {
    await deed();
    await play.soon("things").toBe(things);
    await play.press("Undo");
    await play.soon("things").toBe(1);
    await expect(menu(play, "setup")).toHaveValue("empty");
  }
});

test("a source placed while paused is drawn, and survives a reload", async ({ page, open }) => {
  const tank = await open("tank", "grid=32&paused=1");
  await draw(tank, "5", [0.3, 0.2], [0.4, 0.2]);
  expect([await tank.read("sources"), await tank.tick()]).toEqual([4, 0]);
  const withSource = await picture(tank);
  await page.reload();
  await tank.soon("sources").toBe(4);
  await page.mouse.click(...(await tank.at(0.3, 0.2)));
  await tank.soon("sources").toBe(3);
  await expect.poll(() => picture(tank)).not.toBe(withSource);
});

test("a thing dragged while paused moves before it is let go", async ({ page, open }) => {
  const play = await open("playground", "paused=1");
  await page.mouse.move(...(await play.at(0.82, 0.25)));
  await page.mouse.down();
  const hash = await play.hash();
  await page.mouse.move(...(await play.at(0.5, 0.1)), { steps: 3 });
  await expect(play.root).not.toHaveAttribute("data-hash", hash);
  await page.mouse.up();
  await expect(button(play, "Undo")).toBeEnabled();
  expect(await play.tick()).toBe(0);
});

test("the stage menu follows Next stage", async ({ open }) => {
  const tick = await open("tick", "stage=carry");
  await tick.press("Next stage");
  await expect(menu(tick, "stage")).toHaveValue("divergence");
});
