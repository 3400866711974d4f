// Times the solvers. Each figure is the best of several interleaved batches.

/**
 * What makes a bench, in one of the engines; its arguments; and how often to repeat it.
 * @typedef {{ engine: "simd" | "scalar", bench: string, args: unknown[], times: number }} Case
 */

/** @type {(bench: string, times: number, ...args: unknown[]) => Case} */
const simd = (bench, times, ...args) => ({ engine: "simd", bench, args, times });

/** @type {Record<string, Case>} */
const CASES = {
  air_solve_simd_us: simd("Bench.solve", 3000),
  air_solve_scalar_us: { ...simd("Bench.solve", 1000), engine: "scalar" },
  air_sweep_simd_us: simd("Bench.sweep", 30000),
  fan_tick_us: simd("Bench.tick", 150, "fan", "until=30"),
  tank_tick_us: simd("Bench.tick", 60, "tank", "grid=128&until=300"),
  smoke_tick_us: simd("Bench.tick", 60, "smoke", "until=300"),
  tunnel_tick_us: simd("Bench.tick", 60, "tunnel", "until=30"),
  playground_tick_us: simd("Bench.tick", 60, "playground", "setup=everything&until=240"),
  // The same page without what blows, burns, smells or walks about, once it has come to rest.
  playground_sleeping_tick_us: simd("Bench.tick", 20000, "playground", "setup=still-life&until=60"),
  basin_substep_scalar_2000_us: { ...simd("Bench.substep", 30, 2000, false), engine: "scalar" },
};
for (const grid of [64, 128, 256, 512]) {
  for (const solver of ["multigrid", "sor"]) {
    CASES[`tank_step_${solver}_${grid}_us`] = simd("Bench.tick", 1024 / grid, "tank", `grid=${grid}&solver=${solver}&until=4`);
  }
}
for (const grid of [128, 512]) CASES[`tank_flow_${grid}_us`] = simd("Bench.flow", 2048 / grid, `grid=${grid}&until=20`);
for (const particles of [60, 300, 2000, 10000, 20000]) {
  for (const search of ["hash", "brute"]) {
    const times = Math.ceil(search === "hash" ? 200000 / particles : 1e7 / particles ** 2);
    CASES[`basin_substep_${search}_${particles}_us`] = simd("Bench.substep", times, particles, search === "brute");
  }
}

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
    for (const [key, { engine, bench: name, args, times }] of Object.entries(cases)) {
      const [kind, maker] = name.split(".");
      const bench = engines[engine][kind][maker](...args);
      const start = performance.now();
      bench.repeat(times);
      best[key] = Math.min(best[key] ?? Infinity, ((performance.now() - start) * 1000) / times);
      bench.free();
    }
  }
  return best;
}

/**
 * @param {import("@playwright/test").Page} page with both engines loaded
 * @returns {Promise<Record<string, number>>}
 */
export async function timeSolvers(page) {
  const us = await page.evaluate(measure, CASES);
  return {
    ...us,
    air_simd_speedup: us.air_solve_scalar_us / us.air_solve_simd_us,
    air_solve_in_sweeps: us.air_solve_simd_us / us.air_sweep_simd_us,
    playground_sleeping_percent: (100 * us.playground_sleeping_tick_us) / us.playground_tick_us,
    tank_flow_growth: us.tank_flow_512_us / 16 / us.tank_flow_128_us,
    tunnel_chords_per_second: (1e6 * Number(await page.evaluate("engines.simd.chords_a_tick()"))) / us.tunnel_tick_us,
    basin_simd_speedup: us.basin_substep_scalar_2000_us / us.basin_substep_hash_2000_us,
    basin_growth: us.basin_substep_hash_20000_us / 10 / us.basin_substep_hash_2000_us,
  };
}
