// The same bits in Firefox and WebKit, driven by WebDriver. The everyday tests cover Chromium.
import { execSync, spawn } from "node:child_process";

import { cli, expect, lastCell, savedRun, test } from "../browser/fixtures.mjs";
import { listen } from "../support/server.mjs";

const BROWSERS = {
  Firefox: {
    driver: (port) => ["geckodriver", "--port", port],
    capabilities: () => ({ "moz:firefoxOptions": { binary: execSync("command -v firefox-esr || command -v firefox").toString().trim(), args: ["-headless"] } }),
  },
  WebKit: { driver: (port) => ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`], capabilities: () => ({}) },
};

for (const [name, { driver, capabilities }] of Object.entries(BROWSERS)) {
  test(`${name} replays four recorded runs to the command line's hashes`, async ({ site }) => {
    const free = await listen(() => {});
    free.close();
    const [program, ...args] = driver(new URL(free.origin).port);
    const child = spawn(program, args, { detached: true, stdio: "ignore" });
    const call = async (path, body, method = "POST") => (await (await fetch(free.origin + path, { method, headers: { "content-type": "application/json" }, body: body && JSON.stringify(body) })).json()).value;
    try {
      await expect.poll(() => call("/status", undefined, "GET").catch(() => null)).toBeTruthy();
      const session = await call("/session", { capabilities: { alwaysMatch: capabilities() } });
      expect(session).toHaveProperty("sessionId");
      const inSession = (path, body) => call(`/session/${session.sessionId}/${path}`, body);
      for (const id of ["fan", "playground", "tank", "basin"]) {
        const { file, address } = savedRun(id);
        await inSession("url", { url: site + address });
        const hash = () => inSession("execute/sync", { script: "return document.querySelector('[data-demo]').dataset.hash", args: [] });
        await expect.poll(hash, { message: id, timeout: 120_000 }).toBe(lastCell(cli("replay", file)));
      }
      console.log(`${name} ${session.capabilities.browserVersion} agrees.`);
      await call(`/session/${session.sessionId}`, undefined, "DELETE");
    } finally {
      process.kill(-child.pid);
    }
  });
}
