// Loads the game, and joins it to each part of the page.

import { fetchArt } from "./art.js";
import { Sound } from "./audio.js";
import { copy, listenForPaste, paste } from "./clipboard.js";
import { Display, hasWebGl2 } from "./display.js";
import { download, listenForFiles, pickFile } from "./files.js";
import { BackButton, takeLink } from "./history.js";
import init, { Game } from "./huebox.js";
import { listenForInput } from "./input.js";
import { Loop } from "./loop.js";
import { Mirror } from "./mirror.js";
import { Offline } from "./offline.js";
import { lowerCurtain } from "./page.js";
import { FullScreen, followSystem } from "./system.js";

async function isHostedByServer() {
  try {
    const response = await fetch("host.json");
    return (await response.json()).is_server === true;
  } catch {
    return false;
  }
}

/**
 * Returns what the game can ask of the page.
 * @param {Loop} loop
 * @returns {import("./huebox.js").Page}
 */
function pageFor(loop) {
  const sound = new Sound();
  let hasAskedForStorage = false;
  return {
    wake: () => loop.wake(),
    crash: (cause) => loop.crash(cause),
    playNote: (samples, gain, delay) => sound.playNote(samples, gain, delay),
    playMusic: (theme, tension, volume) => sound.setMusic({ theme, tension, volume }),
    stopMusic: () => sound.setMusic(null),
    copy: (text) => void copy(text, loop),
    paste: () => void paste(loop),
    download,
    pickFileOfPlays: pickFile,
    askToKeepStorage() {
      if (!hasAskedForStorage && isSecureContext) {
        hasAskedForStorage = true;
        navigator.storage.persist().catch(console.warn);
      }
    },
  };
}

async function main() {
  const [, hasServer] = await Promise.all([init(), isHostedByServer()]);
  const loop = new Loop();
  const game = new Game(pageFor(loop), location.origin + location.pathname, hasServer);
  takeLink(game);
  const display = new Display(loop);
  const mirror = new Mirror(loop, display);
  const backButton = new BackButton(loop);
  const fullScreen = new FullScreen(loop);
  const offline = new Offline(loop);

  loop.start(game, {
    draw() {
      display.draw(game);
      mirror.noteChange();
    },
    follow(needs) {
      backButton.follow(needs.depth);
      fullScreen.follow(needs.fullScreen);
      offline.follow(needs.isAtRest);
    },
  });
  followSystem(loop, display);
  if (!(await display.open())) {
    lowerCurtain(hasWebGl2() ? "crashed" : "no-webgl");
    return;
  }
  listenForInput(loop, display);
  listenForPaste(loop);
  listenForFiles(loop);
  // The tests read the game through this.
  Object.assign(globalThis, { huebox: game });

  await display.firstFrame;
  await fetchArt(loop);
  await offline.install().catch((error) => console.info("The game will not work offline here.", error));
}

main().catch((error) => {
  console.error(error);
  lowerCurtain("cannot-load");
});
