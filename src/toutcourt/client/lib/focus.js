//# allFunctionsCalledOnLoad
// A screen reader whose control is taken from the page loses its place.

import { afterRedraw } from "./redraw.js";

/** Where the keyboard goes once the game is no longer held. @type {Element | null} */
let waiting = null;
/** The control that the game last gave it to. @type {Element | null} */
let given = null;

/** Call it as the table is drawn. @param {boolean} isHeld  By a pause or a question. */
export function returnFocusAfterHold(isHeld) {
  const { activeElement } = document;
  // Not the Pause button if that can be helped: the next Enter would pause again.
  if (isHeld) waiting ??= given?.isConnected && !activeElement?.closest(".stage") ? given : activeElement;
  else if (waiting) {
    const element = /** @type {HTMLElement} */ (waiting);
    afterRedraw(() => {
      if (document.activeElement === document.body) element.focus();
      // An undo may have taken that control away.
      if (document.activeElement === document.body) focusFirst([".stage h1"]);
    });
    waiting = null;
  }
}

/** A control that is drawn while the game is held, as after a reload, gets it later. @param {HTMLElement} element */
export function giveFocus(element) {
  if (element.closest(".stage")) given = element;
  if (element.closest(".stage[inert]")) waiting = element;
  else element.focus({ preventScroll: true });
}

/**
 * Call it as a screen is drawn. If that takes away the focused control, another part gets the focus.
 * @param {string} within  A selector for the screen.
 * @param {string[]} next  Selectors, in order of preference.
 */
export function keepFocus(within, next) {
  if (!document.activeElement?.closest(within)) return;
  queueMicrotask(() => document.activeElement === document.body && focusFirst(next));
}

/** @param {string[]} selectors */
function focusFirst(selectors) {
  const found = selectors.map((selector) => document.querySelector(selector)).find(Boolean);
  if (found instanceof HTMLElement) giveFocus(found);
}
