// What a visit fetches and keeps, and the whole copy.
import { cpSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { expect, test as base } from "@playwright/test";

import { DIST, serveSite } from "../support/server.mjs";
import { Demo, ROUTES, keepWholeSite, nativeHash, ready, saved } from "./fixtures.mjs";

const IS_RELEASE = readdirSync(DIST).some((file) => file.startsWith("engine-scalar"));

const test = base.extend({
  serviceWorkers: "allow",

  /** A host that notes what it sends. It goes down once it has sent `allowance` files. Some hosts send `Vary`. */
  serve: async ({}, use) => {
    const hosts = [];
    await use(async (root = DIST) => {
      const host = { sent: [], allowance: Infinity };
      const lets = (path) => host.sent.length < host.allowance && host.sent.push(path) > 0;
      hosts.push(Object.assign(host, await serveSite({ root, lets, headers: { vary: "Origin" } })));
      return host;
    });
    for (const host of hosts) host.close();
  },

  /** A copy of the built site, to change. */
  root: async ({}, use, testInfo) => {
    const root = testInfo.outputPath("site");
    cpSync(DIST, root, { recursive: true });
    await use(root);
    rmSync(root, { recursive: true });
  },
});

const panel = (page) => page.locator(".offline-state");
const says = (page, words) => expect(panel(page).getByRole("status")).toContainText(words, { timeout: 90_000 });

/** The address of every file in the caches whose names start so. */
const held = (page, kind) =>
  page.evaluate(async (kind) => {
    const names = (await caches.keys()).filter((name) => name.startsWith(kind));
    const requests = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map(({ url }) => url);
  }, kind);

/** Turns a copy of the site into the next version: new words, and new names for an engine and the packs of pages. */
function deployAnew(root) {
  const files = readdirSync(root, { recursive: true });
  const old = files.find((file) => /^engine-(simd-air|quick)-.*\.js$/.test(file)).slice(0, -3);
  const fresh = old.replace(/\w+$/, "0123456789abcdef");
  const renamed = (text) => text.replaceAll(old, fresh).replaceAll("offline/pages-", "offline/next-");
  for (const file of files.filter((file) => /(\.html|offline\.js|pages-\w+\.json)$/.test(file) || file === `${old}.js`)) {
    const text = renamed(readFileSync(join(root, file), "utf8")).replaceAll("One gust", "New gust");
    writeFileSync(join(root, file), text.replace(/(const SITE = \{"version":")\w+/, "$1next-version"));
  }
  for (const file of files) renameSync(join(root, file), join(root, renamed(file)));
  return fresh;
}

for (const colorScheme of ["light", "dark"]) {
  test(`a first visit in the ${colorScheme} theme fetches only what it shows, and then works offline`, async ({ browser, serve }) => {
    const [host, page] = [await serve(), await browser.newPage({ colorScheme, serviceWorkers: "allow" })];
    await page.goto(`${host.url}demo/fan/?until=5`);
    await new Demo(page, "fan").is("paused");
    await expect.poll(() => host.sent.some((path) => /^desk-.*wasm/.test(path))).toBe(true);
    const isUsed = (path) => path !== "offline.js";
    const unkept = async () => {
      const kept = await held(page, "paperwind-visits ");
      return host.sent.filter((path) => isUsed(path) && !kept.includes(host.url + path));
    };
    await expect.poll(unkept).toEqual([]);

    // The worker has had every chance to start a copy by the time that it answers this page.
    const visit = [...new Set(host.sent)];
    await page.goto(`${host.url}teach/`);
    await says(page, "No copy yet.");
    expect(await held(page, "paperwind ")).toEqual([]);
    expect(visit.filter((path) => !/^(fonts\/|icon-|paperwind-|engine-|desk-)/.test(path)).sort()).toEqual(["demo/fan/", "offline.js", `stills/fan-${colorScheme}.webp`]);
    expect(host.sent.filter((path) => /^(offline\/|stills\/small)/.test(path))).toEqual([]);
    // The app, one engine, and the desk for Share. Unoptimised, they are too big for the browser's own cache.
    const wasm = host.sent.filter((path) => path.endsWith(".wasm"));
    expect(IS_RELEASE ? wasm.length : new Set(wasm).size).toBe(3);

    host.close();
    await page.goto(`${host.url}demo/fan/?until=7`);
    await expect(page.locator("[data-demo]")).toHaveAttribute("data-hash", nativeHash("fan", "until=7"));
    await expect(page.goto(`${host.url}about/`)).rejects.toThrow("ERR_FAILED");
    await page.close();
  });
}

test("the top of a chapter fetches one engine, and a chosen theme fetches no still of the system's", async ({ page, serve }) => {
  const host = await serve();
  await page.addInitScript(() => localStorage.setItem("paperwind.theme.v1", "dark"));
  await page.goto(`${host.url}air/wind/`);
  await ready(page);
  await page.locator("[data-demo]").first().scrollIntoViewIfNeeded();
  await expect(page.locator("[data-demo]").first()).toHaveAttribute("data-state", /running|paused/);
  const fetched = (pattern) => new Set(host.sent.filter((path) => pattern.test(path))).size;
  expect(fetched(/^engine-.*wasm/)).toBe(1);
  expect(fetched(/^stills/)).toBeLessThan((await page.locator("[data-demo]").count()) / 2);
  await page.goto(host.url);
  await ready(page);
  expect([fetched(/-dark\.webp/) > 0, fetched(/-light\.webp/)]).toEqual([true, 0]);
});

test("the whole copy is as big as its button says, at most 10 MB, and all of it works with no network", async ({ page, serve }) => {
  const host = await serve();
  await page.goto(`${host.url}teach/`);
  const stated = Number((await panel(page).getByRole("button").innerText()).match(/\(([\d.]+) MB\)/)[1]);
  await keepWholeSite(page, host.url);
  const files = [...new Set(host.sent)].filter((path) => !/^(teach\/|stills\/[^/]+-light\.webp)$/.test(path));
  const weigh = (path) => (/\.(webp|woff2|bin)$/.test(path) ? (bytes) => bytes : gzipSync)(readFileSync(join(DIST, path))).length;
  const megabytes = files.reduce((sum, path) => sum + weigh(path), 0) / 1e6;
  console.log(`The whole copy is ${megabytes} MB.`);
  expect(Math.abs(stated - megabytes)).toBeLessThan(0.1);
  if (IS_RELEASE) expect(megabytes).toBeLessThanOrEqual(10);

  host.close();
  const stills = readdirSync(join(DIST, "stills")).filter((file) => file.endsWith(".webp"));
  const desk = readdirSync(DIST).find((file) => /^desk-.*js$/.test(file));
  const paths = [...ROUTES, ...stills.map((file) => `stills/${file}`), `${desk}?try=2`];
  const fetchAll = (urls) => Promise.all(urls.map((url) => fetch(url).then(({ ok }) => (ok ? [] : url), () => url)));
  expect((await page.evaluate(fetchAll, paths.map((path) => host.url + path))).flat()).toEqual([]);

  await page.goto(`${host.url}embed/basin?until=3`);
  await expect(page.locator("[data-demo]")).toHaveAttribute("data-hash", nativeHash("basin", "until=3"));
  await page.goto(`${host.url}search/?q=multigrid`);
  await expect(page.locator(".results li").first()).toBeVisible();
  await page.goto(`${host.url}data/#table-reach`);
  await page.getByRole("button", { name: "Recompute" }).click();
  await expect(page.getByText("No difference.")).toBeVisible();
  for (const name of ["reach.csv", "reach.svg"]) {
    const file = await saved(page, () => page.locator(`a[download][href$="/${name}"]`).click());
    expect([file.name, String(file.bytes)]).toEqual([name, readFileSync(join(DIST, "data", name), "utf8")]);
  }
  await page.goto(`${host.url}demo/`);
  const widthInPixels = async (image) => image.naturalWidth && (await createImageBitmap(await (await fetch(image.currentSrc)).blob())).width;
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await expect.poll(() => page.locator("img:visible").first().evaluate(widthInPixels)).toBeGreaterThan(350);
  }
  expect((await page.goto(`${host.url}nowhere/`)).status()).toBe(404);
  await expect(page.getByRole("heading", { name: "Blown away" })).toBeVisible();
  await page.goto(`${host.url}teach/`);
  await says(page, "Ready.");
});

test("a cut copy resumes; Ready is said only while the cache is whole; and the copy can be removed", async ({ page, serve }) => {
  const host = await serve();
  await page.goto(`${host.url}teach/`);
  await says(page, "No copy yet.");
  host.allowance = host.sent.length + 150;
  await panel(page).getByRole("button").dblclick();
  await says(page, "Waiting for the network.");
  await expect(panel(page)).toContainText(/[\d.]+ of [\d.]+ MB/);
  const share = await panel(page).getByRole("progressbar").evaluate((bar) => bar.position);
  expect([share > 0, share < 1]).toEqual([true, true]);

  const [before, cutAt] = [await held(page, "paperwind "), host.sent.length];
  host.allowance = Infinity;
  await says(page, "Ready.");
  expect([before.length > 100, host.sent.slice(cutAt).filter((path) => before.includes(host.url + path))]).toEqual([true, []]);

  host.allowance = 0;
  await page.evaluate(async () => {
    for (const name of await caches.keys()) await (await caches.open(name)).delete("../demo/tank/");
  });
  await says(page, "Waiting for the network.");
  host.allowance = Infinity;
  await says(page, "Ready.");

  await panel(page).getByRole("button", { name: "Remove the copy" }).click();
  await says(page, "No copy yet.");
  expect(await held(page, "paperwind ")).toEqual([]);
});

test("teach/ names a host that lacks a file, and does not say Ready once another site has emptied the caches", async ({ page, serve, root }) => {
  const [host, file] = [await serve(root), join(root, "data/reach.csv")];
  renameSync(file, `${file}.away`);
  await page.goto(`${host.url}teach/`);
  await panel(page).getByRole("button").click();
  await says(page, "The server would not send a file.");
  renameSync(`${file}.away`, file);
  await page.reload();
  await says(page, "Ready.");
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await says(page, "No copy yet.");
});

test("a new deploy shows on a reload, and replaces the copy only once it is whole", async ({ page, serve, root }) => {
  const host = await serve(root);
  const fan = new Demo(page, "fan");
  await keepWholeSite(page, host.url);

  const engine = deployAnew(root);
  host.allowance = host.sent.length + 80;
  await page.reload();
  await says(page, "Waiting for the network. The copy will carry on from where it stopped. The copy that you have works meanwhile.");
  await page.goto(`${host.url}demo/fan/?until=5`);
  await fan.is("paused");
  await expect(page.getByText("One gust, three powders")).toBeVisible();

  host.allowance = Infinity;
  await page.reload();
  await expect(page.getByText("New gust, three powders")).toBeVisible();
  const isUpdated = (last) => caches.keys().then((names) => caches.match(last, { cacheName: names.find((name) => /^paperwind .* next/.test(name)), ignoreVary: true }).then(Boolean));
  await expect.poll(() => page.evaluate(isUpdated, `${host.url}404.html`), { timeout: 90_000 }).toBe(true);

  host.close();
  await page.reload();
  await expect(page.getByText("New gust, three powders")).toBeVisible();
  await expect(fan.root).toHaveAttribute("data-hash", nativeHash("fan", "until=5"));
  expect(page.workers().at(-1).url()).toContain(engine);
});

for (const wasFinished of [true, false]) {
  test(`a copy that 0.2.0 ${wasFinished ? "made is renewed unasked" : "only began is dropped"}`, async ({ page, serve, root }) => {
    const [host, worker] = [await serve(root), join(root, "offline.js")];
    const ours = readFileSync(worker);
    // Its worker took charge only once its copy was whole, and answered no messages.
    writeFileSync(worker, "");
    await page.goto(`${host.url}404.html`);
    const asBefore = async ([top, wasFinished]) => {
      const cache = await caches.open(`paperwind ${top} 0123456789abcdef`);
      for (const path of ["about/", "stills/fan-light.webp", ...(wasFinished ? ["404.html"] : [])]) await cache.put(top + path, new Response("Old"));
      if (wasFinished) await navigator.serviceWorker.register(`${top}offline.js`).then(() => navigator.serviceWorker.ready);
    };
    await page.evaluate(asBefore, [host.url, wasFinished]);
    writeFileSync(worker, ours);

    await page.goto(`${host.url}teach/`);
    await says(page, wasFinished ? "Ready." : "No copy yet.");
    expect(await held(page, `paperwind ${host.url} 0123456789abcdef`)).toEqual([]);
    expect((await held(page, "paperwind ")).includes(`${host.url}about/`)).toBe(wasFinished);
  });
}

test("a browser that allows no worker says so", async ({ page, serve }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.goto(`${(await serve()).url}teach/`);
  await says(page, "This browser cannot keep a copy.");
  await expect(panel(page).getByRole("button")).toBeHidden();
});
