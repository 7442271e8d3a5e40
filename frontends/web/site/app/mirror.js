// Mirrors the game's widgets in the DOM, for screen readers. Its text fields are also what brings up a phone's
// keyboard.

import { isTextField } from "./input.js";
import { element, setColours } from "./page.js";

/** @typedef {import("./huebox.js").Widget} Widget */

/** An animation changes the widgets in every frame. The mirror follows once in this many milliseconds at most. */
const REFRESH_AFTER = 150;
const INPUT_TYPES = new Map([["textbox", "text"], ["slider", "range"]]);
/** These are named by the words in them, since a screen reader announces only a change of words. */
const ROLES_WITH_WORDS = ["text", "heading", "status"];

export class Mirror {
  #loop;
  #display;
  #root = element("mirror");
  /** @type {Map<string, HTMLElement>} Each widget's element, by its role and its key. */
  #elements = new Map();
  #lastJson = "";
  #isRefreshDue = false;
  #isMovingFocus = false;
  #isComposing = false;
  #wasTouchedLast = matchMedia("(pointer: coarse)").matches;

  /**
   * @param {import("./loop.js").Loop} loop
   * @param {import("./display.js").Display} display
   */
  constructor(loop, display) {
    this.#loop = loop;
    this.#display = display;
    this.#root.addEventListener("click", (event) => this.#press(event));
    this.#root.addEventListener("focusin", (event) => this.#focus(event));
    this.#root.addEventListener("input", (event) => this.#edit(event));
    this.#root.addEventListener("compositionstart", () => this.#setComposing(true));
    this.#root.addEventListener("compositionend", () => this.#setComposing(false));
    addEventListener("pointerdown", (event) => this.#setTouched(event.pointerType !== "mouse"));
    addEventListener("keydown", (event) => this.#setTouched(this.#wasTouchedLast && isTextField(event.target)));
  }

  /** Has the mirror, and the colours of the page round the game, refreshed soon. */
  noteChange() {
    if (!this.#isRefreshDue) {
      this.#isRefreshDue = true;
      setTimeout(() => this.#refresh(), REFRESH_AFTER);
    }
  }

  #refresh() {
    this.#isRefreshDue = false;
    this.#loop.read((game) => setColours(game.colours()));
    const json = this.#loop.read((game) => game.widgets());
    if (json === undefined || json === this.#lastJson) {
      return;
    }
    this.#lastJson = json;
    const old = this.#elements;
    this.#elements = new Map();
    this.#isMovingFocus = true;
    const focused = this.#showAll(JSON.parse(json), this.#root, [0, 0], old);
    // A phone's keyboard is to come up only when its field is tapped.
    if (focused && !(this.#wasTouchedLast && (isTextField(focused) || isTextField(document.activeElement)))) {
      focused.focus({ preventScroll: true });
    }
    this.#isMovingFocus = false;
  }

  /**
   * Makes a parent's elements those of some widgets, and returns the one that should have the focus, if it is there.
   * @param {Widget[]} widgets
   * @param {HTMLElement} parent
   * @param {number[]} corner The parent's left and top.
   * @param {Map<string, HTMLElement>} old
   * @returns {HTMLElement | null}
   */
  #showAll(widgets, parent, corner, old) {
    const children = widgets.map((widget) => this.#elementFor(widget, old));
    // An element that is moved loses the focus, so those that have gone are removed first.
    for (const child of [...parent.children]) {
      if (!children.includes(/** @type {HTMLElement} */ (child))) {
        child.remove();
      }
    }
    let focused = null;
    for (const [place, widget] of widgets.entries()) {
      const child = children[place];
      if (parent.children[place] !== child) {
        parent.insertBefore(child, parent.children[place] ?? null);
      }
      this.#describe(child, widget);
      this.#place(child, widget.box, corner);
      const focusedInside = this.#showAll(widget.children, child, widget.box, old);
      focused = widget.hasFocus ? child : (focusedInside ?? focused);
    }
    return focused;
  }

  /**
   * @param {Widget} widget
   * @param {Map<string, HTMLElement>} old
   */
  #elementFor(widget, old) {
    const identity = `${widget.role} ${widget.key}`;
    const found = old.get(identity) ?? newElement(widget);
    old.delete(identity);
    this.#elements.set(identity, found);
    return found;
  }

  /**
   * @param {HTMLElement} target
   * @param {Widget} widget
   */
  #describe(target, widget) {
    if (!ROLES_WITH_WORDS.includes(widget.role)) {
      setAttribute(target, "aria-label", widget.name || null);
    } else if (target.textContent !== widget.name) {
      target.textContent = widget.name;
    }
    setAttribute(target, "placeholder", isTextField(target) ? widget.name : null);
    setAttribute(target, "aria-description", widget.description);
    setAttribute(target, widget.role === "button" ? "aria-pressed" : "aria-checked", widget.isOn);
    setAttribute(target, "aria-disabled", widget.isDisabled || null);
    setAttribute(target, "aria-modal", widget.role === "dialog" || null);
    setAttribute(target, "aria-live", widget.isAnnounced && widget.role !== "dialog" ? "polite" : null);
    if (target instanceof HTMLInputElement && !this.#isComposing && target.value !== widget.value) {
      target.value = widget.value ?? "";
    }
  }

  /**
   * @param {HTMLElement} target
   * @param {number[]} box
   * @param {number[]} corner
   */
  #place(target, [left, top, width, height], [parentLeft, parentTop]) {
    const scale = this.#display.scale;
    target.style.left = `${(left - parentLeft) / scale}px`;
    target.style.top = `${(top - parentTop) / scale}px`;
    target.style.width = `${width / scale}px`;
    target.style.height = `${height / scale}px`;
  }

  /** @param {Event} event */
  #press(event) {
    if (!(event.target instanceof HTMLInputElement)) {
      this.#loop.act((game) => game.pressWidget(keyOf(event)));
    }
  }

  /** @param {Event} event */
  #focus(event) {
    if (!this.#isMovingFocus) {
      this.#loop.act((game) => game.focusWidget(keyOf(event)));
    }
  }

  /** @param {Event} event */
  #edit(event) {
    const field = /** @type {HTMLInputElement} */ (event.target);
    // The game may refuse a letter, and then its widgets are as they were while the field is not.
    this.#lastJson = "";
    if (isTextField(field)) {
      this.#loop.act((game) => game.setWidgetText(keyOf(event), field.value));
    } else {
      this.#loop.act((game) => game.slideWidget(keyOf(event), field.valueAsNumber));
    }
  }

  /** @param {boolean} isComposing */
  #setComposing(isComposing) {
    this.#isComposing = isComposing;
    this.#lastJson = "";
    this.noteChange();
  }

  /** @param {boolean} wasTouched */
  #setTouched(wasTouched) {
    this.#wasTouchedLast = wasTouched;
  }
}

/** @param {Widget} widget */
function newElement(widget) {
  const inputType = INPUT_TYPES.get(widget.role);
  const made = document.createElement(inputType ? "input" : "div");
  made.tabIndex = -1;
  made.dataset.key = widget.key;
  setAttribute(made, "data-id", widget.id);
  if (inputType) {
    const attributes = { type: inputType, autocomplete: "off", autocorrect: "off", spellcheck: "false" };
    for (const [name, value] of Object.entries(attributes)) {
      made.setAttribute(name, value);
    }
  } else if (widget.role !== "text") {
    made.role = widget.role;
  }
  return made;
}

/**
 * @param {HTMLElement} target
 * @param {string} name
 * @param {string | boolean | null} value With null, the attribute is removed.
 */
function setAttribute(target, name, value) {
  if (value === null) {
    target.removeAttribute(name);
  } else if (target.getAttribute(name) !== String(value)) {
    target.setAttribute(name, String(value));
  }
}

/** @param {Event} event */
function keyOf(event) {
  return /** @type {HTMLElement} */ (event.target).dataset.key ?? "";
}
