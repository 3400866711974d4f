import { expect, test } from "../browser/fixtures.mjs";

const MINUTES = Number(process.env.SOAK_MINUTES ?? 10);

/** Wasm memory never shrinks, so its size is the most that was ever needed. */
const watchMemory = `{
  const start = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...args) => {
    const made = await start(...args);
    globalThis.memory ??= made.instance.exports.memory;
    return made;
  };
}`;

test("memory is flat over ten minutes of play", async ({ page, context, open }) => {
  await page.addInitScript(watchMemory);
  await context.route("**/engine-*.js", async (route) => route.fulfill({ contentType: "text/javascript", body: watchMemory + (await (await route.fetch()).text()) }));
  const play = await open("playground", "setup=everything");
  const session = await context.newCDPSession(page);
  const megabytes = async () => {
    await session.send("HeapProfiler.collectGarbage");
    const wasm = [page, page.workers()[0]].map((holder) => holder.evaluate(() => globalThis.memory.buffer.byteLength));
    const bytes = [(await session.send("Runtime.getHeapUsage")).usedSize, ...(await Promise.all(wasm))];
    return bytes.map((count) => count / 1e6);
  };
  const readings = [];
  for (let stroke = 0, fifth = 1, start = Date.now(); fifth <= 5; stroke++) {
    const place = (turn) => [0.5 + 0.4 * Math.sin(turn), 0.5 + 0.4 * Math.sin(1.7 * turn)];
    await play.drag(place(stroke), place(stroke + 2));
    await page.waitForTimeout(500);
    if (stroke % 20 === 19) await play.press("Tidy");
    if (Date.now() - start > (fifth * MINUTES * 60_000) / 5) readings[fifth++ - 1] = await megabytes();
  }
  console.log(`After ${await play.tick()} ticks. Megabytes of the page's heap, its wasm and the worker's wasm:`, readings);
  // The worker keeps the gestures so far, for sharing, and those are capped.
  readings[4].forEach((last, part) => expect(last).toBeLessThan(1.1 * readings[0][part] + 1));
});
