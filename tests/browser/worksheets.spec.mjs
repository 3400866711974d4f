// Practical work: tables of readings, and worksheets that are filled in on the page.
import { readFileSync } from "node:fs";
import { join } from "node:path";

import AxeBuilder from "@axe-core/playwright";

import { PHONE, cli, expect, saved, test } from "./fixtures.mjs";
import { WORKSHEETS, button, visit } from "./sheets.mjs";

const fixture = (name) => readFileSync(join(import.meta.dirname, "../fixtures", name), "utf8");

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const route of WORKSHEETS) {
    // Each waits for its runs, as a pupil would, so most are left to ./dev verify.
    const tag = /pressure|basin/.test(route) ? [] : "@slow";
    test(`${route} can be done from start to finish, and gives its key's answers, after others have played`, { tag }, async ({ page }) => {
      test.setTimeout(400_000);
      await page.addInitScript((stored) => Object.entries(stored).forEach(([key, value]) => localStorage.setItem(key, value)), JSON.parse(fixture("storage-v1.json")));
      const demo = await visit(page, route);
      await demo.stage.scrollIntoViewIfNeeded();
      await expect(demo.root).toHaveAttribute("data-state", /running|paused/);
      for (const slider of await demo.root.locator(".controls input[type=range]:visible:enabled").all()) await slider.press("ArrowRight");

      const key = (await page.locator("#answers").textContent()).replaceAll(",", "");
      const quoted = await page.locator("#answers data").evaluateAll((all) => all.map((data) => Number(data.value)));
      const cells = await page.locator("[data-run]").all();
      expect(cells.length).toBeGreaterThan(3);
      for (const cell of cells) {
        const { run, readout, when } = await cell.evaluate((field) => ({ ...field.dataset }));
        const query = new URLSearchParams(run);
        if (!(await cell.inputValue())) {
          if (query.get("search") === "brute") await demo.root.getByRole("radio", { name: "Brute force" }).tap();
          else await cell.locator("xpath=ancestor::tr").getByRole("link").tap();
          await expect(async () => {
            await page.locator(".recorder .record").tap();
            await expect(cell).not.toHaveValue("", { timeout: 700 });
          }).toPass({ intervals: [100], timeout: 120_000 });
        }
        const recorded = await cell.inputValue();
        if (Number.isNaN(Number(recorded))) {
          const id = await demo.root.getAttribute("data-demo");
          const [header, ...rows] = cli("run", id, run).trim().split("\r\n").map((line) => line.split(","));
          expect(recorded, `${run} ${readout}`).toBe(["out", "lit"][rows.at(-1)[header.indexOf(readout)]]);
        } else {
          // The tunnel's key is from a finer grid than a phone runs.
          const slack = Math.max(when ? 0.06 * recorded : 0, 0.5001 * 10 ** -(recorded.split(".")[1]?.length ?? 0));
          expect(quoted.some((value) => Math.abs(value - recorded) <= slack), `${run} ${readout} is ${recorded}, in ${key}`).toBe(true);
        }
      }

      for (const field of await page.locator("[data-question]:not([data-run])").all()) await field.fill("my answer");
      const values = () => page.locator("[data-question]").evaluateAll((all) => all.map((field) => field.value));
      const before = await values();
      await visit(page, route);
      await expect.poll(values).toEqual(before);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    });
  }

  test("Record says why it fills no row, and leads on to the next", async ({ page }) => {
    const football = await visit(page, "teach/football/");
    const [record, news] = [page.locator(".recorder .record"), page.locator(".recorder [role=status]")];
    await page.getByRole("link", { name: "80", exact: true }).tap();
    await football.press("Pause");
    await expect(record).toBeInViewport();
    await record.tap();
    await expect(news).toContainText("Too soon");
    await football.input("gap").press("ArrowRight");
    await record.tap();
    await expect(news).toContainText("no row of the worksheet has these settings");
    await expect(page.locator("[name=rolls-1-3]")).toHaveValue("");
    await button(page, "Next: 80").tap();
    await expect(football.input("gap")).toHaveValue("24");
  });
});

test.describe("in Germany", () => {
  test.use({ locale: "de-DE", permissions: ["clipboard-read", "clipboard-write"] });
  const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

  test("readings are recorded, charted, saved with a full stop and copied with a comma", async ({ page, open }) => {
    const gauge = await open("gauge", "paused=1");
    const pressures = [];
    for (const depth of ["0.25", "0.5", "0.75"]) {
      await gauge.input("depth").fill(depth);
      await expect.poll(() => gauge.read("pressure")).toBeCloseTo(9900 * depth, -3);
      pressures.push(await gauge.read("pressure"));
      await gauge.press("Record");
      await expect(page.getByText(`Your readings (${pressures.length})`)).toBeVisible();
    }
    const readings = page.locator(".readings");
    await expect(readings.locator(".plot-head")).toContainText("Pressure, Pa");
    await expect(readings.locator(".plot-foot")).toHaveText("Depth, m");
    await readings.locator("[name=readings-x]").selectOption({ label: "Gravity" });
    await expect(readings.locator(".plot-head")).toContainText("Gravity");
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

    await gauge.press("Remove reading 2");
    await gauge.press("Empty the table");
    await page.reload();
    await gauge.press("Bring back the readings");
    const csv = String((await saved(page, () => gauge.press("Save CSV"))).bytes);
    expect(csv).toBe(`\ufeff"Depth, m","Width, m",Gravity,Liquid,Seed,"Pressure, Pa"\r\n0.25,0.8,earth,water,1,${pressures[0]}\r\n0.75,0.8,earth,water,1,${pressures[2]}\r\n`);
    await gauge.press("Copy for a spreadsheet");
    await expect.poll(() => clipboard(page)).toContain(`0,25\t0,8\tearth\twater\t1\t${String(pressures[0]).replace(".", ",")}\n`);
  });

  test("a run with its time and settings, and a data table, paste into columns", async ({ page, open }) => {
    const measure = await (await open("football", "gap=30&until=30")).open("Measure");
    await measure.getByLabel("Add the time and the settings").check();
    const file = await saved(page, () => measure.getByRole("button", { name: "Export CSV" }).click());
    expect(String(file.bytes)).toBe(cli("run", "football", "gap=30&until=30", "--settings"));
    const points = await saved(page, () => measure.locator("details.data + .row").getByRole("button", { name: "Save CSV" }).first().click());
    expect(String(points.bytes)).toMatch(/^\ufeff/);
    await measure.getByRole("button", { name: "Copy for a spreadsheet" }).first().click();
    await expect.poll(() => clipboard(page)).toMatch(/\t0,5\t320\t30\t1\n$/);

    await page.goto("data/#table-gust");
    await expect(page.locator("html")).toHaveAttribute("data-app", "ready");
    await page.locator("#table-gust").getByRole("button", { name: "For a spreadsheet" }).click();
    const expected = cli("table", "gust").replaceAll(",", "\t").replace(/(\d)\.(\d)/g, "$1,$2").replaceAll("\r", "");
    await expect(page.locator("#table-gust [name=pasted]")).toHaveValue(expected);
  });
});
