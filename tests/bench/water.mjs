// The water beside LiquidFun and the basin, on a big dam break.
import { loadLiquidFun } from "./liquidfun-column.mjs";

/**
 * Runs in the page.
 * @returns {Record<string, number>}
 */
function compare() {
  const [TICKS, STRETCH, BATCHES] = [600, 10, 3];
  const { engines, liquidFun } = /** @type {any} */ (globalThis);
  const { Bench, DamBench } = engines.simd;

  /**
   * The contestants take turns, and each stretch keeps its own best time.
   * @param {(() => any)[]} loaders
   * @param {number} ticks
   */
  function race(loaders, ticks) {
    const results = loaders.map(() => ({ stretches: Array(ticks / STRETCH).fill(Infinity), substeps: 0, particles: 0, volume: 0 }));
    for (let batch = 0; batch < BATCHES; batch++) {
      const loaded = loaders.map((load) => load());
      for (let stretch = 0; stretch < ticks / STRETCH; stretch++) {
        results.forEach((result, index) => {
          const start = performance.now();
          const substeps = loaded[index].repeat(STRETCH);
          result.stretches[stretch] = Math.min(result.stretches[stretch], performance.now() - start);
          if (batch === 0) result.substeps += substeps;
        });
      }
      loaded.forEach((water, index) => Object.assign(results[index], { particles: water.particles?.(), volume: water.volume?.() }));
      loaded.forEach((water) => water.free());
    }
    return results.map((result) => ({ ...result, us: 1000 * result.stretches.reduce((sum, time) => sum + time) }));
  }

  const column = { box: [5.3, 2.9], columns: 206, rows: 153, spacing: 5.3 / 352, substeps: 1 };
  const probe = liquidFun(column);
  const { recommended } = probe;
  probe.free();
  const [ours, theirs] = race([() => DamBench.load(176), () => liquidFun({ ...column, substeps: recommended })], TICKS);
  const [small, large] = race([() => DamBench.load(99), () => DamBench.load(314)], TICKS);
  // Each has 3,200 particles, and is timed until just before its front reaches the end.
  const [basin, water] = race([() => Bench.tick("dam-break", ""), () => Bench.tick("water-dam", "")], 280);
  const each = (/** @type {typeof ours} */ run) => run.us / run.substeps / run.particles;
  return {
    water_tick_us: ours.us / TICKS,
    water_particles: ours.particles,
    water_substeps: ours.substeps / TICKS,
    water_volume_percent: 100 * ours.volume,
    water_liquidfun_tick_us: theirs.us / TICKS,
    water_liquidfun_substeps: recommended,
    water_vs_liquidfun_recommended: theirs.us / ours.us,
    water_growth: each(large) / each(small),
    dam_basin_tick_us: basin.us / 280,
    dam_water_tick_us: water.us / 280,
  };
}

/**
 * @param {import("@playwright/test").Page} page with both engines loaded
 * @returns {Promise<Record<string, number>>}
 */
export async function timeWater(page) {
  await loadLiquidFun(page);
  return page.evaluate(compare);
}
