// The whole page is drawn again after any change, once for however many asked.
// Its parts (see dom.js) follow, each in a frame of its own.

import { partsAreLagging, patchNextPart } from "./dom.js";
import { reducedMotion } from "./motion.js";

/** @type {Set<() => void>} */
const painters = new Set();
/** @type {(() => void)[]} */
const waiting = [];
let due = false;
let partIsDue = false;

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
    drawParts();
    for (const callback of waiting.splice(0)) callback();
  });
}

/** Run once the controls show the present state, to measure or focus them. @param {() => void} callback */
export function afterRedraw(callback) {
  waiting.push(callback);
  redraw();
}

function drawParts() {
  // Where nothing moves, there is no frame to lose.
  if (document.hidden || reducedMotion()) while (partsAreLagging()) patchNextPart();
  if (partIsDue || !partsAreLagging()) return;
  partIsDue = true;
  afterFrame(() => {
    partIsDue = false;
    patchNextPart();
    drawParts();
  });
}

/** @param {() => void} callback */
function afterFrame(callback) {
  requestAnimationFrame(() => setTimeout(callback));
}
