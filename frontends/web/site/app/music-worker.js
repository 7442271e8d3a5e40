// Makes the music's samples away from the page's thread, with a copy of the game's module.

import init, { Band } from "./huebox.js";

const ready = init().then(() => new Band());

/** @param {MessageEvent<{ music?: import("./audio.js").Music | null, frames?: number }>} event */
self.onmessage = async ({ data }) => {
  const band = await ready;
  if (data.frames) {
    const piece = band.render(data.frames);
    self.postMessage(piece, { transfer: [piece.buffer] });
  } else if (data.music) {
    band.play(data.music.theme, data.music.tension, data.music.volume);
  } else {
    band.stop();
  }
};
