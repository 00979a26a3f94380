import { info } from "../app/games.js";
import { chooseSound } from "../app/preferences.js";
import { isSite } from "../lib/api.js";
import { button, iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { soundIsBlocked, soundIsOn } from "../lib/sound.js";
import { claim, lostSeats } from "./claims.js";
import { openInvitation, shortAddress, spacedCode } from "./invitation.js";
import { openJoining } from "./joining.js";
import { openGameSheet, openMenu } from "./menu.js";
import { openSeat } from "./people.js";
import { reactionControls } from "./reactions.js";

/** @typedef {import("./session.js").Session} Session */

/** The one thing about the seats that this device should see to, else the table's code.
 * @param {Session} session */
function chip(session) {
  const { seats, code, phase } = session.room;
  /** @param {string} icon @param {string} label @param {() => void} onclick */
  const call = (icon, label, onclick, urgent = true) =>
    button(icon, label, { class: ["chip", urgent ? "primary" : "quiet"], title: label, onclick });
  const lent = session.held.filter((seat) => seats[seat].bot);
  const absent = seats.find((seat) => !seat.present && !seat.bot && !seat.left);
  if (lent.length) {
    return call(
      "person",
      t("seat.take_back.short"),
      () => lent.forEach((seat) => session.send({ type: "take_back", seat })),
    );
  }
  const lost = lostSeats(session);
  if (lost.length) return call("person", t("seat.take_back"), () => lost.forEach((seat) => claim(session, seat)));
  if (!session.isMember) return call("eye", t("join.watching"), () => openJoining(session), false);
  if (absent && session.isHost && !session.leads && phase === "playing") {
    return call("away", t("seat.away_name", { name: absent.name }), () => openSeat(session, absent.colour), false);
  }
  if (!session.may()) return h("bdi", { class: "seat-name", translate: "no" }, session.nameOf(session.device));
  return !isSite && call("qr", spacedCode(code), () => openInvitation(session), false);
}

/** @param {import("./page.js").Table} table */
export function topBar(table) {
  const { session, screen } = table;
  const { room, play, isMember } = session;
  const sheet = screen.sheets?.[0];
  const running = room.phase === "playing" && !room.pause;
  const devices = room.seats.flatMap((seat) => seat.device ?? seat.members.map(({ device }) => device));
  const company = !room.house.led && new Set(devices).size > 1;
  /** A button that was `disabled` by its own press would drop the focus. @param {string} type @param {boolean} possible */
  const ask = (type, possible) => ({ "aria-disabled": !possible, onclick: () => session.send({ type }) });
  return h(
    "header",
    { class: "top-bar" },
    iconButton("menu", t("menu.title"), { onclick: () => openMenu(table) }),
    h("div", { class: "top-bar-middle" }, chip(session)),
    sheet && iconButton(sheet.icon, sheet.label, { onclick: () => openGameSheet(screen, sheet.id) }),
    company && session.nameOf(session.device) && reactionControls(session),
    iconButton(soundIsOn() ? "sound" : "mute", t("prefs.sound"), {
      class: { "when-roomy": company && isMember },
      "aria-pressed": soundIsOn(),
      onclick: () => chooseSound(!soundIsOn()),
    }),
    isMember && session.may("undo")
      && iconButton("undo", t("undo.ask"), ask("ask_undo", Boolean(play?.can_undo) && !room.undo && !room.pause)),
    isMember && session.may("pause") && iconButton("pause", t("pause.ask"), ask("pause", running)),
  );
}

/** Browsers keep a page silent until it is touched, and nobody touches a TV. */
export function soundOffer() {
  if (soundIsOn() && !soundIsBlocked()) return null;
  return button("mute", t("tv.sound"), { class: "sound-offer", onclick: () => chooseSound(true) });
}

/** @param {Session} session */
export function tvBar({ room }) {
  return h(
    "header",
    { class: "top-bar tv-bar" },
    h("p", { class: "tv-game" }, t(`game.${room.game}`)),
    soundOffer(),
    h("p", { class: "tv-address" }, shortAddress(info.address), " · ", h("b", null, spacedCode(room.code))),
  );
}
