// This week's words, in a lobby or for a worksheet: the list, and which of its words cannot be used.

/** @import {Fit} from "#wire/mot" */
import { h } from "../../../client/lib/dom.js";
import { t } from "../../../client/lib/i18n.js";
import { WORD_LIST } from "../word-list.js";

// As in mot/settings.py.
const MOST_WORDS = 200;

/** @param {{words: string[], fit: Fit | null, onChange: (words: string[]) => void, hint: string}} list */
export function listEditor({ words, fit, onChange, hint }) {
  const label = t("mot.week");
  return [
    WORD_LIST.control(
      { name: "week", label, hint, value: words, onChange },
      { key: "week", kind: "words", label, max: MOST_WORDS },
    ),
    h("div", { role: "status", class: "word-reports" }, fit && words.length > 0 && fitView(fit)),
  ];
}

/** @param {Fit} fit */
function fitView({ used, left_out: leftOut }) {
  const line = (/** @type {string} */ why) => {
    const words = leftOut.filter((entry) => entry.why === why)
      .map(({ word, shorter }) => (shorter ? `${word} (${shorter})` : word));
    return h(
      "p",
      null,
      h("b", { class: "problem" }, t(`week.why.${why}`)),
      " ",
      h("span", { translate: "no" }, words.join(", ")),
    );
  };
  return h(
    "div",
    { class: "note word-report week-fit", tabindex: 0 },
    h("p", null, used.length ? t("week.used", { count: used.length }) : t("error.no_usable_words")),
    [...new Set(leftOut.map((entry) => entry.why))].map(line),
  );
}
