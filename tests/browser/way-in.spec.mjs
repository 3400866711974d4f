// The home page's doors, the routes through the book, the gallery, and what a big demo leads with.
import { DEMOS, PHONE, expect, ready, test } from "./fixtures.mjs";

test.use(PHONE);

test("each aim is at most two presses from the home page", async ({ page }) => {
  const aims = [
    [["Demos", /^The water What/], "demo/water/"],
    [["How a solver works"], "air/wind/"],
    [["The physics of fluids"], "physics/pressure/"],
    [["Teach", "Floating"], "physics/floating/"],
    [["Data"], "data/"],
    [["Write your own"], "workshop/"],
  ];
  for (const [presses, route] of aims) {
    await page.goto("");
    await expect(page.getByRole("link", { name: presses[0], exact: true }).first()).toBeInViewport({ ratio: 1 });
    for (const name of presses) await page.getByRole("link", { name, exact: true }).first().tap();
    await expect(page).toHaveURL(new RegExp(`paperwind/${route}$`));
  }
});

test("a chapter says what it needs and how long it takes, and the short route passes by the air's branch", async ({ page }) => {
  await page.goto("air/multigrid/");
  await expect(page.locator(".needs")).toHaveText(/^About \d+ minutes · It builds on Air pushes back$/);
  await expect(page.locator(".onward > [rel=next]")).toHaveAttribute("href", /tank\/equations\/$/);
  await expect(page.locator(".onward > :not([rel], div)").first()).toHaveAttribute("href", /air\/thresholds\/$/);
  await page.goto("physics/pressure/");
  await expect(page.locator(".needs")).toContainText("You can start here");
});

test.describe("with no scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("the gallery is short, and lists every demo once", async ({ page }) => {
    await page.goto("demo/");
    const listed = await page.locator(".directory li:visible").evaluateAll((all) => all.map((item) => item.dataset.id));
    expect(listed.sort()).toEqual([...DEMOS].sort());
    expect(await page.locator(".cards li").count()).toBeLessThanOrEqual(18);
    expect((await page.locator("body").boundingBox()).height).toBeLessThan(10_000);
  });
});

test("the gallery narrows by typing, by topic and by level", async ({ page }) => {
  await page.goto("demo/");
  await ready(page);
  const shown = () => page.locator(".directory li:visible").evaluateAll((all) => all.map((item) => item.dataset.id));
  await page.getByLabel("Narrow by typing").fill(" CO₂ ");
  expect(await shown()).toContain("co2");
  for (const [typed, found, left] of [["floating", "water", "fan"], ["boats", "water", "fan"], ["wing", "tunnel", "slope"]]) {
    await page.getByLabel("Narrow by typing").fill(typed);
    expect([(await shown()).includes(found), (await shown()).includes(left)], typed).toEqual([true, false]);
  }
  await page.getByLabel("Narrow by typing").fill("dam Break");
  await page.keyboard.press("Enter");
  expect(await shown()).toEqual(["dam-break", "water-dam"]);
  await page.getByLabel("Narrow by level").selectOption("For a class");
  await expect(page.getByText("No demo fits")).toBeVisible();
  await expect(page.getByRole("link", { name: "Search the whole site" })).toHaveAttribute("href", /search\/\?q=dam\+break$/);
  // A row's link spreads over its row. This one has no row, and must not spread over the page.
  await page.locator(".cards a").first().click({ trial: true, timeout: 5000 });
  await page.getByLabel("Narrow by typing").fill("");
  expect(await shown()).toContain("gauge");
  await page.getByLabel("Narrow by level").selectOption("");
  await page.getByLabel("Narrow by topic").selectOption("The wind tunnel");
  await expect(page.locator(".directory h3:visible")).toHaveText(["The wind tunnel"]);
});

test("a big demo leads with a few readings and tools, and a link can ask for any", async ({ open }) => {
  const basin = await open("basin", "paused=1");
  await expect(basin.root.locator(".readouts output:visible")).toHaveCount(2);
  await basin.root.getByText("More readings").tap();
  await expect(basin.root.locator("output[name=candidates]")).toBeVisible();
  await expect((await open("basin", "paused=1&readouts=candidates")).root.locator("output[name=candidates]")).toBeVisible();

  await expect((await open("playground", "paused=1")).root.locator(".palette label:visible")).toHaveCount(12);
  await expect((await open("playground", "paused=1&tool=onion")).root.getByText("Onion", { exact: true })).toBeVisible();
});

test("a figure that is left far behind keeps only a small picture, and is sharp again on return", async ({ page }) => {
  await page.goto("water/flip/");
  await ready(page);
  const figure = page.locator("#stages");
  const width = () => figure.locator(".stage canvas").evaluate((canvas) => canvas.width / canvas.clientWidth);
  await figure.scrollIntoViewIfNeeded();
  await expect(figure).toHaveAttribute("data-state", /running|paused/);
  await expect.poll(width).toBeGreaterThan(0.9);
  await page.locator("#vessels").scrollIntoViewIfNeeded();
  await expect.poll(width).toBeLessThan(0.7);
  await figure.scrollIntoViewIfNeeded();
  await expect.poll(width).toBeGreaterThan(0.9);
});
