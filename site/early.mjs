// Fetches what the press has named in the page's head, side by side. Left to ask for each other, they would queue.

/** @type {(name: string) => string | undefined} */
export const named = (name) => /** @type {HTMLMetaElement | null} */ (document.querySelector(`meta[name=${name}]`))?.content;

/** @type {(script: string) => string} */
const wasmOf = (script) => script.replace(/js$/, "wasm");

/** Its worker will find it in the browser's cache. */
export function fetchFirstEngine() {
  const script = named("first-engine");
  for (const address of script ? [script, wasmOf(script)] : []) {
    fetch(address, { priority: "low" }).then((reply) => reply.blob()).catch(() => {});
  }
}

/** Settles when the search page has its results. On any other page, that is at once. */
export async function startFinder() {
  const [script, index] = [named("finder"), named("finder-index")];
  if (!script || !index) return;
  const bytes = fetch(index).then((reply) => reply.arrayBuffer()).catch(() => new ArrayBuffer(0));
  const parsed = new Promise((then) => addEventListener("DOMContentLoaded", then));
  const [finder, wasm] = await Promise.all([import(script), fetch(wasmOf(script))]);
  await Promise.all([finder.default({ module_or_path: wasm }), parsed]);
  finder.serve(script.replace(/[^/]+$/, ""), new Uint8Array(await bytes));
}
