// What a game's rolls had to teach: for the grid and the end screen. It loads on demand.

/** @import {Graded, Line} from "#wire/mot" */
/** @import {Scene} from "./scene.js" */
import { post } from "../../client/lib/api.js";
import { button } from "../../client/lib/controls.js";
import { h } from "../../client/lib/dom.js";
import { explain, t } from "../../client/lib/i18n.js";
import { seatToken } from "../../client/lib/seats.js";
import { keeping } from "./house-words.js";
import { roundOf } from "./misses.js";
import { challengeButton } from "./pages/challenge.js";
import { recap, taught } from "./pages/recap.js";
import { writtenRoll } from "./pieces.js";
import { said } from "./scores.js";

// As in mot/grading.py.
const MOST_ASKED = 50;
// A TV cannot scroll, so it turns pages.
const ON_A_TV = 3;
const PAGE_MS = 8000;

/** @param {() => void} redraw */
export function createReview(redraw) {
  /** @type {Map<string, Graded>} */
  const answers = new Map();
  let busy = false;
  /** @type {unknown} */
  let refusal = null;
  let [page, turner] = [0, 0];

  /** @param {Scene} scene @param {Line} line */
  const keyOf = (scene, line) => JSON.stringify([scene.context.room.number, roundOf(scene, line)]);
  /** @param {Scene} scene @param {Line} line */
  const answerTo = (scene, line) => answers.get(keyOf(scene, line));

  /** @param {Scene} scene */
  function askForMissing(scene) {
    const lines = scene.view.grid.filter((line) => !answerTo(scene, line)).slice(0, MOST_ASKED);
    if (busy || refusal || !lines.length) return;
    const { proper_nouns, added, banned, vocabulary } = scene.context.room.settings;
    const keys = lines.map((line) => keyOf(scene, line));
    const rolls = lines.map((line) => roundOf(scene, line)).map(({ rules, ...played }) => ({ ...played, ...rules }));
    busy = true;
    // Not from within this redraw, or the control that caused it would wait for the answer.
    Promise.resolve({ lang: scene.state.options.language, proper_nouns, added, banned, vocabulary, rolls })
      .then((batch) => post("api/attempts", batch))
      .then((/** @type {Graded[]} */ all) => all.forEach((graded, index) => answers.set(keys[index], graded)))
      .catch((reason) => (refusal = reason))
      .then(() => (busy = false))
      .then(redraw);
  }

  function retry() {
    refusal = null;
    redraw();
  }

  /** @param {Scene} scene @param {Line} line */
  const lesson = (scene, line) => taught(answerTo(scene, line)?.solution, scene.state.options.language);

  /** For a word that only the table accepted. @param {Scene} scene @param {Line} line */
  function keepButton(scene, line) {
    const verdict = answerTo(scene, line)?.verdict;
    if (!scene.mine.length || line.ending !== "accepted" || !verdict) return null;
    if (verdict.accepted || verdict.reason.startsWith("missing")) return null;
    const { press, icon, text } = keeping(verdict.word);
    return button(icon, text, { class: "quiet", onclick: press });
  }

  /** @param {Line[]} grid */
  function turningPages(grid) {
    turner ||= setInterval(() => {
      page += 1;
      redraw();
    }, PAGE_MS);
    const first = (page % Math.ceil(grid.length / ON_A_TV)) * ON_A_TV;
    return grid.slice(first, first + ON_A_TV);
  }

  /** Ask for what is missing, and say so if that failed. @param {Scene} scene */
  function fetching(scene) {
    askForMissing(scene);
    const again = !scene.context.tv && button("again", t("mot.alone.retry"), { onclick: retry });
    return refusal ? h("div", { class: "stack" }, h("p", { class: "problem" }, explain(refusal)), again) : null;
  }

  /** Every roll of a finished game. @param {Scene} scene */
  function story(scene) {
    const { view: { grid }, seats, context } = scene;
    const row = (/** @type {Line} */ line) => ({
      roll: writtenRoll(line),
      played: [
        h("p", null, line.seat !== null && seatToken(seats[line.seat].colour), " ", said(line)),
        keepButton(scene, line),
      ],
      lesson: lesson(scene, line),
    });
    return h(
      "section",
      { class: "mot-review surface" },
      h("h3", null, t("mot.review")),
      fetching(scene),
      recap((context.tv ? turningPages(grid) : grid).map(row)),
    );
  }

  return { fetching, lesson, story, links, destroy: () => clearInterval(turner) };
}

/** Under the end screen, where a phone shows that there is more to scroll to. @param {Scene} scene */
function links(scene) {
  const onclick = () => document.querySelector(".mot-review")?.scrollIntoView();
  return !scene.context.tv && !scene.context.replay && h(
    "div",
    { class: "end-links" },
    button("book", t("mot.review.see"), { class: "quiet", onclick }),
    scene.mine.length > 0 && challengeButton(scene.state.options.language, toChallengeWith(scene), { look: "quiet" }),
  );
}

/** The rolls that this device won with a word. If there are none, those that beat it. @param {Scene} scene */
function toChallengeWith(scene) {
  const { view: { grid }, mine } = scene;
  const won = grid.filter(({ ending, seat }) => ending === "accepted" && mine.includes(seat ?? -1));
  return won.length
    ? won.map((line) => roundOf(scene, line))
    : grid.map((line) => ({ ...roundOf(scene, line), word: "" }));
}
