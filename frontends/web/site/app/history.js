// Keeps one entry in the browser's history for each step away from home, and follows the links in the address.

/** @typedef {import("./loop.js").Loop} Loop */

/** Returns how many steps from home the history's present entry is. */
function depthOfEntry() {
  return Number(history.state?.depth ?? 0);
}

export class BackButton {
  #loop;
  /** The depth of the entry that the history is at. */
  #depth = depthOfEntry();
  /** Whether the history has been told to go back, and has not yet. */
  #isRewinding = false;

  /** @param {Loop} loop */
  constructor(loop) {
    this.#loop = loop;
    addEventListener("popstate", () => this.#arrive());
  }

  /** @param {number} depth How many steps from home the game is. */
  follow(depth) {
    if (this.#isRewinding) {
      return;
    }
    if (depth < this.#depth) {
      this.#isRewinding = true;
      history.go(depth - this.#depth);
    }
    while (this.#depth < depth) {
      this.#depth += 1;
      history.pushState({ depth: this.#depth }, "");
    }
  }

  #arrive() {
    if (history.state === null && location.hash !== "") {
      // A link has been opened in this tab, which adds an entry.
      history.replaceState({ depth: this.#depth + 1 }, "");
    }
    const steps = this.#isRewinding ? 0 : this.#depth - depthOfEntry();
    this.#depth = depthOfEntry();
    this.#isRewinding = false;
    this.#loop.act((game) => {
      takeLink(game);
      for (let step = 0; step < steps; step += 1) {
        game.back();
      }
    });
  }
}

/**
 * Gives the game any link in the address, and takes it out of there, so that a reload does not follow it again.
 * @param {import("./huebox.js").Game} game
 */
export function takeLink(game) {
  if (location.hash !== "") {
    game.followLink(location.href);
    history.replaceState(history.state, "", location.pathname + location.search);
  }
}
