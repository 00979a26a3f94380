// The word game's screen: it keeps what only this device knows, and lays the parts out.

/** @import {Context, Review, Screen} from "./types.js" */
/** @import {Scene} from "./scene.js" */
import { announce } from "../../client/lib/announce.js";
import { h, part } from "../../client/lib/dom.js";
import { keepFocus } from "../../client/lib/focus.js";
import { t } from "../../client/lib/i18n.js";
import { later as onDemand } from "../../client/lib/later.js";
import { afterRedraw } from "../../client/lib/redraw.js";
import { play, speak } from "../../client/lib/sound.js";
import { leaderButtons } from "./disputes.js";
import { ending } from "./ending.js";
import { felt } from "./felt.js";
import { offerFocus } from "./field.js";
import { hand, passField } from "./hand.js";
import { kept, rollOf } from "./kept.js";
import { settleKeptWord } from "./lost-letters.js";
import { draft, showPad } from "./moves.js";
import { describe, perform, situation } from "./news.js";
import { pad } from "./pads.js";
import { countOf, createLocal, nextChange, sceneOf } from "./scene.js";
import { notepad, scoreboard, scoreGrid } from "./scores.js";
import { sharedControls, sharedKey } from "./shared.js";
import { coaching, status } from "./status.js";

// A timer that fires a hair early would draw the same second again.
const MARGIN_MS = 10;
const THREE_ROWS_OF_BUZZERS = 18;

// The game goes on without these if they cannot be fetched.
const loadReview = () => onDemand("mot", import("./review.js")).catch(() => undefined);
const loadMisses = () => import("./misses.js").catch(() => undefined);

/** @param {Context} context @returns {Screen} */
export function createScreen(context) {
  const local = createLocal();
  /** @type {Set<number>} */
  const effects = new Set();
  let ticker = 0;
  let wasRunning = false;
  let lastPrompt = "";
  /** @type {unknown} */
  let adopted = null;
  /** @type {Review | undefined} */
  let review;
  let reviewWanted = false;

  const current = () => sceneOf(context, local);
  const grid = () => scoreGrid(current(), reviewIfLoaded());

  function reviewIfLoaded() {
    if (!reviewWanted) loadReview().then((it) => (review = it?.createReview(context.redraw))).then(context.redraw);
    reviewWanted = true;
    return review;
  }

  /** Only where one person plays is it known who missed a word. @param {Scene} scene */
  function noteRoll(scene) {
    const typed = local.words[scene.typist] ?? "";
    if (scene.mine.length === 1 && scene.playing.length && !scene.view.lesson)
      loadMisses().then((it) => it?.noteRoll(scene, typed));
  }

  /** @type {import("./news.js").Later} */
  function later(milliseconds, then) {
    const run = () => {
      then();
      context.redraw();
    };
    effects.add(setTimeout(run, milliseconds));
  }

  function stopEffects() {
    for (const timer of effects) clearTimeout(timer);
    effects.clear();
    local.sudden = false;
    Object.assign(local, { airborne: false, unveiling: false, settling: false, lingering: false, fallen: null });
  }

  /** Forget what belonged to a roll or a wait that is over. */
  function follow() {
    const scene = current();
    const { state, view } = scene;
    const roll = `${context.room.number} ${state.rolls}`;
    const wait = `${roll} ${state.phase} ${scene.line?.ending} ${view.buzz?.seat}`;
    if (local.roll !== roll) {
      stopEffects();
      Object.assign(local, { roll, words: {}, entered: "", tumbling: false });
      if (local.field) local.field.value = "";
    }
    if (local.wait !== wait) enterWait(scene, wait);
    if (local.pad?.letters && local.pad.letters > view.highest[local.pad.seat]) local.pad = null;
    // A forgotten second tab must not replace the word in the first.
    if (local.turn !== context.play.turn && !document.hidden) sendWordsAgain(scene);
    if (adopted !== context.private) adoptDrafts(scene);
    noteStop(scene);
    return current();
  }

  /** @param {Scene} scene */
  function noteStop({ halted }) {
    const { pause, undo } = context.room;
    if (!(pause ? pause.reason === "asked" : undo)) local.stoppedAt = null;
    else if (wasRunning) local.stoppedAt = context.now();
    wasRunning = !halted;
  }

  /** @param {Scene} scene @param {string} wait */
  function enterWait(scene, wait) {
    const { claim, phase } = scene.state;
    local.wait = wait;
    if (scene.mine.length) settleKeptWord(scene);
    // An open pad of numbers still serves when somebody else's countdown starts.
    if (phase !== "countdown" || !scene.onPhones) local.pad = null;
    if (phase === "reveal" && claim && claim.seat !== scene.typist && scene.mine.includes(claim.seat))
      passField(scene, claim.seat);
    if (phase === "search" && scene.onPhones) afterRedraw(() => offerFocus(local.field));
  }

  /** An undo takes the table's drafts back too, and the word in the field must still count. @param {Scene} scene */
  function sendWordsAgain(scene) {
    local.turn = context.play.turn;
    if (scene.line || !scene.state.rolls) return;
    for (const seat of scene.playing) if (seat in local.words) draft(scene, seat, local.words[seat]);
  }

  /** What was typed before a reload, or on another device. @param {Scene} scene */
  function adoptDrafts(scene) {
    adopted = context.private;
    for (const seat of scene.mine) {
      const stored = context.private[seat]?.draft;
      if (stored === undefined || seat in local.words) continue;
      const text = kept(rollOf(scene, seat)) ?? stored;
      if (text !== stored) context.draft(seat, { type: "draft", text });
      else if (!text) continue;
      local.words[seat] = text;
      if (seat === scene.typist && scene.onPhones) passField(scene, seat);
    }
  }

  /** @param {Scene} scene */
  function keepTime(scene) {
    const count = scene.state.phase === "countdown" ? countOf(scene) : 0;
    const hasTicked = count > 0 && count === local.count - 1 && count !== scene.state.claim?.letters;
    if (hasTicked && !speak(String(count))) play("tick");
    local.count = count;
    clearTimeout(ticker);
    const wait = nextChange(scene);
    if (wait !== null) ticker = setTimeout(context.redraw, wait * 1000 + MARGIN_MS);
  }

  /** Say what changes with no event: the coach's advice, and a vote that opens. @param {Scene} scene */
  function prompt(scene) {
    const text = scene.view.ballot ? t("mot.status.vote", { word: scene.state.word }) : coaching(scene);
    if (text && text !== lastPrompt) announce(text);
    lastPrompt = text;
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const scene = current();
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (modified || event.repeat || !scene.mine.length || scene.halted || document.querySelector("dialog[open]"))
      return;
    if (event.key === "Escape" && local.pad) showPad(scene, null);
    else if (event.target instanceof HTMLInputElement) return;
    else if (!scene.onPhones) sharedKey(scene, event) && event.preventDefault();
    else if (/^\p{L}$/u.test(event.key)) local.field?.focus();
  }

  addEventListener("keydown", onKey);
  // Now, or it would cost the first verdict a frame.
  if (!context.tv && !context.replay) afterRedraw(loadMisses);

  return {
    render() {
      const scene = follow();
      keepTime(scene);
      prompt(scene);
      keepFocus(".mot-table", ["p.mot-status"]);
      const over = context.play.outcome && !local.lingering && !local.pad && !scene.view.ballot;
      const props = { class: "mot", "data-phase": scene.state.phase, "data-roll": scene.state.rolls };
      return h("div", props, over ? ending(scene, reviewIfLoaded()) : table(scene));
    },
    onNews(news, { catchingUp }) {
      const scene = follow();
      const ended = news.some(({ type }) => type === "roll_ended");
      if (catchingUp || ended) stopEffects();
      if (!catchingUp) perform(scene, news, later);
      if (!catchingUp && ended) noteRoll(scene);
    },
    situation() {
      lastPrompt = "";
      return situation(current());
    },
    isCounting: () => ["countdown", "reveal"].includes(context.play.view.state.phase),
    wantsMe() {
      const { state, view, mine, playing, onPhones } = current();
      if (!onPhones) return false;
      if (view.ballot) return mine.some((seat) => !(seat in (view.ballot?.votes ?? {})));
      return state.phase !== "roll" && state.phase !== "over" && playing.length > 0;
    },
    describe: (item) => describe(current(), item),
    destroy() {
      stopEffects();
      clearTimeout(ticker);
      review?.destroy();
      removeEventListener("keydown", onKey);
    },
    get sheets() {
      return [{ id: "grid", label: t("mot.grid"), icon: "grid", render: grid }];
    },
  };
}

/** @param {Scene} scene */
function table(scene) {
  const controls = scene.mine.length
    ? (scene.onPhones ? hand(scene) : sharedControls(scene))
    : scene.context.leads && leaderButtons(scene);
  const question = pad(scene);
  const look = { settled: scene.line, crowded: scene.mine.length > THREE_ROWS_OF_BUZZERS };
  return h(
    "div",
    { class: ["mot-table", controls ? (scene.onPhones ? "with-hand" : "with-buzzers") : "watched", look] },
    h(
      "div",
      { class: ["mot-mat-area", { "with-pad": question }] },
      h("i", { class: "mot-cup" }),
      part(() => felt(scene)),
      question,
    ),
    part(() => h("div", { class: "mot-side" }, scoreboard(scene), notepad(scene))),
    status(scene),
    controls && h("div", { class: "mot-controls", role: "group", "aria-label": t("mot.controls") }, controls),
  );
}
