// "At my level": a rating for each game and person, kept in the journal. See docs/bots.md.

import { chosenLevel } from "../app/device.js";
import { info } from "../app/games.js";
import { get, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";
import { entries, journal, keep, opened, whoPlays } from "./journal.js";

/** The games that this tab has tried to rate, with what to say if they have no rating. @type {Map<string, string>} */
const tried = new Map();
let rating = Promise.resolve();

/** @param {string} game @param {string} [person] */
const latest = (game, person) => entries(game, "rating", person).at(-1);

/** Whoever played that game. @param {string} game @param {string} id */
const ratingOf = (game, id) =>
  [...journal.entries.values()].find((entry) => entry.id === id && entry.game === game && entry.kind === "rating");

/** The strength of an even opponent for the current person. @param {string} game @returns {Promise<number>} */
export async function myStrength(game) {
  await Promise.all([opened, rating]);
  const kept = latest(game)?.strength;
  // The journal may have come from a file.
  return Number.isInteger(kept) && kept >= 1 && kept <= 100 ? kept : Number(info.games[game].first_strength);
}

/** Rate a game that has ended, if its table says that it counts. It never fails.
 * @param {string} game @param {import("./journal.js").Deed} entry  Its "game" entry, whose id is CODE-NUMBER. */
export function afterGame(game, entry) {
  const { opponents = [] } = entry;
  if (!opponents.length || !opponents.every((/** @type {any} */ { level }) => level)) return rating;
  return (rating = rating.then(() => rate(game, entry)).then(() => "uncounted", () => "failed").then((why) => {
    tried.set(entry.id, why);
    redraw();
  }));
}

/** @param {string} game @param {import("./journal.js").Deed} entry */
async function rate(game, { id, person = whoPlays() }) {
  await opened;
  if (ratingOf(game, id)) return;
  const [code, number] = id.split("-");
  /** @type {{lead: number}[]} */
  const bouts = await get(`api/tables/${code}/bouts?game=${number}`);
  if (!bouts.some(({ lead }) => lead)) return;
  const last = latest(game, person);
  const before = last && { mu: last.mu, sigma: last.sigma };
  const after = await post("api/rating", { game, bouts, before }).catch((refusal) => {
    if (refusal.code !== "bad_message") throw refusal;
    // A damaged rating must not stop every later one.
    return post("api/rating", { game, bouts });
  });
  // After the last one, even if the device's clock was set back.
  const at = Math.max(Date.now(), (last?.at ?? 0) + 1);
  const from = last?.strength ?? info.games[game].first_strength;
  await keep({ id, game, kind: "rating", person, at, from, ...after });
}

/** For the end screen: how that game moved the level. @param {string} game @param {string} id */
export function levelLine(game, id) {
  const { from, strength: to } = ratingOf(game, id) ?? /** @type {any} */ ({});
  if (!to && !tried.has(id)) return null;
  const move = to ? ["down", "same", "up"][Math.sign(to - from) + 1] : tried.get(id);
  return h("p", { class: "soft level-line", role: "status" }, t(`rating.${move}`, { from, to }));
}

/** To be awaited before a rematch's "start": bots that were at my level move to my new one.
 * @param {import("../table/session.js").Session} session @param {string} game  The next one. */
export async function followLevel(session, game) {
  const { seats, game: played } = session.room;
  if (chosenLevel(played) || seats.filter((seat) => seat.device).length !== 1) return;
  const mine = [await myStrength(played), latest(played)?.from].map(String);
  const { first_strength: scaled, strengths } = info.games[game];
  if (!scaled) return;
  // As a number, because the table still knows only the last game's names.
  const chosen = chosenLevel(game);
  const level = String(strengths[chosen] ?? (chosen || await myStrength(game)));
  for (const [seat, { bot, device }] of seats.entries()) {
    if (bot && !device && mine.includes(bot)) session.send({ type: "edit_seat", seat, level }, { quiet: true });
  }
}
