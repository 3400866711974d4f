// A reader's program in the engine, beside the JavaScript that it exports.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { deflateSync } from "node:zlib";

const ROOT = join(import.meta.dirname, "../..");

/**
 * Runs in the page. The two take turns, and each keeps its best time.
 * @param {{ query: string, solver: string }} program
 * @returns {{ ours: number, theirs: number }}
 */
function compare({ query, solver }) {
  const [TICKS, BATCHES] = [100, 9];
  const { Bench } = /** @type {any} */ (globalThis).engines.simd;
  const [bench, tick] = [Bench.tick("workshop", query), new Function(`${solver}; return doTick;`)()];
  const time = (/** @type {() => void} */ work) => {
    const start = performance.now();
    work();
    return (1000 * (performance.now() - start)) / TICKS;
  };
  let [ours, theirs] = [Infinity, Infinity];
  for (let batch = 0; batch < BATCHES; batch++) {
    ours = Math.min(ours, time(() => bench.repeat(TICKS)));
    theirs = Math.min(theirs, time(() => Array.from({ length: TICKS }, tick)));
  }
  bench.free();
  return { ours, theirs };
}

/**
 * @param {import("@playwright/test").Page} page with both engines loaded
 * @returns {Promise<Record<string, number>>}
 */
export async function timeWorkshop(page) {
  const [file, cli] = [join(ROOT, "target/bench-program.txt"), resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/paperwind")];
  const timeOn = (/** @type {string} */ grid) => {
    const text = readFileSync(join(ROOT, "tests/fixtures/program.txt"), "utf8").replace("64 by 48", grid);
    mkdirSync(join(ROOT, "target"), { recursive: true });
    writeFileSync(file, text);
    const exported = execFileSync(cli, ["export", "--program", file, "--to", "js"], { encoding: "utf8" });
    const solver = /<script>(.*?)<\/script>/s.exec(exported)?.[1] ?? "";
    return page.evaluate(compare, { query: `program=1.${deflateSync(text).toString("base64url")}`, solver });
  };
  const [small, usual, large] = [await timeOn("37 by 21"), await timeOn("128 by 96"), await timeOn("256 by 256")];
  return {
    workshop_tick_us: usual.ours,
    workshop_vs_javascript: usual.theirs / usual.ours,
    workshop_small_vs_javascript: small.theirs / small.ours,
    workshop_large_vs_javascript: large.theirs / large.ours,
  };
}
