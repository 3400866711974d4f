// A host as a phone meets it: gzip and GitHub Pages' caching, with every reply sharing one slow line.
import { existsSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { setTimeout as wait } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { DIST, TEXT_TYPES, listen } from "./server.mjs";

/** 1.6 Mbit/s. */
const BYTES_A_MS = 200;
const LATENCY_MS = 150;
const PACKET_BYTES = 2800;

/** @returns {Promise<{ url: string, close: () => void }>} */
export async function serveSlowly() {
  /** @type {Map<string, Buffer>} */
  const bodies = new Map();
  let freeAt = 0;
  const { origin, close } = await listen(async (request, response) => {
    const arrival = wait(LATENCY_MS);
    const file = join(DIST, new URL(request.url ?? "/", "http://127.0.0.1").pathname.replace(/\/$/, "/index.html"));
    if (!existsSync(file)) return void response.writeHead(404).end();
    const type = TEXT_TYPES[extname(file)] ?? (file.endsWith(".svg") ? "image/svg+xml" : undefined);
    const body = bodies.get(file) ?? (type ? gzipSync(readFileSync(file)) : readFileSync(file));
    bodies.set(file, body);
    await arrival;
    response.writeHead(200, { "cache-control": "max-age=600", ...(type && { "content-type": type, "content-encoding": "gzip" }) });
    // Each packet books the line after those before it, so replies take turns. A timer that fires late loses none of it.
    let due = performance.now();
    for (let start = 0; start < body.length && !response.destroyed; start += PACKET_BYTES) {
      const packet = body.subarray(start, start + PACKET_BYTES);
      due = freeAt = Math.max(freeAt, due) + packet.length / BYTES_A_MS;
      await wait(Math.max(0, due - performance.now()));
      response.write(packet);
    }
    response.end();
  });
  return { url: `${origin}/`, close };
}
