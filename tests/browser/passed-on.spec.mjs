// Links and files as mail and chat pass them on, and what a link keeps as it goes from page to page.
import { Demo, cli, expect, lastCell, saved, test } from "./fixtures.mjs";

const linkIn = (dialog) => dialog.locator("[name=share-link]").inputValue();

/** Opens an address afresh, and finds its demo paused with nothing to complain of. */
async function arrive(page, id, address) {
  await page.goto("about:blank");
  await page.goto(address);
  const demo = new Demo(page, id);
  await demo.is("paused");
  await expect(demo.root.locator(".notice:visible")).toHaveCount(0);
  return demo;
}

/** Shares a run of the fan that lasts 40 ticks, paused at its start. */
async function shareRun(open) {
  const fan = await open("fan", "tool=dryer&until=40");
  const dialog = await fan.open("Share");
  await dialog.getByLabel("Share this run").check();
  await dialog.getByLabel("Start paused").check();
  return { dialog, link: await linkIn(dialog), hash: await fan.hash() };
}

test("walls survive an escaped #, in the query or the path, and a sentence's end", async ({ page, open, faults }) => {
  const tank = await open("tank", "tool=wall&grid=48&paused=1");
  await tank.drag([0.3, 0.2], [0.5, 0.8]);
  const link = await linkIn(await tank.open("Share"));
  const [plain, run] = link.split("#");
  // Walls show in the hash once the fluid has met them.
  const hashAfterStep = async (address) => {
    await arrive(page, "tank", address);
    await tank.press("Step");
    await expect(tank.root).toHaveAttribute("data-tick", "1");
    return tank.hash();
  };
  const walled = await hashAfterStep(link);
  for (const address of [`${plain}%23${run}`, `${plain}%23${run}).`, `${link}.`, `${plain}%2523${run}`, `${plain}#${run.slice(0, 40)} > ${run.slice(40)}`]) expect(await hashAfterStep(address), address).toBe(walled);
  expect(await hashAfterStep(`${plain}.`)).not.toBe(walled);

  await page.goto(`demo/tank/%23${run}`);
  await expect(page).toHaveURL(new RegExp(`demo/tank/#${run}`));
  faults.splice(0, Infinity, ...faults.filter((fault) => !/404|\/physics\/data\//.test(fault)));
});

test("a query is read without the punctuation that follows it", async ({ page }) => {
  for (const ending of [".", "),", "!"]) {
    const ball = await arrive(page, "football", `demo/football/?speed=120&paused=1${ending}`);
    await expect(ball.input("speed")).toHaveValue("120");
  }
});

test("a link from Share ends in a letter or a digit, whatever its question or its run", async ({ page, open }) => {
  const fan = await open("fan", "paused=1");
  for (let tick = 1; tick <= 8; tick++) {
    await fan.press("Step");
    const dialog = await fan.open("Share");
    await dialog.getByLabel("Your own question").fill("Look_-.");
    expect(await linkIn(dialog)).toMatch(/[a-z\d]$/i);
    await dialog.getByLabel("Share this run").check();
    expect(await linkIn(dialog)).toMatch(/#run=.*[a-z\d]$/i);
    await page.keyboard.press("Escape");
  }
});

test("a file replays with a greeting before it and a signature after it", async ({ page, open }) => {
  const { dialog, hash } = await shareRun(open);
  await dialog.getByLabel("Your own question").fill("Why?");
  const file = await saved(page, () => dialog.getByRole("button", { name: "Save as a file" }).click());
  const mailed = `Is this right?\r\n${file.bytes}\r\n\r\nSent from my phone\r\n`;
  const opener = (await (await open("co2", "paused=1")).open("Share")).getByLabel("Open a file");
  await opener.setInputFiles({ name: file.name, mimeType: "text/plain", buffer: Buffer.from(mailed) });
  const fan = new Demo(page, "fan");
  await fan.is("paused");
  await expect(fan.root.locator(".question")).toHaveText("Why?");
  await fan.input("timeline").fill("40");
  await expect(fan.root).toHaveAttribute("data-hash", hash);
});

test("the bare version and the link back keep the lock, question, pause and framing", async ({ page }) => {
  const ball = await arrive(page, "football", "demo/football/?speed=120&paused=1&controls=lock&readouts=peak&question=Say+why.&rate=2");
  const back = ball.root.locator(".elsewhere");
  for (const route of ["embed", "demo"]) {
    await arrive(page, "football", await back.evaluate((link) => link.href));
    await expect(page).toHaveURL(new RegExp(`/${route}/football/`));
    await expect(ball.root.locator(".question")).toHaveText("Say why.");
    await expect(ball.input("speed")).toBeDisabled();
    await expect(ball.input("speed")).toHaveValue("120");
    await expect(ball.root.locator(".readouts output")).toHaveCount(1);
    await expect(ball.root.locator("[name=rate]")).toHaveValue("2");
  }
  await arrive(page, "football", "embed/football/?frame=figure&controls=lock&paused=1");
  await expect(page.getByRole("link", { name: "Open in full" })).toHaveAttribute("href", /seed=1&paused=1&controls=lock$/);
});

test("the bare version keeps a run, until a setting changes", async ({ page, open }) => {
  const { link } = await shareRun(open);
  const fan = await arrive(page, "fan", link);
  await page.getByRole("link", { name: "Open the bare version" }).click();
  await expect(page).toHaveURL(link.replace("/demo/", "/embed/"));
  await expect(fan.input("timeline")).toHaveAttribute("max", "40");
  await fan.input("x").fill("50");
  await expect(fan.root.locator(".elsewhere")).toHaveAttribute("href", /x=50&[^#]*paused=1[^#]*$/);
});

test("Share starts from the link's choices, remembers its own, and says what a lock leaves free", async ({ page }) => {
  const fan = await arrive(page, "fan", "demo/fan/?paused=1&question=Why");
  await fan.input("x").fill("50");
  await expect(page).toHaveURL(/x=50/);
  const dialog = await fan.open("Share");
  const [question, controls, paused] = ["Your own question", "Controls", "Start paused"].map((label) => dialog.getByLabel(label));
  await expect(question).toHaveValue("Why");
  await expect(paused).toBeChecked();
  await expect(dialog).not.toContainText("dragged");
  await question.fill("Say how.");
  await controls.selectOption("lock");
  await paused.uncheck();
  await expect(dialog).toContainText("can still be pressed and dragged");
  const link = await linkIn(dialog);

  await dialog.getByRole("button", { name: "Close" }).click();
  await fan.open("Share");
  await expect(question).toHaveValue("Say how.");
  await expect(controls).toHaveValue("lock");
  await expect(paused).not.toBeChecked();
  expect(await linkIn(dialog)).toBe(link);
});

test("a replay that is shared from its middle is whole, and keeps its check", async ({ page, open }) => {
  const { link, hash } = await shareRun(open);
  const fan = await arrive(page, "fan", link);
  await fan.input("timeline").fill("15");
  await expect(fan.root).toHaveAttribute("data-tick", "15");
  const dialog = await fan.open("Share");
  await dialog.getByLabel("Share this run").check();
  await expect(dialog).toContainText("The 0.7 s since the last reset, with every gesture");
  const again = await linkIn(dialog);
  expect(lastCell(cli("replay", again))).toBe(hash);
  await arrive(page, "fan", again);
  await fan.input("timeline").fill("40");
  await expect(fan.root.getByText("matches the original to the last bit")).toBeVisible();
});
