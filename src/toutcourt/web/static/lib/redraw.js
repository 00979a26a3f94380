// The whole page is drawn again after any change, once for however many asked.

/** @type {Set<() => void>} */
const painters = new Set();
/** @type {(() => void)[]} */
const waiting = [];
let due = false;

/** @param {() => void} painter */
export function onRedraw(painter) {
  painters.add(painter);
}

export function redraw() {
  if (due) return;
  due = true;
  // Not an animation frame: a hidden tab gets none, and its title must still change.
  queueMicrotask(() => {
    due = false;
    for (const paint of painters) paint();
    for (const callback of waiting.splice(0)) callback();
  });
}

/** Run once the page shows the present state, to measure or focus it. @param {() => void} callback */
export function afterRedraw(callback) {
  waiting.push(callback);
  redraw();
}
