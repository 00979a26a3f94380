// Practice: one roll after another, against a clock and the dictionary.

/** @import {Page, PageContext} from "../../../client/lib/types.js" */
/** @import {Round} from "./parts.js" */
import { announce } from "../../../client/lib/announce.js";
import { choice } from "../../../client/lib/controls.js";
import { h } from "../../../client/lib/dom.js";
import { t } from "../../../client/lib/i18n.js";
import { pref, setPref } from "../../../client/lib/prefs.js";
import { dice, minutes, ring } from "../pieces.js";
import { createAsker, dictionaryChoice, recallDictionary, roundView, tellGrade, throwRoll } from "./parts.js";

const CLOCKS = [15, 30, 60, 0];
const LAST_SECONDS = 5;

/** @param {PageContext} context @returns {Page} */
export function practicePage({ redraw }) {
  recallDictionary();
  const asker = createAsker(redraw);
  const tally = { rolls: 0, points: 0 };
  /** @type {Round | null} */
  let round = null;
  let endsAt = 0;
  let ticker = 0;

  // Read once: another tab's settings must not change a roll that is being played here.
  const settings = { seconds: pref("mot.practice.seconds", 30), dice: pref("mot.practice.dice", "gentle") };
  const seconds = () => settings.seconds;
  const faces = () => settings.dice;
  const left = () => Math.max(0, (endsAt - performance.now()) / 1000);

  function next() {
    asker.ask("api/practice", { dice: faces() }, ({ roll }) => {
      round = { roll, word: "", attempt: null };
      endsAt = performance.now() + seconds() * 1000;
      throwRoll(roll);
      if (seconds()) tick();
    });
  }

  function tick() {
    if (!left()) return answer(round?.word ?? "");
    if (Math.ceil(left()) === LAST_SECONDS) announce(t("mot.alone.time_left", { seconds: LAST_SECONDS }));
    ticker = setTimeout(tick, (left() % 1 || 1) * 1000 + 10);
    redraw();
  }

  /** @param {string} word */
  function answer(word) {
    if (!round || asker.busy) return;
    const { roll } = round;
    clearTimeout(ticker);
    asker.ask("api/attempt", { roll, word }, (attempt) => {
      round = { roll, word, attempt };
      tally.rolls += 1;
      tally.points += attempt.points;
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

  function setUp() {
    const sets = ["gentle", "printed"].map((value) => ({ value, label: t(`mot.dice.${value}`) }));
    const clocks = CLOCKS.map((value) => ({
      value,
      label: t(value ? "mot.practice.seconds" : "mot.practice.untimed", { seconds: value }),
    }));
    return [
      h("div", { class: "mot-mat" }, dice({ consonants: "CHT" })),
      h("p", { class: "mot-lead" }, t("mot.practice.intro")),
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
      ),
      h("button", { class: "button primary large", onclick: next }, t("mot.alone.start")),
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
    const key = tally.rolls - Number(Boolean(shown.attempt));
    return [
      h(
        "div",
        { class: "mot-tally" },
        h(
          "p",
          null,
          `${t("mot.end.rolls", { count: tally.rolls })} · `,
          h("b", null, t("mot.points", { count: tally.points })),
        ),
        h("button", { class: "button quiet", onclick: stop }, t("mot.alone.settings")),
      ),
      roundView(shown, { key, clock, next: t("mot.alone.next"), onText, onAnswer: answer, onNext: next }),
    ];
  }

  return {
    title: () => t("mot.practice"),
    render: () =>
      h("div", { class: "mot-alone stack" }, round ? playing(round) : null, !round && setUp(), asker.render()),
    destroy: stop,
  };
}
