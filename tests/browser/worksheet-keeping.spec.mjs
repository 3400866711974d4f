// A pupil's work is kept, saved, opened and cleared, and the sheet says when it cannot be.
import { readFileSync } from "node:fs";
import { join } from "node:path";

import AxeBuilder from "@axe-core/playwright";

import { listen } from "../support/server.mjs";
import { PHONE, expect, kept, keptDrawing, saved, test } from "./fixtures.mjs";
import { button, field, gaugeReadings, leaveWork, record, visit } from "./sheets.mjs";

const [SHEET, SUBJECT] = ["teach/pressure/", "worksheet-pressure"];

const storedKeys = (page) => page.evaluate(() => Object.keys(localStorage));
const openFile = (page, buffer) => page.getByLabel("Open saved work").setInputFiles({ name: "work.csv", mimeType: "text/csv", buffer });

async function clear(page) {
  await button(page, "Clear for the next pupil").click();
  await button(page, "Yes, clear it all").click();
}

test("answers outlast a reload, Back and Forward and a second tab, can be restored, and go when cleared", async ({ page, context }) => {
  await page.goto("about/");
  await visit(page, SHEET);
  await field(page, "pupil").fill("Zoë");
  await field(page, "deeper").fill("It doubles");
  await page.reload();
  await expect(field(page, "deeper")).toHaveValue("It doubles");
  await page.goBack();
  await page.goForward();
  await expect(field(page, "deeper")).toHaveValue("It doubles");

  const other = await context.newPage();
  await visit(other, SHEET);
  await field(other, "deeper").fill("No idea");
  await expect(field(page, "deeper")).toHaveValue("No idea");
  await field(page, "wider").fill("Neither");
  await expect(field(other, "wider")).toHaveValue("Neither");

  await page.getByText("Earlier versions", { exact: true }).click();
  expect((await new AxeBuilder({ page }).include(".worksheet").analyze()).violations).toEqual([]);
  await page.getByRole("button", { name: /^Restore Zoë, 1 answer,/ }).click();
  for (const tab of [page, other]) await expect(field(tab, "deeper")).toHaveValue("It doubles");
  await expect(page.getByRole("button", { name: /^Restore Zoë, 2 answers,/ })).toBeVisible();

  await clear(page);
  for (const tab of [page, other]) await expect(field(tab, "deeper")).toHaveValue("");
  await expect(page.locator(".worksheet").getByText("are clear")).toHaveText("This sheet and its demo are clear.");
  await expect(page.getByText("Earlier versions", { exact: true })).toBeHidden();
  for (const keys of ["ControlOrMeta+z", "ControlOrMeta+Shift+z"]) await field(page, "wider").press(keys);
  await expect(field(page, "wider")).toHaveValue("");
  expect(await storedKeys(page)).toEqual([]);
});

test("a clearing takes the demo's drawing, settings and emptied readings, in every tab, and tells of other sheets", async ({ page, context, site }) => {
  await leaveWork(page, "worksheet-fan", { answers: { pupil: "Al" }, readings: [] });
  const tank = await visit(page, "teach/tank/");
  await tank.stage.scrollIntoViewIfNeeded();
  await tank.is("running");
  const opening = await tank.input("viscosity").inputValue();
  await tank.root.getByRole("radio", { name: "Wall", exact: true }).check();
  await tank.drag([0.3, 0.3], [0.5, 0.6]);
  await expect.poll(() => keptDrawing(page)).not.toBeNull();
  await tank.input("viscosity").press("End");
  await record(tank);
  await page.getByText("Your readings (1)").click();
  await tank.press("Empty the table");
  await expect(button(page, "Bring back the readings")).toBeVisible();
  const other = await context.newPage();
  const tanks = [tank, await visit(other, "teach/tank/")];
  await expect(tanks[1].input("viscosity")).not.toHaveValue(opening);

  await clear(page);
  for (const each of tanks) {
    await expect(each.input("viscosity")).toHaveValue(opening);
    await expect(each.root.locator(".kept-row, .readings:visible")).toHaveCount(0);
    await expect(each.root.locator(".recorder [role=status]")).toBeEmpty();
  }
  await expect(page.locator(".worksheet")).toContainText("still holds work on one other worksheet");
  await expect(page.getByRole("link", { name: "See it, or clear it too" })).toHaveAttribute("href", `${site}work/`);
  await tank.stage.scrollIntoViewIfNeeded();
  await tank.waitTicks(10);
  await expect(button(page, "Undo")).toBeDisabled();
  expect(await storedKeys(page)).toEqual([expect.stringContaining("worksheet-fan")]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap on Clear clears nothing", async ({ page }) => {
    await visit(page, SHEET);
    await field(page, "deeper").fill("It doubles");
    const first = button(page, "Clear for the next pupil");
    await first.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await first.boundingBox();
    for (const isAsking of ["true", "false"]) {
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await expect(first).toHaveAttribute("aria-expanded", isAsking);
    }
    expect((await kept(page, "notebook", SUBJECT)).answers).toEqual({ deeper: "It doubles" });
  });

  test("full storage is told at the field and at Record, leaving asks first, and saving resumes", async ({ page }) => {
    const gauge = await visit(page, SHEET);
    await page.evaluate(() => {
      for (let size = 1 << 22, count = 0; size >= 1; ) {
        try {
          localStorage.setItem(`filler${count++}`, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
    for (const name of ["deeper", "depths-2-2", "pupil"]) {
      await field(page, name).tap();
      await field(page, name).fill("12");
      const alert = page.locator(`:has([name="${name}"]) + .not-saved [role=alert]`);
      await expect(alert).toContainText("Not saved");
      await expect(page.locator(".not-saved")).toHaveCount(1);
      expect((await alert.boundingBox()).y - (await field(page, name).boundingBox()).y).toBeLessThan(80);
    }
    await record(gauge);
    await expect(page.locator(".recorder [role=alert]")).toBeInViewport();

    const asked = page.waitForEvent("dialog");
    await page.close({ runBeforeUnload: true });
    expect((await asked).type()).toBe("beforeunload");
    await (await asked).dismiss();

    await page.evaluate(() => localStorage.clear());
    await expect(page.getByText("Not saved")).toHaveCount(0);
    expect(await kept(page, "notebook", SUBJECT)).toMatchObject({ answers: { deeper: "12", pupil: "12" }, readings: [{}] });
  });
});

test("with storage blocked, the field says so and the work can still be saved as a file", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    });
  });
  await visit(page, SHEET);
  await field(page, "deeper").fill("It doubles");
  await expect(page.locator("#answer-deeper [role=alert]")).toContainText("blocked or full");
  expect(String((await saved(page, () => button(page, "Save my work").click())).bytes)).toContain("It doubles");
  await clear(page);
  await expect(field(page, "deeper")).toHaveValue("");
  await expect(page.getByText("Not saved")).toHaveCount(0);
});

test("work from 0.2.0 opens whole, and work that cannot be read is reported and left alone", async ({ page }) => {
  const stored = {
    "paperwind.worksheet.pressure": readFileSync(join(import.meta.dirname, "../fixtures/worksheet-v1.json"), "utf8"),
    [`paperwind.work.notebook.${SUBJECT}.1700000000000`]: "{",
    [`paperwind.work.notebook.${SUBJECT}.1700000000001`]: '{"version":2}',
  };
  await page.goto("about/");
  await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  await visit(page, SHEET);
  await expect(field(page, "depths-1-2")).toHaveValue("9900");
  await expect(page.getByText("Your readings (1)")).toBeVisible();
  await expect(page.locator(".sheet-notices [role=alert]")).toContainText("cannot be read");
  await field(page, "wider").fill("Neither");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.reload();
  await expect(field(page, "wider")).toHaveValue("Neither");
  const texts = await page.evaluate(() => Object.values(localStorage));
  expect(texts).toEqual(expect.arrayContaining(["{", '{"version":2}']));
  expect(texts.find((text) => text.includes("Neither"))).toContain("retired-question");
});

test("a saved file holds all the work, and opens again, as it is or as Excel saves it", async ({ page }) => {
  const work = { answers: { pupil: "Zoë", wider: '=HYPERLINK("x"); so\nthere', deeper: "1/2" }, readings: gaugeReadings(2) };
  await leaveWork(page, SUBJECT, work);
  await visit(page, SHEET);
  const { bytes } = await saved(page, () => button(page, "Save my work").click());
  const csv = String(bytes);
  expect(csv).toMatch(/^\ufeffQuestion,Answer,Field/);
  expect(csv).toContain(`"'=HYPERLINK(""x""); so\nthere"`);
  expect(csv).toContain('Reading,"Depth, m","Width, m",Gravity,Liquid,Seed,"Pressure, Pa"\r\n1,0.005,0.8,earth,,1,49.25\r\n2,');

  const parted = (sign) => csv.replace(/"[^"]*"|,/g, (part) => (part === "," ? sign : part)).replace(/(\d)\.(\d)/g, "$1,$2");
  for (const file of [bytes, Buffer.from(parted(";").slice(1).replace(/;+\r/g, "\r")), Buffer.from(parted("\t"), "utf16le")]) {
    await field(page, "pupil").fill("Al");
    await openFile(page, file);
    await expect(field(page, "pupil")).toHaveValue("Zoë");
    await expect(page.locator(".worksheet")).toContainText("What was here before is under");
    expect(await kept(page, "notebook", SUBJECT)).toEqual(work);
  }
  await page.getByText("Earlier versions", { exact: true }).click();
  await page.getByRole("button", { name: /^Restore Al,/ }).click();
  await expect(field(page, "pupil")).toHaveValue("Al");

  await visit(page, "teach/fan/");
  for (const [file, cause] of [[bytes, "another worksheet, “pressure”"], [Buffer.from("x,y\n1,2"), "did not come from “Save my work”"]]) {
    await openFile(page, file);
    await expect(page.locator(".worksheet [role=alert]")).toContainText(cause);
  }
  await expect(field(page, "pupil")).toHaveValue("");
});

test("a 201st reading is not said to be in the readings, though it fills its cell", async ({ page }) => {
  await leaveWork(page, SUBJECT, { answers: {}, readings: gaugeReadings(200) });
  const gauge = await visit(page, SHEET);
  const news = page.locator(".recorder [role=status]");
  await gauge.input("depth").fill("0.35");
  await record(gauge);
  await expect(news).toHaveText(/^No row of the worksheet has these settings. It is not in your readings, which are full at 200/);
  await button(page, "Next: 0.2 m").click();
  await record(gauge);
  await expect(news).toHaveText(/^Recorded in row “0.2 m”. It is not in your readings/);
  await expect(page.getByText("Your readings (200)")).toBeVisible();
});

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("when the desk fails to load and the network returns, the fields come alive and Record stores", async ({ page, faults }) => {
    await page.route(/desk/, (route) => route.abort());
    await page.goto(SHEET);
    const alerts = page.getByRole("alert").filter({ hasText: "could not be loaded" });
    await expect(alerts).toHaveCount(1);
    await expect(field(page, "deeper")).toBeDisabled();
    await expect(page.locator("[data-demo]")).toHaveAttribute("data-state", /running|paused/);
    await button(page, "Record").click();
    await expect(alerts).toHaveCount(2);

    await page.unroute(/desk/);
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(field(page, "deeper")).toBeEnabled();
    await expect(alerts).toHaveCount(0);
    await button(page, "Record").click();
    await expect.poll(async () => (await kept(page, "notebook", SUBJECT)).readings?.length).toBe(2);
    faults.splice(0, Infinity, ...faults.filter((fault) => !fault.includes("ERR_FAILED")));
  });
});

test("in a frame, a worksheet warns, offers its own tab, and says why it cannot print", async ({ page, context, site, faults }) => {
  const host = await listen((request, response) => {
    const sandbox = `allow-scripts allow-same-origin ${request.url === "/generous" ? "allow-popups allow-modals" : ""}`;
    const html = `<!doctype html><link rel=icon href=data:,><iframe src="${site}${SHEET}" sandbox="${sandbox}" width="800" height="600"></iframe>`;
    response.writeHead(200, { "content-type": "text/html" }).end(html);
  });
  const frame = page.frameLocator("iframe");
  const notices = frame.locator(".sheet-notices");
  await page.goto(`${host.origin}/strict`);
  await expect(notices).toContainText("some browsers forget its work");
  await button(frame, "Print my work").click();
  await expect(frame.locator(".worksheet [role=alert]")).toContainText("allow-modals");
  await button(notices, "Open in its own tab").click();
  await expect(frame.locator("[name=blocked-link]")).toHaveValue(site + SHEET);

  await page.goto(`${host.origin}/generous`);
  await page.clock.install();
  await button(frame, "Print my work").click();
  await page.clock.runFor(2000);
  await expect(button(frame, "Print with the teacher’s answers")).toBeVisible();
  await expect(frame.locator(".worksheet [role=alert]")).toHaveCount(0);
  const [tab] = await Promise.all([context.waitForEvent("page"), button(notices, "Open in its own tab").click()]);
  await expect(field(tab, "pupil")).toBeEnabled();
  await expect(tab.locator(".sheet-notices")).toBeHidden();
  host.close();
  faults.splice(0, Infinity, ...faults.filter((fault) => !fault.startsWith(host.origin) && !/sandboxed/.test(fault)));
});
