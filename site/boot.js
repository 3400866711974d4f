// Runs before the first paint, so that the page never flashes the wrong theme or shifts its layout.
import { paperwindDesk } from "./desk.mjs";
import { fetchFirstEngine, named, startFinder } from "./early.mjs";
import { completeCitations, paperwindEdition, paperwindKey } from "./editions.mjs";
import { keepOffline } from "./keeping.mjs";
import { standInForPopovers } from "./notes.mjs";
import { readyForPaper, restoreFromPaper } from "./printing.mjs";

{
  const root = document.documentElement;
  const applyStoredTheme = () => {
    try {
      const theme = localStorage.getItem(paperwindKey("theme.v1"));
      if (theme === "light" || theme === "dark") root.dataset.theme = theme;
    } catch {
      // Storage is blocked, so the system's theme stands.
    }
  };
  applyStoredTheme();
  // Back may restore this page as it was left, though the theme has been changed on another since.
  addEventListener("pageshow", (event) => event.persisted && applyStoredTheme());

  // A still that opens the page is fetched at once, in the one theme that will be shown.
  const theme = root.dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  const href = named(`opening-${theme}`);
  if (href) document.head.append(Object.assign(document.createElement("link"), { rel: "preload", as: "image", fetchPriority: "high", href }));

  // Some mail programs escape the # before a run, and some do so twice.
  const escapedMark = /%(25)?23run(=|%(25)?3D)/i;
  if (escapedMark.test(location.search)) history.replaceState(null, "", location.href.replace(escapedMark, "#run="));

  // A sandbox without allow-same-origin leaves a page no origin, and so no workers.
  if (origin === "null" && location.host) root.classList.add("sandboxed");
  else if (typeof WebAssembly === "object" && typeof OffscreenCanvas === "function") root.classList.add("live");
  if (/[?&;]frame=(figure|picture)/i.test(location.search)) root.classList.add("lean-asked");
  addEventListener("paperwind-unavailable", () => root.classList.remove("live"));

  // Far blocks may go without their true heights only while nothing can depend on those.
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  root.classList.toggle("at-top", !location.hash && arrival?.type === "navigate");
  for (const name of ["pointerdown", "keydown", "scroll"]) addEventListener(name, () => root.classList.remove("at-top"), { once: true });

  const followSignpost = () => {
    const link = document.getElementById(location.hash.slice(1))?.querySelector(":scope.moved > a");
    if (link instanceof HTMLAnchorElement) location.replace(link.href);
  };
  addEventListener("DOMContentLoaded", followSignpost);
  addEventListener("hashchange", followSignpost);

  // The app is fetched once the words and the first picture are on screen, but never waits long for them.
  const LONGEST_WAIT_MS = 1000;
  const shown = new Promise((then) => {
    setTimeout(then, LONGEST_WAIT_MS);
    const afterPaint = () => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(then)));
    addEventListener("load", () => (document.hidden ? then(undefined) : afterPaint()));
  });
  const isLive = root.classList.contains("live");
  if (isLive) shown.then(fetchFirstEngine);
  // Search results come before the app too.
  const found = isLive && startFinder().catch(() => dispatchEvent(new Event("paperwind-unavailable")));
  const paperwindShown = Promise.all([shown, found]);
  Object.assign(globalThis, { paperwindDesk, paperwindEdition, paperwindKey, paperwindShown });

  keepOffline();
  standInForPopovers();

  // Every citation is in a fold, and the app puts in fresh demos as it takes over.
  addEventListener("DOMContentLoaded", completeCitations);
  addEventListener("toggle", completeCitations, { capture: true });

  addEventListener("beforeprint", readyForPaper);
  addEventListener("afterprint", restoreFromPaper);
}
