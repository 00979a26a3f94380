// What the pages for one player have in common.

/** @import {Attempt, Routes} from "#wire/mot" */
/** @import {Child} from "../types.js" */
import { announce } from "../../../client/lib/announce.js";
import { get } from "../../../client/lib/api.js";
import { choice } from "../../../client/lib/controls.js";
import { h } from "../../../client/lib/dom.js";
import { explain, t } from "../../../client/lib/i18n.js";
import { pref, setPref } from "../../../client/lib/prefs.js";
import { play } from "../../../client/lib/sound.js";
import { dictionaryOptions, ownDictionary } from "../dictionaries.js";
import { offerFocus, wordForm, wordLabel } from "../field.js";
import { fold, SHORTEST } from "../letters.js";
import { dice, spokenRoll, tiles, verbatim } from "../pieces.js";
import { bestWords, definition, verdictLine, verdictText } from "../verdicts.js";

let chosen = "";

/** A page starts with the dictionary last chosen. Another tab's choice must not change it mid-roll. */
export function recallDictionary() {
  chosen = pref("mot.dictionary", ownDictionary());
}

export function dictionary() {
  return chosen;
}

/** @param {() => void} then */
export function dictionaryChoice(then) {
  const onChange = (/** @type {string} */ value) => {
    chosen = value;
    setPref("mot.dictionary", value);
    then();
  };
  return choice({
    name: "dictionary",
    label: t("mot.set.language"),
    options: dictionaryOptions(),
    value: dictionary(),
    onChange,
  });
}

/**
 * Asks the server. Only the latest question is answered, and one that failed can be put again.
 * @param {() => void} redraw
 */
export function createAsker(redraw) {
  let latest = 0;
  const asker = {
    busy: false,
    /** @type {{text: string, retry: (() => void) | null} | null} */
    problem: null,
    /** @template {keyof Routes} Path
     * @param {Path} route @param {Record<string, string>} query @param {(answer: Routes[Path]) => void} then */
    ask(route, query, then) {
      const ticket = ++latest;
      const settle = (/** @type {() => void} */ use) => {
        if (ticket !== latest) return;
        asker.busy = false;
        use();
        redraw();
      };
      const fail = (/** @type {{code: string}} */ refusal) => {
        const retry = refusal.code === "unreachable" ? () => asker.ask(route, query, then) : null;
        asker.problem = { text: explain(refusal), retry };
      };
      Object.assign(asker, { busy: true, problem: null });
      get(`${route}?${new URLSearchParams({ lang: dictionary(), ...query })}`).then(
        (answer) => settle(() => then(answer)),
        (refusal) => settle(() => fail(refusal)),
      );
      redraw();
    },
    cancel() {
      latest += 1;
      Object.assign(asker, { busy: false, problem: null });
    },
    render() {
      const { problem } = asker;
      const again = problem?.retry && h("button", { class: "button", onclick: problem.retry }, t("mot.alone.retry"));
      return problem && h("div", { class: "stack" }, h("p", { class: "problem", role: "alert" }, problem.text), again);
    },
  };
  return asker;
}

/**
 * @typedef {object} Round  One roll for one player.
 * @property {string} roll
 * @property {string} word
 * @property {Attempt | null} attempt
 */

/** @param {string} roll */
export function throwRoll(roll) {
  play("dice");
  announce(t("mot.log.rolled", { faces: spokenRoll({ consonants: roll }) }));
}

/** @param {Attempt} attempt */
export function tellGrade({ verdict, grade, points, solution }) {
  play(verdict.accepted ? "good" : "bad");
  const best = solution.best_known ? `${t("mot.best.known")}, ${solution.best_known.word}.` : "";
  announce(`${verdictText(verdict)}. ${t(`grade.${grade}`)}, ${t("mot.points", { count: points })}. ${best}`);
}

/**
 * @param {Round} round
 * @param {{key: unknown, clock?: Child, next: string, onText: (text: string) => void, onAnswer: (word: string) => void, onNext: () => void}} page
 */
export function roundView({ roll, word, attempt }, { key, clock, next, onText, onAnswer, onNext }) {
  const need = { consonants: roll };
  const felt = h("div", { class: "mot-mat" }, dice(need, { key, word, tumbling: true }), !attempt && clock);
  if (attempt) {
    const ref = (/** @type {HTMLElement} */ button) => button.focus({ preventScroll: true });
    return [
      felt,
      graded(attempt, word, need),
      h("button", { class: "button primary large", onclick: onNext, ref }, next),
    ];
  }
  const ready = fold(word).length >= SHORTEST;
  const onEnter = () => ready && onAnswer(word);
  const field = {
    label: wordLabel(dictionary()),
    value: word,
    dictionary: dictionary(),
    onText,
    onEnter,
    ref: offerFocus,
  };
  return [
    felt,
    wordForm(field, h("button", { class: "button primary mot-main", "aria-disabled": !ready }, t("mot.alone.check"))),
    h("button", { class: "button", key: "pass", onclick: () => onAnswer("") }, t("mot.alone.pass")),
  ];
}

/** @param {Attempt} attempt @param {string} word @param {import("../types.js").Need} need */
function graded({ verdict, solution, grade, points }, word, need) {
  return h(
    "div",
    { class: "mot-outcome unveiling", key: "graded" },
    fold(word).length > 0 && h("div", { class: "mot-shown" }, tiles(word, need)),
    h(
      "div",
      { class: "mot-reasons" },
      h(
        "h2",
        { class: "mot-grade" },
        t(`grade.${grade}`),
        " ",
        points > 0 && h("span", { class: "mot-coin" }, `+${points}`),
      ),
      verdictLine(verdict.accepted, verbatim(verdictText(verdict), [verdict.word, verdict.lemma])),
      verdict.accepted && definition(verdict, dictionary()),
    ),
    h(
      "div",
      { class: "mot-bests" },
      bestWords(solution, dictionary(), { defined: verdict.accepted ? verdict.word : "" }),
    ),
  );
}
