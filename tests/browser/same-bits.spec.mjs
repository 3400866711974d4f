import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";

import { engineName, loadEngines } from "../support/engines.mjs";
import { DIST } from "../support/server.mjs";
import { DEMOS, FAMILIES, expect, nativeHash, test } from "./fixtures.mjs";

// These share the tank's solver, which gets its 150 ticks in the tank itself.
const COSTLY = /^(compare-|smoke|letters|cavity|heated|cylinder|taylor|tunnel|convection)/;
const ticks = (id) => (COSTLY.test(id) ? 30 : id.startsWith("chain-") ? 900 : 150);

test("native, scalar wasm and SIMD wasm agree on every scene", async ({ page, site }) => {
  await loadEngines(page, site);
  const variants = [
    ["fan", "tool=slap&seed=9&until=150"],
    ["fan", "tool=hand&until=150"],
    ["push-back", "share=1&reach=none&solver=gauss-seidel&until=150"],
    ["co2", "tilt=0.3&until=600"],
    ["playground", "setup=everything&breeze=20&tilt=0.2&until=600"],
    ["water", "setup=dam&grid=96&tilt=10&transfer=flip&until=300"],
    ["workshop", `program=1.${deflateSync(readFileSync(join(import.meta.dirname, "../fixtures/every-word.txt"))).toString("base64url")}&until=20`],
    ["ladder", "until=1900"],
    ["tunnel", "shape=own&angle=-20&re=300&grid=24&walls=7&until=120"],
    ["basin", "particles=301&search=brute&obstacles=1&tilt=25&until=300"],
  ];
  for (const run of [...DEMOS.map((id) => [id, `until=${ticks(id)}`]), ...variants]) {
    const hashes = await page.evaluate((run) => Object.values(globalThis.engines).map((engine) => engine.run_hash(...run)), run);
    const native = nativeHash(...run);
    expect(hashes, run.join("?")).toEqual([native, native]);
  }
});

test("the SIMD and scalar solvers agree on grids of every parity", async ({ page, site }) => {
  await loadEngines(page, site);
  const shapes = [64, 63, 50, 33, 7].flatMap((width) => [48, 47, 10].map((height) => [width, height]));
  const [simd, scalar] = await page.evaluate(
    (shapes) => Object.values(globalThis.engines).map((engine) => shapes.map((shape) => engine.solve_hash(...shape, 0.08))),
    shapes,
  );
  expect(simd).toEqual(scalar);
  expect(new Set(simd).size).toBe(shapes.length);
});

test("each shipped engine holds SIMD opcodes, and the fallback and the page hold none", () => {
  const simdSums = (file) => {
    const text = spawnSync("wasm-opt", ["--all-features", "--print", join(DIST, file)], { encoding: "utf8", maxBuffer: 1e9 }).stdout;
    expect(text).toContain("f32.add");
    return [text.split("f32x4.add").length - 1, text.includes("v128")];
  };
  for (const name of [...FAMILIES, "lab"]) expect(simdSums(`${engineName(`simd-${name}`)}.wasm`)[0], name).toBeGreaterThan(20);
  expect(simdSums(`${engineName("scalar")}.wasm`)).toEqual([0, false]);
  expect(simdSums(readdirSync(DIST).find((file) => /^paperwind-app.*wasm$/.test(file)))).toEqual([0, false]);
});

for (const variant of ["simd", "scalar"]) {
  test(`a browser that should get the ${variant} engine runs it in a worker, to the native hash`, async ({ page, open }) => {
    if (variant === "scalar") await page.addInitScript(() => (WebAssembly.validate = () => false));
    const fan = await open("fan", "until=150");
    expect(page.workers().map((worker) => worker.url().split("/").at(-1))).toEqual([`${engineName(variant === "simd" ? "simd-air" : variant)}.js`]);
    expect([await fan.tick(), await fan.hash()]).toEqual([150, nativeHash("fan", "until=150")]);
  });
}

test("live play, on a slowed CPU too, reaches the same state as a headless run", async ({ page, open }) => {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 6 });
  const ball = await open("football", "speed=200");
  await ball.waitTicks(60);
  await ball.press("Pause");
  await ball.is("paused");
  expect(await ball.hash()).toBe(nativeHash("football", `speed=200&until=${await ball.tick()}`));
});
