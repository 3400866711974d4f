// Every chart gives its values to a pointer, a finger and the keys; and a demo's charts keep curves.
import AxeBuilder from "@axe-core/playwright";

import { Demo, PHONE, cli, expect, ready, saved, test } from "./fixtures.mjs";

const rowsOf = (csv) => String(csv).trim().split("\r\n").slice(1).map((line) => line.split(","));
const middle = (box) => [box.x + box.width / 2, box.y + box.height / 2];

/** One chart, through its public DOM contract. */
function chartIn(holder) {
  const root = holder.locator(".plot").first();
  const [area, box] = [root.locator(".plot-area"), root.locator(".plot-values")];
  return {
    root,
    area,
    box,
    kept: root.locator(".kept li:has(button)"),
    keep: () => root.getByRole("button", { name: "Keep this curve", exact: true }).click(),
    /** The reading's x, and then each value, with every digit. */
    values: () => box.locator("data").evaluateAll((all) => all.map((data) => data.value)),
    async at(across, down = 0.5) {
      await area.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await area.boundingBox();
      return [x + across * width, y + down * height];
    },
  };
}

async function printed(page, route, table) {
  await page.goto(`${route}#chart-${table}`);
  await ready(page);
  return chartIn(page.locator(`#chart-${table}`));
}

async function measured(page, demo) {
  const dialog = await demo.open("Measure");
  const button = dialog.locator("details.data + .row").getByRole("button", { name: "Save CSV" }).first();
  const rows = rowsOf((await saved(page, () => button.click())).bytes);
  await dialog.getByRole("button", { name: "Close" }).click();
  return rows;
}

test("keys walk a printed chart through its CSV, which costs nothing until then", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => /desk-|plot-/.test(request.url()) && fetched.push(request.url()));
  const [chart, rows] = [await printed(page, "air/wind/", "gust"), rowsOf(cli("table", "gust"))];
  expect(fetched).toEqual([]);
  await chart.area.focus();
  for (const [key, row] of [["ArrowRight", 0], ["ArrowRight", 1], ["Shift+ArrowRight", 6], ["ArrowLeft", 5], ["End", -1], ["ArrowRight", -1], ["Home", 0]]) {
    await page.keyboard.press(key);
    await expect.poll(chart.values, key).toEqual(rows.at(row));
  }
  await expect(chart.root.locator("[aria-live] .unseen")).toHaveText(/radius: 0\. Share of the gust speed: [\d.]+\.$/);
  expect((await new AxeBuilder({ page }).include("#chart-gust").analyze()).violations).toEqual([]);
  await page.keyboard.press("Escape");
  await expect(chart.box).toBeHidden();
  expect(fetched).toEqual([expect.stringContaining("plots/plot-")]);
});

for (const width of [360, 1280]) {
  test(`at ${width} px, pointing at a row on a log axis marks it and gives its value`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    const [chart, rows] = [await printed(page, "air/thresholds/", "thresholds"), rowsOf(cli("table", "thresholds"))];
    for (const rank of [0, 7, rows.length - 1]) {
      // Each row is drawn with two discs.
      const disc = chart.area.locator("svg:visible circle").nth(2 * rank);
      await disc.scrollIntoViewIfNeeded();
      const [x, y] = middle(await disc.boundingBox());
      await page.mouse.move(width / 2, y + 3);
      await expect.poll(chart.values).toEqual([rows[rank][0], rows[rank][0]]);
      const [dotX, dotY] = middle(await chart.area.locator(".dot").boundingBox());
      expect(Math.hypot(dotX - x, dotY - y)).toBeLessThan(1);
      await expect(chart.box).toContainText("cells/s");
      await expect(chart.box).toBeInViewport({ ratio: 0.99 });
    }
    await page.mouse.move(1, 1);
    await expect(chart.box).toBeHidden();
  });
}

test("a chart whose numbers cannot be fetched says so, and tries again", async ({ page, faults }) => {
  await page.route("**/plots/*", (route) => route.abort());
  const chart = await printed(page, "air/wind/", "gust");
  await chart.area.focus();
  await expect(chart.root.getByText("could not be loaded")).toBeVisible();
  faults.length = 0;
  await page.unroute("**/plots/*");
  await chart.area.blur();
  await chart.area.press("Home");
  await expect.poll(chart.values).toEqual(rowsOf(cli("table", "gust"))[0]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a first touch reads every series above the finger, moves nothing, and a swipe still scrolls", async ({ page, open }) => {
    const co2 = await open("co2", "until=400");
    const chart = chartIn(co2.root);
    const [x, y] = await chart.at(0.3);
    const layout = () => page.evaluate(() => [document.documentElement.scrollHeight, document.documentElement.scrollWidth, scrollY]);
    const before = await layout();
    await page.touchscreen.tap(x, y);
    await expect(chart.area.locator(".dot")).toHaveCount(3);
    const [box, [time, ...depths]] = [await chart.box.boundingBox(), await chart.values()];
    expect([box.y + box.height < y - 24, box.x >= 0, box.x + box.width <= 360, await layout()]).toEqual([true, true, true, before]);
    expect(Math.abs(middle(await chart.area.locator(".rule").boundingBox())[0] - x)).toBeLessThan(3);

    const session = await page.context().newCDPSession(page);
    const drag = async (across, down) => {
      for (let step = 0; step <= 6; step++) {
        const touchPoints = [{ x: x + (across * step) / 6, y: y + (down * step) / 6 }];
        await session.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await drag(60, 0);
    await expect.poll(async () => Number((await chart.values())[0])).toBeGreaterThan(Number(time));
    await drag(0, -120);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before[2] + 60);
    await expect(chart.box).toBeHidden();
    expect((await measured(page, co2)).filter((row) => row[1] === time).map((row) => row[2])).toEqual(depths);
  });
});

test("a resting pointer follows a running chart, with no need of the desk", async ({ page, open }) => {
  await page.route("**/desk-*", () => {});
  const chart = chartIn((await open("push-back")).root);
  await page.mouse.move(...(await chart.at(0.95)));
  await expect(chart.box).toContainText(/seconds: [\d.]+Fastest wind: [\d.]+ cells\/s/);
  const [first] = await chart.values();
  await expect.poll(async () => (await chart.values())[0]).not.toBe(first);
});

test("in full screen, a bar chart takes the arrows and the first Escape from its demo", async ({ page, open }) => {
  const basin = await open("basin", "particles=500&until=2");
  await basin.press("Full screen");
  const bars = basin.root.locator(".plot:has([data-bars])");
  const [address, hash] = [page.url(), await basin.hash()];
  await bars.locator(".plot-area").focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowRight");
  await expect(bars.locator(".plot-values")).toContainText(/pairs: \d+/);
  await expect(bars.getByRole("button")).toHaveCount(0);
  await page.keyboard.press("Escape");
  await expect(bars.locator(".plot-values")).toBeHidden();
  await expect(basin.root).toHaveClass(/projected/);
  expect([page.url(), await basin.hash()]).toEqual([address, hash]);
});

test("a sweep's chart gives its CSV's values, and Escape clears before it closes", async ({ page, open }) => {
  const dialog = await (await open("football", "paused=1")).open("Measure");
  for (const [label, text] of Object.entries({ From: "100", To: "200", Steps: "2", "Ticks in each": "60" })) await dialog.getByLabel(label, { exact: true }).fill(text);
  await dialog.getByRole("button", { name: "Sweep" }).click();
  const chart = chartIn(dialog);
  await page.mouse.click(...(await chart.at(0.9)));
  const [header, , last] = cli(...(await dialog.locator("[name=sweep-command]").inputValue()).replaceAll("'", "").split(" ").slice(1)).split("\r\n").map((line) => line.split(","));
  await expect.poll(chart.values).toEqual(["200", last[header.indexOf("peak")]]);
  await page.keyboard.press("Escape");
  await expect(chart.box).toBeHidden();
  await expect(dialog).toBeVisible();
});

test("a kept curve outlasts Reset, is named by what differed, and is read and saved", async ({ page, open }) => {
  const demo = await open("push-back", "share=0.5&until=60");
  const chart = chartIn(demo.root);
  const first = await measured(page, demo);
  await chart.keep();
  await expect(chart.kept).toHaveText(["Run 1, at 1.0 s"]);
  await demo.input("share").fill("0.9");
  await demo.press("Reset");
  await demo.press("Step");
  await expect(chart.kept).toHaveText(["Share applied 0.5"]);
  await expect(chart.root.locator(".kept .now")).toHaveText("Now, Share applied 0.9");
  await chart.area.focus();
  await page.keyboard.press("End");
  await expect.poll(chart.values).toEqual(first.at(-1).slice(1));
  const kept = (await measured(page, demo)).filter((row) => row[0] === "Share applied 0.5");
  expect(kept.map((row) => row.slice(1))).toEqual(first.map((row) => row.slice(1)));
});

test("a chart keeps four curves, and removing them leaves it as it was", async ({ page, open }) => {
  const demo = await open("push-back", "until=60");
  const chart = chartIn(demo.root);
  const picture = () => chart.area.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const inks = () => chart.area.locator("canvas").evaluate((canvas) => new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size);
  await chart.at(0);
  await expect.poll(inks).toBeGreaterThan(10);
  const before = await picture();
  for (let press = 0; press < 5; press++) await chart.keep();
  await expect(chart.kept).toHaveText([1, 2, 3, 4].map((run) => `Run ${run}, at 1.0 s`));
  await expect(chart.root.locator(".kept-notice")).toContainText("up to 4 curves");
  expect(await picture()).not.toBe(before);
  expect((await new AxeBuilder({ page }).include(".plot").analyze()).violations).toEqual([]);
  for (const run of [2, 1, 4, 3]) await chart.root.getByRole("button", { name: `Remove the curve: Run ${run}` }).click();
  await expect(chart.root.locator(".keep")).toBeFocused();
  await expect.poll(async () => (await picture()) === before).toBe(true);
});

test("a lean figure's chart answers, and has no button", async ({ page, open }) => {
  const chart = chartIn((await open("push-back", "frame=figure&charts=1&until=30")).root);
  await page.mouse.move(...(await chart.at(0.9)));
  await expect(chart.box).toContainText("seconds: 0.5");
  await expect(chart.root.getByRole("button")).toHaveCount(0);
});

test("kept curves outlast a reload to the last digit, stay with their demo, and keep out of its figures", async ({ page, open }) => {
  const demo = await open("push-back", "share=0.5&until=60");
  const chart = chartIn(demo.root);
  const first = await measured(page, demo);
  await chart.keep();
  await expect(chart.kept).toHaveCount(1);

  await expect(chartIn((await open("co2", "until=5")).root).kept).toHaveCount(0);
  await open("push-back", "frame=figure&charts=1&until=5");
  await chart.area.press("End");
  await expect.poll(async () => (await chart.values()).length).toBe(2);

  await open("push-back", "share=0.9&until=5");
  await expect(chart.kept).toHaveText(["Share applied 0.5"]);
  const kept = (await measured(page, demo)).filter((row) => row[0] === "Share applied 0.5");
  expect(kept.map((row) => row.slice(1))).toEqual(first.map((row) => row.slice(1)));
});

test("kept curves follow a second tab, can be put back, and go when they are removed or cleared", async ({ page, context, open }) => {
  const [chart, tab] = [chartIn((await open("push-back", "share=0.5&until=60")).root), await context.newPage()];
  await chart.keep();
  await tab.goto("demo/push-back/?share=0.5&until=120");
  const second = new Demo(tab, "push-back");
  await second.is("paused");
  const other = chartIn(second.root);
  await other.keep();
  const [one, two] = ["Run 1, at 1.0 s", "Run 2, at 2.0 s"];
  const bothList = (labels) => Promise.all([chart, other].map(({ kept }) => expect(kept).toHaveText(labels)));
  await bothList([one, two]);

  const [remove, putBack] = [`Remove the curve: ${one}`, "Put it back"].map((name) => chart.root.getByRole("button", { name }));
  await remove.click();
  await bothList([two]);
  await chart.kept.getByRole("button").click();
  await bothList([]);
  await putBack.click();
  await putBack.click();
  await bothList([one, two]);
  await expect(putBack).toBeHidden();
  await remove.click();
  await page.reload();
  await bothList([two]);

  await tab.evaluate(() => localStorage.clear());
  await expect(chart.kept).toHaveCount(0);
});
