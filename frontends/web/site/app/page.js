// The page's own elements, and the curtain that covers the game while it cannot be shown.

/** @typedef {"loading" | "no-webgl" | "cannot-load" | "no-context" | "crashed"} Reason */

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {Reason} reason The id of the words to show. */
export function lowerCurtain(reason) {
  for (const words of element("curtain").querySelectorAll("[id]")) {
    words.toggleAttribute("hidden", words.id !== reason);
  }
  element("curtain").hidden = false;
  element("stage").inert = true;
}

export function raiseCurtain() {
  element("curtain").hidden = true;
  element("stage").inert = false;
}

/** @param {string[]} colours The theme's paper, card, ink and accent. */
export function setColours([paper, card, ink, accent]) {
  const style = document.documentElement.style;
  if (style.getPropertyValue("--paper") === paper && style.getPropertyValue("--ink") === ink) {
    return;
  }
  style.setProperty("--paper", paper);
  style.setProperty("--card", card);
  style.setProperty("--ink", ink);
  style.setProperty("--accent", accent);
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper);
}
