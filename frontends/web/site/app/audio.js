// Plays the effects, and the music that a worker makes. A browser allows sound only from the player's first tap on.

import { sampleRate } from "./huebox.js";

/** @typedef {{ theme: number, tension: number, volume: number }} Music */

/** The music is made in pieces of this many seconds, and kept this far ahead of what is heard. */
const PIECE_SECONDS = 0.25;
const LEAD_SECONDS = 0.5;
/** Music that has fallen behind starts again this many seconds from now. */
const RESTART_SECONDS = 0.05;
/** Music that is told to stop has faded out after this many seconds. */
const FADE_SECONDS = 2;
/** The device is released after this many milliseconds of silence, which is longer than any note lasts. */
const REST_AFTER = 5000;

export class Sound {
  /** @type {AudioContext | null} */
  #context = null;
  /** @type {Worker | null} */
  #musicWorker = null;
  /** @type {Music | null} */
  #music = null;
  /** By the context's clock, when the music that has been made ends, and when no more need be made. */
  #musicEndsAt = 0;
  #musicFadedAt = 0;
  #isMakingMusic = false;
  #restTimer = 0;

  constructor() {
    for (const type of ["pointerup", "keydown", "click"]) {
      addEventListener(type, () => this.#unlock(), { capture: true });
    }
  }

  /**
   * @param {Float32Array} samples
   * @param {number} gain
   * @param {number} delay In seconds.
   */
  playNote(samples, gain, delay) {
    if (this.#context && samples.length > 0) {
      this.#start(this.#context, [samples], gain, this.#context.currentTime + delay);
    }
  }

  /** @param {Music | null} music */
  setMusic(music) {
    this.#music = music;
    if (!this.#context) {
      return;
    }
    if (music && !this.#musicWorker) {
      this.#musicWorker = new Worker(new URL("music-worker.js", import.meta.url), { type: "module" });
      this.#musicWorker.onmessage = (event) => this.#playPiece(event.data);
    }
    this.#musicWorker?.postMessage({ music });
    this.#musicFadedAt = music ? Infinity : this.#context.currentTime + FADE_SECONDS;
    if (!this.#isMakingMusic) {
      this.#askForPiece();
    }
  }

  #unlock() {
    if (!this.#context) {
      this.#context = new AudioContext({ sampleRate: sampleRate() });
      this.setMusic(this.#music);
    }
    this.#keepAwake(this.#context);
  }

  /** @param {AudioContext} context */
  #keepAwake(context) {
    if (context.state !== "running") {
      context.resume().catch(console.warn);
    }
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(() => context.suspend(), REST_AFTER);
  }

  #askForPiece() {
    const context = this.#context;
    this.#isMakingMusic = false;
    if (!context || !this.#musicWorker || context.currentTime >= this.#musicFadedAt) {
      return;
    }
    this.#isMakingMusic = true;
    const secondsToSpare = this.#musicEndsAt - context.currentTime - LEAD_SECONDS;
    if (secondsToSpare > 0) {
      setTimeout(() => this.#askForPiece(), 1000 * Math.max(secondsToSpare, RESTART_SECONDS));
    } else {
      this.#musicWorker.postMessage({ frames: PIECE_SECONDS * sampleRate() });
    }
  }

  /** @param {Float32Array} piece The left channel's samples, and then the right's. */
  #playPiece(piece) {
    const context = /** @type {AudioContext} */ (this.#context);
    if (this.#musicEndsAt < context.currentTime) {
      // A piece that starts between two samples would click where it joins the next.
      this.#musicEndsAt = Math.ceil((context.currentTime + RESTART_SECONDS) * sampleRate()) / sampleRate();
    }
    const frames = piece.length / 2;
    this.#start(context, [piece.subarray(0, frames), piece.subarray(frames)], 1, this.#musicEndsAt);
    this.#musicEndsAt += PIECE_SECONDS;
    this.#askForPiece();
  }

  /**
   * @param {AudioContext} context
   * @param {Float32Array[]} channels
   * @param {number} gain
   * @param {number} time By the context's clock.
   */
  #start(context, channels, gain, time) {
    const buffer = context.createBuffer(channels.length, channels[0].length, context.sampleRate);
    for (const [number, samples] of channels.entries()) {
      buffer.getChannelData(number).set(samples);
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(new GainNode(context, { gain })).connect(context.destination);
    source.start(time);
    this.#keepAwake(context);
  }
}
