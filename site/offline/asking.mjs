// How a page talks to the service worker.

const top = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=index]")).href;

/**
 * Starts the worker if need be. It fails where workers are not allowed.
 * @param {Errand} errand
 */
export async function ask(errand) {
  const registration = await navigator.serviceWorker.register(`${top}offline.js`);
  if (!registration.active) await navigator.serviceWorker.ready;
  // A new worker waits until the old one is idle, which it never is while pages keep asking it.
  (registration.waiting ?? registration.active)?.postMessage(errand);
}

/** @param {(report: CopyReport) => void} hear */
export function listenForReports(hear) {
  new BroadcastChannel(`paperwind ${top}`).onmessage = ({ data }) => hear(data);
}
