// The lobby as a TV shows it: how to join, and who has.

import { cover } from "../app/cover.js";
import { info } from "../app/games.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { seatBadge } from "../lib/seats.js";
import { qrCode, shortAddress, spacedCode } from "../table/invitation.js";
import { networkHelp } from "../table/network-help.js";
import { soundOffer } from "../table/top-bar.js";
import { readiness } from "./lobby.js";
import { presetOf } from "./settings.js";

const PLACES_SHOWN = 6;

/** @param {import("../table/session.js").Session} session @param {import("../lib/game.js").Game} game */
export function tvLobby(session, game) {
  const { room } = session;
  const preset = game.hasPresets?.(room) !== false && t(`preset.${presetOf(room) ?? "house"}`);
  const seats = room.seats.map((seat) =>
    h("li", { key: seat.colour }, seatBadge(seat), seat.wins > 0 && h("b", null, seat.wins))
  );
  const empty = Array.from(
    { length: Math.max(0, PLACES_SHOWN - seats.length) },
    () => h("li", { class: "empty", "aria-hidden": true }),
  );
  return h(
    "main",
    { class: "tv-lobby", key: "tv-lobby" },
    h(
      "div",
      { class: "tv-join card" },
      h("p", { class: "tv-scan" }, t(room.house.locked ? "error.table_locked" : "tv.scan")),
      qrCode(room.code),
      h("p", null, t("tv.or_type"), h("b", null, shortAddress(info.address))),
      h("p", { class: "table-code" }, spacedCode(room.code)),
      info.local && h("p", { class: "soft" }, t("tv.local")),
    ),
    h(
      "div",
      { class: "tv-side" },
      h(
        "div",
        { class: "tv-title" },
        cover(room.game),
        h(
          "div",
          { class: "stack" },
          h("h1", null, t(`game.${room.game}`)),
          h("p", null, t(`game.${room.game}.pitch`)),
          preset && h("p", { class: "soft" }, t("tv.rules", { preset })),
        ),
      ),
      h(
        "div",
        { class: "tv-middle" },
        h("ul", { class: ["tv-seats plain-list", { crowded: seats.length > 8 }] }, seats, empty),
        networkHelp(session),
      ),
      h(
        "div",
        { class: "tv-foot" },
        h("p", { role: "status" }, room.host ? readiness(session).text : t("tv.first_hosts")),
        soundOffer(),
      ),
    ),
  );
}
