// Checking the numbers: recomputing, origins, downloads, exports and sweeps.
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { DIST } from "../support/server.mjs";
import { cli, expect, lastCell, ready, saved, test } from "./fixtures.mjs";

const INDEX = JSON.parse(readFileSync(join(DIST, "data/index.json"), "utf8"));
const csvOf = (name) => readFileSync(join(DIST, `data/${name}.csv`), "utf8");

async function recompute(page, name) {
  const table = page.locator(`#table-${name}`);
  await table.locator("summary").click();
  await table.getByRole("button", { name: "Recompute" }).click();
  return table;
}

test("each CSV is described in the index, and is the command line's", () => {
  expect(cli("--version")).toContain(INDEX.engine_version);
  for (const { name, method, columns } of INDEX.tables) {
    expect(csvOf(name).split("\r\n")[0]).toBe(columns.map((column) => column.name).join());
    expect(method).not.toBe("");
  }
  for (const name of ["gust", "grip", "reach", "multigrid", "taylor-green-grid"]) expect(csvOf(name)).toBe(cli("table", name));
});

test("the index still has each key, table and column of its format 1", () => {
  const released = JSON.parse(readFileSync(join(import.meta.dirname, "../fixtures/data-index-v1.json"), "utf8"));
  expect(INDEX).toMatchObject({ format: 1, licence: released.licence });
  for (const { name, file, kind, columns } of released.tables) {
    const table = INDEX.tables.find((table) => table.name === name);
    expect([table.file, table.kind, table.columns.slice(0, columns.length)], name).toEqual([file, kind, columns]);
  }
});

test("every quick table recomputes in the browser with no difference", async ({ page }) => {
  await page.goto("data/");
  await ready(page);
  for (const { name } of INDEX.tables.filter((table) => table.kind === "quick")) {
    const table = await recompute(page, name);
    await expect(table.getByText("No difference."), name).toBeVisible({ timeout: 90_000 });
    await table.locator("summary").click();
  }
});

test("a printed number that is wrong shows as a difference", async ({ page }) => {
  await page.route("**/data/gust.csv", (route) => route.fulfill({ body: csvOf("gust").replace("\r\n1,0\r\n", "\r\n1,0.5\r\n") }));
  await page.goto("air/wind/");
  await ready(page);
  const table = await recompute(page, "gust");
  await expect(table.getByText("One cell differs")).toBeVisible();
  await expect(table.locator(".sheet tr").last()).toHaveText(["52", "share", "0.5", "0", "−0.5"].join(""));
});

test("a slow table shows its progress, and cancelling ends its worker", async ({ page }) => {
  await page.goto("data/");
  await ready(page);
  const table = await recompute(page, "cylinder-grid");
  await expect.poll(() => table.locator("progress").evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await table.getByRole("button", { name: "Cancel" }).click();
  await expect(table.getByText("Cancelled.")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a chart has its files, and a citation that copies or else says that it did not", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("air/grip/#table-grip");
  await ready(page);
  const chart = page.locator("#chart-grip");
  expect(String((await saved(page, () => chart.getByRole("link", { name: "CSV" }).click())).bytes)).toBe(csvOf("grip"));
  expect(String((await saved(page, () => chart.getByRole("link", { name: "SVG" }).click())).bytes)).toMatch(/^<svg[^]*seconds since[^]*smoke[^]*<\/svg>/);
  await expect(chart).toContainText("paperwind table grip");
  await chart.getByRole("button", { name: "Copy" }).click();
  await expect(chart.getByText("Copied.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(`(table grip), engine ${INDEX.engine_version}`);
});

test("a number in the prose leads to the run that gives it", async ({ page }) => {
  await page.goto("teach/fan/#answers");
  const value = page.locator("#answers .value").nth(1);
  const printed = await value.locator("data").getAttribute("value");
  await value.getByRole("button").click();
  await page.locator(".note:popover-open").getByRole("link", { name: "Run it again here" }).click();
  await expect(page.locator("[data-state=paused] output[name=flour-moved]")).toHaveAttribute("data-value", printed);
});

test("the Data page marks what was fitted, and what does not match", async ({ page }) => {
  await page.goto("data/");
  await expect(page.locator("summary", { hasText: "The draught that heat draws" })).toContainText("fitted: 2 of 10 mismatched");
  await expect(page.locator("summary", { hasText: "The cavity at Re 1000" })).toContainText("independent: all 30 within the margin");
});

test("a run exports as the command line prints it, and with its gestures", async ({ page, open }) => {
  const fan = await open("fan", "tool=dryer&until=40");
  const exported = async () => {
    const dialog = await fan.open("Measure");
    const file = await saved(page, () => dialog.getByRole("button", { name: "Export CSV" }).click());
    await page.keyboard.press("Escape");
    return String(file.bytes);
  };
  expect(await exported()).toBe(cli("run", "fan", "tool=dryer&until=40"));
  await fan.press("Play");
  await fan.drag([0.2, 0.2], [0.8, 0.8]);
  await fan.press("Pause");
  await fan.is("paused");
  expect(lastCell(await exported())).toBe(await fan.hash());
});

test("a sweep charts a readout, and gives what its command line gives", async ({ page, open }) => {
  const dialog = await (await open("football", "gap=30&paused=1")).open("Measure");
  await dialog.getByLabel("From").fill("5");
  await dialog.getByRole("button", { name: "Sweep" }).click();
  await expect(dialog.getByRole("alert")).toContainText("from 10 to 600");
  for (const [label, text] of Object.entries({ From: "100", Steps: "3", "Ticks in each": "150" })) await dialog.getByLabel(label).fill(text);
  await dialog.getByRole("button", { name: "Sweep" }).click();
  await expect(dialog.getByRole("img", { name: /against Speed/ })).toBeVisible();
  const csv = await saved(page, () => dialog.getByRole("button", { name: "Save CSV" }).first().click());
  const command = await dialog.locator("[name=sweep-command]").inputValue();
  expect(String(csv.bytes)).toBe(cli(...command.replaceAll("'", "").split(" ").slice(1)));
  const png = await saved(page, () => dialog.getByRole("button", { name: "Save PNG" }).first().click());
  expect([png.bytes.subarray(1, 4).toString(), png.bytes.readUInt32BE(16)]).toEqual(["PNG", 1440]);
});

test("with no ticks given, a sweep reads one whole trial at each value", async ({ page, open }) => {
  const dialog = await (await open("football", "paused=1")).open("Measure");
  for (const [label, text] of Object.entries({ From: "80", To: "160", Steps: "5" })) await dialog.getByLabel(label, { exact: true }).fill(text);
  await dialog.getByRole("button", { name: "Sweep" }).click();
  await expect(dialog.getByRole("img", { name: /Peak.* against Speed/ })).toBeVisible();
  await expect(dialog.getByRole("alert")).toHaveCount(0);
  const csv = await saved(page, () => dialog.getByRole("button", { name: "Save CSV" }).first().click());
  const [header, ...rows] = String(csv.bytes).trim().split("\r\n").map((line) => line.split(","));
  const column = (name) => rows.map((row) => Number(row[header.indexOf(name)]));
  expect(column("peak")).toEqual(column("peak").sort((a, b) => a - b));
  expect(column("lit")).toEqual([1, 1, 0, 0, 0]);
});

test("a sweep names the runs that blew up, and charts none of them", async ({ open }) => {
  const dialog = await (await open("basin", "substeps=0&paused=1")).open("Measure");
  const sweepFrom = async (From) => {
    for (const [label, text] of Object.entries({ From, To: "5000", Steps: "2", "Ticks in each": "60" })) await dialog.getByLabel(label, { exact: true }).fill(text);
    await dialog.getByRole("button", { name: "Sweep" }).click();
  };
  const chart = dialog.getByRole("img", { name: /against Particles/ });
  await sweepFrom("60");
  await expect(dialog.getByRole("alert")).toContainText("1 of 2 runs blew up (Particles 5000)");
  await expect(dialog.getByRole("region", { name: "The sweep" }).locator("tbody td:last-child")).toHaveText(["ok", "blew-up"]);
  await expect(chart).toBeVisible();
  await sweepFrom("4000");
  await expect(dialog.getByRole("alert")).toContainText("2 of 2 runs blew up");
  await expect(chart).toHaveCount(0);
});

test("a check runs to its own end and says how far off it is", async ({ open }) => {
  const cavity = await open("cavity", "until=310");
  await expect(cavity.root.locator(".message")).toHaveText(/Settled, at most 0\.00\d+ from Ghia/);
  await cavity.input("re").fill("400");
  await expect(cavity.root.locator(".message")).toContainText("only for Re 100 and 1000");
});

test("the device page times both engines, and catches a hash that differs", async ({ page }) => {
  const built = readFileSync(join(DIST, "device/hashes.csv"), "utf8");
  await page.goto("device/");
  await page.getByRole("button", { name: "Run the checks" }).click();
  await expect(page.getByText("agrees with the build to the last bit")).toBeVisible({ timeout: 90_000 });
  await expect(page.getByRole("region", { name: "Timings" }).locator("tbody tr").first()).toHaveText(/solve[\d.]{9,}$/);
  await page.route("**/hashes.csv", (route) => route.fulfill({ body: built.split("\r\n").slice(0, 2).join("\r\n").replace(/\w+$/, "0") }));
  await page.getByRole("button", { name: "Run the checks" }).click();
  await expect(page.getByText("2 of this browser’s hashes differ")).toBeVisible({ timeout: 90_000 });
});
