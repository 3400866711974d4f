// An embed in a page from a second origin, with storage blocked.
import { listen } from "../support/server.mjs";
import { expect, nativeHash, test } from "./fixtures.mjs";

for (const width of [320, 1000]) {
  test(`the snippet fits a ${width} px page from another origin, and takes its orders`, async ({ page, open, faults }) => {
    const dialog = await (await open("tank", "grid=48&paused=1")).open("Share");
    await dialog.getByLabel("Start paused").check();
    const snippet = await dialog.locator("[name=share-iframe]").inputValue();
    const listener = `<script>heard = []; addEventListener("message", ({ data }) => heard.push(data))</script>`;
    const host = await listen((_, response) => {
      response.writeHead(200, { "content-type": "text/html" }).end(`<!doctype html><link rel=icon href=data:,><body style="margin:0">${listener}${snippet}`);
    });
    await page.addInitScript(() => Object.defineProperty(globalThis, "localStorage", { get: () => JSON.parse("blocked") }));
    await page.setViewportSize({ width, height: 700 });
    await page.goto(host.origin);

    const last = (type) => page.evaluate((type) => globalThis.heard.findLast((data) => data.type === `paperwind.${type}`), type);
    const send = (type, more) => page.evaluate((data) => frames[0].postMessage(data, "*"), { type: `paperwind.${type}`, ...more });
    const read = async () => (await send("read", { id: 7 }), last("state"));
    await expect.poll(() => last("ready")).toEqual({ type: "paperwind.ready", demo: "tank" });
    const overflow = () => page.frames()[1].evaluate(() => [document.documentElement.scrollWidth - innerWidth, document.documentElement.scrollHeight - innerHeight]);
    await expect.poll(overflow).toEqual([0, 0]);
    expect(Number(await page.locator("iframe").getAttribute("height"))).toBe((await last("height")).height);

    await send("set", { values: { viscosity: 9, preset: "vortex-pair" } });
    await send("step");
    await expect.poll(read).toMatchObject({ id: 7, tick: 1, readouts: { cells: 48 }, hash: nativeHash("tank", "grid=48&viscosity=9&preset=vortex-pair&until=1") });
    await send("set", { values: { viscosity: 1e9 } });
    await expect.poll(async () => (await last("error"))?.message).toContain("from 0 to 30");
    for (const [order, state] of Object.entries({ play: "running", pause: "paused" })) {
      await send(order);
      await expect.poll(read).toMatchObject({ state });
    }
    const back = page.frameLocator("iframe").getByRole("link", { name: "The tank, on Paperwind" });
    await expect(back).toHaveAttribute("href", /demo\/tank\/\?.*viscosity=9/);
    await expect(page.frameLocator("iframe").getByRole("alert")).toHaveCount(0);
    host.close();
    faults.splice(0, Infinity, ...faults.filter((fault) => !fault.startsWith(host.origin)));
  });
}
