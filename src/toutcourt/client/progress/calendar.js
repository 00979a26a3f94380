// A month of one game. Each day that has come leads to its challenge.

import { iconButton } from "../lib/controls.js";
import { sayDate } from "../lib/dates.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { addDays } from "./days.js";
import { today } from "./journal.js";

/** @import {Entry} from "./journal.js" */

const MARKS = ["done", "late", "played"];
const FIRST_WEEKDAY = /-(US|CA)$/.test(navigator.language) ? 0 : 1;

/** The best mark of each date. @param {Entry[]} entries */
function marksOf(entries) {
  const dailies = entries.filter(({ kind }) => kind === "daily");
  const played = entries.filter(({ kind }) => ["game", "puzzle", "daily"].includes(kind));
  return new Map(
    /** @type {[string, string][]} */ ([
      ...played.map(({ day }) => [day, "played"]),
      ...dailies.map(({ date }) => [date, "late"]),
      ...dailies.filter(({ date, day }) => date === day).map(({ date }) => [date, "done"]),
    ]),
  );
}

/**
 * @param {object} calendar
 * @param {Entry[]} calendar.entries
 * @param {string} calendar.month  Such as "2027-01".
 * @param {string | false} calendar.daily  The address of the game's challenge, if it has one.
 * @param {(month: string) => void} calendar.onMonth
 */
export function calendar({ entries, month, daily, onMonth }) {
  const [first, now, marks] = [`${month}-01`, today(), marksOf(entries)];
  const start = addDays(first, -((new Date(first).getUTCDay() + 7 - FIRST_WEEKDAY) % 7));
  const dates = Array.from({ length: 42 }, (_, index) => addDays(start, index))
    .filter((date) => date.slice(0, 7) <= month);

  /** @param {string} date */
  function cell(date) {
    if (!date.startsWith(month)) return h("span", { class: "progress-day", key: date });
    const mark = marks.get(date);
    const label = [sayDate(date, { dateStyle: "full" }), mark && t(`progress.mark.${mark}`)].filter(Boolean).join(", ");
    const props = {
      class: ["progress-day", mark, { ahead: date > now }],
      key: date,
      "aria-label": label,
      "aria-current": date === now ? "date" : null,
    };
    const number = h("span", null, sayDate(date, { day: "numeric" }));
    if (daily && date <= now) return h("a", { ...props, href: `${daily}?date=${date}` }, number);
    return h("span", { ...props, role: "img" }, number);
  }

  /** @param {"back" | "next"} way @param {number} days @param {boolean} disabled */
  const turn = (way, days, disabled) =>
    iconButton(way, t(`progress.month.${way}`), {
      disabled,
      "data-repeats": true,
      onclick: () => onMonth(addDays(first, days).slice(0, 7)),
    });

  return h(
    "div",
    { class: "progress-calendar" },
    h(
      "div",
      { class: "progress-month" },
      turn("back", -1, false),
      h("h3", { "aria-live": "polite" }, sayDate(first, { month: "long", year: "numeric" })),
      turn("next", 31, month >= now.slice(0, 7)),
    ),
    h(
      "div",
      { class: "progress-days" },
      dates.slice(0, 7).map((date) =>
        h("span", { class: "progress-weekday", "aria-hidden": true }, sayDate(date, { weekday: "narrow" }))
      ),
      dates.map(cell),
    ),
    marks.size > 0 && h(
      "ul",
      { class: "plain-list progress-legend soft" },
      MARKS.filter((mark) => daily || mark === "played").map((mark) =>
        h("li", { class: mark }, h("span"), t(`progress.mark.${mark}`))
      ),
    ),
  );
}
