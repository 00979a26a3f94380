// Telling people what happened at the table, rather than in the game.

import { announce } from "../lib/announce.js";
import { t } from "../lib/i18n.js";
import { play } from "../lib/sound.js";
import { toast } from "../lib/toast.js";
import { showReaction } from "./reactions.js";

/** @typedef {import("../lib/types.js").Seat} Seat */
/** @typedef {import("../lib/types.js").Room} Room */

/** @param {Seat | undefined} was @param {Seat} seat @returns {string | false} */
function seatChange(was, seat) {
  if (!was) return "joined";
  if (!was.bot !== !seat.bot) return seat.bot ? "stood_in" : "back";
  return !seat.bot && was.present !== seat.present && (seat.present ? "back" : "away");
}

/** A seat is known by its colour, since its number shifts when somebody leaves.
 * @param {Room} before @param {Room} room */
function comingsAndGoings(before, room) {
  /** @param {Room} where @param {Seat} seat */
  const twin = (where, seat) => where.seats.find((other) => other.colour === seat.colour);
  const changes = [
    ...room.seats.map((seat) => ({ name: seat.name, what: seatChange(twin(before, seat), seat) })),
    ...before.seats.map((seat) => ({ name: seat.name, what: !twin(room, seat) && "left" })),
  ];
  return changes.flatMap(({ name, what }) => (what ? [t(`notice.${what}`, { name })] : []));
}

/** What changed for this device, which deserves more than a line in the log.
 * @param {import("./session.js").Session} session @param {Room} before */
function personalNews({ room, device, held, isHost }, before) {
  const hadSeat = before.seats.some((seat) => seat.device === device);
  const asked = (/** @type {Room} */ when) => when.claims.some((claim) => claim.device === device);
  if (hadSeat && !held.length) return "notice.seat_gone";
  if (asked(before) && !asked(room)) return held.length ? "notice.claim_granted" : "notice.claim_closed";
  return isHost && before.host !== null && before.host !== device && "notice.you_host";
}

/**
 * @param {import("./session.js").Session} session
 * @param {Room} before
 * @param {import("../lib/types.js").Message[]} news
 * @param {boolean} tv
 * @returns {string[]} Lines for the log.
 */
export function tellTableNews(session, before, news, tv) {
  const { room } = session;
  const lines = comingsAndGoings(before, room);
  lines.forEach((line) => announce(line));
  if (room.seats.length > before.seats.length) play("pop");
  const personal = !tv && personalNews(session, before);
  if (personal) toast(t(personal));
  for (const { type, what, seat, detail } of news) {
    if (type !== "notice" || what === "started") continue;
    if (what === "reaction") showReaction(room.seats[seat], detail);
    else {
      lines.push(t(`notice.${what}`));
      toast(t(`notice.${what}`));
    }
  }
  return lines;
}
