// Follows a table for the journal. Until a game ends, only this module is loaded.

import { redraw } from "../lib/redraw.js";
import { note } from "./notes.js";

/** @typedef {import("../table/session.js").Session} Session */

/** @type {typeof import("./results.js") | undefined} */
export let results;

/** @param {Session} session */
export const gameId = ({ room }) => `${room.code}-${room.number}`;

/** @param {Session} session @param {import("../lib/types.js").Message[]} news
 * @param {import("../lib/game.js").Game} game */
export function follow(session, news, game) {
  const { room, play, held, mine } = session;
  // A class's names must not outlive their table, which its leader can erase.
  if (!play || !held.length || room.settings.lesson || room.house.led) return;
  const id = gameId(session);
  note(id, {
    ...(news.some((item) => item.what === "undone") && { undo: true }),
    ...(room.settings.hints && { hints: true }),
    ...(mine.length < held.length && { stand_in: true }),
  });
  // A win or a loss would give away a ranking that is hidden.
  if (!play.outcome || play.view.scores === null) return;
  // If this fails, the next visit to the table counts the game.
  import("./results.js").then((loaded) => {
    results = loaded;
    loaded.keepGame(id, room, play, held, game).then(redraw);
  }, () => {});
}
