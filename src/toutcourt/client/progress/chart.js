// A rating over time.

import { sayDate } from "../lib/dates.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @import {Entry} from "./journal.js" */

const MOST_POINTS = 80;
const STEP = 10;

/** One point for each game, or for every few. The first, the last and the best always stay.
 * @param {Entry[]} ratings  Two at least, oldest first. */
export function ratingChart(ratings) {
  const values = ratings.map(({ strength }) => Math.round(strength));
  const [least, most] = [Math.min, Math.max].map((pick) => values.reduce((a, b) => pick(a, b)));
  const [last, peak] = [values.length - 1, values.indexOf(most)];
  const bottom = Math.floor((least - 1) / STEP) * STEP;
  const top = Math.ceil(most / STEP) * STEP;
  const height = (/** @type {number} */ value) => (100 * (top - value)) / (top - bottom);
  const every = Math.ceil(values.length / MOST_POINTS);
  const points = values.flatMap((value, index) =>
    index % every && index !== last && index !== peak ? [] : `${((100 * index) / last).toFixed(1)},${height(value)}`
  ).join(" ");
  const [from, to] = [ratings[0], ratings[last]].map(({ day }) => sayDate(day, { dateStyle: "medium" }));
  const told = t("progress.rating.told", { first: values[0], from, last: values[last], to, least, most });
  return h(
    "div",
    { class: "progress-chart", role: "img", "aria-label": told },
    h("div", { class: "progress-scale" }, [top, (top + bottom) / 2, bottom].map((value) => h("span", null, value))),
    h(
      "div",
      { class: "progress-plot", vars: { "--end": `${height(values[last])}%` } },
      h(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
        h("path", { class: "rules", d: "M0 0H100M0 50H100M0 100H100" }),
        h("polygon", { points: `0,100 ${points} 100,100` }),
        h("polyline", { points }),
      ),
    ),
    h("div", { class: "progress-span" }, h("span", null, from), from !== to && h("span", null, to)),
  );
}
