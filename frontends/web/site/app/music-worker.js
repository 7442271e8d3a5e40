// Makes the music's samples away from the page's thread, with a copy of the game's module.

import init, { MusicSynthesiser } from "./huebox.js";

const ready = init().then(() => new MusicSynthesiser());

/** @param {MessageEvent<{ music?: import("./audio.js").Music | null, frames?: number }>} event */
self.onmessage = async ({ data }) => {
  const synthesiser = await ready;
  if (data.frames) {
    const piece = synthesiser.render(data.frames);
    self.postMessage(piece, { transfer: [piece.buffer] });
  } else if (data.music) {
    synthesiser.play(data.music.theme, data.music.tension, data.music.volume);
  } else {
    synthesiser.stop();
  }
};
