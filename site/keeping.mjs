// Every page's side of offline use. The service worker is in offline/.
import { ask } from "./offline/asking.mjs";

/**
 * Where a worker is not allowed, the site simply needs its network.
 * @param {Errand} errand
 */
const offer = (errand) => ask(errand).catch(() => {});

/** Has the worker keep what this page has used, and carry on with a whole copy if the reader asked for one. */
function checkIn() {
  offer({ act: "note", addresses: [location.href, ...performance.getEntriesByType("resource").map(({ name }) => name)] });
  offer({ act: "resume" });
}

/** The browser looks too, but may put it off for as long as the worker is busy. */
function lookForNewVersion() {
  navigator.serviceWorker.getRegistration().then((registration) => registration?.active && registration.update()).catch(() => {});
}

/**
 * Some files set out before the worker takes charge, and arrive after.
 * @param {PerformanceObserverEntryList} list
 */
function noteLateArrivals(list) {
  const unseen = /** @type {PerformanceResourceTiming[]} */ (list.getEntries()).filter(({ workerStart }) => !workerStart);
  if (unseen.length > 0) offer({ act: "note", addresses: unseen.map(({ name }) => name) });
}

/**
 * Chromium sends a download link past the worker, so the page fetches the file itself.
 * @param {MouseEvent} event
 */
async function downloadThroughWorker(event) {
  const link = event.target instanceof Element && event.target.closest("a[download][href^='.']");
  if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented || !navigator.serviceWorker.controller) return;
  event.preventDefault();
  const reply = await fetch(link.href).catch(() => null);
  if (!reply?.ok) return location.assign(link.href);
  const [href, download] = [URL.createObjectURL(await reply.blob()), link.download || link.pathname.split("/").pop()];
  Object.assign(document.createElement("a"), { href, download }).click();
}

export function keepOffline() {
  // In a frame with no origin, even asking for `serviceWorker` throws.
  if (origin === "null" || !navigator.serviceWorker) return;
  addEventListener("click", downloadThroughWorker);
  addEventListener("load", () => {
    if (document.querySelector("main.embed")) return;
    lookForNewVersion();
    checkIn();
    navigator.serviceWorker.addEventListener("controllerchange", checkIn);
    addEventListener("online", () => (lookForNewVersion(), checkIn()));
    new PerformanceObserver(noteLateArrivals).observe({ type: "resource" });
  });
}
