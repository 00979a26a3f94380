// One player's own screen: the dice and a field, then how their word did.

/** @import {Scene} from "./scene.js" */
import { announce } from "../../../client/lib/announce.js";
import { button } from "../../../client/lib/controls.js";
import { h } from "../../../client/lib/dom.js";
import { t } from "../../../client/lib/i18n.js";
import { icon } from "../../../client/lib/icons.js";
import { seatBadge } from "../../../client/lib/seats.js";
import { toast, toastRefusal } from "../../../client/lib/toast.js";
import { offerFocus, wordForm, wordLabel } from "../field.js";
import { fold, SHORTEST } from "../letters.js";
import { dice } from "../pieces.js";
import { leaderControls } from "./leading.js";
import { answeredCount, coin, introduction, marked, rollCount, scrolling, task, timer, whyRefused } from "./parts.js";
import { ranking } from "./ranking.js";
import { acceptButton } from "./refused.js";
import { BEST, gainOf, inSuspense, MOST_BESIDE_THE_WORDS } from "./scene.js";
import { lesson, podium } from "./show.js";

/** A private view comes just after the public one, and until then it speaks of another moment.
 * @param {Scene} scene @param {number} seat @returns {Record<string, any>} */
function ownView({ context, view }, seat) {
  const own = context.private[seat];
  const isOfStage = own?.roll === view.roll && "draft" in own === (view.stage === "answer");
  return isOfStage && (!view.showing || view.showing.allowed === (own.allowed ?? 0)) ? own : {};
}

/** @param {Scene} scene @param {number} seat */
export function hand(scene, seat) {
  const { view, context } = scene;
  const isIn = seat < view.roles.length;
  const isAnswering = view.stage === "answer" && isIn;
  const main = view.stage === "ready" ? introduction(scene) : view.showing ? afterRoll(scene, seat) : roll(scene, seat);
  return h(
    "div",
    { class: "all all-hand" },
    heading(scene, seat),
    h("div", { class: "all-main" }, main),
    h(
      "div",
      { class: "all-controls" },
      isAnswering && answering(scene, seat),
      context.isHost
        ? leaderControls(scene)
        : view.stage !== "answer" && h("p", { class: "all-wait" }, whatNext(scene)),
    ),
  );
}

/** @param {Scene} scene @param {number} seat */
function heading(scene, seat) {
  const { view, seats, context } = scene;
  const score = view.scores?.[seat] ?? ownView(scene, seat).score;
  return h(
    "header",
    { class: "all-heading" },
    h(
      "p",
      null,
      seatBadge(seats[seat]),
      !scene.led && context.member && h("bdi", { class: "all-member" }, context.member.name),
    ),
    view.roll > 0 && h("h2", { tabindex: -1 }, rollCount(scene)),
    h(
      "p",
      { class: "all-own-score" },
      score >= 0 && t("mot.all.points", { count: score - gainOf(scene, seat).withheld }),
    ),
  );
}

/** @param {Scene} scene */
function whatNext({ left, view }) {
  return left === null ? t("mot.all.wait") : t(`mot.all.soon.${view.next}`, { seconds: Math.ceil(left) });
}

/** @param {Scene} scene @param {number} seat */
function roll(scene, seat) {
  const { view, local } = scene;
  const isIn = seat < view.roles.length;
  const how = {
    word: local.draft.text,
    tumbling: local.tumbling,
    key: view.roll,
    vowelIsIdle: view.roles[seat] === "normal",
  };
  const line = !isIn
    ? t("mot.all.next_roll_is_yours")
    : ownView(scene, seat).handed
    ? answeredCount(scene)
    : task(scene, seat);
  return h(
    "div",
    { class: "all-felt", key: "answer" },
    h("div", { class: "all-throw" }, dice(scene.need(seat), how), timer(scene)),
    h("p", { class: "all-task" }, line),
  );
}

/** @param {Scene} scene @param {number} seat */
function answering(scene, seat) {
  const { context, local: { draft }, language, left } = scene;
  const own = ownView(scene, seat);
  if (own.handed) {
    const word = own.draft ? h("b", { translate: "no" }, own.draft) : t("mot.all.passed");
    const takeBack = { onclick: () => context.act(seat, { type: "take_back" }), "aria-disabled": left === 0 };
    return h(
      "div",
      { class: "all-handed", key: "handed" },
      h("p", { tabindex: -1 }, icon("check"), h("span", { class: "visually-hidden" }, t("mot.all.sent")), word),
      button("edit", t("mot.all.change"), takeBack),
    );
  }
  if (own.draft === undefined) return null;
  const handIn = (/** @type {string} */ word) => {
    draft.type(word);
    draft.send();
    // What had arrived by then counts all the same, and the verdict says if any of it had not.
    context.act(seat, { type: "hand_in", word }, { quiet: true })
      .then(() => announce(sentText(word)), (refusal) => refusal.code === "time_is_up" || toastRefusal(refusal));
  };
  const count = fold(draft.text).length;
  const onText = (/** @type {string} */ text) => {
    draft.type(text);
    context.redraw();
  };
  const onEnter = (/** @type {string} */ word) =>
    fold(word).length < SHORTEST ? toast(t("mot.all.too_short", { least: SHORTEST })) : handIn(word);
  const field = {
    label: wordLabel(language),
    value: draft.text,
    dictionary: language,
    onText,
    onEnter,
    ref: offerFocus,
  };
  const send = count ? t("mot.all.send_letters", { count }) : t("mot.all.send");
  return [
    wordForm(field, button(null, send, { class: "primary mot-main", "aria-disabled": left === 0 })),
    button(null, t("mot.all.pass"), { class: "quiet all-pass", onclick: () => handIn(""), "aria-disabled": count > 0 }),
  ];
}

/** For a screen reader: why there is no field to type in, if there is none. @param {Scene} scene @param {number} seat */
export function answerText(scene, seat) {
  if (seat >= scene.view.roles.length) return t("mot.all.next_roll_is_yours");
  const { handed, draft } = ownView(scene, seat);
  return handed ? sentText(draft) : "";
}

/** @param {string} word */
const sentText = (word) => `${t("mot.all.sent")} ${word || t("mot.all.passed")}`;

/** @param {Scene} scene @param {number} seat */
function afterRoll(scene, seat) {
  const { view } = scene;
  const isSmall = (view.scores?.length ?? Infinity) <= MOST_BESIDE_THE_WORDS;
  return h(
    "div",
    { class: "all-after", key: view.stage, ...scrolling(t("mot.all.words")) },
    seat < view.roles.length && result(scene, seat),
    view.stage === "words" ? [podium(scene), lesson(scene), isSmall && ranking(scene)] : ranking(scene),
  );
}

/** A seat's own verdict comes just after everybody's words. @param {Scene} scene @param {number} seat */
export const hasVerdict = (scene, seat) => "roll" in ownView(scene, seat);

/** @param {Scene} scene @param {number} seat */
function result(scene, seat) {
  const { context, led } = scene;
  const own = ownView(scene, seat);
  const isKnown = !inSuspense(scene) && hasVerdict(scene, seat);
  const gain = gainOf(scene, seat).shown;
  return h(
    "section",
    { class: ["all-result surface", isKnown && { good: own.accepted, bad: own.accepted === false }] },
    h(
      "div",
      null,
      own.word && h("p", { class: "all-own-word", translate: "no" }, marked(own.word, scene.need(seat))),
      h("p", null, isKnown ? resultText(scene, seat) : t("mot.all.suspense")),
    ),
    isKnown && gain > 0 && coin(gain),
    isKnown && own.may_ask && !led && acceptButton(context, own.word, seat),
  );
}

/** @param {Scene} scene @param {number} seat */
export function resultText(scene, seat) {
  const { word, accepted, reason } = ownView(scene, seat);
  const scored = scene.view.showing?.found.find(({ seats }) => seats.includes(seat));
  const isOwn = accepted && fold(word).length === scored?.letters;
  const verdict = () => {
    if (!word) return t("mot.all.result.none");
    if (accepted) return t(isOwn && scored?.points === BEST ? "mot.all.result.best" : "mot.all.result.right");
    return whyRefused(word, reason, scene.need(seat));
  };
  const team = scored && !isOwn && (scored.word ? t("mot.all.result.team", scored) : t("mot.all.result.team_scores"));
  return [verdict(), team].filter(Boolean).join(" ");
}
