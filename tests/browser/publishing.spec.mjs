// What a published site owes to others: its address to a Share button, and credit to what it is built with.
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { pressWith } from "../support/pressed.mjs";
import { DIST } from "../support/server.mjs";
import { ROUTES, expect, test } from "./fixtures.mjs";

test("a site that knows its address offers a browser's Share no other than the one in the bar", ({}, { outputDir }) => {
  const root = pressWith(outputDir, "Words.", "", { PAPERWIND_URL: "https://example.org/wind/" });
  const heads = ROUTES.map((route) => readFileSync(join(root, route, "index.html"), "utf8").split("<body")[0]);
  expect(heads.filter((head) => !head.includes('content="https://example.org/wind/stills/'))).toEqual([]);
  expect(heads.filter((head) => /canonical|og:url|twitter:url/.test(head))).toEqual([]);
});

test("About leads to the notices of the fonts and of the crates in the wasm", async ({ page, request }) => {
  await page.goto("about/");
  await page.getByRole("link", { name: "notices" }).click();
  const full = await (await request.get(await page.getByRole("link", { name: "Every licence in full" }).evaluate((link) => link.href))).text();
  const listed = await page.locator("article").innerText();
  for (const name of ["leptos", "plotters", "qrcodegen", "encoding_rs", "FreeUniversal", "Stephen Wilson", "Adobe", "STIX"]) {
    expect([listed.includes(name), full.includes(name)], name).toEqual([true, true]);
  }
  for (const words of ["Project Nayuki", "WHATWG", "SIL OPEN FONT LICENSE"]) expect(full).toContain(words);
  expect(listed).not.toMatch(/tiny-skia|paperwind-/);
  for (const family of ["source-serif-4", "source-sans-3"]) {
    expect(readFileSync(join(DIST, `fonts/${family}-LICENSE.txt`), "utf8")).toMatch(/^Copyright © [\d–]+ Adobe/);
  }
});
