// A link in the prose gives its demo's opening state and what it names, whatever came before.
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { DIST } from "../support/server.mjs";
import { Demo, PHONE, ROUTES, cli, expect, keptDrawing, keptSettings, nativeHash, ready, tagOf, test } from "./fixtures.mjs";

const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();

async function visit(page, route, id) {
  await page.goto(route);
  await ready(page);
  const demo = new Demo(page, id);
  await demo.stage.scrollIntoViewIfNeeded();
  await demo.is("running");
  return demo;
}

/** In the page: moves every control of a link's demo, presses the link, and pauses a few ticks later. */
async function meddleAndFollow(link) {
  const demo = document.getElementById(link.dataset.drives);
  const until = async (holds) => {
    for (const end = Date.now() + 30_000; !holds(); await new Promise((resolve) => setTimeout(resolve, 4))) {
      if (Date.now() > end) throw new Error(`${link.href} never came to ${holds}`);
    }
  };
  const pause = async () => {
    await until(() => demo.dataset.state !== "loading");
    // A figure in which nothing moves has no Pause button.
    if (demo.dataset.state === "running") demo.querySelector(".stage").dispatchEvent(new KeyboardEvent("keydown", { key: " ", code: "Space", bubbles: true }));
    await until(() => demo.dataset.state === "paused");
  };
  if (demo.dataset.state === "loading") demo.scrollIntoView();
  await pause();

  // Low values keep it quick. Each differs from the one before.
  const change = (control, value, event) => {
    control.value = value;
    control.dispatchEvent(new Event(event, { bubbles: true }));
  };
  for (const slider of demo.querySelectorAll(".controls [type=range]")) {
    change(slider, Number(slider.min) + (slider.value === slider.min ? Number(slider.step) : 0), "input");
  }
  for (const menu of demo.querySelectorAll(".controls select")) change(menu, menu.options[(menu.selectedIndex + 1) % menu.length].value, "change");
  for (const choice of demo.querySelectorAll(".choice")) [...choice.querySelectorAll("input:not(:checked)")].at(-1).click();
  for (const box of demo.querySelectorAll(".switch input")) box.click();
  for (const box of demo.querySelectorAll("[name=text]")) change(box, "Hi", "input");
  demo.querySelector("button.action")?.click();

  link.closest("details")?.setAttribute("open", "");
  link.scrollIntoView({ block: "end" });
  link.focus();
  link.click();
  // The page scrolls in the frame after it takes up the link.
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const isSeen = (element) => {
    const { left, top, width, height } = element.getClientRects()[0];
    return element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
  };
  // A sentence that speaks of a chart must bring one up.
  const sentences = link.parentNode.textContent.split(/(?<=[.?])\s/).filter((sentence) => sentence.includes(link.textContent));
  const sight = link.dataset.see ?? (sentences.every((sentence) => /\bchart/.test(sentence)) && sentences.length ? "0" : null);
  const named = demo.querySelectorAll(".plot")[sight] ?? demo.querySelector(`.controls [name="${sight}"]`);
  const unseen = [demo.querySelector(".stage"), ...(named ? [named] : demo.querySelectorAll(".readouts > label output")), document.activeElement].filter((part) => !isSeen(part));
  await until(() => demo.dataset.state === "running" && (Number(demo.dataset.tick) > 0 || !demo.querySelector("button.pause")));
  await pause();
  const { tick, hash } = demo.dataset;
  const settings = demo.querySelector(".elsewhere, .in-full").search;
  return { query: link.search.slice(1), tick, hash, settings, unseen: unseen.map((part) => part.name || part.className || part.tagName) };
}

test.describe("on a phone", () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 });

  const hasLinks = (route) => readFileSync(join(DIST, route, "index.html"), "utf8").includes("data-sets");
  for (const route of ROUTES.filter((route) => hasLinks(route) && !route.startsWith("embed/"))) {
    test(`each link of /${route} gives what a fresh page gives`, { tag: tagOf(route) }, async ({ page }) => {
      await page.goto(route);
      await ready(page);
      const opening = await page.locator(".demo").evaluateAll((demos) => demos.map((demo) => [demo.id, demo.querySelector(".elsewhere, .in-full").search]));
      for (const link of await page.locator("a[data-sets]").all()) {
        const [id, anchor] = [await link.getAttribute("data-sets"), await link.getAttribute("data-drives")];
        if (!anchor) {
          // It leads to a fresh page, where only the tank would bring stored settings along.
          expect([id === "tank", await link.getAttribute("href")]).toEqual([false, expect.stringContaining(`demo/${id}/?`)]);
          continue;
        }
        const { query, tick, hash, settings, unseen } = await link.evaluate(meddleAndFollow);
        const wanted = new URLSearchParams(Object.fromEntries(opening)[anchor]);
        wanted.delete("rate");
        for (const [name, value] of new URLSearchParams(query)) if (name !== "stop") wanted.set(name, value);
        expect({ settings, hash, unseen }, query).toEqual({ settings: `?${wanted}`, hash: nativeHash(id, `${wanted}&until=${tick}`), unseen: [] });
      }
    });
  }

  test("a link stops once at the figure that it quotes, despite stored settings and a coarse grid", async ({ page, open }) => {
    await (await open("tank")).input("confinement").fill("8");
    const tank = await visit(page, "tank/sliders/", "tank");
    await expect(tank.input("confinement")).toHaveValue("8");
    await tank.soon("cells").toBeLessThan(128);
    await follow(page, "two");
    await tank.is("paused");
    const query = "solver=sor&iterations=2&until=90";
    expect([await tank.tick(), await tank.hash()]).toEqual([90, nativeHash("tank", query)]);
    expect(await tank.read("divergence")).toBe(Number(cli("run", "tank", query).trimEnd().split("\n").at(-1).split(",")[1]));
    await expect(tank.root.locator("output[name=divergence]")).toBeInViewport({ ratio: 1 });
    expect(await keptSettings(page)).toContain("confinement=8");

    await tank.input("grid").fill("32");
    await tank.press("Reset");
    await expect(tank.root).toHaveAttribute("data-tick", "0");
    await tank.press("Play");
    await tank.waitTicks(100);
  });
});

test("a worksheet’s link stops by itself, at the reading that its key gives", async ({ page }) => {
  const football = await visit(page, "teach/football/", "football");
  await follow(page, "160");
  await football.is("paused");
  expect([await football.tick(), await football.hash()]).toEqual([170, nativeHash("football", "speed=160&until=170")]);
  expect(await page.locator("#answers data").allTextContents()).toContain((await football.read("peak")).toFixed(0));
});

test("the focus goes with a link to its demo", async ({ page }) => {
  const pool = await visit(page, "air/gases/", "co2");
  await page.getByRole("link", { name: "Tilt the page" }).press("Enter");
  await expect(pool.input("tilt")).toHaveValue("0.2");
  const scroll = await page.evaluate(() => scrollY);
  await expect(pool.stage).toBeFocused();
  await page.keyboard.press("Space");
  await pool.is("paused");
  expect(await page.evaluate(() => scrollY)).toBe(scroll);
});

test("a link puts the saved drawing aside, until the reader brings it back", async ({ page }) => {
  const tank = await visit(page, "tank/equations/", "tank");
  const draw = async (tool, across) => {
    await tank.stage.press(tool);
    await tank.drag([across, 0.3], [across + 0.1, 0.3]);
  };
  const drawing = async () => (await keptDrawing(page)) ?? "";
  const sources = (await tank.read("sources")) + 1;
  await draw("5", 0.4);
  await expect.poll(drawing).toContain(";");
  const mine = await drawing();

  await follow(page, "a jet aimed at a wall");
  await tank.soon("sources").toBe(1);
  await draw("3", 0.2);
  expect(await drawing()).toBe(mine);
  await tank.press("Bring it back");
  await tank.soon("sources").toBe(sources);
  await expect(tank.root.locator("select[name=preset]")).toHaveValue("ink-jets");

  await follow(page, "a jet aimed at a wall");
  await tank.soon("sources").toBe(1);
  await draw("3", 0.2);
  await tank.root.locator("select[name=preset]").selectOption("lid-stir");
  expect(await drawing()).toBe(mine);
});
