// What the leader decides about the class, as opposed to the game's rules.

import { isSite } from "../lib/api.js";
import { button, fold, lineForm, menuItem, toggle } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { openSheet } from "../lib/sheet.js";
import { earlierGamesItem } from "../table/earlier.js";
import { invitation } from "../table/invitation.js";
import { whyNoSeat } from "../table/joining.js";
import { openPass } from "../table/passes.js";
import { addBotButton, lockToggle } from "../table/people.js";
import { eraseItem } from "./erasing.js";
import { roster } from "./roster.js";

/** @typedef {import("../table/session.js").Session} Session */

const RIGHTS = /** @type {const} */ (["players_pause", "players_undo", "players_vote"]);

/** A player or a team with no device, for whom the leader plays. @param {Session} session */
export function addForm(session) {
  /** @param {HTMLInputElement} field */
  async function add(field) {
    const name = field.value.trim();
    field.value = "";
    const added = !name || (await session.attempt({ type: "sit", name }));
    if (!added) field.value ||= name;
    return added;
  }
  const label = t("group.add");
  const props = { maxlength: 24, autocapitalize: "words", placeholder: label, "aria-label": label };
  return lineForm(props, button("plus", t("join.add"), {}), add);
}

/** @param {Session} session */
function pupilsDevices(session) {
  const { house } = session.room;
  return [
    toggle({
      name: "given_names",
      label: t("group.given_names"),
      hint: t("group.given_names.hint"),
      value: house.given_names,
      onChange: (given_names) => session.configure({ house: { given_names, language: language() } }),
    }),
    RIGHTS.map((name) =>
      toggle({
        name,
        label: t(`group.${name}`),
        value: house[name],
        onChange: (allowed) => session.configure({ house: { [name]: allowed } }),
      })
    ),
    lockToggle(session),
  ];
}

/** In a game it also lists the pupils, whom the lobby shows by itself. @param {Session} session */
export function openClass(session) {
  const render = () => {
    const { house, phase } = session.room;
    const [inLobby, hasDevices] = [phase === "lobby", house.mode === "phones"];
    return [
      !inLobby && roster(session),
      inLobby && !isSite && toggle({
        name: "devices",
        label: t("group.devices"),
        hint: t("group.devices.hint"),
        value: hasDevices,
        onChange: (on) => session.configure({ house: { mode: on ? "phones" : "shared" } }),
      }),
      hasDevices && pupilsDevices(session),
      !whyNoSeat(session) && [addForm(session), addBotButton(session)],
      inLobby && !isSite && fold(t("group.link"), invitation(session)),
      h(
        "div",
        null,
        inLobby && !isSite && menuItem("phone", t("pass.title"), { onclick: () => openPass(session) }),
        inLobby && earlierGamesItem(session),
        eraseItem(session),
      ),
    ];
  };
  openSheet({ title: t("group.class"), render });
}
