// What the lobby offers for this game, and what it advises.

import { odds, say } from "./words.js";

/** @import {Field} from "../../client/lib/game.js" */
/** @import {Request, Room} from "../../client/lib/types.js" */

const CROWDED = 4;
const BLITZ_ROUNDS = 4;
const EASY_ENOUGH = 0.95;
const HIGHEST_SUM = 12;
const LESSON_BEAT = 2.2; // time to read a tip while the rival plays

/** Solo's chances with perfect play and the usual rules, by target, in one to six rounds. A test holds them to the solver.
 * @type {Record<number, number[]>} */
export const SOLO_ODDS = {
  8: [0, 0, 0.060188, 0.727899, 0.989628, 0.999902],
  9: [0, 0, 0.001253, 0.393576, 0.945116, 0.999102],
  10: [0, 0, 0, 0.124262, 0.813437, 0.994359],
  11: [0, 0, 0, 0.014051, 0.541671, 0.969568],
  12: [0, 0, 0, 0.000014, 0.201352, 0.874262],
};

/** @param {string} key @param {Field["kind"]} kind @param {Partial<Field>} [more] @returns {Field} */
function field(key, kind, more) {
  return { key, kind, label: say(`set.${key}`), hint: say(`set.${key}.hint`), ...more };
}

/** @param {string} key @param {Record<string, unknown>} values  By the name of each one's label. */
function options(key, values) {
  return Object.entries(values).map(([name, value]) => ({ value, label: say(`set.${key}.${name}`) }));
}

/** @param {Room} room @returns {Field[]} */
export function settingsFields(room) {
  const setups = options("setup", { standard: "standard", easy: "easy", difficult: "difficult" });
  const clocks = options("turn_seconds", { none: 0, short: 30, long: 120, day: 86_400 });
  const alone = room.seats.length === 1;
  const targets = [
    { value: null, label: say("set.target.usual") },
    ...Object.keys(SOLO_ODDS).map((label) => ({ value: Number(label), label })),
  ];
  return [
    field("setup", "choice", { options: setups, prominent: true, ...(alone && { hint: say("set.setup.solo") }) }),
    field("rounds", "number", { min: 1, max: 12, step: 1 }),
    ...(alone ? [field("target", "choice", { options: targets })] : []),
    field("vengeance", "toggle"),
    field("rotate_first", "toggle"),
    field("white_dice", "choice", { options: options("white_dice", { two: "two", fill: "fill" }) }),
    field("king_may_give_one", "toggle"),
    field("land_price", "number", { min: 0, max: 6, step: 1 }),
    field("hints", "toggle", { pace: true }),
    field("turn_seconds", "choice", { options: clocks, pace: true }),
    field("bot_seconds", "choice", {
      options: options("bot_seconds", { slow: 1.8, usual: 1.1, brisk: 0.5 }),
      pace: true,
    }),
  ];
}

/** @param {Room} room */
export function lobbyAdvice({ seats, settings }) {
  if (seats.length === 1) return soloAdvice(settings);
  const { setup, vengeance, white_dice } = settings;
  const gentle = setup === "easy" && vengeance;
  const advice = {
    crowded: seats.length >= CROWDED && !(gentle && white_dice === "fill"),
    difficult: seats.length >= CROWDED && setup === "difficult",
    children: seats.filter((seat) => seat.device).length > 1 && !gentle,
  };
  return Object.entries(advice).flatMap(([name, applies]) => (applies ? [say(`advice.${name}`)] : []));
}

/** The aim, and what is known of the odds unless they are good. @param {Room["settings"]} settings */
function soloAdvice({ setup, rounds, target, king_may_give_one, land_price }) {
  const goal = target ?? (setup === "difficult" ? 12 : 10);
  const chance = SOLO_ODDS[goal]?.[rounds - 1];
  const warning = () => {
    if (goal > HIGHEST_SUM) return say("advice.solo_beyond", { goal });
    if (chance === undefined || chance > EASY_ENOUGH) return [];
    if (!king_may_give_one || land_price !== 2) return say("advice.solo_usual", { chance: odds(chance, true) });
    if (rounds === BLITZ_ROUNDS && goal === 10) return say("advice.solo_blitz");
    return chance ? say("advice.solo_odds", { chance: odds(chance, true) }) : say("advice.solo_short", { goal });
  };
  return [say("advice.solo", { goal }), warning()].flat();
}

/** @returns {Request[]} */
export function lesson() {
  return [
    { type: "configure", settings: { lesson: true, bot_seconds: LESSON_BEAT } },
    { type: "add_bot", level: "easy", name: say("lesson.rival") },
  ];
}
