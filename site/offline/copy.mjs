// The whole copy: making it, picking it up where it stopped, and removing it. All that is known of it is read from the caches.
/* global SITE */
import { BY_ADDRESS, COPY, LAST, NAMED_BY_CONTENT, VISITS, contents, finishedCopies, olderShelves, put, scope, shelves, worker } from "./shelves.mjs";

const NAME = COPY + SITE.version;
const FETCHES_AT_ONCE = 4;
const PAGE_HEADERS = { "content-type": "text/html; charset=utf-8" };

const channel = new BroadcastChannel(`paperwind ${scope}`);

/** @type {{ stopper: AbortController, ended: Promise<void> } | undefined} */
let underWay;

/** The host answered, but not with the file. */
class Refusal extends Error {}

/** @type {(parcels: Iterable<Parcel>) => number} */
const weigh = (parcels) => [...parcels].reduce((sum, { sent }) => sum + sent, 0);

/** @type {(state: CopyReport["state"], missing: Iterable<Parcel>, hasSpare?: boolean) => void} */
function report(state, missing, hasSpare = false) {
  const total = weigh(SITE.parcels);
  channel.postMessage({ state, hasSpare, done: total - weigh(missing), total, bytes: SITE.bytes });
}

/** It looks each time, because any other site on this origin can empty the cache. */
async function missingParcels() {
  const requests = (await caches.has(NAME)) ? await (await caches.open(NAME)).keys() : [];
  const held = new Set(requests.map(({ url }) => url));
  return SITE.parcels.filter((parcel) => !contents(parcel).every((address) => held.has(address)));
}

/** @type {(cache: Cache, parcel: Parcel, signal: AbortSignal) => Promise<void>} */
async function keepParcel(cache, { file, pages }, signal) {
  const address = scope + file;
  const reply = (NAMED_BY_CONTENT.test(file) && (await caches.match(address, BY_ADDRESS))) || (await fetch(address, { cache: "no-cache", signal }));
  if (!reply.ok) throw new Refusal(file);
  if (!pages) return put(cache, address, reply);
  const texts = await reply.json();
  for (const [index, page] of pages.entries()) await cache.put(scope + page, new Response(texts[index], { headers: PAGE_HEADERS }));
}

/**
 * Files from two versions must not be mixed.
 * @param {AbortSignal} signal
 */
async function checkVersion(signal) {
  const reply = await fetch(`${scope}offline.js`, { cache: "no-store", signal });
  if (!reply.ok) throw new Refusal("offline.js");
  if ((await reply.text()).includes(SITE.version)) return;
  await worker.registration.update();
  throw new Error("The site has changed, and its new worker will carry on");
}

/** @type {(missing: Set<Parcel>, signal: AbortSignal, onProgress: () => void) => Promise<void>} */
async function fetchMissing(missing, signal, onProgress) {
  const cache = await caches.open(NAME);
  const queue = [...missing].filter(({ file }) => scope + file !== LAST);
  const keepSome = async () => {
    for (let parcel; (parcel = queue.shift()); ) {
      await keepParcel(cache, parcel, signal);
      missing.delete(parcel);
      onProgress();
    }
  };
  await checkVersion(signal);
  for (const lane of await Promise.allSettled(Array.from({ length: FETCHES_AT_ONCE }, keepSome))) {
    if (lane.status === "rejected") throw lane.reason;
  }
  await checkVersion(signal);
  for (const last of missing) await keepParcel(cache, last, signal);
}

/** The scripts of the version before stay, because a page that is still open may yet ask for them. */
async function forgetOldCopies() {
  const [before, ...older] = await olderShelves(COPY);
  await Promise.all(older.map((name) => caches.delete(name)));
  if (!before) return;
  const cache = await caches.open(before);
  await Promise.all((await cache.keys()).filter(({ url }) => !NAMED_BY_CONTENT.test(url)).map((request) => cache.delete(request, BY_ADDRESS)));
}

/** @type {(error: unknown) => CopyReport["state"]} */
function setback(error) {
  if (error instanceof Refusal || error instanceof SyntaxError) return "refused";
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "cut";
}

/** @param {AbortSignal} signal */
async function complete(signal) {
  if ((await shelves(COPY)).length === 0) return report("none", SITE.parcels);
  const missing = new Set(await missingParcels());
  const hasSpare = (await finishedCopies()).some((name) => name !== NAME);
  try {
    if (missing.size > 0) {
      await fetchMissing(missing, signal, () => report("copying", missing, hasSpare));
      const lost = await missingParcels();
      if (lost.length > 0) return report("cut", lost);
    }
    await forgetOldCopies();
    report("ready", []);
  } catch (error) {
    if (!signal.aborted) report(setback(error), missing, hasSpare);
  }
}

/** Tells the pages how the copy stands and, if one is wanted, fetches what it lacks. */
export function resume() {
  if (!underWay) {
    const stopper = new AbortController();
    underWay = { stopper, ended: complete(stopper.signal).finally(() => (underWay = undefined)) };
  }
  return underWay.ended;
}

export async function keep() {
  await caches.open(NAME);
  await underWay?.ended;
  await resume();
}

/** What visits have kept goes too. */
export async function remove() {
  underWay?.stopper.abort();
  await underWay?.ended;
  await Promise.all([...(await shelves(COPY)), ...(await shelves(VISITS))].map((name) => caches.delete(name)));
  await resume();
}

/** With no worker in charge, another version's copy is only the start of one that nobody has used. */
export async function forgetAbandonedCopies() {
  if (!worker.registration.active) await Promise.all((await olderShelves(COPY)).map((name) => caches.delete(name)));
}
