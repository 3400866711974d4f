// Copies the site's fonts from their packages into the folder given, with their licences.
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";

import subsetFont from "subset-font";

const packages = join(import.meta.dirname, "node_modules");

/**
 * The press credits these too. One that comes from no package is inside an engine.
 * @type {{ copyright: string, from?: string, files?: string[], subset?: boolean }[]}
 */
const FONTS = JSON.parse(await readFile(join(import.meta.dirname, "fonts.json"), "utf8"));
const LICENCE = await readFile(join(import.meta.dirname, "OFL.txt"), "utf8");

/** The code points that formulas may use. The whole maths font would weigh 400 KB. */
const MATHS = [
  [0x20, 0x7e], // ASCII
  [0xa0, 0xb7], // ±, ·, ¯
  [0xd7, 0xd7], // ×
  [0x391, 0x3c9], // Greek
  [0x2016, 0x2016], // ‖
  [0x2026, 0x2033], // …, primes
  [0x210e, 0x210e], // italic h
  [0x2190, 0x2192], // arrows
  [0x2202, 0x222b], // ∂, ∇, ∑, −, √, ∞, ∫
  [0x2248, 0x2265], // ≈, ≤, ≥
  [0x22c5, 0x22c5], // ⋅
  [0x1d400, 0x1d467], // bold and italic Latin
  [0x1d6fc, 0x1d715], // italic Greek, ∂
];

/**
 * @param {Buffer} font
 * @returns {Promise<Buffer>}
 */
function mathsSubset(font) {
  const points = MATHS.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, at) => first + at));
  return subsetFont(font, String.fromCodePoint(...points), { targetFormat: "woff2" });
}

// The folder appears only once it is whole, so an interrupted run is not mistaken for a finished one.
const out = process.argv[2];
const draft = `${out}.draft`;
await mkdir(draft, { recursive: true });
for (const { copyright, from, files = [], subset } of FONTS) {
  if (!from) continue;
  const family = from.split("/")[1];
  // Some packages name their distributor as the holder. These are the holders that the fonts themselves name.
  await writeFile(join(draft, `${family}-LICENSE.txt`), `Copyright ${copyright}\n\n${LICENCE}`);
  for (const file of files) {
    const font = await readFile(join(packages, from, "files", `${family}-latin-${file}.woff2`));
    await writeFile(join(draft, `${family}-${file}.woff2`), subset ? await mathsSubset(font) : font);
  }
}
await rm(out, { recursive: true, force: true });
await rename(draft, out);
