// What comes after a game: the evening's tally, a rematch, the replay and the record.

import { info } from "../app/games.js";
import { downloadRecord } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { optional, t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { seatBadge } from "../lib/seats.js";
import { gameId, results } from "../progress/follow.js";
import { group } from "./groups.js";
import { playAgain } from "./next-game.js";

/** @typedef {import("./session.js").Session} Session */

const TALLY_SHOWN = 6;
const TALLY_NAMED = 3;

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
export function endActions(session, tv, { ranked = true } = {}) {
  const { code, game, number } = session.room;
  const wins = ranked && tally(session.room);
  if (tv || !session.may()) return h("div", { class: "end-actions" }, wins);
  return h(
    "div",
    { class: "end-actions" },
    results?.levelLine(game, gameId(session)),
    wins,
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
