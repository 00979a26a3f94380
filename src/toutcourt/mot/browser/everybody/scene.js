// What the parts of the screen share: the view, who this device is, and how far the show has come.

/** @import * as Wire from "#wire/mot" */
/** @import * as Shell from "../../../client/lib/types.js" */
/** @import {Need} from "../types.js" */
/** @typedef {Shell.Context<Wire.EverybodyView, Wire.GameAction, Wire.GameSettings>} Context */
/** @typedef {ReturnType<typeof sceneOf>} Scene */
/**
 * What only this device knows.
 * @typedef {object} Local
 * @property {boolean} tumbling
 * @property {boolean} live  The words came out under its eyes, or just before a reload, so they are a show.
 * @property {import("./entry.js").Entry | null} entry
 * @property {Set<number>} sending  The seats whose entered word is on its way.
 * @property {Map<number, string>} drafted  What the table was last told of each word that is being entered.
 * @property {boolean} unmasked
 * @property {ReturnType<typeof import("./draft.js").createDraft>} draft
 */

import { reducedMotion } from "../../../client/lib/motion.js";

export const LEADER = -1;
export const BEST = 3;
// As in everybody/timing.py.
const MOST_LENGTHS = 4;
export const MOST_BESIDE_THE_WORDS = 8;

/** @param {Context} context @param {Local} local */
export function sceneOf(context, local) {
  const { view } = context.play;
  const { seats, settings, house, pause, undo } = context.room;
  const mine = context.mine.filter((seat) => seat < view.roles.length);
  const onPaper = context.isHost ? view.by_hand : [];
  const entered = onPaper.length || mine.length > 1 ? [...new Set([...onPaper, ...mine])] : [];
  const tiers = tiersOf(view.showing?.found ?? []);
  return {
    context,
    local,
    view,
    seats,
    tiers,
    language: settings.language,
    led: house.led,
    halted: Boolean(pause || undo),
    /** The seats whose words this device enters one after the other. */
    entered,
    /** The one seat that it plays, in the game or waiting for the next roll. With none it shows the board. */
    seat: entered.length ? undefined : context.mine.at(0),
    /** How many steps of the show have passed: one for each tier, then the word taught. */
    beat: beatOf(context, local, tiers.length + 1),
    left: context.replay || view.deadline === null ? null : Math.max(0, view.deadline - context.now()),
    /** @param {number} [seat] */
    need: (seat) => needOf(view, seat),
    /** @param {Wire.GameAction} action */
    command: (action) => context.act(LEADER, action),
  };
}

/** With no seat, every die counts. @param {Wire.EverybodyView} view @param {number} [seat] @returns {Need} */
export const needOf = (view, seat) => ({ ...view, role: seat === undefined ? "harder" : view.roles[seat] });

/** The winning words, then the others by length. The longest share a tier. @param {Wire.Found[]} found */
function tiersOf(found) {
  const others = found.filter(({ points }) => points !== BEST);
  const lengths = [...new Set(others.map(({ letters }) => letters))].slice(0, MOST_LENGTHS - 1);
  const tier = (/** @type {number} */ length) =>
    others.filter(({ letters }) => letters === length || (length === lengths.at(-1) && letters > length));
  return [found.filter(({ points }) => points === BEST), ...lengths.map(tier)];
}

/** @param {Context} context @param {Local} local @param {number} last */
function beatOf({ play: { view }, replay, now }, { live }, last) {
  if (!view.showing || view.stage !== "words" || replay || !live || reducedMotion()) return last;
  return Math.max(1, Math.min(last, 1 + Math.floor((now() - view.showing.since) / view.showing.beat)));
}

/** Tells this roll from any other, for what a tab keeps. @param {Context} context */
export const rollKey = ({ room, play: { view } }) => `${room.code} ${room.number} ${view.roll} ${view.consonants}`;

/** Until the winners are shown, no score may give them away. @param {Scene} scene */
export const inSuspense = ({ beat, tiers }) => beat < tiers.length;

/** What a seat has just scored, as far as the show has told it. @param {Scene} scene @param {number} seat */
export function gainOf(scene, seat) {
  const gain = scene.view.showing?.points[seat] ?? 0;
  return inSuspense(scene) ? { shown: 0, withheld: gain } : { shown: gain, withheld: 0 };
}
