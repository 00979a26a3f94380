//# allFunctionsCalledOnLoad
// A screen reader whose control is taken from the page loses its place.

/**
 * Call it as a screen is drawn. If that takes away the focused control, another part gets the focus.
 * @param {string} within  A selector for the screen.
 * @param {string[]} next  Selectors, in order of preference.
 */
export function keepFocus(within, next) {
  if (!document.activeElement?.closest(within)) return;
  queueMicrotask(() => {
    if (document.activeElement !== document.body) return;
    const found = next.map((selector) => document.querySelector(selector)).find(Boolean);
    if (found instanceof HTMLElement) found.focus({ preventScroll: true });
  });
}
