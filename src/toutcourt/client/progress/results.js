// Turns a finished game into entries, once for each person who played it here.

import { entries, journal, keep, opened } from "./journal.js";
import { afterGame } from "./level.js";
import { note } from "./notes.js";
import { everybody, named } from "./people.js";
import { gamesPlayed } from "./tally.js";

export { followLevel, levelLine } from "./level.js";

/** @import {Play, Room} from "../lib/types.js" */

/** The games that this tab has handed over to be rated. @type {Set<string>} */
const rated = new Set();

/**
 * @param {string} id @param {Room} room @param {Play} play @param {number[]} held  This device's seats.
 * @param {import("../lib/game.js").Game & {scores?: (view: any) => number[]}} game
 */
export async function keepGame(id, room, play, held, game) {
  await opened;
  const { person: starter, counted, ...helps } = note(id, {});
  const scores = game.scores?.(play.view) ?? play.view.state?.scores ?? [];
  const ending = (/** @type {number} */ seat) => endingFor(seat, room, play, scores);
  const kept = () => [...journal.entries.values()].filter((it) => it.id === id && it.kind === "game");
  const common = { id, game: room.game, kind: "game", table: room.code, mode: room.house.mode, ...helps };
  const due = kept().length || counted ? [] : [...players(room, held, starter)];
  await Promise.all([
    ...kept().map((entry) => correct(entry, ending(entry.seat))),
    ...due.map(([person, seat]) => keep({ ...common, person, seat, ...ending(seat) })),
  ]);
  if (!journal.trouble) note(id, { counted: true });
  // Also after a reload, which may have come before the rating. A second rating of one game is not kept.
  if (!rated.has(id)) { for (const entry of kept()) afterGame(room.game, entry); }
  rated.add(id);
}

/** A seat belongs to the person of that name. Failing that, a lone seat is theirs who began the game,
 * and the others on a shared screen are guests.
 * @param {Room} room @param {number[]} held @param {string} starter @returns {Map<string, number>} */
function players({ seats }, held, starter) {
  const playing = held.filter((seat) => !seats[seat].waiting && !seats[seat].left);
  const found = new Map();
  for (const seat of playing) {
    const person = named(seats[seat].name);
    if (person && !found.has(person.id)) found.set(person.id, seat);
  }
  const person = everybody().find(({ id }, _, all) => id === starter || all.length === 1);
  if (person && !found.size && playing.length && (playing.length === 1 || !person.name)) {
    found.set(person.id, playing[0]);
  }
  return found;
}

/** @param {number} mine @param {Room} room @param {Play} play @param {number[]} scores */
function endingFor(mine, { seats }, { outcome }, scores) {
  const winners = outcome?.winners ?? [];
  const opponents = seats.flatMap(({ name, bot, device, left, waiting }, seat) => {
    // A bot that stands in for somebody is not the opponent.
    const level = device || left ? null : bot;
    const stand_in = (bot && !level) || undefined;
    const won = winners.includes(seat);
    return seat === mine || waiting ? [] : [{ name, level, score: scores[seat] ?? null, won, stand_in }];
  });
  const shared = winners.includes(mine) ? winners.length > 1 : !winners.length && opponents.length > 0;
  const result = shared ? "drawn" : winners.includes(mine) ? "won" : "lost";
  return { result, score: scores[mine] ?? null, opponents };
}

/** An undo or a vote can end a game again in another way. It is still one game.
 * @param {import("./journal.js").Entry} entry @param {ReturnType<typeof endingFor>} ending */
async function correct({ id, game, person }, ending) {
  const all = entries(game, undefined, person);
  const [before, now] = [gamesPlayed(all).find((it) => it.id === id), ending].map((it) =>
    JSON.stringify([it?.result, it?.score, it?.opponents.map((/** @type {any} */ { score, won }) => [score, won])])
  );
  const count = all.filter((it) => it.of === id).length;
  if (before !== now) await keep({ id: `${id}.${count}`, game, kind: "correction", person, of: id, ...ending });
}
