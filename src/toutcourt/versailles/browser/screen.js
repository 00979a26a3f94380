//# allFunctionsCalledOnLoad
// The table during a game: it puts the parts together, and hands them the news.

import { announce, asSentence } from "../../client/lib/announce.js";
import { h, part } from "../../client/lib/dom.js";
import { keepFocus } from "../../client/lib/focus.js";
import { later } from "../../client/lib/later.js";
import { celebrate } from "../../client/lib/motion.js";
import { closeSheet, openSheet } from "../../client/lib/sheet.js";
import { play } from "../../client/lib/sound.js";
import { toastRefusal } from "../../client/lib/toast.js";
import { allowsAdvice, Chances } from "./advice.js";
import { Choice } from "./choice.js";
import { courtiers, hasControls, isMyMove } from "./court.js";
import { dock, panelFor } from "./dock.js";
import { animate } from "./effects.js";
import { ending, verdictOf } from "./ending.js";
import { gallery } from "./gallery.js";
import { portrait } from "./pieces.js";
import { scoreboard, scoresSheet } from "./scores.js";
import { Show } from "./show.js";
import { runClock, status, whoseMove } from "./status.js";
import { describe, describeAlone, paragraph, say, whoLeads } from "./words.js";

/** @import {GameNews} from "#wire/versailles" */
/** @import {Child, Context, Screen} from "./types.js" */

const TUTOR = 5; // the Queen Mother
const NEXT_IN_FOCUS = [".offer[aria-pressed]", ".dock .primary", ".commands button", "#verdict"];

/** With large text the board scrolls. @param {HTMLElement} tip */
const bringIntoView = (tip) => tip.scrollIntoView({ block: "start" });

/** @param {Context} ctx @returns {Screen} */
export function createScreen(ctx) {
  const show = new Show(ctx, () => ctx.play.view.state.ending && proclaim(ctx));
  const chances = new Chances(ctx);
  const stopClock = runClock(ctx);
  let choice = new Choice(ctx, show);
  let spoken = "";
  let tip = ctx.play.view.lesson?.tip;

  const review = reviewOnDemand(ctx);
  const openReview = () => openSheet({ title: () => say("review.title"), render: review });

  function board() {
    if (choice.turn !== ctx.play.turn) choice = new Choice(ctx, show);
    const { lesson, state } = ctx.play.view;
    const seats = state.sheets.length;
    // The next tip is about what comes after the scenes.
    if (!show.playing) tip = lesson?.tip;
    const panel = panelFor(ctx, show, choice);
    const picked = choice.move || choice.rerolling || choice.pickingVictim || choice.entered.length;
    // A screen reader hears what a pick would do, as others read it in the caption.
    const preview = (isMyMove(ctx) && picked && !choice.sent && panel.caption) || "";
    if (preview !== spoken) announce(spoken = preview);
    return h(
      "div",
      {
        key: "board",
        class: ["versailles court", {
          alone: seats === 1,
          few: seats <= 3,
          watching: !hasControls(ctx),
          guided: tip,
          showing: show.playing,
        }],
        "data-turn": ctx.play.turn,
        vars: { "--seats": seats },
        onkeydown: (/** @type {KeyboardEvent} */ event) => shortcut(event, panel.keys),
      },
      status(ctx, show),
      part(() => gallery(ctx, show, choice)),
      part(() => scoreboard(ctx, chances.read())),
      tip && h("p", { class: "coach surface", key: tip, ref: bringIntoView }, portrait(TUTOR), say(`lesson.${tip}`)),
      dock(ctx, panel, show.line, choice.sent),
    );
  }

  return {
    render() {
      keepFocus(".court, .court-end", NEXT_IN_FOCUS);
      if (!ctx.play.view.state.ending || show.playing) return board();
      return h("div", { key: "ending", class: "versailles court-end" }, ending(ctx, openReview));
    },
    onNews(news, { catchingUp }) {
      if (catchingUp) return show.reset(news);
      if (!news.length) return;
      narrate(ctx, news);
      animate(ctx, news);
      show.tell(news);
    },
    situation: () => situation(ctx),
    wantsMe: () => isMyMove(ctx) && ctx.mode !== "referee",
    describe(item, news) {
      if (!news) return describeAlone(courtiers(ctx), item);
      // A throw names no seat, but leaves the turn with the thrower.
      return describe(courtiers(ctx), item, ctx.play.view.state.turn);
    },
    destroy() {
      stopClock();
      show.reset();
    },
    get sheets() {
      const scores = { id: "ladder", label: say("scores.sheet"), icon: "grid", render: () => scoresSheet(ctx) };
      return allowsAdvice(ctx)
        ? [scores, { id: "review", label: say("review.title"), icon: "chart", render: review }]
        : [scores];
    },
  };
}

/** The review's view, whose code comes when it is first shown. @param {Context} ctx */
function reviewOnDemand(ctx) {
  /** @type {(() => Child) | undefined} */
  let view;
  async function load() {
    try {
      view = (await later("versailles", import("./review.js"))).reviewSheet(ctx);
      ctx.redraw();
    } catch (refusal) {
      closeSheet();
      toastRefusal(refusal);
    }
  }
  return () => view?.() ?? h("p", { role: "status", ref: load }, say("review.wait"));
}

/** @param {KeyboardEvent} event @param {Record<string, () => void>} [keys] */
function shortcut(event, keys) {
  // On a French keyboard the digits' keys give other signs unless Shift is held.
  const key = event.code.startsWith("Digit") ? event.code.slice(-1) : event.key.toLowerCase();
  if (!keys?.[key] || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  event.preventDefault();
  keys[key]();
}

/** One announcement for each move, without the rivals' throws or the characters nobody courted.
 * @param {Context} ctx @param {GameNews[]} news */
function narrate(ctx, news) {
  const seats = courtiers(ctx);
  const { state, standings, lesson } = ctx.play.view;
  const mine = isMyMove(ctx);
  const roundGoesOn = !news.some(({ type }) => type === "audience");
  const lines = news.flatMap((item) => {
    const uncourted = item.type === "audience" && item.result === "empty";
    if (uncourted || item.type === "ended" || (item.type === "rolled" && !mine)) return [];
    return [describe(seats, item), item.type === "placed" && roundGoesOn && whoLeads(seats, standings[item.face - 1])];
  });
  const prompt = mine && (lesson ? say(`lesson.${lesson.tip}`) : state.phase !== "place" && `${whoseMove(ctx)}.`);
  announce(paragraph([...lines, prompt]));
}

/** @param {Context} ctx */
function situation(ctx) {
  const { phase, own, white, round, options, character } = ctx.play.view.state;
  if (phase === "over") return verdictText(verdictOf(ctx));
  const audience = phase === "favour" && `${say("now.audience", { character: say(`the.${character}`) })}.`;
  const thrown = phase === "place" && isMyMove(ctx) && describe(courtiers(ctx), { type: "rolled", own, white });
  return paragraph([`${say("round", { round, rounds: options.rounds })}.`, audience, thrown, whoseMove(ctx)]);
}

/** @param {ReturnType<typeof verdictOf>} verdict */
const verdictText = ({ title, why }) => `${asSentence(title)} ${why}`;

/** @param {Context} ctx */
function proclaim(ctx) {
  const verdict = verdictOf(ctx);
  announce(verdictText(verdict));
  const cheers = verdict.winner !== undefined && isOnTheSideOf(ctx, verdict.winner);
  play(cheers ? "win" : "lose");
  if (cheers) celebrate();
  ctx.onEnd?.();
}

/** A television and a referee are with every person at the table. @param {Context} ctx @param {number} seat */
function isOnTheSideOf(ctx, seat) {
  if (ctx.room.seats[seat].bot) return false;
  return !hasControls(ctx) || ctx.mine.includes(seat) || (ctx.mode === "referee" && ctx.isHost);
}
