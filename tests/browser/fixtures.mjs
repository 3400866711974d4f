import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";

import { test as base, expect } from "@playwright/test";

import { DIST, serveSite } from "../support/server.mjs";

export { expect };

export const ROUTES = readdirSync(DIST, { recursive: true })
  .filter((file) => file.endsWith("index.html") && !file.startsWith("v/"))
  .map((file) => file.replace("index.html", ""));

/** Of the many pages that are built alike, most are left to ./dev verify. */
export const tagOf = (route) => (/^(teach\/(?!floating|$)|air\/(?!wind|push-back)|demo\/(?!fan|basin|playground|$))/.test(route) ? "@slow" : []);
export const CHAPTERS = ROUTES.filter((route) => /^(air|tank|tunnel|basin|water|physics|workshop|build|checks)\//.test(route));

export const DEMOS = readdirSync(join(DIST, "embed"));

export const FAMILIES = readdirSync(resolve(import.meta.dirname, "../../demos/families"));

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

export function cliBytes(...args) {
  const program = resolve(import.meta.dirname, "../..", process.env.CARGO_TARGET_DIR ?? "target", "debug/paperwind");
  return execFileSync(program, args, { maxBuffer: 1e8 });
}

export const cli = (...args) => cliBytes(...args).toString();

export function nativeHash(id, query) {
  return lastCell(cli("run", id, query));
}

export const ready = (page) => expect(page.locator("html")).toHaveAttribute("data-app", "ready");

/** Presses the button that keeps the whole site, and waits for the copy. */
export async function keepWholeSite(page, top) {
  await page.goto(`${top}teach/`);
  await page.getByRole("button", { name: "Keep the whole site" }).click();
  await expect(page.locator(".offline-state")).toContainText("Ready.", { timeout: 90_000 });
}

/** The work of this kind that a plain visit would open, or `{}`. */
export function kept(page, kind, subject) {
  return page.evaluate((start) => {
    const stamp = (key) => Number(key.slice(start.length));
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(start));
    const versions = keys.sort((one, other) => stamp(other) - stamp(one)).map((key) => JSON.parse(localStorage[key]));
    return versions.find((version) => version.thread === 0)?.work ?? {};
  }, `paperwind.work.${kind}.${subject}.`);
}

export const keptDrawing = async (page, id = "tank") => (await kept(page, "made", id)).text ?? null;

export const keptSettings = async (page) => (await kept(page, "settings", "tank")).query;

/** The name and bytes of the file that `act` makes the browser save. */
export async function saved(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  const path = await download.path();
  return { name: download.suggestedFilename(), path, bytes: readFileSync(path) };
}

/** A run that was saved in format 1: its file, and its address from the top of the site. */
export function savedRun(id) {
  const file = join(import.meta.dirname, `../fixtures/run-v1-${id}.paperwind`);
  return { file, address: readFileSync(file, "utf8").trim().replace(/^.*?demo\//, "demo/") };
}

export const lastCell = (csv) => csv.trimEnd().split(",").at(-1);

/** One demo on a page, through its public DOM contract. */
export class Demo {
  constructor(page, id, anchor = `demo-${id}`) {
    this.page = page;
    this.root = page.locator(`#${anchor}[data-demo="${id}"]`);
    this.stage = this.root.locator(".stage");
  }

  is(state) {
    return expect(this.root).toHaveAttribute("data-state", state);
  }

  async tick() {
    return Number(await this.root.getAttribute("data-tick"));
  }

  hash() {
    return this.root.getAttribute("data-hash");
  }

  async read(name) {
    return Number((await this.root.locator(`output[name="${name}"]`).getAttribute("data-value")) ?? NaN);
  }

  soon(name) {
    return expect.poll(() => this.read(name), { intervals: [40] });
  }

  async waitTicks(ticks) {
    const start = await this.tick();
    await expect.poll(() => this.tick(), { intervals: [50], timeout: 90_000 }).toBeGreaterThanOrEqual(start + ticks);
  }

  input(name) {
    return this.root.locator(`input[name="${name}"]`);
  }

  press(name) {
    return this.root.getByRole("button", { name, exact: true }).click();
  }

  /** Opens one of its dialogs. */
  async open(name) {
    const tools = this.root.locator(".tools:not([open]) summary");
    if (await tools.isVisible()) await tools.click();
    await this.press(name);
    const dialog = this.root.getByRole("dialog", { name });
    await expect(dialog).toBeVisible();
    return dialog;
  }

  /** In a chapter, its lesser controls are folded away. */
  unfold() {
    return this.root.getByText("More controls").click();
  }

  async drag(from, to) {
    await this.stage.scrollIntoViewIfNeeded();
    await this.page.mouse.move(...(await this.at(...from)));
    await this.page.mouse.down();
    for (let step = 1; step <= 6; step++) {
      await this.page.mouse.move(...(await this.at(...from.map((start, axis) => start + ((to[axis] - start) * step) / 6))));
      await this.page.waitForTimeout(25);
    }
    await this.page.mouse.up();
  }

  /** The window position of a place given as shares of the picture's width and height. */
  async at(across, down) {
    const box = await this.stage.boundingBox();
    return [box.x + across * box.width, box.y + down * box.height];
  }
}

export const test = base.extend({
  site: [
    async ({}, use) => {
      const site = await serveSite();
      await use(site.url);
      site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),

  /** Every test fails on a console error, a missing file or a request to another origin, unless it empties this. */
  faults: [
    async ({ page, site }, use) => {
      const faults = [];
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("request", (request) => /^http/.test(request.url()) && !request.url().startsWith(site.slice(0, -1)) && faults.push(request.url()));
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  /** Opens a demo's own page and waits for it to run, or to pause if the query says so. */
  open: ({ page }, use) =>
    use(async (id, query = "", route = "demo") => {
      await page.goto(`${route}/${id}/?${query}`);
      const demo = new Demo(page, id);
      await demo.is(/until=|paused=1/.test(query) ? "paused" : "running");
      return demo;
    }),
});

/** What `shape.dat` opens as: the corners that it always had, and the start of its title. */
export const OUTLINE = [
  "2",
  readFileSync(join(import.meta.dirname, "../fixtures/outline-v1.txt"), "utf8").trim().slice(2),
  Buffer.from("A made-up section with a").toString("base64url"),
].join(".");
