// Release 0.1.0, built from its commit, as an edition of this site.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

import { expect, test } from "@playwright/test";

import { Demo, keepWholeSite } from "../browser/fixtures.mjs";
import { serveSite } from "../support/server.mjs";

const ROOT = resolve(import.meta.dirname, "../..");
const ARCHIVE = join(ROOT, "target/editions/paperwind-0.1.0.tar.gz");
const run = (program, args, env) => execFileSync(program, args, { cwd: ROOT, env: { ...process.env, ...env }, maxBuffer: 1e9, stdio: "pipe" });

let folder;

test.beforeAll(() => {
  test.setTimeout(3_600_000);
  if (!existsSync(ARCHIVE)) run("./dev", ["edition", "3d936a6"]);
  folder = mkdtempSync(join(tmpdir(), "paperwind-"));
  mkdirSync(join(folder, "old"));
  run("tar", ["-xzf", ARCHIVE, "-C", join(folder, "old"), "--strip-components=1"]);
  run("./dev", ["build", "--dist", join(folder, "new")], { PAPERWIND_EDITIONS: ARCHIVE });
});
test.afterAll(() => folder && rmSync(folder, { recursive: true }));

test("a run shared from 0.1.0 replays to its own hash in that edition, which is unchanged", async ({ page }) => {
  run("diff", ["--recursive", join(folder, "old"), join(folder, "new/v/0.1.0")]);
  const [before, now] = await Promise.all(["old", "new"].map((name) => serveSite({ root: join(folder, name) })));
  const tank = new Demo(page, "tank");
  await page.goto(`${before.url}demo/tank/?grid=64&viscosity=3`);
  await tank.is("running");
  await tank.drag([0.2, 0.3], [0.8, 0.8]);
  await tank.waitTicks(60);
  await tank.press("Pause");
  await tank.is("paused");
  const original = [await tank.tick(), await tank.hash()];
  const dialog = await tank.open("Share");
  await dialog.getByLabel("Share this run").check();
  await expect(dialog.locator("[name=share-link]")).toHaveValue(/#run=/);
  const address = (await dialog.locator("[name=share-link]").inputValue()).replace(before.url, "");

  await page.goto(now.url + address);
  await expect(page.getByText("it does not end as the original did")).toBeVisible();
  await page.getByRole("link", { name: "Open it in the edition that made it" }).click();
  await expect(page).toHaveURL(`${now.url}v/0.1.0/${address}`);
  await expect(page.getByText("matches the original to the last bit")).toBeVisible();
  expect([await tank.tick(), await tank.hash()]).toEqual(original);
  before.close();
  now.close();
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("0.1.0 and this site each keep their own settings and offline copy", async ({ page }) => {
    const site = await serveSite({ root: join(folder, "new") });
    const tank = new Demo(page, "tank");
    const tops = [site.url, `${site.url}v/0.1.0/`];
    const chosen = [];
    for (const [index, top] of tops.entries()) {
      await page.goto(`${top}demo/tank/?paused=1`);
      await tank.is("paused");
      await tank.input("viscosity").press(["End", "ArrowRight"][index]);
      chosen.push(await tank.input("viscosity").inputValue());
      // 0.1.0 makes its copy unasked.
      if (top === site.url) await keepWholeSite(page, top);
      else await expect(page.locator("html")).toHaveAttribute("data-offline", "ready", { timeout: 90_000 });
    }
    expect(chosen[0]).not.toBe(chosen[1]);
    site.close();
    for (const [index, top] of tops.entries()) {
      await page.goto(`${top}demo/tank/?paused=1`);
      await tank.is("paused");
      await expect(tank.input("viscosity")).toHaveValue(chosen[index]);
    }
  });
});
