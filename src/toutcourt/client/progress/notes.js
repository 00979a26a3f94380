// What a game's last view does not tell, noted while it is played.

import { pref, setPref } from "../lib/prefs.js";

/** `person` began it. `counted` outlives an erased journal, so the game does not come back.
 * @typedef {{person: string, undo?: boolean, hints?: boolean, stand_in?: boolean, counted?: boolean}} Notes */

const MOST_NOTED = 100;

/** @param {string} id @param {Partial<Notes>} news @returns {Notes} */
export function note(id, news) {
  /** @type {Record<string, Notes>} */
  const all = pref("noted", {});
  const notes = { ...(all[id] ?? { person: pref("person", "first") }), ...news };
  if (JSON.stringify(notes) !== JSON.stringify(all[id])) {
    setPref("noted", Object.fromEntries(Object.entries({ ...all, [id]: notes }).slice(-MOST_NOTED)));
  }
  return notes;
}
