// Rolls that are over, each with what was played and the word to learn from it.

/** @import {Answers} from "#wire/mot" */
/** @import {Child} from "../types.js" */
import { h } from "../../../client/lib/dom.js";
import { t } from "../../../client/lib/i18n.js";

/** The shortest well-known word, or else a rarer one, with its meaning.
 * @param {Answers | undefined} answers  Undefined until they have come. @param {string} language */
export function taught(answers, language) {
  if (!answers) return null;
  const shown = answers.best_known ?? answers.best;
  if (!shown) return h("p", { class: "mot-taught" }, t("mot.best.none_offered"));
  return h(
    "p",
    { class: "mot-taught" },
    h("span", { class: "mot-pointer", "aria-hidden": true }, "→ "),
    answers.best_known && h("span", { class: "visually-hidden" }, `${t("mot.best.known")}, `),
    h("b", { lang: language, translate: "no" }, shown.word),
    answers.best_known ? " " : ` (${t("mot.review.rare")}) `,
    h("span", { lang: language }, shown.definitions[0]),
  );
}

/** A word with what it earned. @param {string} word @param {number} points @param {string} [who]  Of two players. */
export function scored(word, points, who) {
  const label = t("mot.points", { count: points });
  return h(
    "p",
    { class: "mot-scored" },
    who && h("span", { class: "visually-hidden" }, `${who}, `),
    h(
      "span",
      { class: ["mot-earned", { none: !points }], role: "img", "aria-label": label },
      points ? `+${points}` : "0",
    ),
    h("span", { translate: "no" }, word || "—"),
  );
}

/** @param {{roll: string, played: Child, lesson: Child}[]} rows */
export function recap(rows) {
  const item = (/** @type {(typeof rows)[number]} */ { roll, played, lesson }) =>
    h("li", null, h("b", { translate: "no" }, roll), h("div", { class: "mot-played" }, played), lesson);
  return h("ol", { class: "mot-recap plain-list" }, rows.map(item));
}
