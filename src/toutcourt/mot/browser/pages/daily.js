// The daily challenge: ten rolls, one word each, and a result that can be shared. Any past day can be played.

/** @import {Graded} from "#wire/mot" */
/** @import {Page, PageContext} from "../../../client/lib/types.js" */
/** @import {Child} from "../types.js" */
/** @import {Day, Finished} from "./days.js" */
/** @import {Round} from "./parts.js" */
import { button, fold } from "../../../client/lib/controls.js";
import { sayDate } from "../../../client/lib/dates.js";
import { h } from "../../../client/lib/dom.js";
import { t } from "../../../client/lib/i18n.js";
import { toast } from "../../../client/lib/toast.js";
import { isDate, streaks } from "../../../client/progress/days.js";
import { entries, opened, reopen, today, whoPlays } from "../../../client/progress/journal.js";
import { dice } from "../pieces.js";
import { challengeButton } from "./challenge.js";
import { dateToOpen, daysAgo, daysUnderWay, fileFinished, finishedDay, storeDay } from "./days.js";
import { noteRound } from "./missed.js";
import {
  createAsker,
  dictionary,
  dictionaryChoice,
  progress,
  recallDictionary,
  roundView,
  SHARED,
  tellGrade,
  throwRoll,
  withHouseWords,
} from "./parts.js";
import { recap, scored, taught } from "./recap.js";

const MIDNIGHT_CHECK_MS = 20_000;
const DAYS_LISTED = 6;
// By points, as in mot/practice.py.
const MARKS = ["❌", "🔵", "🔶", "🟩", "⭐"];

/** @param {PageContext} context @returns {Page} */
export function dailyPage({ redraw, navigate, params }) {
  recallDictionary();
  const asker = createAsker(redraw);
  const leaving = new AbortController();
  const asked = params.get("date");
  const refusal = asked === null ? "" : !isDate(asked) ? "error.not_a_date" : asked > today() ? "mot.daily.future" : "";
  /** A past day that was asked for stays on show, where today's gives way to tomorrow's. */
  const isPast = !refusal && asked !== null && asked < today();
  let date = "";
  /** The day's rolls, which are not stored until it is started. @type {Day | null} */
  let fresh = null;
  /** The dictionary's words for a finished day. @type {Graded[]} */
  let answers = [];
  /** What was last asked for, so that it is asked once. */
  let subject = "";

  const underWay = () => daysUnderWay(dictionary()).find((day) => day.date === date);
  const finished = () => finishedDay(dictionary(), date);

  /** @param {string} wanted */
  function open(wanted) {
    date = wanted;
    fileFinished(dictionary());
    refresh();
  }

  const openFirst = () => open(asked ?? dateToOpen(dictionary()));

  /** Midnight may have passed, or another tab may have played. */
  function refresh() {
    if (date && !isPast && !underWay() && !finished()) date = today();
    redraw();
  }

  /** Ask for what the day on show still lacks. @param {Finished | undefined} over @param {Day | undefined} day */
  function fetchMissing(over, day) {
    const now = [whoPlays(), dictionary(), date, Boolean(over), Boolean(day)].join();
    if (now === subject) return;
    [subject, fresh, answers] = [now, null, []];
    asker.cancel();
    const round = day?.rounds[day.at];
    if (over) {
      asker.grade(roundsOf(over), SHARED, (all) => (answers = all));
    } else if (!day) {
      asker.ask("api/daily", { date }, ({ rolls }) => {
        fresh = { date, at: -1, rounds: rolls.map((roll) => ({ roll, word: "", attempt: null })) };
      });
    } else if (round && isOutdated(round)) {
      asker.grade([round], SHARED, ([attempt]) => change(day.at, ({ rounds }) => (rounds[day.at].attempt = attempt)));
    }
  }

  /**
   * Change the day as it is stored now, unless it has moved on from the roll that was on show.
   * @param {number} at @param {(day: Day) => void} edit
   */
  function change(at, edit) {
    const day = underWay() ?? fresh;
    // A tab that was frozen has not heard that another finished the day.
    if (!day) reopen();
    if (day?.at === at && !finished()) {
      edit(day);
      storeDay(dictionary(), day);
    }
    refresh();
  }

  /** @param {Day} day */
  function advance(day) {
    if (day.at < 0) day.started = today();
    day.at += 1;
    if (day.at < day.rounds.length) throwRoll(day.rounds[day.at].roll);
  }

  const start = () => (isPast || date === today() ? change(-1, advance) : refresh());

  /** @param {Day} shown */
  function playing({ at, rounds }) {
    /** A word that has been graded stands. @param {Partial<Round>} written */
    const write = (written) =>
      change(at, (day) => {
        if (day.rounds[at].attempt) return;
        Object.assign(day.rounds[at], written);
        if (!written.attempt) return;
        tellGrade(written.attempt);
        noteRound(dictionary(), day.rounds[at]);
      });
    const onText = (/** @type {string} */ word) => write({ word });
    const onAnswer = (/** @type {string} */ word) =>
      asker.busy || asker.grade([{ ...rounds[at], word }], SHARED, ([attempt]) => write({ word, attempt }));
    const next = t(at + 1 < rounds.length ? "mot.alone.next" : "mot.daily.finish");
    const onNext = () => change(at, advance);
    const key = `${date} ${at}`;
    return [
      progress(rounds, at),
      !isOutdated(rounds[at]) && roundView(rounds[at], { key, next, onText, onAnswer, onNext }),
    ];
  }

  /** The way to today from another day, and back to one that is unfinished. */
  function otherDay() {
    if (date !== today()) {
      const onclick = () => (asked === null ? open(today()) : navigate(dayLink(today())));
      return button(null, t("mot.daily.today"), { key: "today", onclick });
    }
    const other = daysUnderWay(dictionary()).find((day) => day.date < today())?.date;
    if (!other) return null;
    const props = { key: "earlier", class: "quiet", onclick: () => navigate(dayLink(other)) };
    return button(null, t("mot.daily.of", { date: sayDate(other) }), props);
  }

  function content() {
    if (refusal) return [h("p", { class: "mot-lead", role: "alert" }, t(refusal)), otherDay()];
    if (!date) return null;
    const [over, day] = [finished(), underWay()];
    fetchMissing(over, day);
    if (day) return [null, null, playing(day), date !== today() && otherDay()];
    const choices = h("div", { class: "card stack" }, dictionaryChoice(openFirst), pastDays(navigate));
    if (over) return [result(over, answers, otherDay()), choices];
    return [
      h("div", { class: "mot-mat" }, dice({ consonants: "???" })),
      !isPast && h("h2", { class: "centred" }, sayDate(date)),
      h("p", { class: "mot-lead" }, t(isPast ? "mot.daily.intro_past" : "mot.daily.intro")),
      h("button", { class: "button primary large", disabled: !fresh, onclick: start }, t("mot.alone.start")),
      choices,
      otherDay(),
    ];
  }

  const timer = setInterval(refresh, MIDNIGHT_CHECK_MS);
  window.addEventListener("storage", refresh, { signal: leaving.signal });
  document.addEventListener("visibilitychange", refresh, { signal: leaving.signal });
  if (!refusal) opened.then(openFirst);
  return {
    title: () => (!date || date === today() ? t("mot.daily") : t("mot.daily.of", { date: sayDate(date) })),
    render: () => h("div", { class: "mot-alone stack" }, content(), asker.render()),
    destroy() {
      clearInterval(timer);
      leaving.abort();
      asker.cancel();
    },
  };
}

/** An older client graded it, and stored words that may not be offered. @param {Round} round */
function isOutdated({ attempt }) {
  return Boolean(attempt) && attempt?.house_points === undefined;
}

/** @param {string} date */
const dayLink = (date) => `#/mot/daily?date=${date}`;

/** @param {Finished} day */
function roundsOf({ rolls, words }) {
  return rolls.map((roll, index) => ({ roll, word: words[index] }));
}

/** The last few with their scores, and a field for any other. @param {PageContext["navigate"]} navigate */
function pastDays(navigate) {
  const link = (/** @type {string} */ date) => {
    const over = finishedDay(dictionary(), date);
    const name = sayDate(date, { weekday: "short", day: "numeric", month: "short" });
    return h("a", { class: "button", href: dayLink(date) }, name, over && h("b", null, `${over.points}/${over.most}`));
  };
  const onsubmit = (/** @type {any} */ event) => {
    event.preventDefault();
    navigate(dayLink(event.target.elements.date.value));
  };
  const field = { class: "field", type: "date", name: "date", required: true, max: today() };
  return fold(
    t("mot.daily.past"),
    h("div", { class: "mot-days" }, Array.from({ length: DAYS_LISTED }, (_, index) => link(daysAgo(index + 1)))),
    h(
      "form",
      { class: "line-form", onsubmit },
      h("input", { ...field, "aria-label": t("mot.daily.other_date") }),
      button(null, t("mot.daily.open"), {}),
    ),
  );
}

function streakLink() {
  const { current } = streaks(entries("mot", "daily"), today());
  const link = { class: "quiet", href: "#/progress?game=mot" };
  return current > 0 && button("flame", t("mot.daily.streak", { count: current }), link);
}

/** @param {Finished} day @param {Graded[]} answers @param {Child} otherDay */
function result(day, answers, otherDay) {
  const text = t("daily.share", { ...day, lang: dictionary().toUpperCase() });
  const share = () => navigator.share({ text }).catch(() => {});
  const ref = (/** @type {HTMLElement} */ heading) => heading.focus({ preventScroll: true });
  const marks = [...String(day.marks)];
  const row = (/** @type {Round} */ { roll, word }, /** @type {number} */ index) => ({
    roll,
    played: scored(word, Math.max(0, MARKS.indexOf(marks[index]))),
    lesson: taught(answers[index]?.solution, dictionary()),
  });
  return [
    h("h2", { class: "mot-score-of-the-day", tabindex: -1, ref }, t("mot.daily.score", day)),
    withHouseWords(day.points, day.house_points),
    day.date === today() && h("p", { class: "mot-lead" }, t("mot.daily.tomorrow")),
    day.date === today() && streakLink(),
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
      challengeButton(dictionary(), roundsOf(day)),
    ),
    h("div", { class: "card stack" }, h("h3", null, t("mot.daily.words")), recap(roundsOf(day).map(row))),
  ];
}

/** The clipboard API needs HTTPS. Copying a selection does not, and can be done by hand if it fails. */
function copyResult() {
  getSelection()?.selectAllChildren(/** @type {Node} */ (document.getElementById("mot-share")));
  toast(t(document.execCommand("copy") ? "mot.daily.copied" : "mot.daily.copy_by_hand"));
}
