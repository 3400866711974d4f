// A plain static server with the site under a sub-path, as a school's host might have it.
import { createServer } from "node:http";
import { join } from "node:path";

import serve from "serve-handler";

export const DIST = join(import.meta.dirname, "../../dist");
const SUB_PATH = "/physics/paperwind/";

/**
 * Serves `dist/` on a free loopback port.
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export async function serveSite() {
  const server = createServer((request, response) => {
    const url = new URL(request.url ?? "/", "http://127.0.0.1");
    if (!url.pathname.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    if (!/(\/|\.\w+)$/.test(url.pathname)) {
      return void response.writeHead(301, { location: `${url.pathname}/${url.search}` }).end();
    }
    request.url = url.pathname.slice(SUB_PATH.length - 1).replace(/\/$/, "/index.html");
    void serve(request, response, { public: DIST, cleanUrls: false });
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${port}${SUB_PATH}`, close };
}
