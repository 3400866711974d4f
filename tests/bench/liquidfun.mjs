// The basin beside LiquidFun, on one dam break.
import { join } from "node:path";

/**
 * Runs in the page.
 * @param {string} address of LiquidFun's SIMD build
 * @returns {Promise<Record<string, number>>}
 */
async function compare(address) {
  const [COLUMNS, ROWS, HEIGHT, BOX, GRAVITY] = [71, 141, 3, 6, 9.81];
  const [TIMED_TICKS, STRETCH, SETTLING_TICKS, MOST_SUBSTEPS, BATCHES] = [120, 5, 480, 64, 7];
  const spacing = HEIGHT / ROWS;
  const idealHeight = (COLUMNS * spacing * HEIGHT) / BOX;
  const b2 = await (await import(address)).default();
  const { ColumnBench } = /** @type {any} */ (globalThis).engines.simd;

  /** @typedef {{ repeat: (ticks: number) => unknown, mean_height: () => number, free: () => void }} Water */
  /** @type {(substeps: number) => Water & { recommended: number }} */
  function theirs(substeps) {
    const world = new b2.b2World(new b2.b2Vec2(0, -GRAVITY));
    const ground = world.CreateBody(new b2.b2BodyDef());
    for (const [x, y, halfWidth, halfHeight] of [[-1, 3, 1, 5], [7, 3, 1, 5], [3, -1, 5, 1], [3, 7, 5, 1]]) {
      const wall = new b2.b2PolygonShape();
      wall.SetAsBox(halfWidth, halfHeight, new b2.b2Vec2(x, y), 0);
      ground.CreateFixture(wall, 0);
    }
    // At rest, its particles lie three quarters of a diameter apart.
    const [settings, particle] = [new b2.b2ParticleSystemDef(), new b2.b2ParticleDef()];
    settings.radius = spacing / 1.5;
    const system = world.CreateParticleSystem(settings);
    for (let index = 0; index < COLUMNS * ROWS; index++) {
      particle.position.Set(((index % COLUMNS) + 0.5) * spacing, (Math.floor(index / COLUMNS) + 0.5) * spacing);
      system.CreateParticle(particle);
    }
    return {
      recommended: world.CalculateReasonableParticleIterations(1 / 60),
      repeat(ticks) {
        for (let tick = 0; tick < ticks; tick++) world.Step(1 / 60, 1, 1, substeps);
      },
      mean_height() {
        const places = new Float32Array(b2.HEAPF32.buffer, b2.getPointer(system.GetPositionBuffer()), 2 * system.GetParticleCount());
        return places.reduce((sum, value, index) => sum + (index % 2) * value, 0) / (places.length / 2);
      },
      free: () => b2.destroy(world),
    };
  }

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
  const folder = join(import.meta.dirname, "node_modules/liquidfun-wasm/dist/es");
  await page.route("**/liquidfun/*", (route) => route.fulfill({ path: join(folder, route.request().url().split("/").at(-1) ?? "") }));
  const results = await page.evaluate(compare, new URL("liquidfun/Box2D.simd.js", page.url()).href);
  if (results.liquidfun_shortfall_percent > 5) console.log("LiquidFun's pool was still over 5 % short at 64 substeps, so it was timed there.");
  return results;
}
