// Fetches the desk, and goes on trying until it has it.

const LONGEST_WAIT_MS = 30_000;

/** @type {Promise<Function> | undefined} */
let desk;
/** @type {(() => void)[]} */
const waiting = [];
let tryNow = () => {};

/**
 * @param {string} address
 * @returns {Promise<Function>}
 */
async function load(address) {
  for (let tries = 0; ; tries++) {
    try {
      // A browser remembers an import that failed, by its address.
      const module = await import(tries ? `${address}?try=${tries}` : address);
      await module.default();
      return module.serve;
    } catch {
      for (const tell of waiting.splice(0)) tell();
      await new Promise((then) => setTimeout((tryNow = () => then(undefined)), Math.min(1000 * 2 ** tries, LONGEST_WAIT_MS)));
    }
  }
}

/**
 * Those who wait are served in the order in which they asked.
 * @param {string} address
 * @param {() => void} [onTrouble] called if the next try fails
 * @returns {Promise<Function>} the desk's `serve`
 */
export function paperwindDesk(address, onTrouble) {
  if (onTrouble) waiting.push(onTrouble);
  tryNow();
  return (desk ??= load(address));
}

addEventListener("online", () => tryNow());
