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
      { name: "week", label, hint: fit?.left_out.length && words.length ? tally(fit) : hint, value: words, onChange },
      { key: "week", kind: "words", label, max: MOST_WORDS },
    ),
    h("div", { role: "status", class: "word-reports" }, fit && words.length > 0 && fitView(fit)),
  ];
}

/** The details may be a screen further down, after a long paste. @param {Fit} fit */
function tally({ used, left_out: leftOut }) {
  const played = used.length ? t("week.used", { count: used.length }) : t("error.no_usable_words");
  return leftOut.length ? `${played} ${t("week.left_out", { count: leftOut.length })}` : played;
}

/** @param {Fit} fit */
function fitView(fit) {
  const { used, left_out: leftOut } = fit;
  /** @param {string} text @param {{word: string, shorter: string | null}[]} entries @param {boolean} problem */
  const line = (text, entries, problem) => {
    const words = entries.map(({ word, shorter }) => (shorter ? `${word} (${shorter})` : word));
    return h("p", null, h("b", { class: { problem } }, text), " ", h("span", { translate: "no" }, words.join(", ")));
  };
  const last = used.filter(({ shorter }) => shorter);
  return h(
    "div",
    { class: "note word-report week-fit", tabindex: 0 },
    h("p", null, tally({ used, left_out: [] })),
    [...new Set(leftOut.map((entry) => entry.why))].map((why) =>
      line(t(`week.why.${why}`), leftOut.filter((entry) => entry.why === why), true)
    ),
    last.length > 0 && line(t("week.last"), last, false),
  );
}
