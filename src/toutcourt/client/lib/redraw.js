// The whole page is drawn again after any change, once for however many asked.
// On a slow phone a move's work does not fit in one frame, so while things move it is done in
// steps: first the news, then the page, then each of the page's parts (see dom.js).

import { partsAreLagging, patchNextPart } from "./dom.js";

const STILL = matchMedia("(prefers-reduced-motion: reduce)");
// A frame takes one step, and more if they can begin in its first half.
const ROOM_MS = 8;

/** @type {Set<() => void>} */
const painters = new Set();
/** @type {(() => void)[]} */
const waiting = [];
let pageIsDue = false;
let [frame, timer, frameBegan] = [0, 0, 0];

/** @param {() => void} painter */
export function onRedraw(painter) {
  painters.add(painter);
}

export function redraw() {
  if (!pageIsDue) queueMicrotask(drawPage);
  pageIsDue = true;
}

/** For a task that has much else to do. It takes in any redraw that is asked for meanwhile. */
export function redrawNextFrame() {
  if (isStill()) return redraw();
  if (!pageIsDue) awaitFrame();
  pageIsDue = true;
}

/** Run once the controls show the present state, to measure or focus them. @param {() => void} callback */
export function afterRedraw(callback) {
  waiting.push(callback);
  redraw();
}

export function reducedMotion() {
  return STILL.matches;
}

/** Where nothing moves there is no frame to lose. A hidden tab gets none, and its title must still change. */
function isStill() {
  return document.hidden || reducedMotion();
}

function drawPage() {
  pageIsDue = false;
  for (const paint of painters) paint();
  drawPartsLater();
  for (const callback of waiting.splice(0)) callback();
  layOutNow();
}

/** The thread would stand idle until the next frame, and then have this to do as well as the painting. */
function layOutNow() {
  if (!isStill()) document.body.getBoundingClientRect();
}

function drawPartsLater() {
  if (isStill()) { while (partsAreLagging()) patchNextPart(); }
  else if (partsAreLagging()) awaitFrame();
}

function awaitFrame() {
  cancelAnimationFrame(frame);
  clearTimeout(timer);
  frame = requestAnimationFrame(() => {
    frameBegan = performance.now();
    timer = setTimeout(drawSteps);
  });
}

function drawSteps() {
  do {
    if (pageIsDue) drawPage();
    else drawPart();
  } while (partsAreLagging() && performance.now() - frameBegan < ROOM_MS);
}

function drawPart() {
  patchNextPart();
  drawPartsLater();
  layOutNow();
}

// The frame that was awaited will not come while the tab is hidden.
document.addEventListener("visibilitychange", drawSteps);
