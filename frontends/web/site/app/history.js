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
  /** The depth of the last entry that there is to go forward to. */
  #furthest = this.#depth;
  /** Whether the history has been told to move, and has not yet. */
  #isMoving = false;
  /** If a page adds an entry with no tap or key since the last Back, Chrome's Back passes over all of its entries. */
  #mayAddEntries = false;

  /** @param {Loop} loop */
  constructor(loop) {
    this.#loop = loop;
    addEventListener("popstate", () => this.#arrive());
    for (const type of ["pointerup", "keydown", "click"]) {
      addEventListener(type, () => this.#notePress(), { capture: true });
    }
  }

  /** @param {number} depth How many steps from home the game is. */
  follow(depth) {
    if (this.#isMoving) {
      return;
    }
    while (this.#mayAddEntries && this.#depth < depth) {
      this.#depth += 1;
      this.#furthest = this.#depth;
      history.pushState({ depth: this.#depth }, "");
    }
    const nearest = Math.min(depth, this.#furthest);
    if (nearest !== this.#depth) {
      this.#isMoving = true;
      history.go(nearest - this.#depth);
    }
  }

  #notePress() {
    this.#mayAddEntries = true;
  }

  #arrive() {
    if (history.state === null && location.hash !== "") {
      // A link has been opened in this tab, which adds an entry.
      this.#furthest = this.#depth + 1;
      history.replaceState({ depth: this.#furthest }, "");
    }
    let stepsBack = 0;
    if (!this.#isMoving) {
      stepsBack = this.#depth - depthOfEntry();
      this.#mayAddEntries = false;
    }
    this.#depth = depthOfEntry();
    this.#isMoving = false;
    this.#loop.act((game) => {
      takeLink(game);
      for (let step = 0; step < stepsBack; step += 1) {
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
