// The daily challenge: ten rolls, one word each, and a result that can be shared.

/** @import {Page, PageContext} from "../../lib/types.js" */
/** @import {Round} from "./parts.js" */
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";
import { pref, setPref } from "../../lib/prefs.js";
import { toast } from "../../lib/toast.js";
import { dice } from "../pieces.js";
import { createAsker, dictionary, dictionaryChoice, roundView, tellGrade, throwRoll } from "./parts.js";

const BEST_POINTS = 4;

/** @typedef {{date: string, at: number, rounds: Round[]}} Day  `at` is the roll on show; -1 before the first. */

/** The device's own date, so that the day changes at its midnight. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {PageContext} context @returns {Page} */
export function dailyPage({ redraw }) {
  const asker = createAsker(redraw);
  /** @type {Day | null} */
  let day = null;

  function open() {
    const saved = pref(`mot.daily.${dictionary()}`, /** @type {Day | null} */ (null));
    asker.cancel();
    day = saved?.date === today() ? saved : null;
    if (day) return redraw();
    asker.ask("daily", { date: today() }, ({ date, rolls }) => {
      day = { date, at: -1, rounds: rolls.map((/** @type {string} */ roll) => ({ roll, word: "", attempt: null })) };
    });
  }

  function save() {
    setPref(`mot.daily.${dictionary()}`, day);
    redraw();
  }

  /** @param {Day} shown */
  function next(shown) {
    shown.at += 1;
    if (shown.at < shown.rounds.length) throwRoll(shown.rounds[shown.at].roll);
    save();
  }

  /** @param {Day} shown */
  function playing(shown) {
    const round = shown.rounds[shown.at];
    const onText = (/** @type {string} */ text) => {
      round.word = text;
      save();
    };
    const onAnswer = (/** @type {string} */ word) =>
      asker.busy ||
      asker.ask("attempt", { roll: round.roll, word }, (attempt) => {
        Object.assign(round, { word, attempt });
        tellGrade(attempt);
        save();
      });
    const label = t(shown.at + 1 < shown.rounds.length ? "mot.alone.next" : "mot.daily.finish");
    return [progress(shown), roundView(round, { key: shown.at, next: label, onText, onAnswer, onNext: () => next(shown) })];
  }

  function content() {
    const shown = day;
    if (shown && shown.at >= shown.rounds.length) return [result(shown), h("div", { class: "card" }, dictionaryChoice(open))];
    if (shown && shown.at >= 0) return [null, null, playing(shown)];
    return [
      h("div", { class: "mot-mat" }, dice({ consonants: "???" })),
      h("h2", { class: "centred" }, longDate(today())),
      h("p", { class: "mot-lead" }, t("mot.daily.intro")),
      h("div", { class: "card" }, dictionaryChoice(open)),
      h("button", { class: "button primary large", disabled: !shown, onclick: () => shown && next(shown) }, t("mot.alone.start")),
    ];
  }

  open();
  return {
    title: () => t("mot.daily"),
    render: () => h("div", { class: "mot-alone stack" }, content(), asker.render()),
    destroy: asker.cancel,
  };
}

/** @param {string} date */
function longDate(date) {
  return new Date(`${date}T12:00`).toLocaleDateString(language(), { dateStyle: "long" });
}

/** @param {Day} day */
function pointsOf({ rounds }) {
  return rounds.reduce((sum, { attempt }) => sum + (attempt?.points ?? 0), 0);
}

/** @param {Day} day */
function progress(day) {
  const { at, rounds } = day;
  return h(
    "div",
    { class: "mot-tally" },
    h("p", null, `${t("mot.daily.progress", { number: at + 1, total: rounds.length })} · `, h("b", null, t("mot.points", { count: pointsOf(day) }))),
    h("span", { class: "mot-steps", "aria-hidden": true }, rounds.map((_, index) => h("i", { class: { done: index <= at } }))),
  );
}

/** @param {Day} day */
function result(day) {
  const score = { points: pointsOf(day), most: BEST_POINTS * day.rounds.length };
  const marks = day.rounds.map(({ attempt }) => attempt?.mark).join("");
  const text = t("daily.share", { ...score, date: day.date, lang: dictionary().toUpperCase(), marks });
  const share = () => navigator.share({ text }).catch(() => {});
  const ref = (/** @type {HTMLElement} */ heading) => heading.focus({ preventScroll: true });
  return [
    h("h2", { class: "mot-score-of-the-day", tabindex: -1, ref }, t("mot.daily.score", score)),
    h("p", { class: "mot-lead" }, t("mot.daily.tomorrow")),
    h(
      "div",
      { class: "card stack" },
      h("p", { class: "mot-label" }, t("mot.daily.result")),
      h("p", { class: "mot-share", id: "mot-share" }, text),
      h(
        "div",
        { class: "button-row" },
        button("copy", t("mot.daily.copy"), { class: "primary", onclick: copyResult }),
        "share" in navigator && button("share", t("mot.daily.share"), { onclick: share }),
      ),
    ),
    h(
      "div",
      { class: "card stack" },
      h("div", { class: "mot-tally" }, h("h3", null, t("mot.daily.words")), h("p", { class: "mot-label" }, t("mot.best.known"))),
      h("ol", { class: "mot-recap plain-list" }, day.rounds.map(recap)),
    ),
  ];
}

/** @param {Round} round */
function recap({ roll, word, attempt }) {
  return h(
    "li",
    null,
    h("span", { role: "img", "aria-label": t(`grade.${attempt?.grade}`) }, attempt?.mark),
    h("b", null, roll),
    h("span", { lang: dictionary() }, word || "—"),
    h("span", { class: "soft", lang: dictionary() }, attempt?.solution.best_known?.word),
  );
}

/** The clipboard API needs HTTPS. Copying a selection does not, and can be done by hand if it fails. */
function copyResult() {
  getSelection()?.selectAllChildren(/** @type {Node} */ (document.getElementById("mot-share")));
  toast(t(document.execCommand("copy") ? "mot.daily.copied" : "mot.daily.copy_by_hand"));
}
