// Passes fingers, the mouse and the keyboard on to the game, and keeps them from scrolling or zooming the page.

import { PointerPhase } from "./huebox.js";
import { element } from "./page.js";

/**
 * @typedef {import("./loop.js").Loop} Loop
 * @typedef {import("./display.js").Display} Display
 */

/** How far a wheel or a trackpad scrolls in one turn, in pixels, in lines and in pages. */
const SCROLL_IN_A_TURN = [100, 3, 1];
/** A browser reports a trackpad's pinch as a wheel with Ctrl held. One turn of that zooms by this factor. */
const PINCH_IN_A_TURN = 2;
/** The keys that the game takes even while a text field has the keyboard. */
const KEYS_THAT_LEAVE_A_FIELD = ["Enter", "Escape", "Tab"];
const MAIN_BUTTON = 0;

/** @param {EventTarget | null} target */
export function isTextField(target) {
  return target instanceof HTMLInputElement && target.type === "text";
}

/**
 * @param {Loop} loop
 * @param {Display} display
 */
export function listenForInput(loop, display) {
  listenForPointers(loop, display);
  element("stage").addEventListener("wheel", (event) => turnWheel(event, loop, display), { passive: false });
  addEventListener("keydown", (event) => pressKey(event, loop));

  // Safari zooms at a pinch and at a double tap, whatever the style sheet says.
  for (const type of ["contextmenu", "gesturestart", "touchend"]) {
    element("stage").addEventListener(type, (event) => {
      if (event.cancelable && !isTextField(event.target)) {
        event.preventDefault();
      }
    });
  }
}

/**
 * @param {Loop} loop
 * @param {Display} display
 */
function listenForPointers(loop, display) {
  const stage = element("stage");

  /**
   * @param {PointerEvent} event
   * @param {PointerPhase} phase
   */
  function pass(event, phase) {
    if (!isTextField(event.target)) {
      const finger = event.pointerType === "mouse" ? undefined : event.pointerId;
      loop.act((game) => game.pointer(finger, phase, ...display.placeOf(event)));
    }
  }

  stage.addEventListener("pointerdown", (event) => {
    if (event.button === MAIN_BUTTON && !isTextField(event.target)) {
      // A drag goes on outside the window.
      stage.setPointerCapture(event.pointerId);
      pass(event, PointerPhase.Down);
    }
  });
  stage.addEventListener("pointermove", (event) => pass(event, PointerPhase.Move));
  stage.addEventListener("pointercancel", (event) => pass(event, PointerPhase.Cancel));
  stage.addEventListener("pointerup", (event) => {
    if (event.button !== MAIN_BUTTON || isTextField(event.target)) {
      return;
    }
    pass(event, PointerPhase.Up);
    // This puts a phone's keyboard away.
    if (document.activeElement instanceof HTMLInputElement) {
      document.activeElement.blur();
    }
  });
}

/**
 * @param {WheelEvent} event
 * @param {Loop} loop
 * @param {Display} display
 */
function turnWheel(event, loop, display) {
  event.preventDefault();
  const turns = -event.deltaY / SCROLL_IN_A_TURN[event.deltaMode];
  const [x, y] = display.placeOf(event);
  if (event.ctrlKey) {
    loop.act((game) => game.pinch(x, y, PINCH_IN_A_TURN ** turns));
  } else {
    loop.act((game) => game.wheel(x, y, turns));
  }
}

/**
 * @param {KeyboardEvent} event
 * @param {Loop} loop
 */
function pressKey(event, loop) {
  const isForTheField = isTextField(event.target) && !KEYS_THAT_LEAVE_A_FIELD.includes(event.key);
  if (event.isComposing || isForTheField || element("stage").inert) {
    return;
  }
  if (loop.act((game) => game.key(event))) {
    event.preventDefault();
  }
}
