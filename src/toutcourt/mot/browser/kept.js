// What is being typed, kept by the tab until its verdict, so that a reload loses no letter that the table has yet to store.

/** @import {Scene} from "./scene.js" */
import { keepInTab, readFromTab } from "../../client/lib/tab-storage.js";

const KEY = "mot.draft";
const MOST_KEPT = 200;

/** The roll, the text, and what the text was before each key. @type {string[]} */
let latest = Array.from(readFromTab(KEY) ?? []);

/** @param {string} roll  Whatever tells one roll and seat from another. @returns {string | null} */
export function kept(roll) {
  return everyKept(roll)[0] ?? null;
}

/** Each text that this tab has held in that roll, the last first. @param {string} roll */
export function everyKept(roll) {
  return latest[0] === roll ? latest.slice(1, MOST_KEPT) : [];
}

/** @param {string[] | null} draft  The roll, the text, and any text that it replaces, which may have come from the table. */
export function keep(draft) {
  if (!draft && !latest.length) return;
  latest = draft ? [draft[0], ...new Set([...draft.slice(1), ...everyKept(draft[0])])] : [];
  keepInTab(KEY, draft && latest);
}

/** A roll of the race, for `kept`. @param {Scene} scene @param {number} seat */
export function rollOf({ context: { room }, state }, seat, roll = state.rolls) {
  return `${room.code} ${room.number} ${roll} ${seat}`;
}
