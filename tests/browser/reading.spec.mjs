// Search, the glossary, print, the sitemap and the 404 page.
import { ROUTES, expect, ready, test } from "./fixtures.mjs";

test("search finds words however they are typed, numbers, and folded text", async ({ page }) => {
  await page.goto("search/?q=CO2");
  const found = async (words) => {
    await page.getByRole("searchbox").fill(words);
    await expect(page).toHaveURL(new RegExp(`q=${encodeURIComponent(words).replaceAll(".", "\\.")}$`));
    return page.locator(".results a").evaluateAll((all) => all.map((link) => link.href.split("paperwind/")[1]));
  };
  await expect(page.locator(".results mark").first()).toBeVisible();
  expect(await found("CO₂")).toEqual(await found("co2"));
  expect((await found("CO₂")).join()).toContain("air/gases/");
  expect(await found("Gauss–Seidel")).toEqual(await found("gauss-seidel"));
  expect(await found("Gauss–Seidel")).toContain("air/multigrid/#the-mirror-test");
  expect((await found("0.841")).join()).toContain("air/wind/");
  expect(await found("<xylophone> giraffe")).toEqual([]);
  await expect(page.getByText("Nothing has all of those words")).toBeVisible();
  await expect(page.getByRole("link", { name: "the glossary", exact: true })).toHaveAttribute("href", "../glossary/");
  expect(await found("Müller’s")).toEqual(await found("mullers"));

  expect((await found("what is divregence?")).slice(0, 3)).toContain("glossary/#divergence");
  await expect(page.getByText("“divregence” is read as “divergence”.")).toBeVisible();
  expect(new Set(await page.locator(".results li:first-child mark").allTextContents())).toContain("Divergence");

  await found("computers round after every addition");
  await page.locator(".results a").first().click();
  await expect(page.getByText("Computers round after every addition")).toBeInViewport();
});

test("search says so if a host answers with something other than its index", async ({ page, context }) => {
  await context.route("**/search/index-*", (route) => route.fulfill({ body: "<p>Sign in to this network" }));
  await page.goto("search/?q=wind");
  await expect(page.getByRole("alert")).toContainText("The search index could not be loaded");
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("a term shows its meaning in place, and leads to the glossary", async ({ page }) => {
    await page.goto("checks/");
    await page.getByRole("button", { name: "viscosity", exact: true }).click();
    await expect(page.getByText("The friction inside a fluid")).toBeInViewport();
    await page.getByRole("link", { name: "In the glossary" }).click();
    await expect(page.locator("dt:target")).toHaveText("Viscosity");
  });
});

test("an anchor in a folded section opens it again when it is clicked twice", async ({ page }) => {
  await page.goto("air/multigrid/#exact-to-the-last-bit");
  await ready(page);
  const fold = page.locator("#exact-to-the-last-bit");
  await fold.locator("summary").click();
  await page.locator(".contents a").first().evaluate((link) => (link.hash = location.hash, link.setAttribute("href", location.hash), link.click()));
  await expect(fold.locator(".prose")).toBeInViewport();
});

test("in print, folds are open, each demo is a still, and a worksheet gives its address", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("teach/co2/");
  await expect(page.locator("[data-demo]")).toHaveAttribute("data-state", "running");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText("It is the control.")).toBeVisible();
  await expect(page.locator(".demo :is(canvas, button, input):visible")).toHaveCount(0);
  await expect(page.locator(".demo img.light-only")).toBeVisible();
  await expect(page.locator(".demo .printed svg").first()).toBeVisible();
  await expect(page.locator(".elsewhere")).toHaveAttribute("data-address", /\/physics\/paperwind\/demo\/co2\/$/);
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await expect(page.locator("#answers")).not.toHaveAttribute("open");
});

test("the sitemap lists every route but the embeds", async ({ request }) => {
  const listed = [...(await (await request.get("sitemap.xml")).text()).matchAll(/<loc>\/(.*?)<\/loc>/g)].map((match) => match[1]);
  expect(listed.sort()).toEqual(ROUTES.filter((route) => !route.startsWith("embed/")).sort());
});

test("a mistyped address, under a sub-path, offers the page that was meant and keeps its query", async ({ page, faults }) => {
  expect((await page.goto("demo/Footbal/?speed=120")).status()).toBe(404);
  await page.locator("#guesses a:visible").first().click();
  await expect(page.locator("input[name=speed]")).toHaveValue("120");
  faults.splice(0, Infinity, ...faults.filter((fault) => !/404|\/physics\/data\//.test(fault)));
});

test("find in page reaches the text in a figure's folds", async ({ page }) => {
  for (const [route, folded] of [["air/push-back/", ".demo details:not([open]) > :not(summary)"], ["checks/", ".chart details:not([open]) table"]]) {
    await page.goto(route);
    await ready(page);
    // A link to words is found by the same search as find in page, which a test cannot open. Both unfold what they find.
    const fold = await page.locator(folded).first().evaluateHandle((inside) => {
      inside.createCaption ? inside.createCaption().append("quincunx") : inside.append("quincunx");
      return inside.closest("details");
    });
    await page.goto(`${route}#:~:text=quincunx`);
    await expect.poll(() => fold.evaluate((details) => details.open), route).toBe(true);
  }
});
