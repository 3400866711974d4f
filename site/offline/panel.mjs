// The offline copy's button and progress bar. It is served as offline-panel.js, to the page that has them.
import { ask, listenForReports } from "./asking.mjs";

/** Asking again retries a cut connection, and wakes a worker that the browser has stopped. */
const ASK_AGAIN_MS = 3000;

const panel = /** @type {HTMLElement} */ (document.querySelector(".offline-state"));
const [status, bar, amount, button] = /** @type {[HTMLElement, HTMLProgressElement, HTMLElement, HTMLButtonElement]} */ (
  ["[role=status]", "progress", ".amount", "button"].map((selector) => panel.querySelector(selector))
);

/** @type {CopyReport | undefined} */
let shown;

const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);

/**
 * Its first words, and the rest.
 * @param {CopyReport} report
 * @returns {[string, string]}
 */
function wordsFor({ state, hasSpare, bytes }) {
  const spare = hasSpare ? " The copy that you have works meanwhile." : "";
  const room = `${Math.ceil(bytes / 1e6)} MB`;
  switch (state) {
    case "none":
      return ["No copy yet.", `Once unpacked, it would take up ${room} on this device.`];
    case "copying":
      return [hasSpare ? "Updating." : "Copying.", `You can read on. If you leave, it finishes on your next visit.${spare}`];
    case "cut":
      return ["Waiting for the network.", `The copy will carry on from where it stopped.${spare}`];
    case "full":
      return ["There is no room.", `The copy needs ${room}. Free some space on this device, and reload this page.${spare}`];
    case "refused":
      return ["The server would not send a file.", `Reload this page later, and the copy will carry on.${spare}`];
    case "ready":
      return ["Ready.", "This browser has the whole site, and needs no network."];
  }
}

/** @type {(first: string, rest: string) => void} */
function say(first, rest) {
  // A screen reader would read out the same words again.
  if (status.textContent === `${first} ${rest}`) return;
  status.replaceChildren(Object.assign(document.createElement("strong"), { textContent: first }), ` ${rest}`);
}

/** @param {CopyReport} report */
function show(report) {
  const { state, hasSpare, done, total } = (shown = report);
  panel.dataset.state = state;
  say(...wordsFor(report));
  bar.hidden = amount.hidden = state === "none" || state === "ready";
  bar.value = done / total;
  amount.textContent = `${megabytes(done)} of ${megabytes(total)} MB`;
  const undo = state === "ready" || hasSpare ? "Remove the copy" : "Cancel";
  const label = state === "none" ? `Keep the whole site (${megabytes(total)} MB)` : undo;
  // Safari loses a press on words that are replaced under it.
  if (button.textContent !== label) button.textContent = label;
  button.hidden = false;
}

/** @param {"keep" | "resume" | "remove"} act */
async function send(act) {
  try {
    await ask({ act });
  } catch {
    const cause = isSecureContext ? "It may be in a private window, or set to block sites’ data." : "The site’s address must start with https.";
    say("This browser cannot keep a copy.", cause);
  }
}

button.addEventListener("click", (event) => {
  // The second press of a pair would undo the first.
  if (event.detail > 1 || !shown) return;
  if (shown.state === "none") {
    show({ ...shown, state: "copying" });
    send("keep");
  } else if (navigator.onLine || confirm("You have no network, so the site will stop working. Remove the copy?")) {
    send("remove");
  }
});

say("Looking for a copy.", "");
listenForReports(show);
send("resume");
// While it says Ready, this also notices if the copy has been emptied.
setInterval(() => !document.hidden && ["copying", "cut", "ready"].includes(shown?.state ?? "") && send("resume"), ASK_AGAIN_MS);
