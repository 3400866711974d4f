// The basin beside LiquidFun, on one dam break.
import { loadLiquidFun } from "./liquidfun-column.mjs";

/**
 * Runs in the page.
 * @returns {Record<string, number>}
 */
function compare() {
  const [COLUMNS, ROWS, HEIGHT, BOX] = [71, 141, 3, 6];
  const [TIMED_TICKS, STRETCH, SETTLING_TICKS, MOST_SUBSTEPS, BATCHES] = [120, 5, 480, 64, 7];
  const spacing = HEIGHT / ROWS;
  const idealHeight = (COLUMNS * spacing * HEIGHT) / BOX;
  const { liquidFun } = /** @type {any} */ (globalThis);
  const { ColumnBench } = /** @type {any} */ (globalThis).engines.simd;

  /** @typedef {import("./liquidfun-column.mjs").Water} Water */
  /** @type {(substeps: number) => Water & { recommended: number }} */
  const theirs = (substeps) => liquidFun({ box: [BOX, BOX], columns: COLUMNS, rows: ROWS, spacing, substeps });

  /** How far short of the ideal the pool's depth falls: twice the mean height, over the last two seconds. */
  function shortfall(/** @type {Water} */ water) {
    water.repeat(SETTLING_TICKS - TIMED_TICKS);
    const depths = Array.from({ length: TIMED_TICKS }, () => (water.repeat(1), 2 * water.mean_height()));
    water.free();
    return 1 - depths.reduce((sum, depth) => sum + depth) / depths.length / idealHeight;
  }

  function worstCompression(/** @type {number} */ soundSpeed) {
    const water = ColumnBench.load(COLUMNS, ROWS, soundSpeed);
    const worst = Math.max(...Array.from({ length: TIMED_TICKS }, () => (water.repeat(1), water.compression())));
    water.free();
    return worst;
  }

  let soundSpeed = 18;
  while (worstCompression(soundSpeed) >= 0.03) soundSpeed += 1;

  const probe = theirs(1);
  const { recommended } = probe;
  probe.free();
  const shortfalls = new Map([[recommended, shortfall(theirs(recommended))]]);
  const settles = (/** @type {number} */ substeps) => {
    if (!shortfalls.has(substeps)) shortfalls.set(substeps, shortfall(theirs(substeps)));
    return Number(shortfalls.get(substeps)) <= 0.05;
  };
  let [tooFew, enough] = [0, recommended];
  while (!settles(enough) && enough < MOST_SUBSTEPS) [tooFew, enough] = [enough, Math.min(2 * enough, MOST_SUBSTEPS)];
  while (settles(enough) && enough - tooFew > 1) {
    const middle = Math.floor((tooFew + enough) / 2);
    [tooFew, enough] = settles(middle) ? [tooFew, middle] : [middle, enough];
  }

  const waters = [() => ColumnBench.load(COLUMNS, ROWS, soundSpeed), () => theirs(enough), () => theirs(recommended)];
  // A busy neighbour seldom leaves a whole run alone, so the waters take turns, and each stretch keeps its own best time.
  const stretches = waters.map(() => Array(TIMED_TICKS / STRETCH).fill(Infinity));
  for (let batch = 0; batch < BATCHES; batch++) {
    const loaded = waters.map((load) => load());
    for (let stretch = 0; stretch < TIMED_TICKS / STRETCH; stretch++) {
      loaded.forEach((water, index) => {
        const start = performance.now();
        water.repeat(STRETCH);
        stretches[index][stretch] = Math.min(stretches[index][stretch], performance.now() - start);
      });
    }
    loaded.forEach((water) => water.free());
  }
  const best = stretches.map((times) => (1000 * times.reduce((sum, time) => sum + time)) / TIMED_TICKS);
  return {
    column_tick_us: best[0],
    column_sound_speed: soundSpeed,
    column_compression_percent: 100 * worstCompression(soundSpeed),
    column_shortfall_percent: 100 * shortfall(ColumnBench.load(COLUMNS, ROWS, soundSpeed)),
    liquidfun_tick_us: best[1],
    liquidfun_substeps: enough,
    liquidfun_shortfall_percent: 100 * Number(shortfalls.get(enough)),
    liquidfun_recommended_tick_us: best[2],
    liquidfun_recommended_substeps: recommended,
    liquidfun_recommended_shortfall_percent: 100 * Number(shortfalls.get(recommended)),
    basin_vs_liquidfun: best[1] / best[0],
    basin_vs_liquidfun_recommended: best[2] / best[0],
  };
}

/**
 * @param {import("@playwright/test").Page} page with both engines loaded
 * @returns {Promise<Record<string, number>>}
 */
export async function timeLiquidFun(page) {
  await loadLiquidFun(page);
  const results = await page.evaluate(compare);
  if (results.liquidfun_shortfall_percent > 5) console.log("LiquidFun's pool was still over 5 % short at 64 substeps, so it was timed there.");
  return results;
}
