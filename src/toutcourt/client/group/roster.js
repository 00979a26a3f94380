// Everybody at the table, alone or in teams. Whoever may change a name can tap it.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { seatClass, seatToken } from "../lib/seats.js";
import { isTrustedHost } from "../table/host.js";
import { openSeat } from "../table/people.js";
import { openMember } from "./teams.js";

/** @typedef {import("../table/session.js").Session} Session */
/** @typedef {import("../lib/types.js").Seat} Seat */

/** @param {{name: string, present: boolean}} person @param {false | (() => void)} onclick
 * @param {import("../lib/dom.js").Child} [token] */
function nameTag({ name, present }, onclick, token) {
  return h(
    onclick ? "button" : "span",
    { class: ["name-tag", { away: !present }], onclick: onclick || undefined },
    token,
    h("bdi", { translate: "no" }, name),
    !present && h("span", { class: "visually-hidden" }, ` (${t("seat.away")})`),
  );
}

/** @param {Session} session @param {boolean} [tv] */
export function roster(session, tv = false) {
  const manages = !tv && isTrustedHost(session);
  /** @param {string | null} device */
  const mayEdit = (device) => manages || (!tv && session.may() && device === session.device);
  /** @param {Seat} seat */
  const opener = (seat) => mayEdit(seat.device) && (() => openSeat(session, seat.colour));
  /** @param {Seat} seat */
  const team = (seat) =>
    h(
      "li",
      { class: ["team", seatClass(seat.colour)], key: seat.colour },
      h("div", { class: "team-name" }, nameTag({ ...seat, present: true }, opener(seat), seatToken(seat.colour))),
      h(
        "ul",
        { class: "plain-list" },
        seat.members.map((member) =>
          h("li", { key: member.id }, nameTag(member, mayEdit(member.device) && (() => openMember(session, member.id))))
        ),
      ),
    );
  /** @param {Seat} seat */
  const alone = (seat) =>
    h("li", { class: seatClass(seat.colour), key: seat.colour }, nameTag(seat, opener(seat), seatToken(seat.colour)));
  const seats = session.room.seats.filter((seat) => !seat.left);
  return seats.length > 0 && h(
    "ul",
    { class: ["roster plain-list", { "of-teams": seats.some((seat) => seat.team) }] },
    seats.map((seat) => (seat.team ? team(seat) : alone(seat))),
  );
}
