// Links, files and replays.
import { Demo, cli, expect, lastCell, nativeHash, saved, savedRun, test } from "./fixtures.mjs";

const linkIn = (dialog) => dialog.locator("[name=share-link]").inputValue();

async function visit(page, id, address, state) {
  await page.goto("about/");
  await page.goto(address);
  const demo = new Demo(page, id);
  await demo.is(state);
  return demo;
}

test("the address follows the controls, and reloads to them", async ({ page, open }) => {
  const ball = await open("football", "until=5&question=Why");
  expect(page.url()).toMatch(/\?until=5&question=Why$/);
  const pages = await page.evaluate(() => history.length);
  await ball.input("speed").fill("120");
  await expect(page).toHaveURL(/\?speed=120&gap=24&seed=1&question=Why$/);
  await page.reload();
  await expect(ball.input("speed")).toHaveValue("120");
  expect(await page.evaluate(() => history.length)).toBe(pages);
});

test("a link spells out every parameter, and carries its options as text", async ({ page, open }) => {
  const dialog = await (await open("tank", "viscosity=3&paused=1")).open("Share");
  const question = `Is <img src=x> & "this" text?`;
  await dialog.getByLabel("Your own question").fill(question);
  await dialog.getByLabel("Controls").selectOption("lock");
  await dialog.getByLabel("Start paused").check();
  await expect(dialog.getByRole("img", { name: "QR code" })).toBeVisible();
  const link = await linkIn(dialog);
  expect(link).toMatch(/demo\/tank\/\?tool=dye&.*viscosity=3&.*grid=128&seed=1&paused=1&controls=lock&question=.*&engine=\d/);

  const tank = await visit(page, "tank", link, "paused");
  await expect(tank.root.locator(".question")).toHaveText(question);
  await expect(tank.input("viscosity")).toBeDisabled();
  await tank.stage.press("3");
  await expect(tank.root.getByRole("radio", { name: "Dye" })).toBeChecked();
  expect(await tank.hash()).toBe(nativeHash("tank", `${new URL(link).search}&until=0`));
  await visit(page, "tank", link.replace("=lock", "=hide"), "paused");
  await expect(tank.root.locator("input:not([name=timeline])")).toHaveCount(0);
});

test("with the clipboard denied, nothing claims to be copied and the link is selected", async ({ page, open }) => {
  await page.addInitScript(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("denied"))));
  const dialog = await (await open("fan", "paused=1")).open("Share");
  await dialog.getByRole("button", { name: "Copy" }).first().click();
  await expect(dialog.getByText("would not copy it")).toBeVisible();
  const selected = await page.evaluate(() => document.activeElement.value.slice(document.activeElement.selectionStart, document.activeElement.selectionEnd));
  expect(selected).toBe(await linkIn(dialog));
});

test("a shared run replays to the same bits, scrubs, and can be taken over", async ({ page, open }) => {
  let fan = await open("fan");
  await fan.drag([0.2, 0.3], [0.8, 0.8]);
  await fan.root.getByRole("radio", { name: "Slap" }).check();
  await fan.waitTicks(10);
  await fan.press("Pause");
  await fan.is("paused");
  const [end, hash] = [await fan.tick(), await fan.hash()];
  const dialog = await fan.open("Share");
  await dialog.getByLabel("Share this run").check();
  const link = await linkIn(dialog);
  const csv = cli("replay", link);
  expect(lastCell(csv)).toBe(hash);

  fan = await visit(page, "fan", link, "paused");
  await expect(fan.root.getByText("matches the original to the last bit")).toBeVisible();
  expect([await fan.tick(), await fan.hash()]).toEqual([end, hash]);
  await expect(fan.root.getByRole("radio", { name: "Slap" })).toBeChecked();
  for (const tick of [3, end - 12]) {
    await fan.input("timeline").fill(String(tick));
    await fan.soon("fastest-wind").toBe(Number(csv.split("\r\n")[tick + 1].split(",")[1]));
    if (tick === 3) await expect(fan.root.getByRole("radio", { name: "Fan" })).toBeChecked();
  }
  expect(page.url()).toBe(link);
  await fan.input("x").fill("50");
  await expect(fan.root.locator(".verdict")).toHaveCount(0);
  await expect(fan.input("timeline")).toHaveAttribute("max", String(await fan.tick()));
  await expect(page).toHaveURL(/x=50&[^#]*$/);
});

for (const id of ["fan", "playground", "tank", "basin"]) {
  test(`a run of ${id} that was saved in format 1 gives the command line's hash`, async ({ page }) => {
    const { file, address } = savedRun(id);
    const demo = await visit(page, id, address.replace("#", "&until=36000#"), "paused");
    await expect(demo.root).toHaveAttribute("data-hash", lastCell(cli("replay", file)));
  });
}

test("a playground set-up travels by file, and opens from any demo", async ({ page, open }) => {
  const play = await open("playground", "setup=empty&tool=candle");
  await page.mouse.click(...(await play.at(0.3, 0.3)));
  await play.soon("things").toBe(1);
  const dialog = await play.open("Share");
  const file = await saved(page, () => dialog.getByRole("button", { name: "Save as a file" }).click());
  expect(file.name).toBe("playground.paperwind");

  const opener = (await (await open("co2", "paused=1")).open("Share")).getByLabel("Open a file");
  await opener.setInputFiles({ name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from("Buy milk") });
  await expect(page.getByRole("alert")).toContainText("it is not a Paperwind run");
  await opener.setInputFiles(file.path);
  await play.is("running");
  await play.soon("things").toBe(1);
});

test("painted walls travel by link, and leave the opener's own alone", async ({ page, open }) => {
  const tank = await open("tank", "tool=wall&grid=48&paused=1");
  await tank.drag([0.3, 0.2], [0.5, 0.8]);
  await tank.press("Reset");
  const dialog = await tank.open("Share");
  await dialog.getByLabel("Start paused").check();
  const link = await linkIn(dialog);
  await page.evaluate(() => localStorage.clear());
  await visit(page, "tank", link.replace("#", "&until=30#"), "paused");
  const walled = await tank.hash();
  expect([await tank.tick(), await page.evaluate(() => localStorage.length)]).toEqual([30, 0]);
  expect(walled).not.toBe(nativeHash("tank", "grid=48&until=30"));
});

test("a link from another engine opens and says so; one that is cut off, or of another demo, says why", async ({ page }) => {
  const { address } = savedRun("fan");
  await visit(page, "fan", "demo/fan/?engine=0.1.0", "running");
  await expect(page.getByText("made with engine")).toHaveCount(0);
  await visit(page, "tank", "demo/tank/?engine=0.1.0", "running");
  await expect(page.getByText("made with engine 0.1.0")).toBeVisible();
  await visit(page, "fan", "demo/fan/?engine=0.0.1", "running");
  await expect(page.getByText("made with engine 0.0.1")).toBeVisible();
  await visit(page, "fan", address.slice(0, -20), "running");
  await expect(page.getByRole("alert")).toContainText("damaged or cut short");
  await visit(page, "co2", `demo/co2/#${address.split("#")[1]}`, "running");
  await expect(page.getByRole("alert")).toContainText("it is a run of the demo “fan”");
});

test("full screen keeps the state, and a picture and a video can be saved", async ({ page, open }) => {
  const fan = await open("fan", "until=30");
  const hash = await fan.hash();
  await fan.press("Full screen");
  await expect.poll(async () => (await fan.root.boundingBox()).width).toBe(1280);
  await fan.press("Leave full screen");
  await expect(fan.root).not.toHaveClass(/projected/);
  expect(await fan.hash()).toBe(hash);

  const dialog = await fan.open("Capture");
  const png = await saved(page, () => dialog.getByRole("button", { name: "Save PNG" }).click());
  expect([png.name, png.bytes.length > 50_000]).toEqual(["fan.png", true]);
  await dialog.getByRole("button", { name: "Record video" }).click();
  await fan.press("Play");
  await fan.waitTicks(90);
  const film = await saved(page, () => fan.press("Stop and save the video"));
  expect([film.name, film.bytes.length > 5000]).toEqual([expect.stringMatching(/^fan\.(mp4|webm)$/), true]);
});

test("a link has the page's speed, stop and framing, in a chapter too", async ({ page, open }) => {
  const fan = await open("fan", "stop=120&paused=1&readouts=fastest-wind");
  await fan.root.locator("select[name=rate]").selectOption("0.25");
  await expect(page).toHaveURL(/rate=0.25/);
  expect(await linkIn(await fan.open("Share"))).toMatch(/&readouts=fastest-wind&paused=1&stop=120&rate=0.25&engine=/);

  const ball = await visit(page, "football", "teach/football/", "running");
  await page.getByRole("link", { name: "160", exact: true }).click();
  await ball.is("paused");
  expect(await linkIn(await ball.open("Share"))).toMatch(/speed=160&.*stop=170&/);
});

test("where things were placed at different times, the run is offered first, with the reason", async ({ page, open }) => {
  const play = await open("playground", "setup=empty&tool=candle&paused=1");
  await page.mouse.click(...(await play.at(0.3, 0.3)));
  await page.mouse.click(...(await play.at(0.5, 0.3)));
  await play.soon("things").toBe(2);
  await expect((await play.open("Share")).getByLabel("Share this set-up")).toBeChecked();
  await play.press("Close");

  await play.press("Step");
  await expect(play.root).toHaveAttribute("data-tick", "1");
  await play.stage.scrollIntoViewIfNeeded();
  await page.mouse.click(...(await play.at(0.7, 0.3)));
  await play.soon("things").toBe(3);
  const dialog = await play.open("Share");
  await expect(dialog.getByLabel("Share this run")).toBeChecked();
  await expect(dialog).toContainText("at different times");
  expect(lastCell(cli("replay", await linkIn(dialog)))).toBe(await play.hash());
});

test("a picture alone that opens paused is started by a press", async ({ page, open }) => {
  for (const id of ["fan", "multigrid"]) {
    const demo = await open(id, "frame=picture&paused=1", "embed");
    await page.mouse.click(...(await demo.at(0.2, 0.2)));
    await demo.is("running");
    await expect(page.getByRole("button", { name: "Play" })).toHaveCount(0);
  }
});

test("a locked playground is changed neither by the text's links nor by the teacher's last tool", async ({ page, open }) => {
  const play = await open("playground", "setup=empty&tool=candle&paused=1");
  await page.mouse.click(...(await play.at(0.3, 0.3)));
  await play.soon("things").toBe(1);
  const link = await linkIn(await play.open("Share"));
  await visit(page, "playground", link.replace("#", "&controls=lock#"), "paused");
  await page.mouse.click(...(await play.at(0.6, 0.6)));
  await page.locator("a[data-sets]").first().click();
  await play.press("Step");
  await expect(play.root).toHaveAttribute("data-tick", "1");
  expect(await play.read("things")).toBe(1);
});
