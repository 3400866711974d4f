import { readdirSync } from "node:fs";

import { DIST } from "./server.mjs";

/**
 * The name of a shipped engine, without `.js` or `.wasm`.
 * @param {string} variant such as scalar, simd-lab or simd-air
 * @returns {string}
 */
export function engineName(variant) {
  const file = readdirSync(DIST).find((name) => name.startsWith(`engine-${variant}-`) && name.endsWith(".wasm"));
  if (!file) throw new Error(`dist/ has no ${variant} engine; run ./dev build`);
  return file.replace(/\.wasm$/, "");
}

/**
 * Loads the two shipped engines that hold every demo into a page, as `globalThis.engines.simd` and `.scalar`.
 * @param {import("@playwright/test").Page} page
 * @param {string} siteUrl
 * @returns {Promise<void>}
 */
export async function loadEngines(page, siteUrl) {
  await page.goto(`${siteUrl}about/`);
  const urls = { simd: siteUrl + engineName("simd-lab"), scalar: siteUrl + engineName("scalar") };
  await page.evaluate(async (urls) => {
    const load = async (/** @type {string} */ url) => {
      const script = await (await fetch(`${url}.js`)).text();
      // The last line starts the worker's event loop, which a page has no use for.
      const engine = new Function(`${script.trimEnd().replace(/\n.*$/, "")}\nreturn wasm_bindgen;`)();
      const { memory } = await engine({ module_or_path: `${url}.wasm` });
      return Object.assign(engine, { memory });
    };
    Object.assign(globalThis, { engines: { simd: await load(urls.simd), scalar: await load(urls.scalar) } });
  }, urls);
}
