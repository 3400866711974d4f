// A visit keeps what it used, and fetches nothing more.
/* global SITE */
import { BY_ADDRESS, LAST, NAMED_BY_CONTENT, VISITS, addressOf, contents, olderShelves, put, standIn } from "./shelves.mjs";

/** The 404 page is kept only by a whole copy. */
const FILES = new Set(SITE.parcels.flatMap(contents).filter((address) => address !== LAST));

/** A page may name a file again while it is being kept. */
const inHand = new Set();

/**
 * Other sites may lie under this one's address.
 * @param {string} address
 */
const isOurs = (address) => FILES.has(address) || FILES.has(standIn(address));

/**
 * @param {string} address
 * @param {Response} reply it is left unread
 */
export async function keepUsed(address, reply) {
  if (reply.status !== 200 || !isOurs(address)) return;
  const twin = reply.clone();
  const cache = await caches.open(VISITS + SITE.version);
  if (NAMED_BY_CONTENT.test(address) && (await cache.match(address, BY_ADDRESS))) return void twin.body?.cancel();
  await put(cache, address, twin);
}

/**
 * What a page loaded before this worker took charge is in the browser's own cache.
 * @param {string[]} urls
 */
export async function keepUsedEarlier(urls) {
  const cache = await caches.open(VISITS + SITE.version);
  // A page does not see what its engines fetch.
  const engines = urls.filter((url) => /\/engine-[^/]+\.js$/.test(url)).map((url) => url.replace(/js$/, "wasm"));
  const keep = async (/** @type {string} */ url) => {
    const address = addressOf(url);
    if (!isOurs(address) || (await cache.match(address, BY_ADDRESS))) return;
    const reply = (NAMED_BY_CONTENT.test(address) && (await caches.match(address, BY_ADDRESS))) || (await fetch(url, { cache: "force-cache" }));
    if (reply.status === 200) await put(cache, address, reply);
  };
  const fresh = [...new Set([...urls, ...engines])].filter((url) => !inHand.has(url));
  for (const url of fresh) inHand.add(url);
  await Promise.allSettled(fresh.map((url) => keep(url).finally(() => inHand.delete(url))));
}

/** The version before stays, because a page that is still open may yet ask for its scripts. */
export async function forgetOldVisits() {
  await Promise.all((await olderShelves(VISITS)).slice(1).map((name) => caches.delete(name)));
}
