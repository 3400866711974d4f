// Each kind of work outlasts a reload, Back and Forward, and a second tab; it can be restored, and it can be cleared.
import { readFileSync } from "node:fs";
import { join } from "node:path";

import AxeBuilder from "@axe-core/playwright";

import { Demo, OUTLINE, PHONE, expect, keptDrawing, ready, saved, test } from "./fixtures.mjs";

const fixture = (name) => join(import.meta.dirname, "../fixtures", name);
const TANK = "grid=32&preset=lid-stir&tool=source&paused=1";

const button = (within, name) => within.getByRole("button", { name, exact: true });
const tiles = (within) => within.getByRole("button", { name: /^Open the version/ });
const linkIn = (dialog) => dialog.locator("[name=share-link]").inputValue();

async function addSource(tank, across) {
  const count = await tank.read("sources");
  await tank.drag([across, 0.6], [across + 0.1, 0.6]);
  await tank.soon("sources").toBe(count + 1);
}

async function clearEverything(page) {
  await page.goto("work/");
  await button(page, "Clear everything").click();
  await button(page, "Yes, clear it all").click();
  await expect(page.getByText("No work is kept")).toBeVisible();
}

async function inMeasure(demo, read) {
  const dialog = await demo.open("Measure");
  const result = await read(dialog);
  await button(dialog, "Close").click();
  return result;
}

/** How each is made, and a test of whether the page has it. `replace` takes it off the page. */
const KINDS = {
  drawing: {
    id: "tank",
    query: TANK,
    make: (tank) => addSource(tank, 0.3),
    has: async (tank) => (await tank.read("sources")) === 1,
    replace: (tank) => tank.root.locator("select[name=preset]").selectOption("wind-tunnel"),
  },
  "set-up": {
    id: "playground",
    query: "setup=empty&tool=candle&paused=1",
    make: async (play) => play.page.mouse.click(...(await play.at(0.3, 0.3))),
    has: async (play) => (await play.read("things")) === 1,
    replace: (play) => play.press("Reset"),
  },
  shape: {
    id: "tunnel",
    query: "grid=16&paused=1",
    make: async (tunnel) => {
      await tunnel.press("Draw or open a shape");
      await tunnel.root.getByLabel("Open a file").setInputFiles(fixture("shape.dat"));
      await expect(tunnel.root.getByText("It is in the tunnel")).toBeVisible();
      await tunnel.press("Close");
    },
    has: async (tunnel) => (await tunnel.input("outline").inputValue()) === OUTLINE,
    replace: async (tunnel) => {
      await tunnel.press("Draw or open a shape");
      await tunnel.root.locator("[name=shape-text]").fill("0 0\n1 0.2\n1 -0.2");
      await tunnel.press("Use these");
      await tunnel.press("Close");
    },
  },
  readings: {
    id: "gauge",
    query: "paused=1",
    make: (gauge) => gauge.press("Record"),
    has: (gauge) => gauge.root.getByText("Your readings (1)").isVisible(),
    replace: (gauge) => gauge.press("Empty the table"),
  },
  tries: {
    id: "football",
    query: "paused=1",
    make: async (ball) => {
      await ball.input("speed").fill("500");
      await ball.press("Play");
      await ball.soon("snuffed").toBeGreaterThan(0);
      await ball.press("Pause");
      await ball.press("Reset");
    },
    has: async (ball) => (await button(ball.root, "Clear tries").isVisible()) && inMeasure(ball, async (dialog) => /put out500/.test(await dialog.textContent())),
    replace: (ball) => ball.press("Clear tries"),
  },
  sweep: {
    id: "football",
    query: "paused=1",
    // The dialog is closed by a press outside it, before the sweep has ended.
    make: async (ball) => {
      const dialog = await ball.open("Measure");
      await dialog.getByLabel("Steps").fill("2");
      await dialog.getByLabel("From", { exact: true }).fill("123");
      await button(dialog, "Sweep").click();
      await ball.page.mouse.click(2, 2);
    },
    has: (ball) => inMeasure(ball, async (dialog) => (await dialog.getByRole("cell", { name: "123", exact: true }).count()) > 0 && (await dialog.getByLabel("Steps").inputValue()) === "2"),
    replace: (ball) =>
      inMeasure(ball, async (dialog) => {
        await dialog.getByLabel("From", { exact: true }).fill("234");
        await button(dialog, "Sweep").click();
        await expect(dialog.getByRole("cell", { name: "234", exact: true })).toBeVisible();
      }),
  },
};

for (const [kind, { id, query, make, has, replace }] of Object.entries(KINDS)) {
  test(`${kind}: kept through a reload, Back, Forward and a second tab; restored once replaced; gone once cleared`, async ({ page, context, open }) => {
    const expectIn = async (demo, isThere, when) => {
      await expect(demo.root).toHaveAttribute("data-state", /running|paused/);
      await expect.poll(() => has(demo), when).toBe(isThere);
    };
    await page.goto("about/");
    const stale = new Demo(await context.newPage(), id);
    await stale.page.goto(`demo/${id}/?${query}`);
    await expectIn(stale, false, "at first");
    const demo = await open(id, query);
    await make(demo);
    await expectIn(demo, true, "once made");
    await expectIn(stale, true, "in a tab that was already open");
    await stale.page.close();

    await page.reload();
    await expectIn(demo, true, "after a reload");
    await page.goBack();
    await page.goForward();
    await expectIn(demo, true, "after Back and Forward");

    await replace(demo);
    await expectIn(demo, false, "once replaced");
    await page.reload();
    await expectIn(demo, false, "once replaced, after a reload");
    const dialog = await demo.open("Your work");
    await dialog.getByRole("button", { name: /^(Open the version|Restore)/ }).last().click();
    await page.keyboard.press("Escape");
    await expectIn(demo, true, "once restored");

    const other = await context.newPage();
    await clearEverything(other);
    expect(await other.evaluate(() => Object.keys(localStorage))).toEqual([]);
    await expectIn(demo, false, "once cleared in another tab");
  });
}

test("a drawing outlasts a stale tab's setting, and a turn in the past", async ({ page, context, open }) => {
  const stale = new Demo(await context.newPage(), "tank");
  await stale.page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await stale.page.goto(`demo/tank/?${TANK}`);
  await stale.is("paused");
  const tank = await open("tank", TANK);
  await tank.press("Step");
  await tank.press("Step");
  await addSource(tank, 0.3);
  const drawing = await keptDrawing(page);
  await stale.root.locator("select[name=view]").selectOption("curl");
  expect([drawing, await keptDrawing(stale.page)]).toEqual([expect.stringContaining(";"), drawing]);

  await tank.input("timeline").fill("1");
  await tank.soon("sources").toBe(0);
  await tank.root.locator("select[name=view]").selectOption("speed");
  await tank.press("Bring it back");
  await tank.soon("sources").toBe(1);
});

test("work on a shared link is kept beside the reader's own, and a shared set-up outlasts a change of tool", async ({ page, open }) => {
  const tank = await open("tank", TANK);
  await addSource(tank, 0.2);
  const link = await linkIn(await tank.open("Share"));
  const arrive = async () => {
    await page.goto("about/");
    await page.goto(link);
    await tank.soon("sources").toBe(1);
  };
  await arrive();
  await addSource(tank, 0.6);
  await page.reload();
  await tank.soon("sources").toBe(2);
  await open("tank", TANK);
  await tank.soon("sources").toBe(1);

  await arrive();
  await tank.root.getByRole("radio", { name: "Stir" }).check();
  await expect(page).toHaveURL(/tool=stir[^#]*$/);
  await page.reload();
  await tank.soon("sources").toBe(1);
  await page.getByRole("link", { name: "Open the bare version" }).click();
  await expect(page).toHaveURL(/embed/);
  await tank.soon("sources").toBe(1);
});

test("a playground built in its chapter is there after a link to another page", async ({ page }) => {
  const play = new Demo(page, "playground");
  const arrive = async (going) => {
    await going;
    await ready(page);
    await play.stage.scrollIntoViewIfNeeded();
    await play.is("running");
  };
  await arrive(page.goto("air/chains/"));
  await play.root.locator("select[name=setup]").selectOption("empty");
  await play.root.getByRole("radio", { name: "Candle", exact: true }).check();
  await play.drag([0.1, 0.1], [0.15, 0.1]);
  await expect.poll(() => keptDrawing(page, "playground")).toContain("candle");
  await page.goto("about/");
  await arrive(page.goBack());
  await play.soon("things").toBe(1);
  await page.goto("about/");
  await arrive(page.goto("air/chains/"));
  await play.soon("things").toBe(1);
});

test("tries outlast a link in the prose, and a shape outlasts Defaults", async ({ page, open }) => {
  await page.goto("air/ball/");
  await ready(page);
  const ball = new Demo(page, "football");
  await ball.stage.scrollIntoViewIfNeeded();
  await ball.press("Pause");
  await KINDS.tries.make(ball);
  await page.getByRole("link", { name: "a brisk 320" }).click();
  await expect(ball.input("speed")).toHaveValue("320");
  expect(await KINDS.tries.has(ball)).toBe(true);

  const tunnel = await open("tunnel", KINDS.shape.query);
  await KINDS.shape.make(tunnel);
  await tunnel.press("Defaults");
  await expect(tunnel.root.locator("select[name=shape]")).toHaveValue("wing");
  expect(await KINDS.shape.has(tunnel)).toBe(true);
});

test("with storage full it says so, leaving asks first, and saving resumes", async ({ page, open }) => {
  const tank = await open("tank", TANK);
  await page.evaluate(() => {
    for (let [size, count] = [2 ** 22, 0]; size >= 1; count++) {
      try {
        localStorage.setItem(`filler${count}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await addSource(tank, 0.3);
  await expect(page.getByRole("alert")).toContainText("not being saved");
  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).dismiss();

  await page.evaluate(() => localStorage.removeItem("filler0"));
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.reload();
  await tank.soon("sources").toBe(1);
});

test("what release 0.2.0 stored is listed, and opens", async ({ page }) => {
  await page.goto("about/");
  const [stored, sheet] = ["storage-v1.json", "worksheet-v1.json"].map((name) => readFileSync(fixture(name), "utf8"));
  await page.evaluate(([stored, sheet]) => {
    Object.assign(localStorage, JSON.parse(stored), { "paperwind.worksheet.pressure": sheet });
    sessionStorage["paperwind.readings.gauge"] = sheet;
  }, [stored, sheet]);
  await page.goto("work/");
  await expect(page.locator(".work section")).toHaveCount(3);
  await expect(page.getByText("Class 8B, 4 answers, 1 reading")).toHaveCount(2);
  await tiles(page).click();
  await new Demo(page, "tank").soon("sources").toBe(1);
  await page.goto("demo/gauge/");
  await expect(page.getByText("Your readings (1)")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap clears nothing; a copy is saved, everything is cleared, and the copy opens again", async ({ page, open }) => {
    const tank = await open("tank", TANK);
    await addSource(tank, 0.3);
    await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain("/9j/");
    await tank.root.locator("select[name=preset]").selectOption("wind-tunnel");
    await expect(button(tank.root, "Bring it back")).toBeInViewport();
    await page.getByRole("link", { name: "Your work" }).click();
    await expect.poll(() => tiles(page).locator("img").evaluate((image) => image.naturalWidth)).toBeGreaterThan(100);
    await button(page, "Clear everything").dblclick();
    await expect(tiles(page)).toHaveCount(1);
    await button(page, "Clear everything").tap();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

    const copy = await saved(page, () => button(page, "Save a copy").tap());
    await clearEverything(page);
    await page.getByLabel("Open a copy").setInputFiles(fixture("shape.dat"));
    await expect(page.getByRole("alert")).toContainText("not a copy of Paperwind work");
    await page.getByLabel("Open a copy").setInputFiles({ name: copy.name, mimeType: "text/plain", buffer: Buffer.from(`\ufeff${copy.bytes}`, "utf16le") });
    await tiles(page).tap();
    await tank.soon("sources").toBe(1);
  });
});

test("if the desk cannot be fetched it tries again, the alert goes, and the reading is taken", async ({ page, open, faults }) => {
  await page.route("**/desk-*", (route) => route.abort());
  const gauge = await open("gauge", "paused=1");
  await gauge.press("Record");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.unroute("**/desk-*");
  await expect(page.getByText("Your readings (1)")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
  faults.length = 0;
});
