// The clock, slow motion, stopping, and going back.
import { PHONE, expect, nativeHash, savedRun, test } from "./fixtures.mjs";

const reaches = (demo, id, query) => expect(demo.root).toHaveAttribute("data-hash", nativeHash(id, query));

test("stop plays in real time at the link's rate, to the same bits, and the clock says when", async ({ open }) => {
  const fan = await open("fan", "rate=0.25&stop=30");
  const began = [Date.now(), await fan.tick()];
  await expect(fan.root.locator("select[name=rate]")).toHaveValue("0.25");
  await reaches(fan, "fan", "until=30");
  expect(Date.now() - began[0], "it cannot have played at full speed").toBeGreaterThan((30 - began[1] - 4) * 50);
  await expect(fan.root.locator("output[name=clock]")).toHaveText("0.50 s");
  expect(await fan.read("clock")).toBe(0.5);
  await fan.root.locator("select[name=rate]").selectOption("4");
  await fan.press("Play");
  await fan.waitTicks(240);
});

test("Back and the timeline work by keyboard, take the controls with them, and a change goes on from there", async ({ page, open }) => {
  const demo = await open("push-back", "until=100");
  await demo.root.getByRole("button", { name: "Back", exact: true }).press("Enter");
  await reaches(demo, "push-back", "until=99");
  await demo.input("timeline").press("Home");
  await reaches(demo, "push-back", "until=0");
  await page.keyboard.press("End");
  await reaches(demo, "push-back", "until=100");

  await demo.input("timeline").fill("40");
  await reaches(demo, "push-back", "until=40");
  await demo.input("share").fill("1");
  await expect(demo.input("timeline")).toHaveAttribute("max", "40");
  await demo.press("Play");
  await expect(demo.input("timeline")).toHaveCount(0);
  await demo.waitTicks(8);
  await demo.press("Pause");
  await demo.input("timeline").fill("39");
  await reaches(demo, "push-back", "until=39");
  await expect(demo.input("share")).toHaveValue("0.2");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("pausing moves nothing, and a tap on the timeline goes back", async ({ open }) => {
    const ball = await open("football");
    const place = () => ball.input("speed").evaluate((input) => input.getBoundingClientRect().top + scrollY);
    await ball.waitTicks(60);
    const before = await place();
    await ball.root.getByRole("button", { name: "Pause" }).tap();
    await ball.is("paused");
    const end = await ball.tick();
    expect(await place()).toBe(before);
    await ball.input("timeline").tap();
    await expect.poll(async () => Math.abs((await ball.tick()) / end - 0.5)).toBeLessThan(0.05);
  });
});

test("a replay that is taken over has its timeline again at the next pause", async ({ page, open }) => {
  await open("fan");
  await page.goto(savedRun("fan").address);
  const timeline = page.locator("input[name=timeline]");
  await timeline.fill("20");
  await expect(page.locator("[data-demo]")).toHaveAttribute("data-tick", "20");
  const hash = await page.locator("[data-demo]").getAttribute("data-hash");
  await page.getByRole("button", { name: "Step" }).click();
  await expect(page.locator("[data-demo]")).toHaveAttribute("data-tick", "21");
  await page.locator(".stage").click();
  await expect(page.locator(".verdict")).toHaveCount(0);
  await timeline.fill("20");
  await expect(page.locator("[data-demo]")).toHaveAttribute("data-hash", hash);
});

test("a translated page still follows the demo", async ({ open }) => {
  const fan = await open("fan", "paused=1");
  // This is what a browser's translation does to every text.
  await fan.root.evaluate((root) => {
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const all = [];
    while (texts.nextNode()) all.push(texts.currentNode);
    for (const text of all) text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
  });
  await fan.press("Play");
  await expect(fan.root.locator("output[name=fastest-wind]")).toContainText(/2\d\d/);
  await fan.press("Pause");
  await expect(fan.root.locator("output[name=clock]")).not.toHaveText("0.00 s");
});
