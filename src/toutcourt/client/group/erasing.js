// The one action that removes the players' names and answers.

import { button, menuItem } from "../lib/controls.js";
import { t } from "../lib/i18n.js";
import { confirmSheet } from "../lib/sheet.js";

/** @typedef {import("../table/session.js").Session} Session */

/** @param {Session} session */
function ask(session) {
  const question = { title: t("group.erase"), text: t("group.erase.text"), yes: t("group.erase.yes") };
  return () => confirmSheet(question, () => session.send({ type: "erase" }));
}

/** @param {Session} session */
export function eraseItem(session) {
  return menuItem("close", t("group.erase"), { onclick: ask(session) });
}

/** @param {Session} session */
export function eraseButton(session) {
  return button("close", t("group.erase.short"), { class: "quiet", onclick: ask(session) });
}
