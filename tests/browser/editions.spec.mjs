// Editions under v/, with copies of this very site standing in for other releases. The real 0.1.0 is in verify/.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

import { addEditions, pressWith } from "../support/pressed.mjs";
import { DIST, serveSite } from "../support/server.mjs";
import { Demo, expect, keepWholeSite, ready, savedRun, test } from "./fixtures.mjs";

const { engine_version: VERSION, released: DATE } = JSON.parse(readFileSync(join(DIST, "data/index.json"), "utf8"));
const STORED = JSON.parse(readFileSync(join(import.meta.dirname, "../fixtures/storage-v1.json"), "utf8"));
const OFFER = { name: "Open it in the edition that made it" };

const indexOf = (version) => ({ "data/index.json": JSON.stringify({ engine_version: version }) });

/** Packs these files as `./dev build` would. `fill` may first put others in their folder. */
function pack(archive, files, fill = () => {}) {
  const folder = mkdtempSync(join(tmpdir(), "paperwind-"));
  mkdirSync(join(folder, "paperwind"));
  fill(join(folder, "paperwind"));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, "paperwind", path)), { recursive: true });
    writeFileSync(join(folder, "paperwind", path), text);
  }
  mkdirSync(dirname(archive), { recursive: true });
  execFileSync("tar", ["-c", "--use-compress-program=gzip -1", "-f", archive, "-C", folder, "paperwind"]);
  rmSync(folder, { recursive: true });
}

test("a bad archive stops the build, and says what is wrong with which", ({}, testInfo) => {
  const cases = {
    "not a whole .tar.gz": (file) => writeFileSync(file, "<html>Not Found</html>"),
    "not a whole .tar.gz archive, so": (file) => (pack(file, indexOf("0.1.0")), writeFileSync(file, readFileSync(file).subarray(0, -12))),
    "no paperwind/data/index.json": (file) => pack(file, { "Cargo.toml": "" }),
    "no version such as": (file) => pack(file, indexOf("../up")),
    "holds links": (file) => pack(file, indexOf("0.1.0"), (top) => symlinkSync("data", join(top, "link"))),
    "second archive of 0.1.0": (file) => [file, join(file, "../a.tar.gz")].forEach((copy) => pack(copy, indexOf("0.1.0"))),
  };
  for (const [index, [words, make]] of Object.entries(cases).entries()) {
    const folder = testInfo.outputPath(`case ${index}`);
    mkdirSync(folder, { recursive: true });
    make(join(folder, "old site.tar.gz"));
    expect(() => addEditions(`${folder} site`, folder)).toThrow(new RegExp(`old site.tar.gz .*${words}`));
  }
  expect(() => addEditions(testInfo.outputPath("site"), "nowhere")).toThrow("there is no nowhere");
});

test("a citation has the release's date, and an address that gives the same bytes", async ({ page, context, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("data/#table-grip");
  await ready(page);
  for (const [citation, file] of [[page.locator("#table-grip .citation"), "grip.csv"], [page.locator(".citation").last(), "index.json"]]) {
    const copied = async () => {
      await citation.getByRole("button", { name: "Copy" }).click();
      await expect(citation.getByRole("status")).toHaveText("Copied.");
      return page.evaluate(() => navigator.clipboard.readText());
    };
    const address = `${site}v/${VERSION}/data/${file}`;
    expect(await copied()).toContain(`${DATE}. CC BY 4.0. ${address}`);
    await citation.getByLabel("As BibTeX").check();
    expect(await copied()).toMatch(new RegExp(`^@misc\\{paperwind-[^]*${DATE}[^]*url = \\{${address}\\},\\n\\}$`));
    expect(await (await page.request.get(address)).text()).toBe(readFileSync(join(DIST, "data", file), "utf8"));
  }
});

test("a host without the edition only warns", async ({ page, open }) => {
  await open("tank", "until=1&engine=0.1.0");
  await expect(page.getByText("the run may differ")).toBeVisible();
  await expect(page.getByRole("link", OFFER)).toHaveCount(0);
});

test.describe("a host with editions", () => {
  test.describe.configure({ mode: "default" });
  let folder, root, host;

  test.beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "paperwind-"));
    const archive = (version) => join(folder, "archives", version, "paperwind-site.tar.gz");
    pack(archive("0.1.0"), { ...indexOf("0.1.0"), "index.html": "First", "demo/tank/index.html": "Tank", "demo/fan/index.html": "Fan" });
    pack(archive("0.1.1"), indexOf("0.1.1"));
    pack(archive(VERSION), {}, (top) => cpSync(DIST, top, { recursive: true }));
    root = pressWith(folder, "", join(folder, "archives"));
    host = await serveSite({ root });
  });
  test.afterAll(() => {
    host.close();
    rmSync(folder, { recursive: true });
  });
  test.use({ baseURL: ({}, use) => use(host?.url), faults: [] });

  test("has them unchanged and not nested, and out of its sitemap and offline copy", () => {
    const edition = join(root, "v", VERSION);
    const files = (top) => readdirSync(top, { recursive: true }).filter((file) => !/^v(\/|$)/.test(file)).sort();
    expect(files(edition)).toEqual(files(DIST));
    const differs = (file) => !readFileSync(join(edition, file)).equals(readFileSync(join(DIST, file)));
    expect(files(DIST).filter((file) => /\.\w+$/.test(file) && differs(file))).toEqual([]);
    expect([existsSync(join(edition, "v")), existsSync(join(root, "v/0.1.1/data/index.json"))]).toEqual([false, true]);
    for (const file of ["sitemap.xml", "offline.js"]) expect(readFileSync(join(root, file), "utf8")).not.toMatch(/\bv\/\d/);
  });

  test("offers the one that made a link or a run, if the demo has changed and is in it", async ({ page }) => {
    const offer = page.getByRole("link", OFFER);
    for (const address of ["demo/tank/?until=1&engine=0.1.0#main", savedRun("tank").address]) {
      await page.goto(address);
      await offer.click();
      await expect(page).toHaveURL(`${host.url}v/0.1.0/${address}`);
    }
    for (const [id, version, warnings] of [["fan", "0.1.0", 0], ["smoke", "0.1.0", 1], ["tank", "0.1.1", 1], ["tank", '"]', 1]]) {
      await page.goto(`demo/${id}/?until=1&engine=${version}`);
      await new Demo(page, id).is("paused");
      await expect(page.getByText("the run may differ")).toHaveCount(warnings);
      await expect(offer).toHaveCount(0);
    }
  });

  test("leads from a page that an edition lacks to the latest one", async ({ page }) => {
    await page.goto("v/0.1.1/demo/fan/?until=1");
    await expect(page.locator("#guesses a:visible").first()).toHaveJSProperty("href", `${host.url}demo/fan/?until=1`);
  });

  test("keeps each one's stored data apart, and still opens what 0.1.0 stored at the top", async ({ page }) => {
    const theme = page.getByRole("button", { name: "Dark theme" });
    const tank = new Demo(page, "tank");
    const look = async (top) => {
      await page.goto(`${top}demo/tank/?paused=1`);
      await tank.is("paused");
      return [await tank.hash(), await tank.input("viscosity").inputValue(), await theme.getAttribute("aria-pressed")];
    };
    const change = async () => {
      await tank.input("viscosity").press("ArrowRight");
      await theme.click();
    };
    const asFirstRelease = async (entries) => {
      await page.goto("v/0.1.0/");
      return page.evaluate((entries) => ({ ...Object.assign(localStorage, entries) }), entries);
    };

    const untouched = await look(`v/${VERSION}/`);
    await asFirstRelease(STORED);
    const stored = await look("");
    stored.forEach((value, index) => expect(value).not.toBe(untouched[index]));
    expect(await look(`v/${VERSION}/`)).toEqual(untouched);
    await change();
    const inEdition = await look(`v/${VERSION}/`);
    expect(inEdition).not.toEqual(untouched);
    expect(await look("")).toEqual(stored);

    await change();
    const atTop = await look("");
    expect(atTop).not.toEqual(stored);
    expect((await asFirstRelease({}))["paperwind.tank"]).toBe(STORED["paperwind.tank"]);
    await asFirstRelease({ "paperwind.tank": '{"version":1,"query":"","drawing":null}' });
    expect([await look(""), await look(`v/${VERSION}/`)]).toEqual([atTop, inEdition]);
  });

  test("lets each keep its own offline copy", async ({ browser }) => {
    const site = await serveSite({ root });
    const page = await (await browser.newContext({ serviceWorkers: "allow" })).newPage();
    const tops = [site.url, `${site.url}v/${VERSION}/`];
    for (const top of tops) {
      expect((await page.goto(`${top}about/`)).fromServiceWorker()).toBe(false);
      await keepWholeSite(page, top);
    }
    site.close();
    for (const top of tops) {
      await page.goto(`${top}demo/fan/?until=1`);
      await new Demo(page, "fan").is("paused");
    }
    await page.goto(`${tops[1]}data/`);
    await expect(page.locator(".citation .words").last()).toHaveValue(new RegExp(` ${tops[1]}data/index.json$`));
    await page.context().close();
  });
});
