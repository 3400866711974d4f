// The service worker, which is served as offline.js.
//
// Pages and data come from the network whenever it answers, so a reload gets a new deploy. Scripts and styles
// are named by their content, so they come from any cache that has them.
import { forgetAbandonedCopies, keep, remove, resume } from "./copy.mjs";
import { BY_ADDRESS, LAST, NAMED_BY_CONTENT, addressOf, kept, scope, worker } from "./shelves.mjs";
import { forgetOldVisits, keepUsed, keepUsedEarlier } from "./visits.mjs";

/** Each edition has a worker and a copy of its own. */
const EDITIONS = `${scope}v/`;

/** A network that is silent for this long is taken to be down. */
const PATIENCE_MS = 6000;

/**
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function answer(event) {
  const { request } = event;
  const address = addressOf(request.url);
  // A full disk must not stop a page from loading.
  const used = (/** @type {Response} */ reply) => (event.waitUntil(keepUsed(address, reply).catch(() => {})), reply);
  if (NAMED_BY_CONTENT.test(address)) return used((await caches.match(address, BY_ADDRESS)) ?? (await fetch(request)));

  const cache = ["image", "font"].includes(request.destination) ? request.cache : "no-cache";
  const fresh = fetch(request, { cache }).then(used, () => undefined);
  event.waitUntil(fresh);
  const early = await Promise.race([fresh, new Promise((then) => setTimeout(then, PATIENCE_MS))]);
  if (early && early.status < 500) return early;
  return (await kept(address)) ?? (await fresh) ?? answerLost(request, address);
}

/**
 * With no network, does as a host would.
 * @param {Request} request
 * @param {string} address
 */
async function answerLost(request, address) {
  if (await kept(`${address}/`)) return Response.redirect(`${address}/${new URL(request.url).search}`);
  // Without a whole copy, the page may well exist.
  const lost = request.mode === "navigate" && (await kept(LAST));
  return lost ? new Response(lost.body, { status: 404, headers: lost.headers }) : Response.error();
}

worker.addEventListener("install", (event) => event.waitUntil(forgetAbandonedCopies().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(forgetOldVisits().then(() => worker.clients.claim())));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(scope) && !url.startsWith(EDITIONS)) event.respondWith(answer(event));
});
worker.addEventListener("message", (event) => {
  const errand = /** @type {Errand} */ (event.data);
  event.waitUntil(errand.act === "note" ? keepUsedEarlier(errand.addresses) : { keep, remove, resume }[errand.act]());
});
