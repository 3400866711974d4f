// A saved picture or video holds every word that the page showed in the picture, on its colour bar and in its message.
import { DEMOS, PHONE, expect, saved, test } from "./fixtures.mjs";

/** @typedef {import("./fixtures.mjs").Demo} Demo */

/** Each canvas notes the words that it has been given since a picture was last drawn on it. */
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const drawing = CanvasRenderingContext2D.prototype;
    const { drawImage, fillText } = drawing;
    drawing.drawImage = function (...args) {
      Object.assign(globalThis, { capture: this.canvas, written: [] });
      drawImage.apply(this, args);
    };
    drawing.fillText = function (text, ...place) {
      const isShadow = this.shadowColor !== "rgba(0, 0, 0, 0)";
      if (this.canvas === globalThis.capture && !isShadow) globalThis.written.push(text);
      fillText.call(this, text, ...place);
    };
  }),
);

/** @param {Demo} demo */
const lettersWritten = (demo) => demo.page.evaluate(() => globalThis.written.join("").replace(/\s/g, ""));

/** @param {Demo} demo */
const lettersShown = (demo) =>
  demo.root.evaluate((figure) => {
    const parts = [".stage", ".scale", ".message"].flatMap((selector) => [...figure.querySelectorAll(selector)]);
    const hints = [...figure.querySelectorAll(".hint")];
    for (const hint of hints) hint.style.display = "none";
    const text = parts.map((part) => part.innerText).join("");
    for (const hint of hints) hint.style.display = "";
    return text.replace(/\s/g, "");
  });

/** @param {Demo} demo */
async function savePicture(demo) {
  const dialog = await demo.open("Capture");
  return (await saved(demo.page, () => dialog.getByRole("button", { name: "Save PNG" }).click())).bytes;
}

/**
 * How far two PNGs differ in their worst square of 8 CSS pixels, from 0 to 255, over as much as both cover.
 * @param {Demo} demo
 * @param {Buffer[]} pictures
 */
const worstDifference = (demo, pictures) =>
  demo.page.evaluate(async (files) => {
    const images = await Promise.all(files.map((file) => createImageBitmap(new Blob([Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0))]))));
    const side = 8 * devicePixelRatio;
    const [columns, rows] = ["width", "height"].map((way) => Math.floor(Math.min(...images.map((image) => image[way])) / side));
    const [one, other] = images.map((image) => {
      const context = new OffscreenCanvas(columns, rows).getContext("2d");
      context.imageSmoothingQuality = "high";
      context.drawImage(image, 0, 0, columns * side, rows * side, 0, 0, columns, rows);
      return context.getImageData(0, 0, columns, rows).data;
    });
    return one.reduce((worst, level, index) => Math.max(worst, Math.abs(level - other[index])), 0);
  }, pictures.map((bytes) => bytes.toString("base64")));

for (const third of [0, 1, 2]) {
  test(`every demo's picture is saved with all its words, part ${third + 1} of 3`, { tag: third ? "@slow" : [] }, async ({ open }) => {
    let worded = 0;
    for (const id of DEMOS.filter((_, index) => index % 3 === third)) {
      const demo = await open(id, "until=2");
      await demo.root.locator("button.capture").dispatchEvent("click");
      await demo.root.getByText("Save PNG").dispatchEvent("click");
      const shown = await lettersShown(demo);
      expect(await lettersWritten(demo), id).toBe(shown);
      worded += shown ? 1 : 0;
    }
    expect(worded).toBeGreaterThan(10);
  });
}

for (const [colorScheme, device, id, query] of [
  ["light", { viewport: { width: 1280, height: 900 } }, "one-cell", "until=1"],
  ["dark", PHONE, "gauge", "until=20"],
  ["light", PHONE, "tunnel", "view=pressure&until=20"],
]) {
  test.describe(() => {
    test.use({ ...device, colorScheme });

    test(`in the ${colorScheme} theme, ${id}?${query} is saved as it looks`, async ({ page, open }) => {
      const demo = await open(id, query);
      const picture = await savePicture(demo);
      await page.keyboard.press("Escape");
      await demo.root.evaluate((figure) => figure.scrollIntoView());
      const boxes = await Promise.all((await demo.root.locator(".stage, .scale").all()).map((part) => part.boundingBox()));
      const clip = { ...boxes[0], height: boxes.reduce((sum, box) => sum + box.height, 0) };
      const differenceWithout = async (hidden) => worstDifference(demo, [picture, await page.screenshot({ clip, style: `${hidden} { visibility: hidden }` })]);
      const [likeness, control] = [await differenceWithout(".hint"), await differenceWithout(".hint, .tag")];
      expect([likeness < 35, control > 50], `${likeness}, and ${control} without its tags`).toEqual([true, true]);
    });
  });
}

test("a cropped picture is saved with only the words that it shows", async ({ open }) => {
  const whole = await lettersShown(await open("one-cell", "until=1"));
  const demo = await open("one-cell", "until=1&crop=0,0,180,150");
  await savePicture(demo);
  const written = await lettersWritten(demo);
  expect([written, written.length > 0, written.length < whole.length]).toEqual([await lettersShown(demo), true, true]);
});

test("a video follows the words as they change, and takes in a message", async ({ page, open }) => {
  const demo = await open("cavity", "grid=16&re=100&paused=1");
  await (await demo.open("Capture")).getByRole("button", { name: "Record video" }).click();
  const [before, size] = [await lettersWritten(demo), () => page.evaluate(() => [globalThis.capture.width, globalThis.capture.height])];
  const firstSize = await size();
  await demo.press("Play");
  await expect(demo.root.locator(".message")).toHaveText(/Settled/);
  await expect.poll(async () => (await lettersWritten(demo)) === (await lettersShown(demo))).toBe(true);
  expect([(await lettersWritten(demo)) === before, await size()]).toEqual([false, firstSize]);

  const film = await saved(page, () => demo.press("Stop and save the video"));
  const played = await page.evaluate(async (file) => {
    const video = Object.assign(document.createElement("video"), { src: URL.createObjectURL(new Blob([Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0))])) });
    await new Promise((resolve, reject) => Object.assign(video, { onloadeddata: resolve, onerror: reject }));
    return [video.videoWidth, video.videoHeight];
  }, film.bytes.toString("base64"));
  const offersMp4 = await page.evaluate(() => MediaRecorder.isTypeSupported("video/mp4;codecs=avc1"));
  expect([film.name, played]).toEqual([offersMp4 ? "cavity.mp4" : "cavity.webm", firstSize]);
});
