// Updates the game when something has happened or falls due, and draws it only when its picture has changed.

import { lowerCurtain } from "./page.js";

/**
 * @typedef {import("./huebox.js").Game} Game
 * @typedef {import("./huebox.js").Needs} Needs
 * @typedef {{ draw(): void, follow(needs: Needs): void }} Outputs
 */

export class Loop {
  /** @type {{ game: Game, outputs: Outputs } | null} It is null before the start, and after a crash. */
  #running = null;
  #timer = 0;
  #isFrameRequested = false;
  #isWaking = false;

  /**
   * @param {Game} game
   * @param {Outputs} outputs
   */
  start(game, outputs) {
    this.#running = { game, outputs };
  }

  /**
   * Does something to the game, and updates it at once. So what the game then asks for, such as the clipboard, still
   * counts as a part of the player's tap.
   * @template T
   * @param {(game: Game) => T} action
   */
  act(action) {
    const result = this.read(action);
    this.#update();
    return result;
  }

  /**
   * Calls the game without updating it.
   * @template T
   * @param {(game: Game) => T} action
   */
  read(action) {
    return this.#running ? action(this.#running.game) : undefined;
  }

  /** Updates the game as soon as the present call has returned. */
  wake() {
    if (this.#isWaking) {
      return;
    }
    this.#isWaking = true;
    queueMicrotask(() => {
      this.#isWaking = false;
      this.#update();
    });
  }

  /** @param {unknown} cause */
  crash(cause) {
    console.error(cause);
    this.#running = null;
    lowerCurtain("crashed");
  }

  #update() {
    if (!this.#running) {
      return;
    }
    const needs = this.#running.game.update();
    this.#running.outputs.follow(needs);
    clearTimeout(this.#timer);
    if (needs.redraw && !this.#isFrameRequested) {
      this.#isFrameRequested = true;
      requestAnimationFrame(() => this.#frame());
    }
    // A frame brings an update with it, but a hidden page gets no frames.
    if (needs.updateAfter !== undefined && (!needs.redraw || document.hidden)) {
      this.#timer = setTimeout(() => this.#update(), needs.updateAfter);
    }
    needs.free();
  }

  #frame() {
    // The update before the frame brings it up to the present, and must not ask for another.
    this.#update();
    this.#running?.outputs.draw();
    this.#isFrameRequested = false;
    this.#update();
  }
}
