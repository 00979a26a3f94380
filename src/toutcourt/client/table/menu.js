import { navigate } from "../app/navigation.js";
import { openPreferences, soundToggle } from "../app/preferences.js";
import { site } from "../app/site.js";
import { downloadRecord, isSite } from "../lib/api.js";
import { button, menuItem } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";
import { confirmSheet, openSheet } from "../lib/sheet.js";
import { toastRefusal } from "../lib/toast.js";
import { settingControls } from "../lobby/settings.js";
import { earlierGamesItem } from "./earlier.js";
import { group } from "./groups.js";
import { openInvitation } from "./invitation.js";
import { openPass, openPersonalLink } from "./passes.js";
import { openPeople } from "./people.js";

/** @typedef {import("./page.js").Table} Table */

/** @param {import("../lib/types.js").Screen} screen @param {string} id */
export function openGameSheet(screen, id) {
  const sheet = () => screen.sheets?.find((each) => each.id === id);
  openSheet({ title: sheet()?.label ?? "", render: () => sheet()?.render() });
}

/** In a sheet, so that reading them does not take the player from the table. @param {Table["game"]} game */
export async function openRules(game) {
  const open = await game.pages.rules().catch(toastRefusal);
  if (!open) return;
  const page = open({ redraw, navigate, params: new URLSearchParams() });
  openSheet({ title: t("page.rules"), render: () => page.render(), onClose: () => page.destroy?.() });
}

/** @param {Table} table */
function openSettings({ session, game, screen }) {
  const fields = () => game.settingsFields(session.room);
  openSheet({
    title: t("menu.pace"),
    render: () => [
      !session.isHost && h("p", { class: "soft" }, t("lobby.host_sets")),
      session.isHost && screen.isCounting?.() && h("p", { class: "soft" }, t("menu.pace.later")),
      settingControls(session, fields().filter((field) => field.pace), { readOnly: screen.isCounting?.() }),
      h("h3", null, t("menu.fixed_rules")),
      settingControls(session, fields().filter((field) => !field.pace), { readOnly: true }),
    ],
  });
}

/** @param {import("./session.js").Session} session */
function backToLobby(session) {
  const leave = () => session.send({ type: "to_lobby" });
  if (session.room.phase === "over") return void leave();
  confirmSheet({ title: t("menu.abandon"), text: t("menu.abandon.text"), yes: t("menu.abandon") }, leave);
}

/** @param {import("./session.js").Session} session */
function otherDevices(session) {
  return [
    session.may() && menuItem("qr", t("invite.title"), { onclick: () => openInvitation(session) }),
    session.isMember && menuItem("phone", t("pass.title"), { onclick: () => openPass(session) }),
    session.isMember && menuItem("person", t("personal.title"), { onclick: () => openPersonalLink(session) }),
  ];
}

/** @param {Table} table */
function menu(table) {
  const { session, screen, log } = table;
  const { code, phase, settings } = session.room;
  const groups = [
    [
      screen.sheets?.map(({ icon, label, id }) => menuItem(icon, label, { onclick: () => openGameSheet(screen, id) })),
      menuItem("log", t("log.title"), { onclick: () => log.open() }),
      earlierGamesItem(session),
      "rules" in table.game.pages && menuItem("book", t("page.rules"), { onclick: () => openRules(table.game) }),
      table.game.settingsFields(session.room).length > 0
      && menuItem("clock", t("menu.pace"), { onclick: () => openSettings(table) }),
    ],
    [
      session.may() && menuItem("people", t("people.title"), { onclick: () => openPeople(session) }),
      isSite ? site?.serverItem("#/") : otherDevices(session),
    ],
    [
      menuItem("settings", t("prefs.title"), { onclick: openPreferences }),
      session.may()
      && menuItem("download", t("end.download"), downloadRecord(code, session.key)),
      session.isHost && !settings.lesson
      && menuItem("flag", t(phase === "over" ? "end.lobby" : "menu.abandon"), { onclick: () => backToLobby(session) }),
      session.leads && group?.eraseItem(session),
    ],
  ];
  const top = h("div", { class: "menu-top" }, button("home", t("shell.home"), { href: "#/" }), soundToggle());
  return [top, groups.map((items) => h("div", { class: "menu-group" }, items))];
}

/** @param {Table} table */
export function openMenu(table) {
  openSheet({ title: t("menu.title"), render: () => menu(table) });
}
