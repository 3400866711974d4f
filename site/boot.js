// Runs before the first paint, so that the page never flashes the wrong theme or shifts its layout.
{
  const root = document.documentElement;
  try {
    const theme = localStorage.getItem("paperwind.theme.v1");
    if (theme === "light" || theme === "dark") root.dataset.theme = theme;
  } catch {
    // Storage is blocked, so the system's theme stands.
  }

  if (typeof WebAssembly === "object" && typeof OffscreenCanvas === "function") root.classList.add("live");
  addEventListener("paperwind-unavailable", () => root.classList.remove("live"));

  /** @type {HTMLDetailsElement[]} */
  let folded = [];
  addEventListener("beforeprint", () => {
    folded = [...document.querySelectorAll("details")].filter((details) => !details.open);
    folded.forEach((details) => (details.open = true));
  });
  addEventListener("afterprint", () => folded.forEach((details) => (details.open = false)));
}
