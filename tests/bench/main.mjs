// Times the shipped site in Chromium. `docs/performance.md` says what each figure is.
// Arguments: --record; or the parts to run, of solvers, liquidfun, water, workshop, rewind, strain, visit and frames, and for frames any demos.
import { mkdirSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";

import { chromium } from "@playwright/test";

import { loadEngines } from "../support/engines.mjs";
import { launchOptions } from "../support/launch.mjs";
import { serveSite } from "../support/server.mjs";
import { timeFrames } from "./frames.mjs";
import { timeLiquidFun } from "./liquidfun.mjs";
import { timeRewind } from "./rewind.mjs";
import { timeSolvers } from "./solvers.mjs";
import { timeUnderStrain } from "./strain.mjs";
import { timeVisit } from "./visit.mjs";
import { timeWater } from "./water.mjs";
import { timeWorkshop } from "./workshop.mjs";

const ROOT = join(import.meta.dirname, "../..");
const PARTS = ["solvers", "liquidfun", "water", "workshop", "rewind", "strain", "visit", "frames"];
const words = process.argv.slice(2);
const isRecorded = words.includes("--record");
const wants = (/** @type {string} */ part) => isRecorded || words.length === 0 || words.includes(part);
const demos = isRecorded ? [] : words.filter((word) => !PARTS.includes(word));
if (!PARTS.some(wants)) throw new Error(`The parts of the benchmark are ${PARTS.join(", ")}`);

const [site, browser] = await Promise.all([serveSite(), chromium.launch(launchOptions)]);
try {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const machine = `Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0]?.model}`.replaceAll(",", "");
  console.log(`${machine}. Keys ending in _us are microseconds; air_solve is the 64 x 48 screened solve.\n`);

  /** @type {Record<string, number>} */
  const results = {};
  const brief = (/** @type {number} */ value) => String(Number(value.toPrecision(value < 10 ? 4 : 3)));
  const report = (/** @type {Record<string, number>} */ more) => {
    for (const [key, value] of Object.entries(more)) console.log(key.padEnd(42), brief(value).padStart(9));
    Object.assign(results, more);
  };
  await loadEngines(page, site.url);
  // First, while the engine's memory has yet to grow.
  if (wants("rewind")) report(await timeRewind(page));
  if (wants("solvers")) report(await timeSolvers(page));
  if (wants("liquidfun")) report(await timeLiquidFun(page));
  if (wants("water")) report(await timeWater(page));
  if (wants("workshop")) report(await timeWorkshop(page));
  if (wants("strain")) report(await timeUnderStrain(site.url));
  if (wants("visit")) report(await timeVisit());
  if (wants("frames")) report(await timeFrames(page, site.url, demos));

  mkdirSync(join(ROOT, "target"), { recursive: true });
  writeFileSync(join(ROOT, "target/bench.json"), `${JSON.stringify(results, null, 2)}\n`);
  if (isRecorded) {
    const rows = Object.entries(results).map(([key, value]) => `${key},${brief(value)},${machine}\n`);
    writeFileSync(join(ROOT, "content/measured/bench.csv"), `key,value,machine\n${rows.join("")}`);
  }
} finally {
  await browser.close();
  site.close();
}
