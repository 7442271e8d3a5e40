// Saves files as downloads, and gives the game those that are picked or dropped.

import { element } from "./page.js";

/** @typedef {import("./loop.js").Loop} Loop */

/** A bigger file might not fit in the memory that a phone gives a page. */
const MOST_BYTES = 128 * 1024 * 1024;
/** A download is given this many milliseconds to begin, before its text is freed. */
const DOWNLOAD_BEGINS_WITHIN = 60_000;

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_BEGINS_WITHIN);
}

export function pickFile() {
  element("file").click();
}

/** @param {Loop} loop */
export function listenForFiles(loop) {
  const picker = /** @type {HTMLInputElement} */ (element("file"));
  picker.addEventListener("change", async () => {
    await give(picker.files?.[0], loop);
    // The same file can then be picked again.
    picker.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    void give(event.dataTransfer?.files[0], loop);
  });
}

/**
 * @param {File | undefined} file
 * @param {Loop} loop
 */
async function give(file, loop) {
  if (!file) {
    return;
  }
  if (file.size > MOST_BYTES) {
    loop.act((game) => game.warn("file-too-big"));
    return;
  }
  const bytes = await file.arrayBuffer().catch(() => null);
  loop.act((game) => (bytes ? game.takeFile(new Uint8Array(bytes)) : game.warn("file-cannot-be-read")));
}
