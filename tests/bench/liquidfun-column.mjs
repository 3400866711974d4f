import { join } from "node:path";

/**
 * @typedef {{ repeat: (ticks: number) => unknown, mean_height: () => number, free: () => void }} Water
 * @typedef {{ box: [number, number], columns: number, rows: number, spacing: number, substeps: number }} Column
 */

/**
 * A column of LiquidFun's particles, in the corner of a closed box. It runs in the page, so it uses nothing from outside itself.
 * @param {any} b2 LiquidFun
 * @param {Column} column
 * @returns {Water & { recommended: number }}
 */
function column(b2, { box: [width, height], columns, rows, spacing, substeps }) {
  const world = new b2.b2World(new b2.b2Vec2(0, -9.81));
  const ground = world.CreateBody(new b2.b2BodyDef());
  for (const [x, y, halfWidth, halfHeight] of [[-1, 0, 1, 9], [width + 1, 0, 1, 9], [0, -1, 9, 1], [0, height + 1, 9, 1]]) {
    const wall = new b2.b2PolygonShape();
    wall.SetAsBox(halfWidth, halfHeight, new b2.b2Vec2(x, y), 0);
    ground.CreateFixture(wall, 0);
  }
  // At rest, its particles lie three quarters of a diameter apart.
  const [settings, particle] = [new b2.b2ParticleSystemDef(), new b2.b2ParticleDef()];
  settings.radius = spacing / 1.5;
  const system = world.CreateParticleSystem(settings);
  for (let index = 0; index < columns * rows; index++) {
    particle.position.Set(((index % columns) + 0.5) * spacing, (Math.floor(index / columns) + 0.5) * spacing);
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

/**
 * Gives the page `liquidFun(column)`, on the SIMD build.
 * @param {import("@playwright/test").Page} page
 */
export async function loadLiquidFun(page) {
  const folder = join(import.meta.dirname, "node_modules/liquidfun-wasm/dist/es");
  await page.route("**/liquidfun/*", (route) => route.fulfill({ path: join(folder, route.request().url().split("/").at(-1) ?? "") }));
  const address = JSON.stringify(new URL("liquidfun/Box2D.simd.js", page.url()).href);
  await page.evaluate(`import(${address}).then((module) => module.default()).then((b2) => { globalThis.liquidFun = (${column}).bind(null, b2); })`);
}
