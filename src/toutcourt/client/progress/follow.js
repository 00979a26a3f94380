// Follows a table for the journal. Until a game ends, only this module is loaded.

import { pref, setPref } from "../lib/prefs.js";
import { redraw } from "../lib/redraw.js";

/** What a game's last view does not tell. `counted` outlives an erased journal, so the game does not come back.
 * @typedef {{person: string, undo?: boolean, hints?: boolean, stand_in?: boolean, counted?: boolean}} Notes */
/** @typedef {import("../table/session.js").Session} Session */

const MOST_NOTED = 100;

/** @type {typeof import("./results.js") | undefined} */
export let results;

/** @param {Session} session */
export const gameId = ({ room }) => `${room.code}-${room.number}`;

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

/** @param {Session} session @param {import("../lib/types.js").Message[]} news
 * @param {import("../lib/game.js").Game} game */
export function follow(session, news, game) {
  const { room, play, held, mine } = session;
  if (!play || !held.length || room.settings.lesson) return;
  const id = gameId(session);
  note(id, {
    ...(news.some((item) => item.what === "undone") && { undo: true }),
    ...(room.settings.hints && { hints: true }),
    ...(mine.length < held.length && { stand_in: true }),
  });
  if (!play.outcome) return;
  // If this fails, the next visit to the table counts the game.
  import("./results.js").then((loaded) => (results = loaded).keepGame(id, room, play, held, game)).then(
    redraw,
    () => {},
  );
}
