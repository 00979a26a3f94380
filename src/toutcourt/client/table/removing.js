// Taking somebody from the table: at once if nothing is lost by it, or else after a question.

import { button } from "../lib/controls.js";
import { t } from "../lib/i18n.js";
import { confirmSheet } from "../lib/sheet.js";

/**
 * @param {{own: boolean, warning: unknown, people: {name: string, wins: number}[]}} loss
 * @param {() => void} remove
 */
export function removeButton({ own, warning, people }, remove) {
  const label = t(own ? "seat.leave" : "seat.remove");
  const wins = people.map(({ name, wins }) => wins && t("seat.remove.wins", { name, count: wins }));
  const text = [warning, ...wins].filter(Boolean).join(" ");
  const onclick = text ? () => confirmSheet({ title: label, text, yes: label }, remove) : remove;
  return button("leave", label, { class: "danger", onclick });
}
