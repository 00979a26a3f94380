// Getting a seat back on another device: asking for it, and answering those who ask.

import { button, fold, iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { list, t } from "../lib/i18n.js";
import { seatToken } from "../lib/seats.js";
import { closeSheet } from "../lib/sheet.js";
import { isTrustedHost } from "./host.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("../lib/types.js").Room} Room */
/** @typedef {import("../lib/types.js").Seat} Seat */

/** @param {Session} session @param {Seat} seat */
export async function claim(session, { colour }) {
  closeSheet();
  const { device } = session;
  const seat = session.room.seats.findIndex((other) => other.colour === colour);
  if (!(await session.attempt({ type: "claim", seat }))) return;
  const waits = session.room.claims.some((each) => each.device === device);
  if (waits && (isTrustedHost(session) || session.atServer)) {
    session.send({ type: "answer_claim", device, yes: true }, { quiet: true });
  }
}

/** The seats that this device lost without agreeing. Nobody has to approve their return. @param {Session} session */
export function lostSeats({ room, device }) {
  return room.seats.filter((seat) => seat.former === device && seat.device !== device);
}

/** @param {Session} session */
export function takeBackButtons(session) {
  return lostSeats(session).map((seat, _, all) => {
    const label = all.length > 1 ? t("claim.take_back", { name: seat.name }) : t("seat.take_back");
    return button("person", label, { class: "primary", key: seat.colour, onclick: () => claim(session, seat) });
  });
}

/** The devices that may agree to a claim on this seat, besides a home server's own machine.
 * @param {Room} room @param {number} seat */
function judges({ seats, host, host_is_trusted }, seat) {
  return [seats[seat].device, host_is_trusted === false ? null : host];
}

/** @param {Session} session @param {Room} room */
export function claimsToAnswer({ device, atServer }, room) {
  return room.claims.filter((each) => each.device !== device && (atServer || judges(room, each.seat).includes(device)));
}

/** Who can end the wait, and what to do when nobody can. @param {Session} session @param {number} seat */
function whileWaiting(session, seat) {
  const { room } = session;
  const isHere = (/** @type {string | null} */ device) =>
    device && device !== session.device && room.seats.every((each) => each.device !== device || each.present);
  const here = [...new Set(judges(room, seat))].filter(isHere);
  const names = here.map((device) => session.nameOf(device) ?? t("seat.the_host"));
  const ways = ["link", "server"].map((way) => h("p", null, t(`claim.way.${way}`)));
  return {
    text: names.length ? t("claim.waiting", { names: list(names), count: names.length }) : t("claim.nobody"),
    help: h("div", { class: "banner-help stack" }, names.length ? fold(t("claim.no_answer"), ways) : ways),
  };
}

/** @param {Session} session */
export function claimBanner(session) {
  const { room, device } = session;
  const asked = claimsToAnswer(session, room)[0] ?? room.claims.find((each) => each.device === device);
  if (!asked) return null;
  const seat = room.seats[asked.seat];
  /** @param {boolean} yes */
  const answer = (yes) => () => session.send({ type: "answer_claim", device: asked.device, yes });
  const own = asked.device === device && whileWaiting(session, asked.seat);
  return h(
    "div",
    { class: "banner surface", key: asked.device + asked.seat, "data-overlay": true },
    seatToken(seat.colour),
    h("p", null, own ? own.text : t(seat.device === device ? "claim.yours" : "claim.asked", { name: seat.name })),
    iconButton("close", t(own ? "shell.cancel" : "shell.refuse"), { onclick: answer(false) }),
    own ? own.help : iconButton("check", t("shell.agree"), { class: "lit", onclick: answer(true) }),
  );
}
