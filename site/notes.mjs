// Notes are popovers, which the oldest browsers that the site is built for do not have. This opens them there.

/** @param {Event} event */
function openNote({ target }) {
  if (!(target instanceof Element) || target.closest(".note")) return;
  const id = target.closest("[popovertarget]")?.getAttribute("popovertarget");
  for (const note of document.querySelectorAll(".note")) note.classList.toggle("open", note.id === id && !note.matches(".open"));
}

export function standInForPopovers() {
  if ("popover" in HTMLElement.prototype) return;
  addEventListener("click", openNote);
  addEventListener("keydown", ({ key }) => key === "Escape" && document.querySelector(".note.open")?.classList.remove("open"));
}
