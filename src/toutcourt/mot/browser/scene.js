// One moment of the game, as this device sees it. Every part of the screen is a function of it.

/** @import {Context, Need} from "./types.js" */
/** @import {Sweep} from "./pieces.js" */
import { seatBadge, shortNames } from "../../client/lib/seats.js";

const IMPOSSIBLE_COUNT = 10;

/** @typedef {{kind: "numbers" | "large" | "concede" | "hands", seat: number, letters?: number, armed?: boolean}} Pad */

/** What only this device knows. */
export function createLocal() {
  return {
    /** The roll and the wait that the rest belongs to. */
    roll: "",
    wait: "",
    /** The turn in which the table was last given `words`. */
    turn: "",
    /** @type {Record<number, string>} */
    words: {},
    /** @type {HTMLInputElement | null} */
    field: null,
    /** Whose word is in the field, on a device with several seats. */
    typist: -1,
    /** @type {Pad | null} */
    pad: null,
    /** The control whose request is on its way. */
    sent: "",
    /** The real dice entered so far. */
    entered: "",
    tumbling: false,
    /** The dice have the felt to themselves. */
    airborne: false,
    /** The dice have only just come, and a tap may have been meant for the buttons that were there before. */
    sudden: false,
    unveiling: false,
    /** The points have not reached the scores yet. */
    settling: false,
    /** The winning word is still on show. */
    lingering: false,
    /** The countdown that was just knocked off. @type {{seat: number, count: number} | null} */
    fallen: null,
    /** The numeral last shown. */
    count: 0,
    /** When a player stopped the clock. @type {number | null} */
    stoppedAt: null,
  };
}

/** @typedef {ReturnType<typeof createLocal>} Local */
/** @typedef {ReturnType<typeof sceneOf>} Scene */

/** @type {WeakMap<object, string[]>} */
const shortened = new WeakMap();

/** Worked out once for each list of seats, not for each frame. @param {Context["room"]["seats"]} seats */
function labelsOf(seats) {
  const labels = shortened.get(seats) ?? shortNames(seats.map(({ name }) => name));
  shortened.set(seats, labels);
  return labels;
}

/** @param {Context} context @param {Local} local */
export function sceneOf(context, local) {
  const { view } = context.play;
  const { state } = view;
  const { seats } = context.room;
  const held = context.tv || context.replay ? [] : context.mine;
  const mine = held.filter((seat) => seat < state.scores.length);
  const playing = mine.filter((seat) => !state.finalists.length || state.finalists.includes(seat));
  const typist = playing.includes(local.typist) ? local.typist : (playing[0] ?? mine[0]);
  return {
    context,
    local,
    view,
    state,
    seats,
    mine,
    /** Those of `mine` that are not left out of a tie-break. */
    playing,
    typist,
    waiting: held.length > 0 && mine.length === 0,
    onPhones: context.mode === "phones",
    /** The clock stands still, and nothing can be asked of the game. */
    halted: Boolean(context.room.pause || context.room.undo || context.replay),
    line: view.result ? view.grid.at(-1) : undefined,
    name: (/** @type {number} */ seat) => seats[seat].name,
    /** For a place that may cut the name short. */
    label: (/** @type {number} */ seat) => labelsOf(seats)[seat],
    badge: (/** @type {number} */ seat) => seatBadge(seats[seat], labelsOf(seats)[seat]),
    /** @param {number} [seat] @returns {Need} */
    need: (seat = typist) => ({
      consonants: state.consonants,
      vowel: state.vowel,
      role: state.roles[seat] ?? "normal",
      doubles: state.options.doubles,
    }),
  };
}

/** How much is left of the wait that everybody sees, if there is one. @param {Scene} scene @returns {Sweep | null} */
export function timeLeft({ view, context, halted, local }) {
  if (view.deadline === null) return null;
  const total = view.deadline - view.since;
  // After a pause that nobody asked for, the wait starts again in full.
  const now = view.buzz?.since ?? (halted ? (local.stoppedAt ?? view.since) : context.now());
  return { total, left: Math.min(total, Math.max(0, view.deadline - now)), running: !halted && !view.buzz };
}

/** The numeral of the running countdown; 0 is STOP. @param {Scene} scene */
export function countOf(scene) {
  const from = scene.state.claim?.letters ?? IMPOSSIBLE_COUNT;
  const time = timeLeft(scene);
  return time ? Math.ceil((from * time.left) / time.total - 1e-6) : from;
}

/** Seconds until something on screen changes by itself, or null. @param {Scene} scene */
export function nextChange(scene) {
  const { view, context, state } = scene;
  const time = timeLeft(scene);
  const step = state.phase === "countdown" ? context.room.settings.count_seconds : 1;
  const waits = [
    time?.running && time.left > 0 ? time.left % step || step : 0,
    view.impossible_at && !scene.halted ? view.impossible_at - context.now() : 0,
    view.buzz?.until ? (view.buzz.until - context.now()) % 1 : 0,
  ].filter((wait) => wait > 0);
  return waits.length ? Math.min(...waits) : null;
}
