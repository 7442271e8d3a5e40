// The canvas: its size in the screen's own pixels, and a new one whenever its graphics are lost.

import { Graphics } from "./huebox.js";
import { element, lowerCurtain, raiseCurtain } from "./page.js";

/** How many milliseconds pass between tries at getting new graphics. */
const RETRY_AFTER = 1000;

export function hasWebGl2() {
  return document.createElement("canvas").getContext("webgl2") !== null;
}

export class Display {
  /** The canvas's pixels in one of CSS's. */
  scale = 1;
  /** @type {Promise<void>} */
  firstFrame;

  #loop;
  #stage = element("stage");
  /** @type {{ canvas: HTMLCanvasElement, graphics: Graphics } | null} */
  #shown = null;
  #isCurtainDown = true;
  #noteFirstFrame = () => {};

  /** @param {import("./loop.js").Loop} loop */
  constructor(loop) {
    this.#loop = loop;
    this.firstFrame = new Promise((resolve) => {
      this.#noteFirstFrame = resolve;
    });
    new ResizeObserver(() => this.reportSize()).observe(this.#stage);
    this.#followPixelRatio();
  }

  /** Makes a canvas, and returns whether the browser can draw on it. */
  async open() {
    const canvas = document.createElement("canvas");
    canvas.ariaHidden = "true";
    try {
      this.#shown = { canvas, graphics: await Graphics.open(canvas) };
    } catch (error) {
      console.warn(error);
      return false;
    }
    canvas.addEventListener("webglcontextlost", () => this.#replace(canvas));
    this.#stage.prepend(canvas);
    this.reportSize();
    return true;
  }

  /** Tells the game its size, which also tells it that it is in sight. */
  reportSize() {
    const { width, height } = this.#stage.getBoundingClientRect();
    if (!this.#shown || document.hidden || width < 1 || height < 1) {
      return;
    }
    this.scale = Math.min(devicePixelRatio, this.#shown.graphics.largestSide / Math.max(width, height));
    this.#loop.act((game) => game.resize(Math.round(width * this.scale), Math.round(height * this.scale), this.scale));
  }

  /**
   * Returns where an event is, in the canvas's pixels.
   * @param {MouseEvent} event
   * @returns {[number, number]}
   */
  placeOf(event) {
    const { left, top } = this.#stage.getBoundingClientRect();
    return [(event.clientX - left) * this.scale, (event.clientY - top) * this.scale];
  }

  /** @param {import("./huebox.js").Game} game */
  draw(game) {
    if (!this.#shown || this.#shown.canvas.getContext("webgl2")?.isContextLost()) {
      return;
    }
    try {
      game.draw(this.#shown.graphics);
    } catch (error) {
      this.#loop.crash(error);
      return;
    }
    if (this.#isCurtainDown) {
      this.#isCurtainDown = false;
      raiseCurtain();
      performance.mark("huebox-shown");
      this.#noteFirstFrame();
    }
  }

  /**
   * Pauses the game, and tries until a new canvas works.
   * @param {HTMLCanvasElement} lost
   */
  async #replace(lost) {
    this.#shown?.graphics.free();
    this.#shown = null;
    lost.remove();
    this.#loop.act((game) => game.lookAway());
    while (!(await this.open())) {
      this.#isCurtainDown = true;
      lowerCurtain("no-context");
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
    }
  }

  /** A window that is moved to another screen may change its ratio and keep its size. */
  #followPixelRatio() {
    const onChange = () => {
      this.reportSize();
      this.#followPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, { once: true });
  }
}
