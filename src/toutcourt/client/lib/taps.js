//# allFunctionsCalledOnLoad
// One intention, one effect. A move redraws the screen faster than a finger can bounce, so a second
// tap would land on whatever has taken the first one's place. Every event passes here before any
// screen sees it, and a first tap is never delayed.
//
// A control that is meant to be tapped several times in a row says so with `data-repeats`.

import { onRedraw } from "./redraw.js";
import { lowerShield, raiseShield, shieldCovers } from "./shield.js";

const SECOND_TAP_MS = 400;
// Most answers come sooner, and every button would flicker.
const SHOW_WAITING_MS = 250;
const CONTROLS = "button, a[href], summary, [type=checkbox], [type=radio], [type=file]";
const OFF = "[aria-disabled=true]";
const BUSY = ":is(button, a, label)[aria-busy=true]";
const TEXT_FIELDS = "input:not([type=checkbox], [type=radio], [type=file], [type=range]), textarea";

/** The latest event that a screen may act on. @type {Event | null} */
let latest = null;
/** The tap that has just had an effect. @type {import("./shield.js").Tap | null} */
let tapped = null;
let tapTimer = 0;
/** The latest key. It is spent once it has had an effect. */
let key = { name: "", pressedAt: 0, spent: false };
/** How many taps or presses in a row were slips, counting the one that is down. */
let slips = 0;
/** Whether the finger came down on a control that was off. */
let tooEarly = false;
/** What each control waits for. @type {WeakMap<Element, Promise<unknown>>} */
const waits = new WeakMap();

export function guardTaps() {
  /** @param {string} type @param {(event: any) => void} listener */
  const intercept = (type, listener) => addEventListener(type, listener, true);
  intercept("pointerdown", onPointerDown);
  intercept("keydown", onKeyDown);
  intercept("click", onClick);
  intercept("input", onInput);
  for (const type of ["mousedown", "dblclick", "keyup"]) intercept(type, (event) => slips && swallow(event));
  intercept("submit", (event) => event.submitter && (latest = event));
  intercept("change", (event) => targetOf(event).matches(CONTROLS) && (latest = event));
  onRedraw(() => {
    noteEffect();
    // What the page fetches as it draws is not the control's own request.
    latest = null;
    if (tapped) queueMicrotask(shieldUnlessRepeating);
  });
}

/** The control that is being used, if any, waits for this request and takes no tap meanwhile.
 * @template T @param {Promise<T>} request */
export function awaited(request) {
  const event = noteEffect();
  const control = event && controlOf(event);
  if (!control || control.closest("[data-repeats]")) return request;
  const shown = control.closest("label") ?? control;
  const all = Promise.allSettled([waits.get(shown), request]);
  waits.set(shown, all);
  shown.setAttribute("aria-busy", "true");
  const isDue = () => waits.get(shown) === all;
  setTimeout(() => isDue() && shown.setAttribute("data-waiting", ""), SHOW_WAITING_MS);
  all.then(() => isDue() && release(shown));
  return request;
}

/** @param {Element} control */
function release(control) {
  waits.delete(control);
  control.removeAttribute("aria-busy");
  control.removeAttribute("data-waiting");
}

/** @param {Event} event */
function controlOf(event) {
  if (event.type === "submit") return /** @type {SubmitEvent} */ (event).submitter;
  return event.type === "keydown" ? null : targetOf(event).closest(CONTROLS);
}

/** @param {Event} event */
function targetOf({ target }) {
  return target instanceof Element ? target : document.body;
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  key = { name: "", pressedAt: 0, spent: false };
  slips = shieldCovers(event.clientX, event.clientY) ? slips + 1 : 0;
  tooEarly = Boolean(targetOf(event).closest(OFF));
  if (!slips) return forgetTap();
  swallow(event);
  // A third tap is a slip too, but whoever keeps on tapping means it.
  if (slips === 1) forgetTapSoon();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const target = targetOf(event);
  const byPointer = event.detail > 0;
  if ((byPointer && slips) || target.closest(BUSY)) return swallow(event);
  latest = event;
  // A link or a fold acts without a redraw.
  if (target.closest(CONTROLS) && !(byPointer ? tooEarly : target.closest(OFF))) noteEffect();
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const soon = event.repeat || event.timeStamp - key.pressedAt < SECOND_TAP_MS;
  slips = soon && key.spent && key.name === event.key && !mayRepeat(event) ? slips + 1 : 0;
  if (slips <= 1) key = { name: event.key, pressedAt: event.timeStamp, spent: slips > 0 };
  if (slips) return swallow(event);
  forgetTap();
  latest = event;
}

/** @param {KeyboardEvent} event */
function mayRepeat(event) {
  const target = targetOf(event);
  if (event.key === "Enter") return Boolean(target.closest("[data-repeats]"));
  if (target.matches(TEXT_FIELDS)) return true;
  if (event.key === " ") return Boolean(target.closest("[data-repeats]"));
  // Arrows, Tab and Backspace are made to repeat, and so are a keypad's keys while it shows.
  return event.key?.length !== 1 || Boolean(document.querySelector("[data-repeats]"));
}

/** New text is a new intention. @param {Event} event */
function onInput(event) {
  const field = targetOf(event);
  if (!field.matches(TEXT_FIELDS)) return;
  key.spent = false;
  forgetTap();
  field.closest("form")?.querySelectorAll(BUSY).forEach(release);
}

/** The event that is being handled, if any, has had an effect. One that has none, such as a buzzer
 * hit too early, must not cost the player the next. */
function noteEffect() {
  if (!latest?.eventPhase) return null;
  key.spent = true;
  if (latest instanceof MouseEvent && latest.detail > 0 && !tapped) {
    const target = targetOf(latest);
    const box = target.closest(CONTROLS)?.getBoundingClientRect();
    tapped = { x: latest.clientX, y: latest.clientY, box };
    if (!target.closest("[data-repeats]")) raiseShield(tapped);
    forgetTapSoon();
  }
  return latest;
}

/** The last key of a keypad may put something else under the finger. */
function shieldUnlessRepeating() {
  if (!tapped || shieldCovers(tapped.x, tapped.y)) return;
  if (!document.elementFromPoint(tapped.x, tapped.y)?.closest("[data-repeats]")) raiseShield(tapped);
}

function forgetTapSoon() {
  clearTimeout(tapTimer);
  tapTimer = setTimeout(forgetTap, SECOND_TAP_MS);
}

function forgetTap() {
  tapped = null;
  lowerShield();
}
