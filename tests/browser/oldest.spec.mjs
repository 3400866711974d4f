// The oldest browsers that the site claims: Chrome 111, Firefox 115 and Safari 16.4.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { DIST } from "../support/server.mjs";
import { expect, test } from "./fixtures.mjs";

const read = (file) => readFileSync(join(DIST, file), "latin1");
const CSS = read(readdirSync(DIST).find((file) => file.endsWith(".css")));

/** All three can parse these, and anything that starts `::-webkit-`. Look a new one up before adding it. */
const KNOWN_TO_ALL = new Set(
  `active after any-link backdrop before checked default disabled empty enabled file-selector-button first-child first-letter first-line
  first-of-type focus focus-visible focus-within hover in-range indeterminate invalid is lang last-child last-of-type link marker modal not
  nth-child nth-last-child nth-last-of-type nth-of-type only-child only-of-type optional out-of-range placeholder placeholder-shown read-only
  read-write required root scope selection target valid visited where`.split(/\s+/),
);

/** At least one of the three lacks each of these. */
const NEWER_IN_SCRIPTS = new RegExp(
  [
    String.raw`\.(show|hide|toggle)Popover\(`,
    String.raw`\.(checkVisibility|startViewTransition|setHTMLUnsafe|moveBefore|toBase64|fromBase64|isSubsetOf|symmetricDifference|toWellFormed)\(`,
    String.raw`\b(Promise\.(withResolvers|try)|(Object|Map)\.groupBy|URL\.(canParse|parse)|AbortSignal\.any|Array\.fromAsync|RegExp\.escape)\b`,
    String.raw`\b(requestIdleCallback|Intl\.Segmenter|scheduler\.yield|Iterator\.from)\b`,
    String.raw`:has\(|:popover-open|:user-(in)?valid`,
  ].join("|"),
  "g",
);

/** A selector list's selectors, each as the pseudo-classes and -elements that could make a browser refuse it. */
function risksOf(list) {
  let plain = list.replace(/"[^"]*"/g, "").replace(/\[[^\]]*\]/g, "");
  // From the inside out. `:is()` and `:where()` forgive what they hold.
  while (plain.includes("(")) {
    plain = plain.replace(/([\w-]*)\(([^()]*)\)/, (_, name, inside) => (["is", "where"].includes(name) ? name : `${name} ${inside.replaceAll(",", " ")} `));
  }
  const risky = (selector) => (selector.match(/(?<=:)[\w-]+/g) ?? []).filter((name) => !KNOWN_TO_ALL.has(name) && !name.startsWith("-webkit-"));
  return plain.split(",").map((selector) => [...new Set(risky(selector))].sort().join());
}

/** A browser drops a whole rule for one selector that it does not know. */
function mixedRules(css) {
  const lists = css.replace(/"[^"]*"/g, '""').match(/[^{};]+(?=\{)/g).filter((list) => !list.trim().startsWith("@"));
  return lists.filter((list) => new Set(risksOf(list)).size > 1);
}

test("no rule lists a newer selector beside one that the oldest browsers need", () => {
  const control = "a:has(b),c{x:y}@media print{d:not(:popover-open),e{x:y}}f:is(g,h:has(i)),j{x:y}k:has(l,m),n:has(o){x:y}";
  expect(mixedRules(control)).toEqual(["a:has(b),c", "d:not(:popover-open),e"]);
  expect(mixedRules(CSS + read("404.html").match(/<style>(.*)<\/style>/s)[1])).toEqual([]);
});

test("a sign that is hidden from screen readers has a plain twin, and no colour needs a newer function", () => {
  const withAlternative = CSS.match(/[^;{]*[;{]content:"[^"]+" ?\/ ?"/g);
  expect(withAlternative.filter((pair) => !pair.startsWith("content:"))).toEqual([]);
  expect(CSS.match(/light-dark\(|\(from |@scope|@container style/g)).toBeNull();
});

test("the scripts and the wasm use nothing newer", () => {
  const inline = [read("index.html"), read("404.html")].flatMap((html) => html.match(/<script( type="module")?>.*?<\/script>/gs));
  const files = readdirSync(DIST).filter((file) => /\.js$|^(desk|paperwind-app)-.*\.wasm$/.test(file));
  expect([inline.length > 2, files.length > 5]).toEqual([true, true]);
  expect([...inline, ...files.map(read)].flatMap((text) => text.match(NEWER_IN_SCRIPTS) ?? [])).toEqual([]);
});

test("without :has() or popovers, a demo does not say that it could not start, and a number opens its note", async ({ page, open }) => {
  const older = CSS.replaceAll(":has(", ":unknown(").replaceAll(":popover-open", ":unknown").replaceAll("position-area", "unknown");
  await page.route("**/*.css", (route) => route.fulfill({ body: Buffer.from(older, "latin1"), contentType: "text/css" }));
  await page.addInitScript(() => delete HTMLElement.prototype.popover);
  const fan = await open("fan");
  await expect(fan.root.locator(".notice:visible")).toHaveCount(0);

  await page.locator("[popover]").evaluateAll((all) => all.forEach((note) => note.removeAttribute("popover")));
  const note = page.locator(".note:visible");
  await expect(note).toHaveCount(0);
  await page.locator("[popovertarget]:visible").first().click();
  await expect(note).toBeInViewport();
  await page.keyboard.press("Escape");
  await expect(note).toHaveCount(0);
});
