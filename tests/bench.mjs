// Times the shipped engines in Chromium. Each figure is the best of several interleaved batches.
import { mkdirSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";

import { chromium } from "@playwright/test";

import { loadEngines } from "./support/engines.mjs";
import { launchOptions } from "./support/launch.mjs";
import { serveSite } from "./support/server.mjs";

/** @typedef {{ engine: "simd" | "scalar", times: number, demo?: [string, string], solve?: [number, boolean], basin?: [number, boolean] }} Case */

/** @type {Record<string, Case>} */
const CASES = {
  air_solve_simd_us: { engine: "simd", times: 3000 },
  air_solve_scalar_us: { engine: "scalar", times: 1000 },
  fan_tick_us: { engine: "simd", times: 150, demo: ["fan", "until=30"] },
  playground_tick_us: { engine: "simd", times: 60, demo: ["playground", "setup=everything&until=240"] },
  // The same page without what blows, burns, smells or walks about, once it has come to rest.
  playground_sleeping_tick_us: { engine: "simd", times: 20000, demo: ["playground", "setup=still-life&until=60"] },
};

for (const grid of [64, 128, 256, 512]) {
  for (const solver of ["multigrid", "sor"]) {
    const times = Math.ceil(1024 / grid / 2);
    CASES[`tank_solve_${solver}_${grid}_us`] = { engine: "simd", times: times * times, solve: [grid, solver === "multigrid"] };
    CASES[`tank_step_${solver}_${grid}_us`] = { engine: "simd", times, demo: ["tank", `grid=${grid}&solver=${solver}&until=4`] };
  }
}

for (const particles of [60, 300, 2000, 10000, 20000]) {
  for (const search of ["hash", "brute"]) {
    const times = Math.ceil(search === "hash" ? 200000 / particles : 1e7 / particles ** 2);
    CASES[`basin_substep_${search}_${particles}_us`] = { engine: "simd", times, basin: [particles, search === "brute"] };
  }
}
CASES.basin_substep_scalar_2000_us = { engine: "scalar", times: 30, basin: [2000, false] };

/**
 * Runs in the page.
 * @param {Record<string, Case>} cases
 * @returns {Record<string, number>} microseconds for one repetition
 */
function measure(cases) {
  const BATCHES = 9;
  const { engines } = /** @type {any} */ (globalThis);
  /** @type {Record<string, number>} */
  const best = {};
  for (let batch = 0; batch < BATCHES; batch++) {
    for (const [key, { engine, times, demo, solve, basin }] of Object.entries(cases)) {
      const { BasinBench, TickBench, TankSolveBench, SolveBench } = engines[engine];
      const bench = demo ? TickBench.load(...demo) : solve ? TankSolveBench.load(...solve) : basin ? BasinBench.load(...basin) : SolveBench.load();
      // A tank's solve uses up its push, so each one is prepared afresh, off the clock.
      let spent = 0;
      for (let round = 0; round < (solve ? times : 1); round++) {
        bench.prepare?.();
        const start = performance.now();
        bench.repeat(solve ? 1 : times);
        spent += performance.now() - start;
      }
      best[key] = Math.min(best[key] ?? Infinity, (spent * 1000) / times);
      bench.free();
    }
  }
  return best;
}

const [site, browser] = await Promise.all([serveSite(), chromium.launch(launchOptions)]);
try {
  const page = await browser.newPage();
  await loadEngines(page, site.url);
  const times = await page.evaluate(measure, CASES);
  const results = {
    ...times,
    air_simd_speedup: times.air_solve_scalar_us / times.air_solve_simd_us,
    playground_sleeping_percent: (100 * times.playground_sleeping_tick_us) / times.playground_tick_us,
    basin_simd_speedup: times.basin_substep_scalar_2000_us / times.basin_substep_hash_2000_us,
    basin_growth: times.basin_substep_hash_20000_us / 10 / times.basin_substep_hash_2000_us,
    air_tick_in_solves: times.fan_tick_us / times.air_solve_simd_us,
  };

  const machine = `Chromium ${browser.version()} on ${cpus()[0]?.model}`.replaceAll(",", "");
  console.log(`${machine}. Keys ending in _us are microseconds.`);
  console.log("air_solve is the 64 x 48 screened solve; air_simd_speedup is scalar wasm over SIMD wasm.\n");
  for (const [key, value] of Object.entries(results)) console.log(key.padEnd(32), String(Number(value.toPrecision(3))).padStart(9));
  const target = join(import.meta.dirname, "../target");
  mkdirSync(target, { recursive: true });
  writeFileSync(join(target, "bench.json"), `${JSON.stringify(results, null, 2)}\n`);
  if (process.argv.includes("--record")) {
    const rows = Object.entries(results).map(([key, value]) => `${key},${Number(value.toPrecision(3))},${machine}\n`);
    writeFileSync(join(import.meta.dirname, "../content/measured/bench.csv"), `key,value,machine\n${rows.join("")}`);
  }
} finally {
  await browser.close();
  site.close();
}
