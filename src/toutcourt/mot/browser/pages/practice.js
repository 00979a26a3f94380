// Practice: one roll after another, against a clock and the dictionary.

/** @import {Page, PageContext} from "../../../client/lib/types.js" */
/** @import {Round} from "./parts.js" */
import { announce } from "../../../client/lib/announce.js";
import { choice, fold } from "../../../client/lib/controls.js";
import { h } from "../../../client/lib/dom.js";
import { t } from "../../../client/lib/i18n.js";
import { pref, setPref } from "../../../client/lib/prefs.js";
import { keepInTab, readFromTab } from "../../../client/lib/tab-storage.js";
import { opened } from "../../../client/progress/journal.js";
import { houseWords, MOST_HOUSE_WORDS, setHouseWords } from "../house-words.js";
import { dice, minutes, ring, writtenRoll } from "../pieces.js";
import { WORD_LIST } from "../word-list.js";
import { challengeButton, challengePage } from "./challenge.js";
import { cardKey, dueCards, noteRound } from "./missed.js";
import {
  createAsker,
  dictionary,
  dictionaryChoice,
  pointsOf,
  recallDictionary,
  roundView,
  tellGrade,
  throwRoll,
  withHouseWords,
} from "./parts.js";
import { recap, scored, taught } from "./recap.js";

const CLOCKS = [15, 30, 60, 0];
const LAST_SECONDS = 5;
// Every other roll may be one that was missed, unless it was among the last few.
const TOO_RECENT = 5;
const KEPT = "mot.practice";

/** @param {PageContext} context @returns {Page} */
export function practicePage(context) {
  const challenge = context.params.get("challenge");
  return challenge === null ? freePractice(context) : challengePage(context, challenge);
}

/** @param {PageContext} context @returns {Page} */
function freePractice({ redraw }) {
  recallDictionary();
  const asker = createAsker(redraw);
  /** The graded rolls of this run, or of the last one. */
  let run = { lang: dictionary(), rounds: /** @type {Round[]} */ ([]) };
  let isReturning = false;
  /** @type {Round | null} */
  let round = null;
  let endsAt = 0;
  let ticker = 0;

  // Read once: another tab's settings must not change a roll that is being played here.
  const settings = {
    seconds: pref("mot.practice.seconds", 30),
    dice: pref("mot.practice.dice", "gentle"),
    vocabulary: pref("mot.practice.vocabulary", "all"),
  };
  const seconds = () => settings.seconds;
  const faces = () => settings.dice;
  const left = () => Math.max(0, (endsAt - performance.now()) / 1000);

  const kept = readFromTab(KEPT);
  if (kept?.run?.lang === run.lang) {
    ({ run, round, isReturning } = kept);
    endsAt = performance.now() + kept.left * 1000;
    if (round) asker.send(() => opened, () => seconds() && !round?.attempt && tick());
  }
  // A phone may drop a hidden page without a word, and load it again when it is shown.
  const leaving = new AbortController();
  const keepRun = () => keepInTab(KEPT, { run, round, isReturning, left: left() });
  document.addEventListener("visibilitychange", keepRun, { signal: leaving.signal });
  addEventListener("pagehide", keepRun, { signal: leaving.signal });

  function start() {
    run = { lang: dictionary(), rounds: [] };
    asker.send(() => opened, next);
  }

  function next() {
    const recent = run.rounds.slice(-TOO_RECENT).map(cardKey);
    const card = run.rounds.length % 2 ? null : dueCards(run.lang).find((due) => !recent.includes(cardKey(due)));
    if (card) show({ roll: card.roll, rules: card.rules, word: "" }, true);
    else
      asker.ask(
        "api/practice",
        { dice: faces(), vocabulary: settings.vocabulary },
        ({ roll }) => show({ roll, word: "" }, false),
      );
  }

  /** @param {Round} thrown @param {boolean} again */
  function show(thrown, again) {
    [round, isReturning] = [thrown, again];
    endsAt = performance.now() + seconds() * 1000;
    throwRoll(thrown.roll);
    if (seconds()) tick();
    redraw();
  }

  function tick() {
    if (!left()) return answer(round?.word ?? "");
    if (Math.ceil(left()) === LAST_SECONDS) announce(t("mot.alone.time_left", { seconds: LAST_SECONDS }));
    ticker = setTimeout(tick, (left() % 1 || 1) * 1000 + 10);
    redraw();
  }

  /** @param {string} word */
  function answer(word) {
    if (!round || round.attempt || asker.busy) return;
    const played = { ...round, word };
    clearTimeout(ticker);
    asker.grade([played], { vocabulary: settings.vocabulary }, ([attempt]) => {
      round = { ...played, attempt };
      run.rounds.push(round);
      noteRound(run.lang, round);
      tellGrade(attempt);
    });
  }

  function stop() {
    clearTimeout(ticker);
    asker.cancel();
    round = null;
    redraw();
  }

  /** @param {string} name */
  const remember = (name) => (/** @type {unknown} */ value) => {
    Object.assign(settings, { [name]: value });
    setPref(`mot.practice.${name}`, value);
    redraw();
  };

  const tally = () =>
    h(
      "p",
      null,
      `${t("mot.end.rolls", { count: run.rounds.length })} · `,
      h("b", null, t("mot.points", { count: pointsOf(run.rounds) })),
    );

  const lastRun = () =>
    h(
      "div",
      { class: "card stack centred mot-run" },
      h("h2", null, t("mot.practice.run")),
      tally(),
      withHouseWords(pointsOf(run.rounds), pointsOf(run.rounds, "house_points")),
      challengeButton(run.lang, run.rounds),
    );

  function wordsOfTheRun() {
    const row = (/** @type {Round} */ { roll, rules, word, attempt }) => ({
      roll: writtenRoll({ consonants: roll, ...rules }),
      played: scored(word, attempt?.points ?? 0),
      lesson: taught(attempt?.solution, run.lang),
    });
    return h("div", { class: "card stack" }, h("h2", null, t("mot.daily.words")), recap(run.rounds.map(row)));
  }

  function words() {
    const options = ["all", "child"].map((value) => ({ value, label: t(`mot.vocabulary.${value}`) }));
    const label = t("mot.set.vocabulary");
    const own = { name: "house", label: t("mot.house"), hint: t("mot.house.hint") };
    const limits = { key: "house", kind: "words", label: own.label, max: MOST_HOUSE_WORDS };
    return fold(
      settings.vocabulary === "child" ? t("mot.practice.words_child") : t("mot.practice.words"),
      choice({ name: "vocabulary", label, options, value: settings.vocabulary, onChange: remember("vocabulary") }),
      WORD_LIST.control({ ...own, value: houseWords(), onChange: setHouseWords }, limits),
    );
  }

  function setUp() {
    const due = dueCards(dictionary()).length;
    const sets = ["gentle", "printed"].map((value) => ({ value, label: t(`mot.dice.${value}`) }));
    const clocks = CLOCKS.map((value) => ({
      value,
      label: t(value ? "mot.practice.seconds" : "mot.practice.untimed", { seconds: value }),
    }));
    return [
      run.rounds.length ? lastRun() : h("div", { class: "mot-mat" }, dice({ consonants: "CHT" })),
      h("p", { class: "mot-lead" }, due ? t("mot.practice.due", { count: due }) : t("mot.practice.intro")),
      h("button", { class: "button primary large", onclick: start }, t("mot.alone.start")),
      h(
        "div",
        { class: "card stack" },
        dictionaryChoice(redraw),
        choice({ name: "dice", label: t("mot.set.dice"), options: sets, value: faces(), onChange: remember("dice") }),
        choice({
          name: "clock",
          label: t("mot.practice.clock"),
          options: clocks,
          value: seconds(),
          onChange: remember("seconds"),
        }),
        words(),
      ),
      run.rounds.length > 0 && wordsOfTheRun(),
    ];
  }

  /** @param {Round} shown */
  function playing(shown) {
    const sweep = { total: seconds(), left: left(), running: !asker.busy && !asker.problem };
    const clock = seconds() > 0
      && ring(["quiet", { ending: sweep.left <= LAST_SECONDS }], sweep, h("b", null, minutes(sweep.left)));
    const onText = (/** @type {string} */ text) => {
      shown.word = text;
      redraw();
    };
    const key = run.rounds.length - Number(Boolean(shown.attempt));
    const hint = isReturning ? t("mot.practice.again") : "";
    return [
      h(
        "div",
        { class: "mot-tally" },
        tally(),
        h("button", { class: "button quiet", onclick: stop }, t("mot.practice.stop")),
      ),
      roundView(shown, { key, clock, hint, next: t("mot.alone.next"), onText, onAnswer: answer, onNext: next }),
    ];
  }

  return {
    title: () => t("mot.practice"),
    render: () =>
      h("div", { class: "mot-alone stack" }, round ? playing(round) : null, !round && setUp(), asker.render()),
    destroy() {
      leaving.abort();
      keepInTab(KEPT, null);
      stop();
    },
  };
}
