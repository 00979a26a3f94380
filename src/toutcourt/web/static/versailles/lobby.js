// What the lobby offers for this game, and what it advises.

import { say } from "./words.js";

/** @import {Field, Message, Room} from "../lib/types.js" */

const CROWDED = 4;
const BLITZ_ROUNDS = 4;
const LESSON_BEAT = 2.2; // time to read a tip while the rival plays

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
  const targets = [{ value: null, label: say("set.target.usual") }, ...[8, 9, 10, 11, 12].map((value) => ({ value, label: String(value) }))];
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
    field("bot_seconds", "choice", { options: options("bot_seconds", { slow: 1.8, usual: 1.1, brisk: 0.5 }), pace: true }),
  ];
}

/** @param {Room} room */
export function lobbyAdvice({ seats, settings }) {
  const { setup, vengeance, rounds, target, white_dice } = settings;
  const gentle = setup === "easy" && vengeance;
  const alone = seats.length === 1;
  const goal = target ?? (setup === "difficult" ? 12 : 10);
  const blitz = rounds === BLITZ_ROUNDS && goal === 10;
  const advice = {
    solo: alone,
    solo_blitz: alone && blitz,
    solo_short: alone && !blitz && rounds <= BLITZ_ROUNDS,
    crowded: seats.length >= CROWDED && !(gentle && white_dice === "fill"),
    difficult: seats.length >= CROWDED && setup === "difficult",
    children: seats.filter((seat) => seat.device).length > 1 && !gentle,
  };
  return Object.entries(advice).flatMap(([name, applies]) => (applies ? [say(`advice.${name}`, { goal })] : []));
}

/** @returns {Message[]} */
export function lesson() {
  return [
    { type: "configure", settings: { lesson: true, bot_seconds: LESSON_BEAT } },
    { type: "add_bot", level: "easy", name: say("lesson.rival") },
  ];
}
