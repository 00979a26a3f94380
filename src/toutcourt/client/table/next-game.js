// Going on to a table's next game, and the rules with which it starts.

import { savedSettings } from "../app/device.js";
import { info } from "../app/games.js";
import { asPrinted } from "../app/opening.js";
import { pref, setPref } from "../lib/prefs.js";
import { awaited } from "../lib/taps.js";
import { presetOf } from "../lobby/settings.js";
import { results } from "../progress/follow.js";

/** @typedef {import("./session.js").Session} Session */

const SET_UP_KEPT = 20;
const PRINTED = "printed";

/** The latest games that this device has set up, each after its table's code. @returns {string[]} */
const setUp = () => pref("set_up", []);

/** @param {Session} session @param {string} game */
const isNewHere = ({ room }, game) => !setUp().includes(room.code + game);

/** @param {Session} session */
const isAlone = ({ room }) => room.seats.filter((seat) => seat.device).length === 1;

/** Change the lobby's game. The first time, it gets this device's saved settings, if a lobby will show them.
 * @param {Session} session @param {string} game */
export function switchGame(session, game, { startsAtOnce = false } = {}) {
  const { code, game: previous } = session.room;
  const first = isNewHere(session, game);
  setPref("set_up", [...new Set([code + game, code + previous, ...setUp()])].slice(0, SET_UP_KEPT));
  session.send({ type: "configure", game });
  const rules = startsAtOnce ? asPrinted(game, isAlone(session)) : { type: "configure", settings: savedSettings(game) };
  if (first) session.send(rules, { quiet: true });
}

/** Those who played one game by Family rules want the other's too, unless its rules were set before.
 * @param {Session} session @param {string} game @param {string} preset */
async function carryOver(session, game, preset) {
  if (preset === PRINTED || !(preset in info.games[game].presets)) return;
  const hasSwitched = await session.allAccepted();
  if (hasSwitched && presetOf(session.room) === PRINTED) session.send({ type: "configure", preset }, { quiet: true });
}

/** A word kept during one game counts from the next. Rules change only in the lobby. @param {Session} session */
function addKeptWords(session) {
  const { added = [] } = session.room.settings;
  const all = [...new Set([...added, ...savedSettings(session.room.game).added ?? []])];
  if (all.length <= added.length) return;
  session.send({ type: "to_lobby" });
  session.send({ type: "configure", settings: { added: all } }, { quiet: true });
}

/** With too many or too few seats for that game, it stops in the lobby to mend that.
 * @param {Session} session @param {string} game */
export async function playAgain(session, game) {
  const { seats, game: previous } = session.room;
  const preset = game !== previous && isNewHere(session, game) && !isAlone(session) && presetOf(session.room);
  const { fewest, most } = { ...info.games[game], ...(game === previous && { most: session.room.most }) };
  const staying = seats.filter((seat) => !seat.left).length;
  // Somebody whose rivals have all left did not ask to play alone.
  const fits = staying >= Math.max(fewest, Math.min(2, seats.length)) && staying <= most;
  if (game !== previous || !fits) session.send({ type: "to_lobby" });
  if (game !== previous) switchGame(session, game, { startsAtOnce: fits });
  if (!fits) return;
  if (game === previous && isAlone(session)) addKeptWords(session);
  if (preset) await carryOver(session, game, preset);
  if (results) await awaited(results.followLevel(session, game));
  session.send({ type: "start" });
}
