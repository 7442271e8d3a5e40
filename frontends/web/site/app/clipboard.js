// Copies to the clipboard and pastes from it.

import { isTextField } from "./input.js";

/** @typedef {import("./loop.js").Loop} Loop */

/**
 * @param {string} text
 * @param {Loop} loop
 */
export async function copy(text, loop) {
  try {
    await (isSecureContext ? navigator.clipboard.writeText(text) : copyOnPlainHttp(text));
  } catch {
    loop.act((game) => game.copyFailed(text));
  }
}

/**
 * A page on plain HTTP, as on a home network, has only this older way to the clipboard.
 * @param {string} text
 */
async function copyOnPlainHttp(text) {
  /** @param {ClipboardEvent} event */
  function fill(event) {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  }

  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  if (!isCopied) {
    throw new Error("the browser would not copy");
  }
}

/** @param {Loop} loop */
export async function paste(loop) {
  const text = await readClipboard().catch(() => null);
  loop.act((game) => (text === null ? game.warn("clipboard-is-closed") : game.paste(text)));
}

async function readClipboard() {
  return navigator.clipboard.readText();
}

/** @param {Loop} loop */
export function listenForPaste(loop) {
  document.addEventListener("paste", (event) => {
    if (!isTextField(event.target)) {
      loop.act((game) => game.paste(event.clipboardData?.getData("text/plain") ?? ""));
    }
  });
}
