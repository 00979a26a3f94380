// The lobby of a class, to be read from the back of a room. On the leader's own screen it has controls too.

import { info } from "../app/games.js";
import { openPreferences } from "../app/preferences.js";
import { button, iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { openSheet } from "../lib/sheet.js";
import { awaited } from "../lib/taps.js";
import { unsentForms } from "../lib/typed.js";
import { readiness, startGame } from "../lobby/lobby.js";
import { rulesCard } from "../lobby/settings.js";
import { qrCode, shortAddress, spacedCode } from "../table/invitation.js";
import { networkHelp } from "../table/network-help.js";
import { soundOffer } from "../table/top-bar.js";
import { addForm, openClass } from "./options.js";
import { roster } from "./roster.js";
import { headcount, openTeams } from "./teams.js";

/** @typedef {import("../table/session.js").Session} Session */
/** @typedef {import("../lib/game.js").Game} Game */

// Of the names, in em. The largest at which they all fit is used.
const SIZES = [1.7, 1.4, 1.2, 1.1, 1, 0.92, 0.85, 0.78, 0.72, 0.66, 0.6];

/** @param {HTMLElement} box */
function keepFitted(box) {
  const fit = () =>
    SIZES.some((size) => {
      box.style.setProperty("--names", `${size}em`);
      return isWhole(box);
    });
  new MutationObserver(fit).observe(box, { subtree: true, childList: true, characterData: true });
  new ResizeObserver(fit).observe(box);
}

/** @param {HTMLElement} box */
function isWhole(box) {
  const isCut = (/** @type {Element} */ name) => name.scrollWidth > name.clientWidth;
  return box.scrollHeight <= box.clientHeight && ![...box.querySelectorAll(".team-name bdi")].some(isCut);
}

/** @param {import("../lib/types.js").Room} room */
function howToJoin({ code, house }) {
  return h(
    "div",
    { class: "class-join card", key: "join" },
    h("p", { class: "class-scan" }, t(house.locked ? "error.table_locked" : "tv.scan")),
    qrCode(code),
    h("p", null, t("tv.or_type"), h("b", null, shortAddress(info.address))),
    h("p", { class: "table-code" }, spacedCode(code)),
  );
}

/** @param {Session} session */
function status(session, seats = session.room.seats.length) {
  const { most } = session.room;
  if (seats > most) return { ready: false, text: t("group.too_many", { most }) };
  const { ready, text } = readiness(session, seats);
  return { ready, text: ready ? "" : text };
}

/** @param {Session} session @param {Game} game */
function controls(session, game) {
  const typed = unsentForms(document.querySelector(".class-lobby")).length;
  const { ready, text } = status(session, session.room.seats.length + typed);
  const openRules = () =>
    openSheet({
      title: t("group.game"),
      render: () => h("div", { class: "class-rules" }, rulesCard(session, game)),
    });
  return [
    h("p", { role: "status" }, text),
    h(
      "div",
      { class: "class-controls" },
      button("dice", t("group.game"), { onclick: openRules }),
      button("person", t("group.class"), { onclick: () => openClass(session) }),
      button("people", t("group.teams"), { onclick: () => openTeams(session) }),
      button("play", t("lobby.start"), {
        class: "primary",
        disabled: !ready,
        onclick: () => awaited(startGame(session)),
      }),
    ),
  ];
}

/** @param {Session} session @param {Game} game @param {boolean} tv */
export function classLobby(session, game, tv) {
  const { room } = session;
  const hasDevices = room.house.mode === "phones";
  const [count, teams] = [headcount(room), room.seats.filter((seat) => seat.team).length];
  const totals = [count > 0 && t("group.count", { count }), teams > 0 && t("group.teams.count", { count: teams })];
  const empty = hasDevices ? "group.empty" : "group.empty.no_devices";
  return h(
    "main",
    { class: ["class-lobby", { "with-code": hasDevices }], key: "class-lobby" },
    h(
      "header",
      { class: "class-head" },
      !tv && iconButton("back", t("shell.back"), { href: `#/${room.game}` }),
      h("h1", { tabindex: -1 }, t(`game.${room.game}`)),
      h("p", { role: "status" }, totals.filter(Boolean).join(" · ")),
      !tv && iconButton("settings", t("prefs.title"), { onclick: openPreferences }),
    ),
    hasDevices && howToJoin(room),
    h(
      "section",
      { class: "class-names", key: "names", tabindex: 0, "aria-label": t("people.title"), ref: keepFitted },
      roster(session, tv) || h("p", { class: "class-empty" }, t(empty)),
      networkHelp(session),
    ),
    h(
      "footer",
      { class: "class-foot", key: "foot", "data-overlay": true },
      !tv && !hasDevices && addForm(session),
      tv ? [h("p", { role: "status" }, status(session).text), soundOffer()] : controls(session, game),
    ),
  );
}
