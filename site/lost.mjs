// For the 404 page: finds the top of the site, and offers the pages whose addresses are most like this one.

const EDITION = /(^|\/)v\/\d+\.\d+\.\d+[^/]*/;

/**
 * The deepest folder of this address that holds the site, as a count of its parts.
 * @param {string[]} parts
 * @returns {Promise<number>}
 */
async function depthOfSite(parts) {
  for (let depth = Math.min(parts.length, 8); depth > 0; depth--) {
    const reply = await fetch(`${location.origin}/${parts.slice(0, depth).join("/")}/data/index.json`).catch(() => null);
    if (reply?.ok && (await reply.json().catch(() => null))?.engine_version) return depth;
  }
  return 0;
}

/**
 * From 0 to 1: how many of their pairs of letters two texts share.
 * @param {string} first
 * @param {string} second
 * @returns {number}
 */
function likeness(first, second) {
  const pairs = (/** @type {string} */ text) => new Set([...`/${text}`].map((letter, at) => letter + (text[at] ?? "/")));
  const [ours, theirs] = [pairs(first), pairs(second)];
  return (2 * [...ours].filter((pair) => theirs.has(pair)).length) / (ours.size + theirs.size);
}

// Some mail programs escape the # before a run, which makes it part of the path.
if (location.pathname.includes("%23run=")) location.replace(location.href.replace("%23run=", "#run="));

const parts = location.pathname.split("/").filter(Boolean);
// An edition may hold only data, so the guesses lead to the latest site.
const folders = parts.slice(0, -1).join("/").split(EDITION)[0];
const depth = await depthOfSite(folders.split("/").filter(Boolean));
document.querySelector("base")?.setAttribute("href", `/${parts.slice(0, depth).map((part) => `${part}/`).join("")}`);

const wanted = parts.slice(depth).join("/").toLowerCase().replace(EDITION, "").replace(/^\/?embed/, "demo");
const guesses = [...document.querySelectorAll("#guesses a")]
  .map((link) => ({ link, score: likeness(wanted, link.getAttribute("href")?.slice(2, -1) ?? "") }))
  .filter(({ score }) => score > 0.4)
  .sort((a, b) => b.score - a.score);
document.getElementById("guesses")?.toggleAttribute("hidden", guesses.length === 0);
for (const { link } of guesses.slice(0, 3)) {
  link.setAttribute("href", link.getAttribute("href") + location.search + location.hash);
  const item = /** @type {HTMLElement} */ (link.parentElement);
  item.hidden = false;
  item.parentElement?.append(item);
}
