// The wind tunnel by hand: turning it, giving it a shape, and taking its fields away.
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { OUTLINE, PHONE, cliBytes, expect, nativeHash, saved, test } from "./fixtures.mjs";

const FILE = join(import.meta.dirname, "../fixtures/shape.dat");
const QUICK = "grid=16&re=200";

async function touchAlong(page, points) {
  const session = await page.context().newCDPSession(page);
  for (const [index, [x, y]] of points.entries()) {
    await session.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints: [{ x, y }] });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

async function openShapes(tunnel) {
  await tunnel.press("Draw or open a shape");
  return tunnel.root.getByRole("dialog", { name: "Your own shape" });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger on the nose turns the wing and its slider, and a settled try is charted", async ({ page, open }) => {
    const tunnel = await open("tunnel", "grid=24&re=200&angle=0");
    const nose = tunnel.root.locator(".handle").first();
    await nose.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await nose.boundingBox();
    const before = await tunnel.tick();
    await touchAlong(page, [0, 8, 16, 24].map((rise) => [x + width / 2, y + height / 2 - rise]));
    await expect.poll(async () => Number(await tunnel.input("angle").inputValue())).toBeGreaterThan(14);
    await tunnel.soon("settled").toBe(1);
    expect([(await tunnel.read("lift")) > 0.3, (await tunnel.tick()) > before]).toEqual([true, true]);
    await expect(page).toHaveURL(new RegExp(`angle=${await tunnel.input("angle").inputValue()}&`));
    const measure = await tunnel.open("Measure");
    await expect(measure.locator("details", { hasText: "Your tries: coefficients" }).getByRole("cell", { name: "lift", exact: true, includeHidden: true })).toHaveCount(1);
  });

  test("a loop drawn with a finger becomes the body", async ({ page, open }) => {
    const tunnel = await open("tunnel", `${QUICK}&paused=1`);
    const dialog = await openShapes(tunnel);
    const { x, y, width, height } = await dialog.locator(".pad").boundingBox();
    const round = Array.from({ length: 26 }, (_, step) => [x + width / 2 + 100 * Math.cos(step / 4), y + height / 2 + 40 * Math.sin(step / 4)]);
    await touchAlong(page, round);
    await expect(dialog.getByRole("status")).toContainText("It is in the tunnel");
    await expect(tunnel.root.locator("select[name=shape]")).toHaveValue("own");
    await expect(tunnel.input("angle")).toHaveValue("0");
    await tunnel.soon("blockage").toBeCloseTo(0.4 / 20, 3);
  });
});

test("a file that is opened, pasted or dropped gives one flow, and a bad one loses nothing", async ({ page, open }) => {
  const [text, wanted] = [readFileSync(FILE, "utf8"), nativeHash("tunnel", `${QUICK}&shape=own&outline=${OUTLINE}&until=0`)];
  const hand = (target, kind, text) =>
    target.evaluate((element, [kind, text]) => {
      const transfer = new DataTransfer();
      if (kind === "drop") transfer.items.add(new File([text], "wing.dat"));
      else transfer.setData("text", text);
      const options = { bubbles: true, cancelable: true, dataTransfer: transfer, clipboardData: transfer };
      element.dispatchEvent(kind === "drop" ? new DragEvent(kind, options) : new ClipboardEvent(kind, options));
    }, [kind, text]);
  let tunnel;
  for (const way of ["drop", "paste", "file"]) {
    tunnel = await open("tunnel", `${QUICK}&paused=1`);
    if (way === "file") await (await openShapes(tunnel)).locator("[name=shape-file]").setInputFiles(FILE);
    else await hand(tunnel.stage, way, text.replaceAll(".", ",").replaceAll("\n", "\r\n"));
    await expect(tunnel.root.getByRole("dialog")).toContainText("Skipped line 1");
    await expect(tunnel.root).toHaveAttribute("data-hash", wanted);
  }
  await expect(page).toHaveURL(new RegExp(`outline=${OUTLINE}`));

  const dialog = tunnel.root.getByRole("dialog");
  await dialog.locator("[name=shape-text]").fill("0 0\n1 1\n1 0\n0 1");
  await dialog.getByRole("button", { name: "Use these" }).click();
  await expect(dialog.getByRole("alert")).toContainText("crosses itself: the side from line 1 to 2");
  await expect(dialog.locator("[name=shape-text]")).toHaveValue(/^0 0/);
  expect([await tunnel.hash(), await tunnel.input("outline").inputValue()]).toEqual([wanted, OUTLINE]);
});

test("the speed stands beside its slider, and the colour bar has real units", async ({ open }) => {
  const tunnel = await open("tunnel", `${QUICK}&fluid=oil&size=20&view=speed&paused=1`);
  await expect(tunnel.input("speed-value")).toHaveValue("0.920");
  await expect(tunnel.root.locator(".ramp")).toContainText("1.4 m/s");
  await tunnel.input("re").fill("400");
  await expect(tunnel.input("speed-value")).toHaveValue("1.84");
  await expect(tunnel.root.locator(".ramp")).toContainText("2.9 m/s");
  await tunnel.input("speed-value").fill("0,46");
  await tunnel.input("speed-value").press("Enter");
  await expect(tunnel.input("re")).toHaveValue("100");
  await tunnel.input("speed-value").fill("50");
  await tunnel.input("speed-value").press("Enter");
  await expect(tunnel.root.getByRole("alert")).toContainText("m/s");
  await expect(tunnel.input("re")).toHaveValue("100");
});

test("Measure saves the fields that the command line prints", async ({ page, open }) => {
  for (const [id, query, format] of [["tunnel", `${QUICK}&until=9`, "vtk"], ["basin", "particles=60&until=9", "npy"], ["fan", "until=9", "csv"]]) {
    const measure = await (await open(id, query)).open("Measure");
    await measure.locator("[name=field-format]").selectOption(format);
    const { name, bytes } = await saved(page, () => measure.getByRole("button", { name: "Export fields" }).click());
    expect([name, bytes.equals(cliBytes("field", id, query, "--format", format))]).toEqual([`${id}-fields.${format}`, true]);
  }
});

test("one press flies every angle, and the tries outlast a reload", async ({ page, open }) => {
  const tunnel = await open("tunnel", "grid=24&re=30&paused=1");
  await tunnel.press("Fly every angle");
  await expect(tunnel.root.locator(".survey").getByRole("status")).toContainText("Done, from 0 to 24 degrees", { timeout: 90_000 });
  await page.reload();
  await tunnel.is("paused");
  const measure = await tunnel.open("Measure");
  await expect(measure.locator("details").first().getByRole("cell", { name: "lift", exact: true, includeHidden: true })).toHaveCount(13);
});

test("a circle's sweep opens on the Reynolds number, keeps auto as auto, and gives the command line's bytes", async ({ page, open }) => {
  const measure = await (await open("tunnel", "shape=circle&re=20&paused=1")).open("Measure");
  await expect(measure.locator("[name=sweep-parameter]")).toHaveValue("re");
  await measure.getByLabel("Steps").fill("3");
  await measure.getByLabel("Ticks in each").fill("2");
  await measure.getByRole("button", { name: "Sweep", exact: true }).click();
  await measure.getByLabel("Put units").check();
  const { bytes } = await saved(page, () => measure.getByRole("button", { name: "Save CSV" }).first().click());
  expect(String(bytes)).toBe(String(cliBytes("sweep", "tunnel", "re", "shape=circle&until=2", "--steps", "3", "--units")));
});

test("readings tell two shapes apart, and mark a coarse grid", async ({ open }) => {
  const tunnel = await open("tunnel", `grid=16&shape=own&outline=${OUTLINE}&paused=1&readouts=drag`);
  await tunnel.press("Record");
  await (await openShapes(tunnel)).locator("[name=shape-text]").fill("Wedge\n0 0\n1 0.2\n1 -0.2");
  await tunnel.press("Use these");
  await tunnel.press("Close");
  await tunnel.press("Record");
  const rows = tunnel.root.locator(".readings tbody tr");
  await expect(rows.last()).toContainText(/Wedge \(\w{3}\).*too coarse/s);
  await expect(rows.first()).not.toContainText("Wedge");
  await expect(rows.locator("svg polygon")).toHaveCount(2);
});

test("a kept sweep lies under the next, and each is named by what differs", async ({ page, open }) => {
  const sweep = async (query) => {
    const measure = await (await open("football", `${query}&paused=1`)).open("Measure");
    await measure.getByLabel("Steps").fill("2");
    await measure.getByLabel("From", { exact: true }).fill("300");
    await measure.getByRole("button", { name: "Sweep", exact: true }).click();
    await expect(measure.getByRole("button", { name: "Keep these results" })).toBeEnabled();
    return measure;
  };
  await (await sweep("seed=1")).getByRole("button", { name: "Keep these results" }).click();
  await page.keyboard.press("Escape");
  const measure = await sweep("seed=2");
  await expect(measure.locator(".legend").first()).toContainText(/Seed 2.*Seed 1/s);
  await measure.getByRole("button", { name: "Remove those kept" }).click();
  await expect(measure).not.toContainText("seed 1");
});
