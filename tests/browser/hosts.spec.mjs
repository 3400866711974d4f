// An embed as other sites' pages hold it, and video as other browsers record it.
import AxeBuilder from "@axe-core/playwright";

import { listen, serveSite } from "../support/server.mjs";
import { Demo, cli, expect, saved, test as base } from "./fixtures.mjs";

const SANDBOX = "allow-scripts allow-same-origin";

const test = base.extend({
  /** Shows this HTML on a second origin, and gives the demo in its frame. */
  host: async ({ page, faults }, use) => {
    let body;
    const server = await listen((_, response) => {
      response.writeHead(200, { "content-type": "text/html" }).end(`<!doctype html><link rel=icon href=data:,><body style="margin:0">${body}`);
    });
    await use(async (id, html) => {
      body = html;
      await page.goto(server.origin);
      return new Demo(page.frameLocator("iframe"), id);
    });
    server.close();
    // The browser logs what a sandbox stops.
    faults.splice(0, Infinity, ...faults.filter((fault) => !fault.startsWith(server.origin) && !/sandboxed/.test(fault)));
  },
});

const frame = (address, sandbox) => `<iframe src="${address}" sandbox="${sandbox}" width="900" height="820"></iframe>`;

test("from the snippet, Copy works, and Close is in sight in a tall frame and a short one", async ({ page, context, open, host }) => {
  const snippet = await (await (await open("fan", "paused=1")).open("Share")).locator("[name=share-iframe]").inputValue();
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.setViewportSize({ width: 320, height: 480 });
  const short = snippet.replace(/<script.*/, "").replace("720", "200");
  for (const html of [snippet, short]) {
    const fan = await host("fan", `<div style="height:600px"></div>${html}<div style="height:600px"></div>`);
    await fan.is("paused");
    await page.locator("iframe").scrollIntoViewIfNeeded();
    const dialog = await fan.open("Share");
    const close = dialog.getByRole("button", { name: "Close" });
    await expect(close).toBeInViewport({ ratio: 0.99 });
    await dialog.getByRole("button", { name: "Copy" }).first().click();
    await expect(dialog.getByText("Copied.")).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await dialog.locator("[name=share-link]").inputValue());
    for (const block of ["start", "end"]) {
      await page.locator("iframe").evaluate((frame, block) => frame.scrollIntoView({ block }), block);
      await expect(close).toBeInViewport({ ratio: 0.99 });
    }
  }
});

test("in a sandbox, each save and the link out offer something to copy, and dialogs close", async ({ page, site, host }) => {
  const fan = await host("fan", frame(`${site}embed/fan/?until=5&question=Why`, SANDBOX));
  await fan.is("paused");
  const press = (dialog, name) => dialog.getByRole("button", { name, exact: true }).first().click();
  const close = async (dialog) => {
    await press(dialog, "Close");
    await expect(dialog).toHaveCount(0);
  };

  const share = await fan.open("Share");
  await share.getByLabel("Share this run").check();
  await press(share, "Save as a file");
  await expect(share.getByRole("alert")).toContainText("If fan.paperwind was not saved");
  await expect(share.locator("[name=file-text]")).toBeInViewport();
  expect(cli("replay", await share.locator("[name=file-text]").inputValue())).toContain(await fan.hash());
  expect((await new AxeBuilder({ page }).include(["iframe", "dialog"]).analyze()).violations).toEqual([]);
  await close(share);

  const measure = await fan.open("Measure");
  await press(measure, "Export CSV");
  await expect(measure.locator("[name=file-text]")).toHaveValue(new RegExp(`^tick,.*${await fan.hash()}`, "s"));
  await measure.locator("[name=field-format]").selectOption("npy");
  await press(measure, "Export fields");
  await expect(measure.locator("[name=blocked-link]")).toHaveValue(/\/demo\/fan\/\?/);
  await expect(measure.locator(".file-to-copy")).toHaveCount(1);
  await close(measure);

  const capture = await fan.open("Capture");
  await press(capture, "Save PNG");
  await expect.poll(() => capture.getByRole("img", { name: "fan.png" }).evaluate((image) => image.naturalWidth)).toBeGreaterThan(300);
  await press(capture, "Record video");
  await fan.press("Play");
  await fan.waitTicks(20);
  await fan.press("Stop and save the video");
  const film = fan.page.getByRole("dialog", { name: "Your file" });
  await expect(film.locator("video")).toBeVisible();
  await close(film);

  await fan.input("x-value").fill("50");
  await fan.input("x-value").press("Enter");
  await expect(fan.input("x")).toHaveValue("50");
  await fan.root.locator(".elsewhere").click();
  await expect(fan.root.locator("[name=blocked-link]")).toHaveValue(/\/demo\/fan\/\?.*x=50&.*question=Why$/);
});

test("a sandbox that allows downloads and tabs gets them", async ({ page, context, site, host }) => {
  const fan = await host("fan", frame(`${site}embed/fan/?paused=1`, `${SANDBOX} allow-downloads allow-popups`));
  await fan.is("paused");
  const [tab] = await Promise.all([context.waitForEvent("page"), fan.root.locator(".elsewhere").click()]);
  await expect(tab).toHaveURL(/\/demo\/fan\/\?.*paused=1$/);
  await tab.close();
  const dialog = await fan.open("Share");
  expect((await saved(page, () => dialog.getByRole("button", { name: "Save as a file" }).click())).name).toBe("fan.paperwind");
});

for (const sharesFiles of [false, true]) {
  test(`without allow-same-origin, a frame asks for it ${sharesFiles ? "though the host shares its files" : "as a still"}`, async ({ host, faults }) => {
    const site = await serveSite({ headers: sharesFiles ? { "access-control-allow-origin": "*" } : {} });
    const fan = await host("fan", frame(`${site.url}embed/fan/`, "allow-scripts"));
    await fan.is("loading");
    await expect(fan.root.locator(".notice:visible")).toHaveText(/must add allow-same-origin/);
    await expect(fan.root.getByRole("button")).toHaveCount(0);
    site.close();
    faults.length = 0;
  });
}

const [WEBM, MP4] = ["video/webm;codecs=vp8", "video/mp4;codecs=avc1"];
for (const [offered, kind, name] of [[[WEBM], WEBM, "fan.webm"], [[WEBM, MP4], MP4, "fan.mp4"]]) {
  test(`a browser that records ${offered.join(" and ")} is asked for ${kind}, and saves ${name}`, async ({ page, open }) => {
    await page.addInitScript((kinds) => {
      globalThis.MediaRecorder = class extends MediaRecorder {
        static isTypeSupported = (kind) => kinds.includes(kind);
        constructor(stream, options) {
          super(stream);
          globalThis.asked = options.mimeType;
        }
      };
    }, offered);
    const fan = await open("fan");
    await (await fan.open("Capture")).getByRole("button", { name: "Record video" }).click();
    await fan.waitTicks(20);
    const film = await saved(page, () => fan.press("Stop and save the video"));
    expect([await page.evaluate(() => globalThis.asked), film.name]).toEqual([kind, name]);
  });
}
