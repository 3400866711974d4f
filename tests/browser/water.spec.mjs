import { expect, test } from "./fixtures.mjs";

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

const reading = (page, name) => async () => Number.parseFloat(await page.locator(`output[name=${name}]`).first().textContent());

/** A finger goes through these shares of the picture, and stays down until `held` is done. */
async function use(page, tool, path, held = async () => {}) {
  await page.locator(`[name=tool][value=${tool}]`).check();
  await page.locator(".stage").scrollIntoViewIfNeeded();
  const [box, client] = [await page.locator(".stage").boundingBox(), await page.context().newCDPSession(page)];
  for (const [index, [x, y]] of path.entries()) {
    const touchPoints = [{ x: box.x + x * box.width, y: box.y + y * box.height }];
    await client.send("Input.dispatchTouchEvent", { type: index === 0 ? "touchStart" : "touchMove", touchPoints });
  }
  await held();
  await client.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("a cup that is drawn and filled by touch, with its boat, outlasts a reload, and Undo takes the boat out", async ({ page }) => {
  await page.goto("demo/water/?setup=empty&grid=64");
  await expect(page.locator("[data-demo]")).toHaveAttribute("data-state", "running");
  await use(page, "wall", [[0.2, 0.3], [0.25, 0.85], [0.75, 0.85], [0.8, 0.3]]);
  await use(page, "pour", [[0.5, 0.3]], () => expect.poll(reading(page, "particles"), { timeout: 30_000 }).toBeGreaterThan(900));
  await use(page, "boat", [[0.5, 0.25]]);
  await expect.poll(reading(page, "things")).toBe(1);
  const poured = await reading(page, "particles")();

  await page.getByRole("button", { name: "Undo" }).click();
  await expect.poll(reading(page, "things")).toBe(0);
  await use(page, "ball", [[0.5, 0.2]]);
  await expect.poll(reading(page, "things")).toBe(1);
  await page.reload();
  await expect.poll(reading(page, "things")).toBe(1);
  expect(await reading(page, "particles")()).toBeGreaterThan(0.8 * poured);
});
