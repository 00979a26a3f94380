// What comes after a game: the evening's tally, a rematch, the replay and the record.

import { savedSettings } from "../app/device.js";
import { info } from "../app/games.js";
import { asPrinted } from "../app/opening.js";
import { downloadRecord } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { optional, t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { pref, setPref } from "../lib/prefs.js";
import { seatBadge } from "../lib/seats.js";
import { awaited } from "../lib/taps.js";
import { presetOf } from "../lobby/settings.js";
import { gameId, results } from "../progress/follow.js";
import { group } from "./groups.js";

/** @typedef {import("./session.js").Session} Session */

const TALLY_SHOWN = 6;
const TALLY_NAMED = 3;
const SET_UP_KEPT = 20;
const PRINTED = "printed";

/** After one game it would only repeat the result. @param {import("../lib/types.js").Room} room */
function tally({ seats, number, first }) {
  const leaders = seats.filter((seat) => seat.wins && !seat.left).sort((a, b) => b.wins - a.wins);
  if (number === first || !leaders.length) return null;
  return h(
    "p",
    { class: ["tally", { crowded: leaders.length > TALLY_NAMED }] },
    h("span", { class: "tally-title", role: "img", "aria-label": t("end.tally") }, icon("trophy")),
    leaders.slice(0, TALLY_SHOWN).map((seat) =>
      h("span", { class: "tally-entry" }, seatBadge(seat), h("b", null, seat.wins))
    ),
  );
}

/** The latest games that this device has set up, each after its table's code. @returns {string[]} */
const setUp = () => pref("set_up", []);

/** @param {Session} session */
const isAlone = ({ room }) => room.seats.filter((seat) => seat.device).length === 1;

/** Change the lobby's game. The first time, it gets this device's saved settings, if a lobby will show them.
 * @param {Session} session @param {string} game */
export function switchGame(session, game, { startsAtOnce = false } = {}) {
  const { code, game: previous } = session.room;
  const first = !setUp().includes(code + game);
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
async function playAgain(session, game) {
  const { code, seats, game: previous } = session.room;
  const preset = game !== previous && !setUp().includes(code + game) && !isAlone(session) && presetOf(session.room);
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

/** @param {Session} session */
function rematch(session) {
  const { game, host } = session.room;
  if (!session.isHost) {
    return h("p", { class: "soft" }, t("end.host_decides", { name: session.nameOf(host) ?? t("seat.the_host") }));
  }
  const others = Object.keys(info.games).filter((other) => other !== game && !session.leads);
  return h(
    "div",
    { class: "button-row" },
    button("again", t("end.rematch"), { class: "primary", onclick: () => playAgain(session, game) }),
    others.map((other) =>
      button(null, optional(`end.play.${other}`) ?? t(`game.${other}.short`), {
        onclick: () => playAgain(session, other),
      })
    ),
  );
}

/** @param {Session} session @param {boolean} tv */
export function endActions(session, tv) {
  const { code, game, number } = session.room;
  if (tv || !session.may()) return h("div", { class: "end-actions" }, tally(session.room));
  return h(
    "div",
    { class: "end-actions" },
    results?.levelLine(game, gameId(session)),
    tally(session.room),
    rematch(session),
    h(
      "div",
      { class: "end-links" },
      button("play", t("end.replay"), { class: "quiet", href: `#/t/${code}/replay?game=${number}` }),
      button("download", t("end.record"), {
        class: "quiet",
        ...downloadRecord(code, session.key, number),
      }),
      session.isHost
        && button("people", t("end.lobby.short"), {
          class: "quiet",
          onclick: () => session.send({ type: "to_lobby" }),
        }),
      session.leads && group?.eraseButton(session),
    ),
  );
}
