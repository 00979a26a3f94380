// The dictionary: is this a word, and what are the shortest words for this roll?

/** @import {Page, PageContext} from "../../../client/lib/types.js" */
/** @import {Answers, Verdict} from "#wire/mot" */
/** @import {Child, Need} from "../types.js" */
import { choice, fold, toggle } from "../../../client/lib/controls.js";
import { h } from "../../../client/lib/dom.js";
import { t } from "../../../client/lib/i18n.js";
import { AS_TYPED } from "../field.js";
import { MOST_TYPED, VOWEL_FACES } from "../letters.js";
import { dice, shownFace, verbatim } from "../pieces.js";
import { bestWords, verdictLine, verdictText, wordsShown } from "../verdicts.js";
import { createAsker, dictionary, dictionaryChoice, recallDictionary } from "./parts.js";

const MOST_LISTED = 40;

/** @param {PageContext} context @returns {Page} */
export function solverPage({ redraw, params }) {
  recallDictionary();
  const [checker, solver] = [createAsker(redraw), createAsker(redraw)];
  const asked = {
    word: params.get("word") ?? "",
    roll: params.get("roll") ?? "",
    role: "normal",
    vowel: "A",
    names: true,
    once: false,
  };
  /** @type {Verdict | null} */
  let verdict = null;
  /** @type {{answers: Answers, need: Need} | null} */
  let solved = null;

  const names = () => (asked.names ? "1" : "0");

  function check() {
    verdict = null;
    if (asked.word.trim())
      checker.ask("api/check", { word: asked.word, names: names() }, (answer) => (verdict = answer));
    else checker.cancel();
  }

  function solve() {
    const { roll, role, once } = asked;
    const vowel = role === "normal" ? "" : asked.vowel;
    const query = { roll, role, vowel, names: names(), doubles: once ? "once" : "each" };
    solved = null;
    if (roll.trim())
      solver.ask("api/solve", query, (answers) => (solved = { answers, need: { consonants: answers.roll, vowel } }));
    else solver.cancel();
  }

  /** @param {Partial<typeof asked>} [change] */
  function askAgain(change) {
    Object.assign(asked, change);
    check();
    solve();
    redraw();
  }

  /** @param {"word" | "roll"} name @param {string} action @param {() => void} run */
  function question(name, action, run) {
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      run();
      redraw();
    };
    const oninput = (/** @type {{target: HTMLInputElement}} */ event) => (asked[name] = event.target.value);
    const label = t(`mot.solver.${name}`);
    const input = {
      ...AS_TYPED,
      class: "field",
      maxlength: MOST_TYPED,
      "aria-label": label,
      placeholder: label,
      value: asked[name],
      oninput,
    };
    return h(
      "form",
      { class: "line-form", onsubmit },
      h("input", input),
      h("button", { class: "button primary" }, t(action)),
    );
  }

  /** @param {"role" | "vowel" | "names" | "once"} name @param {string} label */
  function setting(name, label) {
    const onChange = (/** @type {unknown} */ value) => askAgain({ [name]: value });
    return { name, label: t(label), value: /** @type {any} */ (asked[name]), onChange };
  }

  function needChoices() {
    const roles = ["easier", "normal", "harder"].map((value) => ({ value, label: t(`mot.role.${value}`) }));
    const vowels = [...VOWEL_FACES].map((value) => ({ value, label: shownFace(value) }));
    return [
      choice({ ...setting("role", "mot.set.role"), options: roles }),
      asked.role !== "normal" && choice({ ...setting("vowel", "mot.solver.vowel"), options: vowels }),
      toggle(setting("once", "mot.solver.once")),
    ];
  }

  /** @param {string} title @param {...Child} content */
  const card = (title, ...content) => h("section", { class: "card stack" }, h("h2", null, t(title)), content);

  askAgain();
  return {
    title: () => t("mot.solver"),
    render: () =>
      h(
        "div",
        { class: "mot-alone mot-solver stack" },
        card(
          "mot.solver.check",
          question("word", "mot.solver.look_up", check),
          h("div", { role: "status" }, verdict && entry(verdict)),
          checker.render(),
        ),
        card(
          "mot.solver.solve",
          question("roll", "mot.solver.go", solve),
          h("div", { role: "status" }, solved && solution(solved)),
          solver.render(),
          needChoices(),
        ),
        h("div", { class: "card stack" }, dictionaryChoice(askAgain), toggle(setting("names", "mot.solver.names"))),
      ),
  };
}

/** @param {Verdict} verdict */
function entry(verdict) {
  const senses = verdict.definitions.map((text) => h("li", null, text));
  return h(
    "div",
    { class: "stack" },
    verdictLine(verdict.accepted, verbatim(verdictText(verdict), [verdict.word, verdict.lemma])),
    senses.length > 0 && h("ol", { class: "mot-senses", lang: dictionary() }, senses),
  );
}

/** @param {{answers: Answers, need: Need}} solved */
function solution({ answers, need }) {
  const { words, known_words: known, length, known_length: knownLength } = answers;
  const shown = wordsShown(answers, false).map(({ word }) => word);
  // Some of these are not offered, so they wait to be asked for.
  const others = words.filter((word) => !known.includes(word) && !shown.includes(word));
  const listed = (/** @type {string} */ word) =>
    h("span", { lang: dictionary(), translate: "no", class: { known: known.includes(word) } }, word);
  const listing = (/** @type {string[]} */ all, /** @type {number | null} */ count) =>
    all.some((word) => !shown.includes(word))
    && h(
      "p",
      { class: "mot-listing" },
      h("b", null, t("mot.letters", { count })),
      all.slice(0, MOST_LISTED).map((word) => [" ", listed(word)]),
      all.length > MOST_LISTED && ` ${t("mot.solver.more", { count: all.length - MOST_LISTED })}`,
    );
  return h(
    "div",
    { class: "stack" },
    dice(need, { key: need.consonants, tumbling: true }),
    length === null ? h("p", null, t("mot.solver.none")) : bestWords(answers, dictionary()),
    listing(known, knownLength),
    others.length > 0 && fold(t("mot.solver.others"), listing(others, length)),
  );
}
