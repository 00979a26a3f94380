// A pupil's side of a led table: from the QR code to a seat, then the wait.

import { cover } from "../app/cover.js";
import { pageHead } from "../app/frames.js";
import { button, card, fold, lineForm, note } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { list, t } from "../lib/i18n.js";
import { pref } from "../lib/prefs.js";
import { seatClass, seatToken } from "../lib/seats.js";
import { closeSheet, openSheet } from "../lib/sheet.js";
import { hasTeams } from "../table/groups.js";
import { claimable, claimList, whyNoSeat } from "../table/joining.js";
import { openRules } from "../table/menu.js";
import { teamButtons } from "./teams.js";

/** @typedef {import("../table/session.js").Session} Session */

// A larger screen may be the projector, which must not take a seat by itself.
const HAND_HELD = matchMedia("(pointer: coarse) and ((max-width: 900px) or (max-height: 900px))");

/** Once a visit, or a pupil who is removed would be back at once. @type {WeakSet<Session>} */
const greeted = new WeakSet();

/** @param {Session} session */
const choosesTeam = (session) => session.may("choose") && hasTeams(session.room);

/** @param {Session} session @param {string} name @param {number} [team] */
async function sit(session, name, team) {
  const seated = await session.attempt({ type: "sit", name, team });
  if (seated) closeSheet();
  return seated;
}

/** With nothing to type or choose, scanning the code is enough. @param {Session} session */
function sitsAtOnce(session) {
  const isFirst = !greeted.has(session);
  greeted.add(session);
  const asksNothing = session.room.house.given_names && !choosesTeam(session) && !whyNoSeat(session);
  const sits = isFirst && asksNothing && HAND_HELD.matches && !session.isMember;
  if (sits) sit(session, "");
  return sits;
}

/** @param {Session} session */
function waysIn(session, typed = "") {
  const { house, code } = session.room;
  const why = whyNoSeat(session);
  const name = () => /** @type {HTMLInputElement | null} */ (document.getElementById("pupil"))?.value ?? "";
  /** @param {HTMLInputElement} field */
  const ref = (field) => {
    field.value = typed || pref("name", "");
    field.focus();
  };
  const label = t("group.first_name");
  const field = { id: "pupil", maxlength: 24, autocapitalize: "words", autofocus: true, ref };
  const join = { class: "primary large" };
  const form = [
    house.given_names
      ? button(null, t("group.join"), { ...join, onclick: () => sit(session, "") })
      : lineForm(
        { ...field, autocorrect: "off", spellcheck: "false", placeholder: label, "aria-label": label },
        button(null, t("group.join"), join),
        ({ value }) => sit(session, value),
      ),
    choosesTeam(session)
    && [h("h3", null, t("group.or_choose")), teamButtons(session, (team) => sit(session, name(), team))],
  ];
  return [
    why ? note("info", why) : form,
    claimable(session).length > 0 && fold(t("claim.title"), claimList(session)),
    !HAND_HELD.matches && button("tv", t("group.projector"), { class: "quiet", href: `#/t/${code}/tv` }),
  ];
}

/** For a pupil who arrives during a game. @param {Session} session */
export function openJoining(session, typed = "") {
  if (!sitsAtOnce(session)) openSheet({ title: t("join.title"), render: () => waysIn(session, typed) });
}

/** @param {Session} session */
function seated(session) {
  const { member, held: [index] } = session;
  const seat = session.room.seats[index];
  const mates = seat.members.filter((other) => other !== member).map(({ name }) => name);
  /** @param {number} to */
  const move = (to) => member && session.send({ type: "move_member", member: member.id, seat: to });
  return card(
    "seated",
    t("group.seated"),
    h(
      "div",
      { class: ["own-name", seatClass(seat.colour)], role: "status" },
      seatToken(seat.colour),
      h("bdi", { translate: "no" }, (member ?? seat).name),
      member && h("p", null, t("group.in_team", { name: seat.name })),
    ),
    mates.length > 0 && h("p", { class: "centred" }, t("group.with", { names: list(mates) })),
    h("p", { class: "soft centred" }, t("group.wait")),
    member && choosesTeam(session) && fold(t("group.move"), teamButtons(session, move, index)),
  );
}

/** @param {Session} session @param {import("../lib/game.js").Game} game */
export function pupilLobby(session, game) {
  const { room } = session;
  sitsAtOnce(session);
  const joining = () =>
    h(
      "div",
      { class: "game-card welcome", key: "joining" },
      cover(room.game),
      card("players", t("join.take_seat"), waysIn(session)),
    );
  return h(
    "div",
    { class: "page pupil-lobby", key: "pupil-lobby" },
    pageHead(t(`game.${room.game}`), "#/"),
    h(
      "main",
      { class: "stack" },
      session.held.length ? seated(session) : joining(),
      "rules" in game.pages && button("book", t("lobby.how_to_play"), { onclick: () => openRules(game) }),
    ),
  );
}
