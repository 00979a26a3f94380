// The daily challenge: ten rolls, one word each, and a result that can be shared.

/** @import {Page, PageContext} from "../../../client/lib/types.js" */
/** @import {Child} from "../types.js" */
/** @import {Day} from "./days.js" */
/** @import {Round} from "./parts.js" */
import { button } from "../../../client/lib/controls.js";
import { h } from "../../../client/lib/dom.js";
import { language, t } from "../../../client/lib/i18n.js";
import { toast } from "../../../client/lib/toast.js";
import { dice } from "../pieces.js";
import { dateToOpen, earlierDate, isOver, storeDay, storedDay, today } from "./days.js";
import {
  createAsker,
  dictionary,
  dictionaryChoice,
  recallDictionary,
  roundView,
  tellGrade,
  throwRoll,
} from "./parts.js";

const BEST_POINTS = 4;
const MIDNIGHT_CHECK_MS = 20_000;

/** @param {PageContext} context @returns {Page} */
export function dailyPage({ redraw }) {
  recallDictionary();
  const asker = createAsker(redraw);
  const leaving = new AbortController();
  let date = "";
  /** The day's rolls, which are not stored until it is started. @type {Day | null} */
  let fresh = null;

  const stored = () => storedDay(dictionary(), date);

  function open(wanted = dateToOpen(dictionary())) {
    asker.cancel();
    [date, fresh] = [wanted, null];
    if (stored()) return redraw();
    asker.ask("api/daily", { date }, ({ rolls }) => {
      fresh = { date, at: -1, rounds: rolls.map((/** @type {string} */ roll) => ({ roll, word: "", attempt: null })) };
    });
  }

  /** Midnight may have passed, or another tab may have played. */
  function refresh() {
    if (!stored() && (date !== today() || !(fresh || asker.busy || asker.problem))) open(today());
    else redraw();
  }

  /**
   * Change the day as it is stored now, unless it has moved on from the roll that was on show.
   * @param {number} at @param {(day: Day) => void} edit
   */
  function change(at, edit) {
    const day = stored() ?? fresh;
    if (day?.at === at) {
      edit(day);
      storeDay(dictionary(), day);
    }
    refresh();
  }

  /** @param {Day} day */
  function advance(day) {
    day.at += 1;
    if (day.at < day.rounds.length) throwRoll(day.rounds[day.at].roll);
  }

  function start() {
    if (date === today()) change(-1, advance);
    else open(today());
  }

  /** @param {Day} shown */
  function playing(shown) {
    const { at, rounds } = shown;
    /** A word that has been graded stands. @param {Partial<Round>} written */
    const write = (written) =>
      change(at, (day) => {
        if (day.rounds[at].attempt) return;
        Object.assign(day.rounds[at], written);
        if (written.attempt) tellGrade(written.attempt);
      });
    const onText = (/** @type {string} */ word) => write({ word });
    const onAnswer = (/** @type {string} */ word) =>
      asker.busy || asker.ask("api/attempt", { roll: rounds[at].roll, word }, (attempt) => write({ word, attempt }));
    const next = t(at + 1 < rounds.length ? "mot.alone.next" : "mot.daily.finish");
    const onNext = () => change(at, advance);
    const key = `${date} ${at}`;
    return [progress(shown), roundView(rounds[at], { key, next, onText, onAnswer, onNext })];
  }

  /** The way to today from another day, and back. */
  function otherDay() {
    if (date !== today()) return button(null, t("mot.daily.today"), { key: "today", onclick: () => open(today()) });
    const other = earlierDate(dictionary());
    const props = { key: "earlier", class: "quiet", onclick: () => open(other) };
    return other && button(null, t("mot.daily.of", { date: longDate(other) }), props);
  }

  function content() {
    const shown = stored();
    const dictionaries = h("div", { class: "card" }, dictionaryChoice(open));
    if (shown && isOver(shown)) return [result(shown, otherDay()), dictionaries];
    if (shown) return [null, null, playing(shown), date !== today() && otherDay()];
    return [
      h("div", { class: "mot-mat" }, dice({ consonants: "???" })),
      h("h2", { class: "centred" }, longDate(date)),
      h("p", { class: "mot-lead" }, t("mot.daily.intro")),
      dictionaries,
      h("button", { class: "button primary large", disabled: !fresh, onclick: start }, t("mot.alone.start")),
      otherDay(),
    ];
  }

  const timer = setInterval(refresh, MIDNIGHT_CHECK_MS);
  window.addEventListener("storage", refresh, { signal: leaving.signal });
  document.addEventListener("visibilitychange", refresh, { signal: leaving.signal });
  open();
  return {
    title: () => (date === today() ? t("mot.daily") : t("mot.daily.of", { date: longDate(date) })),
    render: () => h("div", { class: "mot-alone stack" }, content(), asker.render()),
    destroy() {
      clearInterval(timer);
      leaving.abort();
      asker.cancel();
    },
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
    h(
      "p",
      null,
      `${t("mot.daily.progress", { number: at + 1, total: rounds.length })} · `,
      h("b", null, t("mot.points", { count: pointsOf(day) })),
    ),
    h(
      "span",
      { class: "mot-steps", "aria-hidden": true },
      rounds.map((_, index) => h("i", { class: { done: index <= at } })),
    ),
  );
}

/** @param {Day} day @param {Child} otherDay */
function result(day, otherDay) {
  const score = { points: pointsOf(day), most: BEST_POINTS * day.rounds.length };
  const marks = day.rounds.map(({ attempt }) => attempt?.mark).join("");
  const text = t("daily.share", { ...score, date: day.date, lang: dictionary().toUpperCase(), marks });
  const share = () => navigator.share({ text }).catch(() => {});
  const ref = (/** @type {HTMLElement} */ heading) => heading.focus({ preventScroll: true });
  return [
    h("h2", { class: "mot-score-of-the-day", tabindex: -1, ref }, t("mot.daily.score", score)),
    day.date === today() && h("p", { class: "mot-lead" }, t("mot.daily.tomorrow")),
    otherDay,
    h(
      "div",
      { class: "card stack" },
      h("p", { class: "mot-label" }, t("mot.daily.result")),
      h("p", { class: "mot-share", id: "mot-share", translate: "no" }, text),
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
      h(
        "div",
        { class: "mot-tally" },
        h("h3", null, t("mot.daily.words")),
        h("p", { class: "mot-label" }, t("mot.best.known")),
      ),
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
    h("b", { translate: "no" }, roll),
    h("span", { lang: dictionary(), translate: "no" }, word || "—"),
    h("span", { class: "soft", lang: dictionary(), translate: "no" }, attempt?.solution.best_known?.word),
  );
}

/** The clipboard API needs HTTPS. Copying a selection does not, and can be done by hand if it fails. */
function copyResult() {
  getSelection()?.selectAllChildren(/** @type {Node} */ (document.getElementById("mot-share")));
  toast(t(document.execCommand("copy") ? "mot.daily.copied" : "mot.daily.copy_by_hand"));
}
