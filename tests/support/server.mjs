// A plain static server with the site under a sub-path, as a school's host might have it.
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";

import serve from "serve-handler";

/** The site to test: a copy can be named, for when `./dev serve` keeps replacing dist/. */
export const DIST = process.env.PAPERWIND_DIST ?? join(import.meta.dirname, "../../dist");
const SUB_PATH = "/physics/paperwind/";

/** @type {Record<string, string>} */
export const TEXT_TYPES = { ".html": "text/html; charset=utf-8", ".css": "text/css", ".js": "text/javascript", ".wasm": "application/wasm" };

/**
 * Listens on a free loopback port.
 * @param {import("node:http").RequestListener} answer
 * @returns {Promise<{ origin: string, close: () => void }>}
 */
export async function listen(answer) {
  const server = createServer(answer);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { origin: `http://127.0.0.1:${port}`, close: () => server.close().closeAllConnections() };
}

/**
 * @param {{ root?: string, compresses?: boolean, headers?: Record<string, string>, lets?: (path: string) => boolean }} options the folder,
 * whether to use brotli as most hosts do, headers for every reply, and what sees each request and may cut its connection
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export async function serveSite({ root = DIST, compresses = false, headers = {}, lets = () => true } = {}) {
  const { origin, close } = await listen((request, response) => {
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    const url = new URL(request.url ?? "/", "http://127.0.0.1");
    if (!url.pathname.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    if (!lets(url.pathname.slice(SUB_PATH.length))) return void request.socket.destroy();
    if (!/(\/|\.\w+)$/.test(url.pathname)) {
      return void response.writeHead(301, { location: `${url.pathname}/${url.search}` }).end();
    }
    request.url = url.pathname.slice(SUB_PATH.length - 1).replace(/\/$/, "/index.html");
    // A name too long for the disk is just a missing file.
    request.url = request.url.replace(/([^/]{200})[^/]+/g, "$1");
    const file = join(root, request.url);
    const type = compresses && existsSync(file) && TEXT_TYPES[extname(file)];
    if (!type) return void serve(request, response, { public: root, cleanUrls: false });
    const body = brotliCompressSync(readFileSync(file), { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } });
    response.writeHead(200, { "content-type": type, "content-encoding": "br" }).end(body);
  });
  return { url: origin + SUB_PATH, close };
}
