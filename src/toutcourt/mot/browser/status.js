// The one line that says what is happening, which in the guided round is the coach's.

/** @import {Scene} from "./scene.js" */
import { h } from "../../client/lib/dom.js";
import { has, list, t } from "../../client/lib/i18n.js";
import { answering, fold, SHORTEST } from "./letters.js";
import { verbatim } from "./pieces.js";

const MOST_NAMED = 4;

/** @param {Scene} scene */
export function status(scene) {
  const { lesson } = scene.view;
  const advice = coaching(scene);
  if (!lesson || !advice) {
    const text = verbatim(statusText(scene), [scene.view.ballot && scene.state.word]);
    return h("p", { class: "mot-status", tabindex: -1 }, text);
  }
  const number = Math.min(lesson.number + 1, lesson.total);
  const steps = Array.from({ length: lesson.total }, (_, step) => h("i", { class: { done: step < number } }));
  return h(
    "div",
    { class: "mot-status mot-coach surface" },
    h(
      "span",
      { class: "mot-steps", role: "img", "aria-label": t("mot.lesson.step", { number, total: lesson.total }) },
      steps,
    ),
    h("p", null, verbatim(advice, [lesson.hint, ...scene.state.consonants])),
  );
}

/** @param {Scene} scene */
export function statusText(scene) {
  const { state, view, name, mine, onPhones, context } = scene;
  if (scene.waiting) return t(state.finalists.length ? "mot.status.waiting_tie" : "mot.status.waiting");
  if (view.ballot) return t("mot.status.vote", { word: state.word });
  if (view.buzz) return t("mot.status.buzzed", { name: name(view.buzz.seat) });
  if (state.phase === "over") return t("mot.status.won", { name: name(state.finalists[0]) });
  if (state.phase === "roll") return betweenRolls(scene);
  if (!state.claim) {
    if (state.finalists.length && !scene.playing.length) return tieBreak(scene);
    if (onPhones && view.gave_up.includes(scene.typist)) return t("mot.status.gave_up");
    if (onPhones || !mine.length) return t("mot.status.search");
    return t(context.mode === "referee" ? "mot.status.search_referee" : "mot.status.search_buzz");
  }
  const { seat, letters } = state.claim;
  const values = { name: name(seat), letters };
  const ours = context.private[seat]?.team_mate_speaks ? "_team" : "_mine";
  const own = onPhones && seat === scene.typist ? ours : "";
  if (letters === null) return t(`mot.status.impossible${own}`, values);
  if (state.phase !== "countdown") {
    if (own === "_mine") return t("mot.status.reveal_mine");
    return t(!onPhones && mine.includes(seat) ? "mot.status.reveal_shared" : "mot.status.reveal", values);
  }
  return t(letters === SHORTEST && !own ? "mot.status.unbeatable" : `mot.status.counting${own}`, values);
}

/** @param {Scene} scene */
function betweenRolls(scene) {
  const { state, name, context, mine, onPhones } = scene;
  const roller = { name: name(state.roller) };
  if (state.finalists.length) return tieBreak(scene);
  if (context.mode === "referee" && context.isHost && mine.length) return t("mot.status.enter_dice", roller);
  if (onPhones && state.roller === scene.typist) return t("mot.status.yours");
  return t(state.rolls ? "mot.status.next" : "mot.status.ready", roller);
}

/** @param {Scene} scene */
function tieBreak({ state: { finalists }, name }) {
  return finalists.length > MOST_NAMED
    ? t("mot.tie_break")
    : t("mot.status.tie_break", { names: list(finalists.map(name)) });
}

/** Whether the lesson wants the learner to watch the bot. @param {Scene} scene */
export function mustWatch({ view: { lesson }, state }) {
  return state.phase === "search" && (lesson?.topic === "interrupt" || lesson?.topic === "penalty");
}

/** What the coach says now, if anything. @param {Scene} scene */
export function coaching(scene) {
  const { view, state, local, typist, seats } = scene;
  if (!view.lesson || view.ballot || typist === undefined || state.phase === "over") return "";
  const { topic, hint, again } = view.lesson;
  const word = local.words[typist] ?? "";
  const letters = fold(word).length;
  const values = {
    hint,
    bot: seats.find((seat) => seat.bot)?.name ?? "",
    letters: state.claim?.letters,
    target: state.options.target,
  };
  const say = (/** @type {string} */ key) => t(`mot.lesson.${key}`, values);
  if (state.phase === "roll") return say(!state.rolls ? "welcome" : again ? "again" : `${topic}.roll`);
  if (state.claim?.seat === typist && state.claim.letters)
    return say(state.phase === "countdown" ? "countdown" : "reveal");
  const answers = answering(word, scene.need()).slice(0, 3).every((place) => place >= 0);
  if (hint && answers && letters <= view.highest[typist] && !mustWatch(scene))
    return t("mot.lesson.typed", { letters });
  const key = `${topic}.${state.phase === "search" ? "search" : "countdown"}`;
  return has(`mot.lesson.${key}`) ? say(key) : "";
}
