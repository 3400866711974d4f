// This site among the editions on its origin: where each is, and whose stored data is whose.

/** The top of the site that this page belongs to. */
export const home = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=index]")).href;

/** The top of the latest site and, if this page is an edition's, its version. */
const [, latest = home, edition] = home.match(/^(.*\/)v\/(\d+\.\d+\.\d+[\w.+-]*)\/$/) ?? [];

/**
 * @param {string} name
 * @returns {string} its key in local storage
 */
export function paperwindKey(name) {
  return edition ? `paperwind@${edition}.${name}` : `paperwind.${name}`;
}

/**
 * An edition cannot know which others its host has kept, so it offers none.
 * @param {string} version
 * @returns {string | undefined} this very address in that edition, if the host has it
 */
export function paperwindEdition(version) {
  const link = document.querySelector(`link[data-edition="${CSS.escape(version)}"]`);
  return link instanceof HTMLLinkElement && !edition ? link.href + location.search + location.hash : undefined;
}

/** A build that was not told its address leaves it for the page to fill in. */
export function completeCitations() {
  for (const field of /** @type {NodeListOf<HTMLTextAreaElement>} */ (document.querySelectorAll(".citation textarea"))) {
    field.value = field.defaultValue.replace(/([ {])\.\/v\//, (_, before) => `${before}${latest}v/`);
  }
}
