// What is being typed, kept by the tab, so that a reload loses no letter that the table has yet to store.

/** @import {Scene} from "./scene.js" */

const KEY = "toutcourt.mot.draft";

/** @param {string} roll  Whatever tells one roll and seat from another. @returns {string | null} */
export function kept(roll) {
  try {
    const [of, text] = JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
    return of === roll ? text : null;
  } catch {
    return null;
  }
}

/** @param {string[] | null} draft  The roll, and the text. */
export function keep(draft) {
  try {
    if (draft) sessionStorage.setItem(KEY, JSON.stringify(draft));
    else sessionStorage.removeItem(KEY);
  } catch {
    // The table's own copy is then the only one.
  }
}

/** A roll of the race, for `kept`. @param {Scene} scene @param {number} seat */
export function rollOf({ context: { room }, state }, seat) {
  return `${room.code} ${room.number} ${state.rolls} ${seat}`;
}
