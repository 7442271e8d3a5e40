// Fetches the pictures that home does not need, once that is on the screen.

const PACKS = ["scenery.art", "kromatika.art"];
/** How many milliseconds pass before a pack that could not be fetched is asked for again. */
const RETRY_AFTER = 3000;

/**
 * Ends when the game has every pack, however many tries that takes.
 * @param {import("./loop.js").Loop} loop
 */
export async function fetchArt(loop) {
  let hasWarned = false;
  for (const name of PACKS) {
    while (!(await fetchPack(name, loop))) {
      if (!hasWarned) {
        hasWarned = true;
        loop.act((game) => game.warn("art-cannot-be-fetched"));
      }
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
    }
  }
  performance.mark("huebox-whole");
}

/**
 * Returns whether the game has taken a pack.
 * @param {string} name
 * @param {import("./loop.js").Loop} loop
 */
async function fetchPack(name, loop) {
  try {
    const response = await fetch(new URL(name, import.meta.url));
    const bytes = new Uint8Array(await response.arrayBuffer());
    return response.ok && loop.act((game) => game.addArt(bytes));
  } catch {
    return false;
  }
}
