// What the room sees: on a projector, on the leader's own screen and in a replay.

/** @import {Scene} from "./scene.js" */
import { h } from "../../../client/lib/dom.js";
import { t } from "../../../client/lib/i18n.js";
import { icon } from "../../../client/lib/icons.js";
import { seatBadge, seatToken } from "../../../client/lib/seats.js";
import { dice } from "../pieces.js";
import { choose, chosenSeat, entryForm, hasPassed, isUnconfirmed } from "./entry.js";
import { leaderControls } from "./leading.js";
import { answeredCount, introduction, rollCount, scrolling, task, timer } from "./parts.js";
import { ranking } from "./ranking.js";
import { refusedButton } from "./refused.js";
import { MOST_BESIDE_THE_WORDS } from "./scene.js";
import { lesson, podium } from "./show.js";

const FEW = 12;
const MOST_NAMED = 36;

/** @param {Scene} scene */
export function board(scene) {
  const { view, context, entered } = scene;
  const main = { ready: introduction, answer: question, words, ranking: scores, over: scores }[view.stage];
  const isEntering = view.stage === "answer" && entered.length > 0;
  return h(
    "div",
    { class: "all all-board" },
    view.stage !== "ready" && heading(scene),
    h("div", { class: "all-main" }, main(scene)),
    (context.isHost || entered.length > 0)
      && h(
        "div",
        { class: "all-controls" },
        isEntering && entryForm(scene),
        leaderControls(scene) ?? refusedButton(scene),
      ),
  );
}

/** @param {Scene} scene */
function heading(scene) {
  const { view } = scene;
  const right = view.showing?.points.filter(Boolean).length ?? 0;
  const aside = view.showing
    ? right > 0 && t("mot.all.right", { count: right, of: view.showing.points.length })
    : answeredCount(scene);
  return h(
    "header",
    { class: "all-heading" },
    h("h2", { tabindex: -1 }, rollCount(scene)),
    view.stage === "words" && dice(scene.need()),
    h("p", null, view.stage === "ranking" ? t("mot.all.scores") : aside),
  );
}

/** @param {Scene} scene */
function question(scene) {
  const { view, local } = scene;
  const roles = ["easier", "harder"].filter((role) => view.roles.some((each) => each === role));
  return h(
    "div",
    { class: "all-question", key: "answer" },
    h(
      "div",
      { class: "all-felt" },
      h("div", { class: "all-throw" }, dice(scene.need(), { tumbling: local.tumbling, key: view.roll }), timer(scene)),
      h("p", { class: "all-task" }, task(scene)),
      roles.length > 0 && h("p", { class: "all-roles" }, roles.map((role) => t(`mot.all.role.${role}`)).join(" ")),
    ),
    rollCall(scene),
  );
}

/** Who has answered, and never with what. @param {Scene} scene */
function rollCall(scene) {
  const { view, seats, entered } = scene;
  const playing = [...view.roles.keys()].filter((seat) => !seats[seat].left);
  const isNamed = playing.length <= MOST_NAMED;
  const chosen = chosenSeat(scene);
  const pupil = (/** @type {number} */ seat) => {
    const done = view.handed[seat] === view.writers[seat];
    const mark = progressMark(scene, seat);
    const face = isNamed || entered.includes(seat)
      ? [seatBadge(seats[seat]), mark]
      : [seatToken(seats[seat].colour), h("span", { class: "visually-hidden" }, seats[seat].name), mark];
    const look = ["all-pupil", { done }];
    return h(
      "li",
      { key: seat },
      entered.includes(seat)
        ? h("button", { class: look, "aria-current": seat === chosen, onclick: () => choose(scene, seat) }, face)
        : h("span", { class: look }, face),
    );
  };
  return h(
    "div",
    { class: ["all-call", { few: playing.length <= FEW, nameless: !isNamed }], ...scrolling(t("mot.all.players")) },
    h("ul", { class: "plain-list" }, playing.map(pupil)),
  );
}

/** @param {Scene} scene @param {number} seat */
function progressMark(scene, seat) {
  const [handed, writers] = [scene.view.handed[seat], scene.view.writers[seat]];
  const sign = (/** @type {"check" | "close" | "edit"} */ name, /** @type {string} */ label) =>
    h("span", { class: "all-tick", role: "img", "aria-label": label }, icon(name));
  const isOnItsWay = scene.local.sending.has(seat) && handed < writers;
  if (isUnconfirmed(scene, seat) || isOnItsWay) return sign("edit", t("mot.all.has_word_waiting"));
  if (handed < writers) return h("span", { class: "all-tick" }, writers > 1 && `${handed}/${writers}`);
  return hasPassed(scene, seat) ? sign("close", t("mot.all.has_no_word")) : sign("check", t("mot.all.has_answered"));
}

/** @param {Scene} scene */
function words(scene) {
  const { scores: all } = scene.view;
  const beside = all && all.length <= MOST_BESIDE_THE_WORDS;
  // With nothing found, the word taught is the whole show.
  const isBlank = !scene.tiers[0].length;
  return h(
    "div",
    { class: "all-words", key: "words", ...scrolling(t("mot.all.words")) },
    isBlank ? h("div", { class: "all-blank" }, podium(scene), lesson(scene)) : podium(scene),
    h("div", { class: ["all-side", { shared: beside }] }, !isBlank && lesson(scene), beside && ranking(scene)),
  );
}

/** @param {Scene} scene */
function scores(scene) {
  return h("div", { class: "all-scores", key: "scores", ...scrolling(t("mot.all.scores")) }, ranking(scene));
}
