// Readies the page for paper, and puts it back afterwards.

/** Wider charts get a row to themselves, in CSS pixels. */
const HALF_ROW = 420;
const LONGEST_ADDRESS = 2000;

/** @type {(selector: string) => any[]} */
const all = (selector) => [...document.querySelectorAll(selector)];

/** @type {HTMLDetailsElement[]} */
let folded = [];

export function restoreFromPaper() {
  for (const details of folded.splice(0)) details.open = false;
  for (const copy of all(".on-paper")) copy.remove();
}

export function readyForPaper() {
  restoreFromPaper();
  folded = all("details:not([open])");
  for (const details of folded) details.open = true;
  for (const image of all("img")) image.loading = "eager";
  for (const link of all("a.elsewhere")) link.dataset.address = link.host + link.pathname;

  for (const demo of all(".linked")) {
    const link = demo.querySelector("a.elsewhere");
    const address = link?.href.replace(/\/embed(\/[^/]+\/\?)/, "/demo$1") ?? location.href;
    (link ?? demo).dataset.address = address.length > LONGEST_ADDRESS ? `${address.split("#")[0]} (its run is too long to print)` : address;
    demo.classList.toggle("drawn-dark", getComputedStyle(demo).colorScheme === "dark");
  }
  // Printing changes the theme and the layout, which would have the canvases drawn afresh.
  for (const canvas of all(".linked:is([data-state=running], [data-state=paused]) canvas:not(.readings *)")) {
    const copy = canvas.cloneNode();
    copy.className = canvas.clientWidth > HALF_ROW ? "on-paper whole-row" : "on-paper";
    copy.getContext("2d").drawImage(canvas, 0, 0, copy.width, copy.height);
    canvas.after(copy);
  }
}
