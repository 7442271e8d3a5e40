// Tells the game of the system's preferences and of the tab's comings and goings, and fills the screen when asked.

/** @typedef {import("./loop.js").Loop} Loop */

/**
 * @param {Loop} loop
 * @param {import("./display.js").Display} display
 */
export function followSystem(loop, display) {
  followMedia("(prefers-color-scheme: dark)", (isDark) => loop.act((game) => game.setSystemIsDark(isDark)));
  followMedia("(prefers-reduced-motion: reduce)", (isOn) => loop.act((game) => game.setSystemReducesMotion(isOn)));

  const lookAway = () => loop.act((game) => game.lookAway());
  document.addEventListener("visibilitychange", () => (document.hidden ? lookAway() : display.reportSize()));
  addEventListener("blur", lookAway);
  addEventListener("focus", () => display.reportSize());
  addEventListener("storage", () => loop.act((game) => game.reloadSettings()));
}

/**
 * @param {string} query
 * @param {(matches: boolean) => void} tell
 */
function followMedia(query, tell) {
  const media = matchMedia(query);
  media.addEventListener("change", () => tell(media.matches));
  tell(media.matches);
}

export class FullScreen {
  #loop;
  #isWanted = false;

  /** @param {Loop} loop */
  constructor(loop) {
    this.#loop = loop;
    document.addEventListener("fullscreenchange", () => {
      loop.act((game) => game.setFullScreen(document.fullscreenElement !== null));
    });
  }

  /** @param {boolean} isWanted */
  follow(isWanted) {
    if (isWanted !== this.#isWanted) {
      this.#isWanted = isWanted;
      this.#change().catch(() => this.#refuse());
    }
  }

  async #change() {
    if (this.#isWanted) {
      await document.documentElement.requestFullscreen();
    } else if (document.fullscreenElement) {
      await document.exitFullscreen();
    }
  }

  #refuse() {
    this.#loop.act((game) => {
      game.setFullScreen(false);
      game.warn("full-screen-refused");
    });
  }
}
