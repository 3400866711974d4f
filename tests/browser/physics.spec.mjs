// What must happen in the four main demos, in the release build.
import { expect, test } from "./fixtures.mjs";

test("fan: 224 after three seconds, flour streams off, less salt, candles in the gust go out", async ({ open }) => {
  const fan = await open("fan", "until=180");
  expect(Math.abs((await fan.read("fastest-wind")) / 224 - 1)).toBeLessThan(0.03);
  expect(await fan.read("flour-moved")).toBeGreaterThan(50);
  expect(await fan.read("salt-moved")).toBeGreaterThan(5);
  expect(await fan.read("salt-moved")).toBeLessThan((await fan.read("flour-moved")) / 2);
  expect(await fan.read("flour-accounted")).toBeCloseTo(100, 3);
  expect(await fan.read("candles-lit")).toBe(3);

  await open("fan", "x=60&y=60&until=180");
  expect([await fan.read("flour-moved"), await fan.read("candles-lit")]).toEqual([0, 5]);
});

test("fan: the flour is seen to land further out", async ({ open, page }) => {
  /** The middle of the pale pixels left of the fan, as a share of the picture's width. */
  const flourCentre = async (query) => {
    const fan = await open("fan", query);
    const picture = (await fan.stage.screenshot()).toString("base64");
    return page.evaluate(async (picture) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${picture}`)).blob());
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const { data, width } = context.getImageData(0, image.height * 0.25, image.width * 0.45, image.height * 0.32);
      const pale = [];
      for (let at = 0; at < data.length / 4; at++) if (data[4 * at] > 150) pale.push(at % width);
      return pale.reduce((sum, x) => sum + x) / pale.length / image.width;
    }, picture);
  };
  expect((await flourCentre("until=0")) - (await flourCentre("until=300"))).toBeGreaterThan(0.05);
});

test("the paper does not show through the first cells of a field", async ({ page, open }) => {
  // The water has the same colours in both themes, and the paper under it does not.
  const corner = async (colorScheme) => {
    await page.emulateMedia({ colorScheme });
    const cavity = await open("cavity", "until=30");
    const [x, y] = await cavity.at(68 / 400, 44 / 320);
    return page.screenshot({ clip: { x, y, width: 80, height: 20 } });
  };
  expect((await corner("light")).equals(await corner("dark"))).toBe(true);
});

test("fan: sand stays put wherever the fan is held", async ({ open }) => {
  for (const aim of ["x=254&y=250", "x=234&y=250", "x=254&y=224", "x=288&y=264"]) {
    expect(await (await open("fan", `${aim}&until=600`)).read("sand-moved")).toBeLessThanOrEqual(1);
  }
  expect(await (await open("fan", "x=254&y=228&tool=dryer&scale=real&until=180")).read("sand-moved")).toBeGreaterThan(5);
});

test("fan: the air sleeps within ten seconds of a release at an edge", async ({ open, page }) => {
  const fan = await open("fan");
  await page.mouse.move(...(await fan.at(0.01, 0.5)));
  await page.mouse.down();
  await fan.waitTicks(90);
  expect(await fan.read("fastest-wind")).toBeGreaterThan(200);
  const released = await fan.tick();
  await page.mouse.up();
  await fan.soon("fastest-wind").toBe(0);
  expect((await fan.tick()) - released).toBeLessThanOrEqual(600);
});

test("push-back: the full correction costs a fifth to a third, and only Gauss-Seidel fails the mirror", async ({ open }) => {
  const demo = await open("push-back", "until=180");
  const usual = await demo.read("fastest-wind");
  expect([await demo.read("mirror-diff"), await demo.read("levels")]).toEqual([0, 4]);

  await open("push-back", "share=1&reach=none&until=180");
  const cut = 1 - (await demo.read("fastest-wind")) / usual;
  expect(cut).toBeGreaterThan(1 / 5);
  expect(cut).toBeLessThan(1 / 3);
  expect([await demo.read("mirror-diff"), await demo.read("levels")]).toEqual([0, 5]);

  await open("push-back", "solver=gauss-seidel&until=180");
  expect(await demo.read("mirror-diff")).toBeGreaterThan(0);
});

test("football: out at 320, still lit at 45, and both tries go on the map", async ({ open }) => {
  const ball = await open("football", "speed=45&until=520");
  expect([await ball.read("lit"), await ball.read("passes"), await ball.read("snuffed")]).toEqual([1, 1, 0]);
  await open("football", "speed=320&until=120");
  expect([await ball.read("lit"), await ball.read("passes"), await ball.read("snuffed")]).toEqual([0, 1, 1]);

  // The cross is the only thing on the map in the text's near-black.
  const crossPixels = () =>
    ball.root.locator(".plot canvas").nth(1).evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((red, at) => at % 4 === 0 && red < 45 && data[at + 1] < 45 && data[at + 3] > 200).length;
    });
  const one = await crossPixels();
  expect(one).toBeGreaterThan(10);
  await ball.input("speed").fill("500");
  await ball.press("Play");
  await expect.poll(crossPixels).toBeGreaterThan(1.6 * one);
});

test("co2: the nearest goes out in about a second, the farthest stays lit, and tilt deepens it there", async ({ open }) => {
  const pool = await open("co2", "until=45");
  expect(await pool.read("lit-26")).toBe(1);
  await open("co2", "until=75");
  expect(await pool.read("lit-26")).toBe(0);
  await open("co2", "until=3600");
  expect(await pool.read("lit-84")).toBe(1);

  const level = await (await open("co2", "until=600")).read("depth-84");
  expect(await (await open("co2", "tilt=0.2&until=600")).read("depth-84")).toBeGreaterThan(level + 2);
});

test("co2: either ingredient alone does nothing", async ({ open }) => {
  for (const missing of ["soda", "vinegar"]) {
    const pool = await open("co2", `${missing}=0&until=300`);
    expect([await pool.read("total"), await pool.read("lit-26")]).toEqual([0, 1]);
  }
});

test("a line that runs through a chart's label is rubbed out behind it", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const canvas = (await open("football", "until=1")).root.locator(".plot canvas").first();
  await canvas.scrollIntoViewIfNeeded();
  // The rule at 50 cells/s meets the words "candle out". This gives the share of its row that is rule, before and among them.
  const shares = () =>
    canvas.evaluate((canvas) => {
      const { width, height } = canvas;
      const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
      const inkAt = (at) => (data[at + 3] < 40 ? " " : data[at] > 200 && data[at + 2] > 170 ? "-" : data[at] > 170 && data[at + 2] < 30 ? "x" : "?");
      const rows = Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => inkAt(4 * (y * width + x))).join(""));
      const parts = rows.map((row) => row.match(/([^x]{100})(x.*x)/)).find((parts) => parts?.[1].includes("-".repeat(50)));
      return parts?.slice(1).map((part) => part.replaceAll(/[^-]/g, "").length / part.length);
    });
  await expect.poll(shares).toEqual([expect.closeTo(1, 0), expect.closeTo(0, 1)]);
});

test("the cylinder shows no Strouhal number before it has one", async ({ open }) => {
  const strouhal = async (query) => (await open("cylinder", query)).root.locator('output[name="strouhal"]');
  await expect(await strouhal("grid=10&until=5")).toHaveText("–");
  await expect(await strouhal("grid=10&until=900")).toHaveText(/^0\.[23]/);
});
