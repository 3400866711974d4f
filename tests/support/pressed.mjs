// The built site with one more page, for what no real page has yet.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

import { DIST } from "./server.mjs";

const ROOT = join(import.meta.dirname, "../..");

/**
 * Unpacks the archives in the folder `editions` under the site's `v/`, as the build does.
 * @param {string} site
 * @param {string} editions
 */
export function addEditions(site, editions) {
  execFileSync(join(ROOT, "dev"), ["add-editions", site], { env: { ...process.env, PAPERWIND_EDITIONS: editions }, stdio: "pipe" });
}

/**
 * Presses the site again in `folder`, with this Markdown at the route `trial/`.
 * @param {string} folder
 * @param {string} markdown
 * @param {string} editions a folder of earlier archives
 * @param {Record<string, string>} settings more of the environment
 * @returns {string} the top of that site
 */
export function pressWith(folder, markdown, editions = "", settings = {}) {
  const [content, site] = [join(folder, "content"), join(folder, "site")];
  cpSync(join(ROOT, "content"), content, { recursive: true });
  // Pages quote the source beside them.
  symlinkSync(join(ROOT, "demos"), join(folder, "demos"));
  writeFileSync(join(content, "pages/trial.md"), `+++\nroute = "trial/"\ntitle = "Trial"\nsummary = "A trial."\n+++\n${markdown}`);

  // The press wants Trunk's shell, which is the home page without what the press put in.
  cpSync(DIST, site, { recursive: true });
  rmSync(join(site, "v"), { recursive: true });
  addEditions(site, editions);
  const shell = readFileSync(join(site, "index.html"), "utf8")
    .replace(/<title>.*?<\/title>/, "<title>Paperwind</title>")
    .replace(/<div id="app">.*<script id="page-data".*?<\/script>/s, '<div id="app"></div>');
  writeFileSync(join(site, "index.html"), shell);
  const profile = readdirSync(DIST).some((file) => file.startsWith("engine-quick")) ? "debug" : "release";
  const press = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/paperwind-press");
  execFileSync(press, [content, join(ROOT, "target/scripts", profile), site], { env: { ...process.env, ...settings }, stdio: "pipe" });
  return site;
}
