// The cards of the progress page that only read: the rating, the records and the opponents.

import { card, fold } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { optional, t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { ratingChart } from "./chart.js";
import { records, rivals } from "./tally.js";

/** @import {Entry} from "./journal.js" */
/** @import {Child} from "../lib/dom.js" */

const FIRST_RIVALS = 6;

/** Those with no value are left out. @param {string} style @param {Record<string, Child>} values  By message. */
export function figures(style, values) {
  const shown = Object.entries(values).filter(([, value]) => value !== false && value !== undefined);
  return shown.length > 0 && h(
    "dl",
    { class: ["progress-figures", style] },
    shown.map(([key, value]) =>
      h("div", { key }, h("dt", { class: "soft" }, t(`progress.${key}`)), h("dd", null, value))
    ),
  );
}

/** @param {Entry[]} entries */
export function ratingCard(entries) {
  const ratings = entries.filter(({ kind }) => kind === "rating");
  const values = ratings.map(({ strength }) => Math.round(strength));
  return ratings.length > 0 && card(
    "rating",
    t("progress.rating"),
    figures("large", { "rating.now": values.at(-1), "rating.best": values.reduce((a, b) => Math.max(a, b)) }),
    ratings.length > 1 && ratingChart(ratings),
    h("p", { class: "soft" }, t("progress.rating.about")),
  );
}

/** @param {Entry[]} entries */
export function recordsCard(entries) {
  const it = records(entries);
  const outOf = (/** @type {number} */ part, /** @type {number} */ whole) => t("progress.out_of", { part, whole });
  const shown = figures("tiled", {
    "records.won": it.played > 0 && outOf(it.won, it.played),
    "records.run": it.longestRun > 1 && it.longestRun,
    "records.score": it.bestGame?.score,
    "records.daily": it.bestDaily && outOf(it.bestDaily.points, it.bestDaily.most),
    "records.alone": it.playedAlone > 0 && outOf(it.wonAlone, it.playedAlone),
    "records.alone_score": it.bestAlone?.score,
    "records.puzzles": it.puzzles > 0 && it.puzzles,
  });
  return shown && card("records", t("progress.records"), shown);
}

/** @param {import("./tally.js").Rival} rival */
function rivalRow({ name, level, won, drawn, lost }) {
  const from = Number(level);
  const label = !level
    ? name
    : from
    ? t("progress.rivals.band", { from, to: from + 9 })
    : optional(`level.${level}`) ?? level;
  const counts = Object.entries({ won, drawn, lost }).filter(([, count]) => count);
  return h(
    "li",
    { class: "progress-rival" },
    icon(level ? "bot" : "person"),
    h("bdi", { class: "seat-name" }, label),
    h("span", { class: "soft" }, counts.map(([what, count]) => t(`progress.rivals.${what}`, { count })).join(" · ")),
    h(
      "span",
      { class: "progress-bar" },
      counts.map(([what, count]) => h("i", { class: what, vars: { "--share": count } })),
    ),
  );
}

/** @param {Entry[]} entries */
export function rivalsCard(entries) {
  const all = rivals(entries);
  const rows = (/** @type {typeof all} */ some) => h("ul", { class: "plain-list stack" }, some.map(rivalRow));
  const rest = all.slice(FIRST_RIVALS);
  return all.length > 0 && card(
    "rivals",
    t("progress.rivals"),
    rows(all.slice(0, FIRST_RIVALS)),
    rest.length > 0 && fold(t("progress.rivals.more", { count: rest.length }), rows(rest)),
  );
}
