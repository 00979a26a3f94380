import { cover } from "../app/cover.js";
import { pageHead } from "../app/frames.js";
import { info, modesOf } from "../app/games.js";
import { site } from "../app/site.js";
import { isSite } from "../lib/api.js";
import { button, card, choice, fold, note } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";
import { awaited } from "../lib/taps.js";
import { sendTyped, unsentForms } from "../lib/typed.js";
import { isTrustedHost } from "../table/host.js";
import { invitation } from "../table/invitation.js";
import { claimable, openClaiming, sitForm, whyNoSeat } from "../table/joining.js";
import { openRules } from "../table/menu.js";
import { switchGame } from "../table/next-game.js";
import { addBotButton, addHereButton, lockToggle, seatList, teamsButton } from "../table/people.js";
import { rulesCard } from "./settings.js";
import { helpedPlayers } from "./variant.js";

/** @typedef {import("../table/session.js").Session} Session */
/** @typedef {import("../lib/game.js").Game} Game */

/** @param {Session} session @param {Game} game */
function playersCard(session, game) {
  const { room, held } = session;
  const why = whyNoSeat(session);
  // Round one screen the field stays, to type one name after another.
  const inline = !session.nameOf(session.device) || room.house.mode !== "phones";
  const lost = !held.length && claimable(session).length > 0;
  const form = inline && (why ? note("info", why) : sitForm(session));
  const players = card(
    "players",
    t(held.length ? "people.title" : "join.take_seat"),
    form,
    seatList(session, game),
    helpedPlayers(session),
    session.isMember
      && h(
        "div",
        { class: "button-row" },
        addBotButton(session),
        teamsButton(session),
        !inline && addHereButton(session),
      ),
    lost && button(null, t("claim.title"), { class: "quiet", onclick: () => openClaiming(session) }),
  );
  // Whoever follows a link has not seen the home page, and should see what they were invited to.
  const welcome = !session.isMember;
  return h("div", { class: { "game-card welcome": welcome } }, welcome && cover(room.game), players);
}

/** @param {Session} session */
function tableCard(session) {
  const { room } = session;
  return card(
    "table",
    t("lobby.table"),
    choice({
      name: "game",
      label: t("lobby.game"),
      value: room.game,
      options: Object.keys(info.games).map((value) => ({ value, label: t(`game.${value}.short`) })),
      onChange: (game) => sendTyped(document).then((sent) => (sent ? switchGame(session, game) : redraw())),
    }),
    choice({
      name: "mode",
      label: t("lobby.mode"),
      hint: t(`way.${room.house.mode}.hint`),
      value: room.house.mode,
      disabled: !isTrustedHost(session),
      options: modesOf(room.game).map((value) => ({ value, label: t(`way.${value}.short`) })),
      onChange: (mode) => session.configure({ house: { mode } }),
    }),
    lockToggle(session),
    !isSite && room.house.mode !== "phones" && fold(t("lobby.spectators"), invitation(session)),
    site?.serverItem(`#/${room.game}`),
  );
}

/** What the table is waiting for, and whether the host could start now.
 * @param {Session} session @param {number} [players]  Counting any who are about to sit down. */
export function readiness(session, players = session.room.seats.length) {
  const { game, host, most } = session.room;
  const { fewest } = info.games[game];
  if (players < fewest) return { ready: false, text: t("lobby.too_few", { count: fewest - players }) };
  if (players > most) return { ready: false, text: t("lobby.too_many", { most }) };
  return { ready: true, text: t("lobby.host_starts", { name: session.nameOf(host) ?? t("seat.the_host") }) };
}

/** What was typed and not added is added first. If any of it is refused, the lobby stays. @param {Session} session */
export async function startGame(session) {
  const accepted = await Promise.all([sendTyped(document), session.allAccepted()]);
  if (accepted.every(Boolean) && (await session.allAccepted())) await session.attempt({ type: "start" });
}

/** @param {Session} session */
function startBar(session) {
  const typed = session.isHost && !whyNoSeat(session) && unsentForms(document.getElementById("players")).length;
  const count = session.room.seats.length + Number(typed);
  const { ready, text } = readiness(session, count);
  const start = { class: "primary large", disabled: !ready, onclick: () => awaited(startGame(session)) };
  const line = ready && session.isHost ? t("lobby.ready", { count }) : text;
  return h(
    "footer",
    { class: "start-bar", "data-overlay": true },
    h("p", { role: "status" }, line),
    session.isHost && button("play", t("lobby.start"), start),
  );
}

/** @param {Session} session @param {Game} game */
export function lobby(session, game) {
  const { room } = session;
  const learn = "rules" in game.pages && button("book", t("lobby.how_to_play"), { onclick: () => openRules(game) });
  const invite = !isSite && session.isMember && room.house.mode === "phones"
    && card("invite", t("invite.title"), invitation(session));
  return h(
    "div",
    { class: "lobby", key: "lobby" },
    h(
      "div",
      { class: "page wide" },
      pageHead(t(`game.${room.game}`), `#/${room.game}`),
      h(
        "main",
        { class: "columns" },
        h("div", { class: "stack" }, playersCard(session, game), !session.isHost && learn, invite),
        h("div", { class: "stack" }, rulesCard(session, game), session.isHost && tableCard(session)),
      ),
    ),
    startBar(session),
  );
}
