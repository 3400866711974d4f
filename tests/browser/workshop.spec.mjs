import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";

import { answerTo, finishedPrograms, gapFrom } from "../support/programs.mjs";
import { DEMOS, Demo, PHONE, cli, expect, ready, saved, test } from "./fixtures.mjs";

const editorOf = (demo) => demo.root.locator(".editor textarea");

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test("every lesson is passed with the picture above the keyboard, and the marks outlast a reload", async ({ page }) => {
    test.slow();
    await page.goto("workshop/");
    await ready(page);
    for (const id of DEMOS.filter((id) => id.startsWith("lesson-"))) {
      const lesson = new Demo(page, id);
      await lesson.root.scrollIntoViewIfNeeded();
      await editorOf(lesson).tap();
      await editorOf(lesson).fill(answerTo(id));
      await expect(lesson.stage).toBeInViewport({ ratio: 0.95 });
      await expect.poll(async () => (await editorOf(lesson).boundingBox()).y).toBeLessThan(360);
      await lesson.root.getByRole("button", { name: "Mark it" }).tap();
      await expect(lesson.root).toContainText("Passed.", { timeout: 30_000 });
    }
    const broken = "edges u: 0, top 9";
    await editorOf(new Demo(page, "lesson-walls")).fill(broken);
    await page.reload();
    await ready(page);
    await expect(editorOf(new Demo(page, "lesson-walls"))).toHaveValue(broken);
    await page.locator("#your-marks").scrollIntoViewIfNeeded();
    await expect(page.getByRole("cell", { name: "passed" })).toHaveCount(8);
    const file = await saved(page, () => page.getByRole("button", { name: "Save to hand in" }).tap());
    expect(file.bytes.toString()).toContain(answerTo("lesson-walls"));
  });

  test("a wrong sign or a misspelt name gets advice that fits it", async ({ open }) => {
    const lesson = await open("lesson-crowding");
    await editorOf(lesson).fill(answerTo("lesson-crowding").replace("= -", "= "));
    await lesson.root.getByRole("button", { name: "Mark it" }).tap();
    await expect(lesson.root).toContainText(/It is the right answer times [-−]1\./);
    await editorOf(lesson).fill("crowdng = u");
    await expect(editorOf(lesson)).toHaveAccessibleDescription(/crowding is never given a value\. Your lines must give it one/);
  });

  test("a sign from the row goes in at the caret", async ({ page, open }) => {
    const lesson = await open("lesson-carry");
    await editorOf(lesson).tap();
    await page.keyboard.press("Control+End");
    await page.getByRole("button", { name: "Times" }).tap();
    await page.keyboard.type("0");
    await expect(editorOf(lesson)).toHaveValue("  dye = dye*0");
    await lesson.soon("peak").toBe(0);
  });
});

test("a mistake is marked and kept while the last good program runs on", async ({ page, open }) => {
  const workshop = await open("workshop");
  const wrong = (await editorOf(workshop).inputValue()).replace("+ crowding)", "+ crowdng)");
  await editorOf(workshop).fill(wrong);
  await expect(editorOf(workshop)).toHaveAccessibleDescription(/Did you mean crowding\?/);
  await expect(workshop.root.locator(".wrong mark")).toHaveText("crowdng");
  await workshop.waitTicks(10);
  await editorOf(workshop).fill(`${wrong}# <b>and this`);
  await page.reload();
  await expect(editorOf(workshop)).toHaveValue(`${wrong}# <b>and this`);
});

test("a new program brings its own sliders and readouts, into a link too, and a blow-up names its line", async ({ page, browser, open }) => {
  const program = "slider gain = 1 from 1 to 3\nstart\na = 1\ntick\na = gain * a\nshow a\nreadout size = most(a)";
  const workshop = await open("workshop");
  await editorOf(workshop).fill(program);
  await workshop.soon("size").toBe(1);
  const link = await (await workshop.open("Share")).locator("[name=share-link]").inputValue();
  await page.keyboard.press("Escape");

  const elsewhere = await browser.newPage();
  await elsewhere.goto(link);
  await expect(editorOf(new Demo(elsewhere, "workshop"))).toHaveValue(program);
  await elsewhere.close();

  await workshop.input("gain").fill("3");
  await expect(workshop.root).toContainText("It blew up on line 5");
});

test("a program that is taken home draws, and takes a finger", async ({ page, open, faults }, testInfo) => {
  const dialog = await (await open("lesson-spread")).open("Take it home");
  const file = await saved(page, () => dialog.getByRole("button", { name: "Save as JavaScript" }).click());
  writeFileSync(testInfo.outputPath(file.name), file.bytes);
  await page.goto(pathToFileURL(testInfo.outputPath(file.name)).href);
  await expect(page.locator("output")).toHaveText("total: 160.0");
  await page.locator("canvas").click({ position: { x: 40, y: 40 }, delay: 200 });
  await expect(page.locator("output")).not.toHaveText("total: 160.0");
  expect(faults).toEqual([]);
});

test("each program's JavaScript agrees with the engine", () => {
  const fieldsAfter = (path, ticks) => {
    const [, solver] = cli("export", "--program", path, "--to", "js").match(/<script>(.*?)<\/script>/s);
    const rows = "(field) => Array.from({ length: H }, (_, y) => field.subarray(rowStart(y)))";
    return runInNewContext(`${solver}; while (t < ${ticks}) doTick();
      Object.fromEntries(Object.entries(Fields).map(([name, field]) => [name, (${rows})(field)]))`);
  };
  for (const path of finishedPrograms()) {
    const csv = cli("field", "workshop", "until=6", "--program", path);
    expect(gapFrom(csv, fieldsAfter(path, 6)), path).toBeLessThan(1e-4);
    expect(gapFrom(csv, fieldsAfter(path, 0)), `control: ${path}`).toBeGreaterThan(1e-3);
  }
});
