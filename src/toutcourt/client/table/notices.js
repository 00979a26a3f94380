// Telling people what happened at the table, rather than in the game.

import { announce } from "../lib/announce.js";
import { t } from "../lib/i18n.js";
import { play } from "../lib/sound.js";
import { toast } from "../lib/toast.js";
import { undoneSteps } from "./log.js";
import { showReaction } from "./reactions.js";
import { holds } from "./session.js";

/** @typedef {import("../lib/types.js").Seat} Seat */
/** @typedef {import("../lib/types.js").Room} Room */
/** @typedef {import("../lib/types.js").Screen} Screen */

/** @param {Seat | undefined} was @param {Seat} seat @param {string} device @returns {string | false} */
function seatChange(was, seat, device) {
  if (!was) return "joined";
  if (seat.left) return !was.left && "left";
  if (!was.bot !== !seat.bot) return seat.bot ? "stood_in" : "back";
  if (seat.bot || holds(device, seat)) return false;
  return was.present !== seat.present && (seat.present ? "back" : "away");
}

/** A seat is known by its colour, since its number shifts when somebody leaves.
 * @param {import("./session.js").Session} session @param {Room} before */
function comingsAndGoings({ room, device }, before) {
  /** @param {Room} where @param {Seat} seat */
  const twin = (where, seat) => where.seats.find((other) => other.colour === seat.colour);
  const changes = [
    ...room.seats.map((seat) => ({ name: seat.name, what: seatChange(twin(before, seat), seat, device) })),
    ...before.seats.map((seat) => ({ name: seat.name, what: !twin(room, seat) && !seat.left && "left" })),
  ];
  return changes.flatMap(({ name, what }) => (what ? [t(`notice.${what}`, { name })] : []));
}

/** What changed for this device, which deserves more than a line in the log.
 * @param {import("./session.js").Session} session @param {Room} before */
function personalNews({ room, device, held, leads }, before) {
  const hadSeat = !leads && before.seats.some((seat) => holds(device, seat));
  const asked = (/** @type {Room} */ when) => when.claims.some((claim) => claim.device === device);
  if (hadSeat && !held.length) return t("notice.seat_gone");
  const gained = held.length > before.seats.filter((seat) => seat.device === device).length;
  if (asked(before) && !asked(room)) return t(gained ? "notice.claim_granted" : "notice.claim_closed");
  return gained && before.seats.some((seat) => seat.former === device) && t("notice.claim_granted");
}

/** @param {import("./session.js").Session} session @param {Room} before @param {boolean} tv */
function hostNews(session, before, tv) {
  const { host, owner } = session.room;
  if (!host || !before.host || (host === before.host && (owner === before.owner || owner !== host))) return null;
  if (session.isHost && !tv) return t("notice.you_host");
  const awaited = owner && owner !== host && session.nameOf(owner);
  const name = session.nameOf(host);
  if (!name) return t("notice.new_host");
  // The same person on another device is no news.
  if (host !== before.host && name === before.seats.find((seat) => seat.device === before.host)?.name) return null;
  return awaited ? t("notice.host.until", { name, awaited }) : t("notice.host", { name });
}

/** @param {import("./session.js").Session} session @param {Room} before */
function paceNews({ room, isHost }, before) {
  if (room.house.led) return false;
  const sameGame = before.phase === "playing" && room.phase === "playing" && before.number === room.number;
  const changed = () => JSON.stringify(before.settings) !== JSON.stringify(room.settings);
  return sameGame && !isHost && before.settings !== room.settings && changed() && t("notice.pace");
}

/** @param {import("./session.js").Session} session @param {Room} before */
function closingNews({ room, isHost }, before) {
  const isClosed = before.phase === "playing" && room.phase === "lobby" && before.first === room.first;
  return isClosed && !isHost && t("notice.closed");
}

/** @param {import("../lib/types.js").Message} notice @param {Room} room @param {Screen | undefined} screen */
function noticeText({ what, seat, steps }, room, screen) {
  if (what !== "undone" || !room.seats[seat]) return t(`notice.${what}`);
  const move = undoneSteps(screen, seat, steps);
  return move ? t("notice.undone.move", { move }) : t("notice.undone.by", { name: room.seats[seat].name });
}

/**
 * @param {import("./session.js").Session} session
 * @param {Room} before
 * @param {import("../lib/types.js").Message[]} news
 * @param {boolean} tv
 * @param {Screen} [screen]
 * @returns {string[]} Lines for the log.
 */
export function tellTableNews(session, before, news, tv, screen) {
  const { room } = session;
  // A class comes and goes too much to be told of, and nobody leaves when teams are dealt.
  const regrouped = room.seats.some((seat) => seat.team) !== before.seats.some((seat) => seat.team);
  const lines = room.house.led || regrouped ? [] : comingsAndGoings(session, before);
  lines.forEach((line) => announce(line));
  if (room.seats.length > before.seats.length && (tv || session.may())) play("pop");
  const notices = news.filter(({ type, what }) => type === "notice" && what !== "started");
  const told = [hostNews(session, before, tv), paceNews(session, before), closingNews(session, before)]
    .flatMap((text) => text || []);
  for (const notice of notices) {
    if (notice.what === "reaction") showReaction(room.seats[notice.seat], notice.detail);
    else told.push(noticeText(notice, room, screen));
  }
  // Only one toast shows at a time.
  const urgent = [!tv && personalNews(session, before), ...told].filter(Boolean).join(" ");
  if (urgent) toast(urgent);
  return [...lines, ...told];
}
