// Adds offline use to a pressed site: the service worker, its packs of pages, and its panel.
// Arguments: the site's folder, and the browsers that it is built for.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

/** Pages have much in common, so in packs they compress to about half of what they would alone. */
const PAGES_IN_A_PACK = 16;

/** The editions have their own copies, and each still has a small one to stand in for it. */
const LEFT_OUT = /^v\/|^stills\/[^/]+-(light|dark)\.webp$/;

/** A host gzips only these. */
const COMPRESSIBLE = /\.(css|csv|html|js|json|svg|txt|wasm|xml)$/;

const [site, browsers] = process.argv.slice(2);
const read = (/** @type {string} */ file) => readFileSync(join(site, file));
const hash = (/** @type {string | Buffer} */ bytes) => createHash("sha1").update(bytes).digest("hex").slice(0, 16);

/** @type {(source: string) => string} */
const bundle = (source) => execFileSync("esbuild", [source, "--bundle", "--minify", `--target=${browsers}`, "--log-level=error"], { encoding: "utf8" });

/**
 * @param {string[]} files
 * @returns {{ file: string, pages: string[] }}
 */
function pack(files) {
  const texts = JSON.stringify(files.map((file) => String(read(file))));
  const file = `offline/pages-${hash(texts)}.json`;
  writeFileSync(join(site, file), texts);
  return { file, pages: files.map((page) => page.replace("index.html", "")) };
}

/** @param {{ file: string, pages?: string[] }} parcel */
async function measure(parcel) {
  const bytes = read(parcel.file);
  const sent = COMPRESSIBLE.test(parcel.file) ? await promisify(gzip)(bytes) : bytes;
  return { parcel: { ...parcel, sent: sent.length }, size: bytes.length, name: parcel.file + hash(bytes) };
}

writeFileSync(join(site, "offline-panel.js"), bundle("site/offline/panel.mjs"));
const files = readdirSync(site, { recursive: true, encoding: "utf8" })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => !LEFT_OUT.test(file) && statSync(join(site, file)).isFile())
  .sort();

const pages = files.filter((file) => file.endsWith("index.html"));
/** @type {{ file: string, pages?: string[] }[]} */
const parcels = files.filter((file) => !pages.includes(file)).map((file) => ({ file }));
mkdirSync(join(site, "offline"));
while (pages.length > 0) parcels.push(pack(pages.splice(0, PAGES_IN_A_PACK)));

const measured = await Promise.all(parcels.map(measure));
const worker = bundle("site/offline/worker.mjs");
const facts = {
  version: hash(measured.map(({ name }) => name).join()),
  parcels: measured.map(({ parcel }) => parcel),
  bytes: measured.reduce((sum, { size }) => sum + size, 0),
};
writeFileSync(join(site, "offline.js"), `const SITE = ${JSON.stringify(facts)};\n${worker}`);
