// The worker's caches, and where to look for a file in them.
/* global SITE */

export const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
export const { scope } = worker.registration;

/** A cache is named by one of these and a version. Any copy, even an empty one, means that the reader wants one. */
export const COPY = `paperwind ${scope} `;
export const VISITS = `paperwind-visits ${scope} `;

/** A copy takes this file last, so one that has it was finished. */
export const LAST = `${scope}404.html`;

export const NAMED_BY_CONTENT = /-[0-9a-f]{12,16}(_bg)?\.\w+$/;

/** A file is the same whoever asks for it, though some hosts send `Vary: Origin`. */
export const BY_ADDRESS = { ignoreVary: true };

/** @type {(parcel: Parcel) => string[]} */
export const contents = ({ file, pages }) => (pages ?? [file]).map((path) => new URL(path, scope).href);

/**
 * The address that a file is kept at, whatever query it was asked for with.
 * @param {string} url
 */
export const addressOf = (url) => url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");

/**
 * A copy has a small picture in place of each still.
 * @param {string} address
 */
export const standIn = (address) => address.replace(`${scope}stills/`, "$&small/");

/**
 * The caches of one kind, newest first.
 * @param {string} kind
 */
export async function shelves(kind) {
  return (await caches.keys()).filter((name) => name.startsWith(kind)).reverse();
}

/**
 * The same, without this version's.
 * @param {string} kind
 */
export async function olderShelves(kind) {
  return (await shelves(kind)).filter((name) => name !== kind + SITE.version);
}

export async function finishedCopies() {
  const names = await shelves(COPY);
  const lasts = await Promise.all(names.map((cacheName) => caches.match(LAST, { ...BY_ADDRESS, cacheName })));
  return names.filter((_, index) => lasts[index]);
}

/**
 * A finished copy comes first, because its pages are sure to find their scripts.
 * @param {string} address
 * @returns {Promise<Response | undefined>}
 */
export async function kept(address) {
  const names = new Set((await Promise.all([finishedCopies(), shelves(VISITS), shelves(COPY)])).flat());
  for (const wanted of new Set([address, standIn(address)])) {
    for (const cacheName of names) {
      const reply = await caches.match(wanted, { ...BY_ADDRESS, cacheName });
      if (reply) return reply;
    }
  }
}

/**
 * A page may not be answered with a reply that was redirected.
 * @type {(cache: Cache, address: string, reply: Response) => Promise<void>}
 */
export const put = (cache, address, reply) => cache.put(address, reply.redirected ? new Response(reply.body, reply) : reply);
