// What the pages for one player have in common.

/** @import {Graded, Routes} from "#wire/mot" */
/** @import {Child, Need, Role} from "../types.js" */
import { announce } from "../../../client/lib/announce.js";
import { get, isSite, post } from "../../../client/lib/api.js";
import { choice } from "../../../client/lib/controls.js";
import { h } from "../../../client/lib/dom.js";
import { explain, t } from "../../../client/lib/i18n.js";
import { pref, setPref } from "../../../client/lib/prefs.js";
import { play } from "../../../client/lib/sound.js";
import { dictionaryOptions, ownDictionary } from "../dictionaries.js";
import { offerFocus, wordForm, wordLabel } from "../field.js";
import { houseWords } from "../house-words.js";
import { fold, JOKER, SHORTEST } from "../letters.js";
import { dice, spokenFace, spokenRoll, tiles, verbatim } from "../pieces.js";
import { bestWords, definition, praise, verdictLine, verdictText } from "../verdicts.js";

export const BEST_POINTS = 4;

let chosen = "";

/** A page starts with the dictionary last chosen. Another tab's choice must not change it mid-roll. */
export function recallDictionary(imposed = "") {
  chosen = imposed || pref("mot.dictionary", ownDictionary());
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
      const address = `${route}?${new URLSearchParams({ lang: dictionary(), ...query })}`;
      asker.send(() => get(address), then);
    },
    /** @param {Round[]} rounds @param {object} rules  Of mot/grading.py's `Batch`. @param {(all: Graded[]) => void} then */
    grade(rounds, rules, then) {
      const rolls = rounds.map(({ roll, word, rules }) => ({ roll, word, ...rules }));
      const batch = { lang: dictionary(), kept: houseWords(), ...rules, rolls };
      asker.send(() => post("api/attempts", batch), then);
    },
    /** @param {() => Promise<any>} request @param {(answer: any) => void} then */
    send(request, then) {
      const ticket = ++latest;
      const settle = (/** @type {() => void} */ use) => {
        if (ticket !== latest) return;
        asker.busy = false;
        use();
        redraw();
      };
      const fail = (/** @type {{code: string}} */ refusal) => {
        const retry = refusal.code === "unreachable" ? () => asker.send(request, then) : null;
        asker.problem = { text: explain(refusal), retry };
      };
      Object.assign(asker, { busy: true, problem: null });
      request().then(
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
 * @property {Graded | null} [attempt]
 * @property {{vowel?: string, role?: Role, doubles?: string}} [rules]  Of a roll that comes from a table.
 */

/** The rules under which everybody's points are the same. */
export const SHARED = { fixed_par: true };

/** @param {{attempt?: Graded | null}[]} rounds @param {"points" | "house_points"} kind */
export function pointsOf(rounds, kind = "points") {
  return rounds.reduce((sum, { attempt }) => sum + (attempt?.[kind] ?? 0), 0);
}

/** @param {Round[]} rounds @param {number} at */
export function progress(rounds, at) {
  return h(
    "div",
    { class: "mot-tally" },
    h(
      "p",
      null,
      `${t("mot.daily.progress", { number: at + 1, total: rounds.length })} · `,
      h("b", null, t("mot.points", { count: pointsOf(rounds) })),
    ),
    h(
      "span",
      { class: "mot-steps", "aria-hidden": true },
      rounds.map((_, index) => h("i", { class: { done: index <= at } })),
    ),
  );
}

/** What this device's house words would add to a shared score. @param {number} points @param {number} extra */
export function withHouseWords(points, extra) {
  return extra > 0 && h("p", { class: "soft centred" }, t("mot.house.total", { points: points + extra }));
}

/** @param {string} roll */
export function throwRoll(roll) {
  play("dice");
  announce(t("mot.log.rolled", { faces: spokenRoll({ consonants: roll }) }));
}

/** The dictionaries whose meanings have been asked for. @type {Set<string>} */
const explained = new Set();

/** The site fetches a dictionary's meanings when it first explains a word, and answers without them if they are slow.
 * So they are asked for while the player thinks. @param {string} roll */
function fetchMeanings(roll) {
  const lang = dictionary();
  if (!isSite || explained.has(lang)) return;
  explained.add(lang);
  post("api/attempts", { lang, rolls: [{ roll }] }).catch(() => {});
}

/** The points of a daily are fixed, so its grade must not deny a shorter word that the dictionary has gained.
 * @param {Graded} attempt */
function gradeText({ verdict, grade, solution, house_points: house }) {
  const bar = grade === "shortest" ? solution.length : grade === "par" ? solution.known_length : null;
  return t(house ? "mot.house.grade" : bar && bar < verdict.length ? "mot.alone.well_done" : `grade.${grade}`);
}

/** @param {Graded} attempt */
function bravo({ verdict, solution }) {
  return verdict.accepted ? praise(verdict.length, solution) : "";
}

/** @param {Graded} attempt */
export function tellGrade(attempt) {
  const { verdict, points, solution, house_points: house } = attempt;
  play(verdict.accepted ? "good" : "bad");
  const best = solution.best_known ? `${t("mot.best.known")}, ${solution.best_known.word}.` : "";
  const grade = gradeText(attempt).replace(/[^!.]$/, "$&.");
  const earned = house ? t("mot.house.points", { count: house }) : `${t("mot.points", { count: points })}.`;
  announce(`${verdictText(verdict)}. ${grade} ${earned} ${bravo(attempt)} ${best}`);
}

/**
 * @param {Round} round
 * @param {{key: unknown, clock?: Child, hint?: string, next: string, onText: (text: string) => void, onAnswer: (word: string) => void, onNext: () => void}} page
 */
export function roundView({ roll, word, attempt, rules }, { key, clock, hint, next, onText, onAnswer, onNext }) {
  const need = { consonants: roll, ...rules };
  const felt = h("div", { class: "mot-mat" }, dice(need, { key, word, tumbling: true }), !attempt && clock);
  if (attempt) {
    const ref = (/** @type {HTMLElement} */ button) => button.focus({ preventScroll: true });
    return [
      felt,
      graded(attempt, word, need),
      h("button", { class: "button primary large", onclick: onNext, ref }, next),
    ];
  }
  fetchMeanings(roll);
  const isReady = (/** @type {string} */ text) => fold(text).length >= SHORTEST;
  const onEnter = (/** @type {string} */ text) => isReady(text) && onAnswer(text);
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
    [hint, ...needTexts(need)].map((text) => text && h("p", { class: "mot-hint soft centred" }, text)),
    wordForm(
      field,
      h("button", { class: "button primary mot-main", "aria-disabled": !isReady(word) }, t("mot.alone.check")),
    ),
    h("button", { class: "button", key: "pass", onclick: () => onAnswer("") }, t("mot.alone.pass")),
  ];
}

/** What is unusual about a roll that comes from a table. @param {Need} need */
function needTexts({ consonants, vowel, role, doubles }) {
  const faces = { vowel: vowel === JOKER ? spokenFace(JOKER) : vowel, consonants: [...consonants].join(", ") };
  return [
    vowel && t("mot.need.mine", { need: t(`mot.need.${role}`, faces) }),
    doubles === "once" && t("mot.solver.once"),
  ];
}

/** @param {Graded} attempt @param {string} word @param {Need} need */
function graded(attempt, word, need) {
  const { verdict, solution, points, house_points: house } = attempt;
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
        gradeText(attempt),
        " ",
        points > 0 && h("span", { class: "mot-coin" }, `+${points}`),
      ),
      verdictLine(verdict.accepted, verbatim(verdictText(verdict), [verdict.word, verdict.lemma])),
      verdict.accepted && definition(verdict, dictionary()),
      house > 0 && h("p", { class: "mot-why" }, t("mot.house.points", { count: house })),
      bravo(attempt) && h("p", { class: "mot-why mot-bravo" }, bravo(attempt)),
    ),
    h(
      "div",
      { class: "mot-bests" },
      bestWords(solution, dictionary(), { defined: verdict.accepted ? verdict.word : "" }),
    ),
  );
}
