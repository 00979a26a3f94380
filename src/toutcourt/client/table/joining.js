// Taking a seat: a new one, or your own again from another browser.

import { savedSettings } from "../app/device.js";
import { info, loadGame } from "../app/games.js";
import { button, fold, lineForm, note } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { pref, setPref } from "../lib/prefs.js";
import { redraw } from "../lib/redraw.js";
import { seatBadge } from "../lib/seats.js";
import { closeSheet, openSheet } from "../lib/sheet.js";
import { fieldControl } from "../lobby/fields.js";
import { claim, takeBackButtons } from "./claims.js";
import { group, hasTeams } from "./groups.js";

/** @typedef {import("./session.js").Session} Session */

/** The refusal that a new seat would meet, in words. @param {Session} session */
export function whyNoSeat({ room, isHost }) {
  const { joins_late } = info.games[room.game];
  if (room.house.locked && !isHost) return t("error.table_locked");
  // The table itself says when a crowd is too large.
  if (hasTeams(room) || (room.house.led && room.phase === "lobby")) return null;
  if (room.phase === "playing" && !joins_late) return t("error.already_started");
  return room.seats.length >= room.most ? t("error.table_full", { most: room.most }) : null;
}

/** With no name typed it still seats you, so that one tap is enough.
 * @param {Session} session @param {() => void} [onSeated] @param {object} [profile] */
export function sitForm(session, onSeated, profile, typed = "") {
  const first = !session.nameOf(session.device);
  const unnamed = t("seat.numbered", { number: session.room.seats.length + 1 });
  /** @param {HTMLInputElement} field @returns {Promise<boolean>} Whether it seated somebody. */
  async function sit(field) {
    const [name, { host, game }] = [field.value.trim(), session.room];
    // A second tap must not seat a second, nameless player.
    if (field.dataset.busy && !name) return false;
    field.dataset.busy = "yes";
    field.value = "";
    const seated = await session.attempt({ type: "sit", name: name || unnamed, profile });
    delete field.dataset.busy;
    if (!seated) {
      field.value ||= name;
      return false;
    }
    if (name && session.nameOf(session.device)?.startsWith(name)) setPref("name", name);
    // A TV opened this table, and its first player brings the house rules.
    if (host === null) session.send({ type: "configure", settings: savedSettings(game) }, { quiet: true });
    onSeated?.();
    return true;
  }
  const label = t(first ? "join.name" : "join.other_name");
  const ref = (/** @type {HTMLInputElement} */ field) => (field.value = first ? typed || pref("name", "") : "");
  return lineForm(
    { maxlength: 24, autocapitalize: "words", placeholder: label, "aria-label": label, ref },
    button(first ? null : "plus", t(first ? "join.sit" : "join.add"), { class: { primary: first } }),
    sit,
  );
}

/** The seats that this device could ask for, those of absent players first. @param {Session} session */
export function claimable({ room, device }) {
  const others = room.seats.filter((seat) =>
    !seat.team && seat.device !== device && (seat.device || room.phase !== "lobby")
  );
  const lost = (/** @type {typeof others[0]} */ seat) => (seat.device ? Number(seat.present) : 2);
  return others.sort((a, b) => lost(a) - lost(b));
}

/** @param {Session} session */
export function claimList(session) {
  const items = claimable(session).map((seat) =>
    h("button", { class: "button", key: seat.colour, onclick: () => claim(session, seat) }, seatBadge(seat))
  );
  return [h("p", { class: "soft" }, t("claim.how")), h("div", { class: "button-row claim-list" }, items)];
}

/** @param {Session} session */
export function openClaiming(session) {
  openSheet({ title: t("claim.title"), render: () => claimList(session) });
}

/** For somebody who arrives during a game. @param {Session} session */
export async function openJoining(session, typed = "") {
  if (session.room.house.led) return group?.openJoining(session, typed);
  const { profileFields } = await loadGame(session.room.game);
  // Asked here, since it cannot change once the rules have seated the latecomer.
  const profile = { ...info.games[session.room.game].profile };
  /** @param {import("../lib/game.js").Field} field */
  const ask = (field) =>
    !field.pace
    && fieldControl(field, profile[field.key], (value) => {
      profile[field.key] = value;
      redraw();
    });
  const render = () => {
    const why = whyNoSeat(session);
    const options = hasTeams(session.room) ? [] : profileFields(session.room).map(ask);
    return [
      takeBackButtons(session),
      why
        ? note("info", why)
        : [sitForm(session, closeSheet, profile, typed), options.some(Boolean) && fold(t("join.options"), options)],
      claimable(session).length > 0 && [h("h3", null, t("claim.title")), claimList(session)],
      button("eye", t("join.watch"), { onclick: closeSheet }),
    ];
  };
  openSheet({ title: t("join.title"), render });
}
