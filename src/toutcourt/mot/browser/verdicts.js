// Why a word stood or fell, why each score changed, and what the dictionary would have played.

/** @import {Answers, Check, Choice, Line, Result, Verdict} from "#wire/mot" */
/** @import {Child} from "./types.js" */
/** @import {Scene} from "./scene.js" */
import { h } from "../../client/lib/dom.js";
import { list, t } from "../../client/lib/i18n.js";
import { icon } from "../../client/lib/icons.js";
import { fold, JOKER } from "./letters.js";
import { spokenFace } from "./pieces.js";

const MOST_NAMED = 3;
const LITERARY_TENSES = ["past_historic", "imperfect_subjunctive"];

/** "vînt: from venir (imperfect subjunctive)". @param {Verdict | Check} verdict */
export function verdictText(verdict) {
  if ("choice" in verdict && verdict.choice) return choiceText(verdict.word, verdict.choice);
  const checked = "missing" in verdict && { missing: noneOf(verdict.missing.split(", ")), count: verdict.length };
  const phrase = t(`verdict.${verdict.reason}`, { ...verdict, ...checked });
  return verdict.form ? `${phrase} (${t(`form.${verdict.form}`)})` : phrase;
}

/** The "B, N or X" of "There is no B, N or X". @param {string[]} all */
export function noneOf(all) {
  return all.reduce((faces, face, at) =>
    t(at === all.length - 1 ? "verdict.faces.last" : "verdict.faces.next", { faces, face })
  );
}

/** @param {Line} line @param {Result} result */
export function endingText(line, { verdict, ruling, length, missing, choice }) {
  switch (line.ending) {
    case "wrong_length":
      return t("mot.ending.wrong_length", { count: length, letters: line.letters });
    case "missing_letters":
      return choice ? choiceText(line.word ?? "", choice) : missingText(line.word ?? "", missing);
    case "no_word":
    case "impossible":
    case "silence":
      return t(`mot.ending.${line.ending}`);
  }
  const accepted = line.ending === "accepted";
  if (!verdict || (ruling === null && verdict.accepted !== accepted)) return t(`mot.ending.${line.ending}`);
  if (verdict.accepted === accepted) return verdictText(verdict);
  return t(accepted ? "mot.ending.table_accepts" : "mot.ending.withdrawn");
}

/** @param {string} word @param {Choice} choice */
function choiceText(word, { consonants, count, vowel }) {
  const values = { word, count, faces: [...consonants].join(", "), vowel: vowel && spokenFace(vowel) };
  return t(vowel ? "mot.lacks_with_vowel" : "mot.lacks", values);
}

/** What `endingText` may quote. @param {Line} line @param {Result} result */
export function quoted({ word }, { verdict, missing }) {
  return [word, verdict?.word, verdict?.lemma, ...missing];
}

/** @param {string} word @param {string} missing */
function missingText(word, missing) {
  const letters = new Set(fold(word));
  const absent = [...new Set(missing)].filter((face) => face !== JOKER && !letters.has(face));
  if (absent.length) return t("mot.ending.missing", { faces: noneOf(absent) });
  return missing === JOKER ? t("mot.ending.missing_vowel") : t("mot.ending.missing_repeat", { face: missing[0] });
}

/** @param {Scene} scene @param {Line} line */
export function pointsText({ name }, { ending, seat, letters, points }) {
  if (seat === null) return t("mot.why.nobody");
  const claimant = { name: name(seat), points: points[seat], letters };
  if (ending === "accepted") return t("mot.why.word", claimant);
  if (ending === "impossible") return t("mot.why.impossible", claimant);
  const paid = [...points.keys()].filter((rival) => points[rival] === letters);
  const guarded = points.findIndex((gain) => gain > 0 && gain !== letters);
  const penalty = paid.length > MOST_NAMED
    ? t("mot.why.penalty_all", claimant)
    : paid.length > 0 && t("mot.why.penalty", { ...claimant, count: paid.length, names: list(paid.map(name)) });
  const guard = guarded >= 0 && t("mot.why.guard", { name: name(guarded), points: points[guarded] });
  return [penalty, guard].filter(Boolean).join(" ");
}

/** A verdict with a mark that does not rest on colour. @param {boolean | null} good @param {Child} text */
export function verdictLine(good, text) {
  const mark = good !== null && h("span", { class: "mot-mark" }, icon(good ? "check" : "close"));
  return h("p", { class: ["mot-verdict", { good, bad: good === false }] }, mark, h("span", null, text));
}

/** @param {Verdict | null} verdict @param {string} language  The dictionary's. */
export function definition(verdict, language) {
  const [first] = verdict?.definitions ?? [];
  return first && h("p", { class: "mot-definition", lang: language }, first);
}

/** @param {Verdict} verdict */
export const lengthOf = ({ word }) => fold(word).length;

/** For an accepted word that is shorter than one on show. @param {number} length @param {Answers | undefined} answers */
export function praise(length, answers) {
  if (!answers) return "";
  const beaten = wordsShown(answers, false).reverse().find((shown) => length < lengthOf(shown));
  return beaten ? t("mot.bravo", { word: beaten.word }) : answers.best ? "" : t("mot.bravo.none");
}

/** The shortest well-known word, then the shortest that is offered if it is shorter.
 * A literary tense ("gobât") is no lesson for a family, so it is not shown as the second.
 * @param {Answers} answers @param {boolean} onlyOne */
export function wordsShown({ best, best_known: known }, onlyOne) {
  if (!known) return best ? [best] : [];
  const isWorthShowing = best && lengthOf(best) < lengthOf(known) && !LITERARY_TENSES.includes(best.form ?? "");
  return isWorthShowing && !onlyOne ? [known, best] : [known];
}

/** The week's word takes the place of the rarer one.
 * @param {Answers} answers @param {Verdict | null} listed @param {boolean} onlyOne */
export function wordsOnCard(answers, listed, onlyOne) {
  const others = wordsShown(answers, onlyOne).filter(({ word }) => word !== listed?.word);
  return (listed ? [listed, ...others] : others).slice(0, onlyOne ? 1 : 2);
}

/**
 * The card of `wordsOnCard`. With a heading it is one row of several.
 * @param {Answers} answers @param {string} language
 * @param {{heading?: string, defined?: string, listed?: Verdict | null, onlyOne?: boolean}} [how]
 *   `defined` is a word whose sense is on screen already. `listed` is the week's word.
 */
export function bestWords(answers, language, { heading = "", defined = "", listed = null, onlyOne = false } = {}) {
  const { length, best_known: known } = answers;
  const entry = (/** @type {Verdict} */ word) => {
    const count = lengthOf(word);
    // A shorter word may exist that is never volunteered.
    const label = word === known ? (count === length ? "both" : "known") : count === length ? "all" : "rare";
    return h(
      "div",
      { class: "mot-entry" },
      h("p", { class: "mot-label" }, heading || t(word === listed ? "mot.week.word" : `mot.best.${label}`)),
      h(
        "p",
        { class: "mot-headword" },
        h("b", { lang: language, translate: "no" }, word.word),
        h("span", { class: "mot-length", role: "img", "aria-label": t("mot.letters", { count }) }, count),
      ),
      word.word !== defined && definition(word, language),
    );
  };
  const entries = wordsOnCard(answers, listed, onlyOne).map(entry);
  const none = h(
    "div",
    { class: "mot-entry" },
    heading && h("p", { class: "mot-label" }, heading),
    h("p", { class: "mot-none" }, t("mot.best.none_offered")),
  );
  return h("div", { class: ["mot-best surface", { "for-role": heading }] }, entries.length ? entries : none);
}
