// What the tests of worksheets share.
import { Demo, ROUTES, expect } from "./fixtures.mjs";

export const WORKSHEETS = ROUTES.filter((route) => /^teach\/./.test(route));

export const button = (page, name) => page.getByRole("button", { name, exact: true });

export const field = (page, name) => page.locator(`[data-question][name="${name}"]`);

/** Opens a worksheet, waits for its fields, and gives its demo. */
export async function visit(page, route) {
  await page.goto(route);
  await expect(field(page, "pupil")).toBeEnabled();
  return new Demo(page, await page.locator("[data-demo]").getAttribute("data-demo"));
}

/** Presses Record once the demo is alive. */
export async function record(demo) {
  await demo.stage.scrollIntoViewIfNeeded();
  await demo.is(/running|paused/);
  await demo.root.locator(".recorder .record").click();
}

/** Stores work as an earlier visit would have left it. */
export async function leaveWork(page, subject, work) {
  await page.goto("about/");
  const version = JSON.stringify({ version: 1, thread: 0, undone: false, work });
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [`paperwind.work.notebook.${subject}.1700000000000`, version]);
}

/** Readings of the gauge, each a little deeper. */
export function gaugeReadings(count) {
  const others = { "setting-gravity": "earth", "setting-seed": "1", "setting-width": "0.8" };
  return Array.from({ length: count }, (_, index) => ({ ...others, "setting-depth": `${(index + 1) / 200}`, pressure: `${49 * (index + 1)}.25` }));
}
