// The two budgets, in gzipped bytes, which is what GitHub Pages sends.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { DIST } from "../support/server.mjs";
import { CHAPTERS, DEMOS, FAMILIES, expect, test } from "./fixtures.mjs";

const sizes = new Map();
function weigh(file) {
  if (!sizes.has(file)) sizes.set(file, gzipSync(readFileSync(join(DIST, file))).length);
  return sizes.get(file);
}
const total = (files) => [...files].reduce((sum, file) => sum + weigh(file), 0);

/** The route of a demo that runs on this family's engine. */
function routeOf(family) {
  const runsOnIt = (id) => {
    const { scripts, demos } = JSON.parse(readFileSync(join(DIST, "demo", id, "index.html"), "utf8").match(/id="page-data".*?>(.*?)<\/script>/s)[1]);
    return scripts.families[demos[0].family].startsWith(`engine-simd-${family}-`);
  };
  return `demo/${DEMOS.find(runsOnIt)}/`;
}

function watchRequests(context, site, pattern) {
  const files = new Set();
  context.on("request", (request) => pattern.test(request.url()) && files.add(request.url().replace(site, "")));
  return files;
}

test("each chapter's text shows within 100 KB, and before any wasm", async ({ page, context, site }) => {
  await context.route("**/*.wasm", () => {});
  await context.route("**/*.woff2", () => {});
  const styles = watchRequests(context, site, /\.css$/);
  await page.goto("checks/", { waitUntil: "domcontentloaded" });
  await expect(page.getByText("A fluid that looks right")).toBeVisible();
  const heaviest = Math.max(...CHAPTERS.map((route) => total([`${route}index.html`, ...styles])));
  console.log(`The heaviest chapter's text shows after ${heaviest} bytes.`);
  expect([CHAPTERS.length > 10, heaviest <= 100_000]).toEqual([true, true]);
});

// The aim is 500 KB, and is missed: docs/performance.md says why. This keeps the gap from growing.
test("a first demo of any family runs on at most 680 KB of script and wasm", async ({ page, context, site }) => {
  // The desk is fetched once the demo runs. Holding it back shows that the demo does not wait for it.
  await context.route("**/desk-*", () => {});
  const scripts = watchRequests(context, site, /\/(?!desk-)[^/]+\.(js|wasm)$/);
  for (const route of ["", "embed/playground/", ...FAMILIES.map(routeOf)]) {
    scripts.clear();
    await page.goto(route);
    await expect(page.locator("[data-demo]").first()).toHaveAttribute("data-state", /running|paused/);
    const inline = await page.locator("script:not([type='application/json'])").evaluateAll((all) => all.map((script) => script.text).join(""));
    const bytes = total(scripts) + gzipSync(inline).length;
    console.log(`/${route} runs on ${bytes} bytes.`);
    expect([scripts.size, bytes <= 680_000], route).toEqual([4, true]);
  }
});
