// The line that says what is happening, with the round and the turn clock.

import { announce } from "../../client/lib/announce.js";
import { h } from "../../client/lib/dom.js";
import { icon } from "../../client/lib/icons.js";
import { seatToken } from "../../client/lib/seats.js";
import { play } from "../../client/lib/sound.js";
import { isMyMove, isOnlyMine } from "./court.js";
import { captioned } from "./pieces.js";
import { say } from "./words.js";

/** @import {Show} from "./show.js" */
/** @import {Context} from "./types.js" */

const URGENT_SECONDS = 10;

/** Whose move is due. @param {Context} ctx */
export function whoseMove(ctx) {
  const { phase, turn } = ctx.play.view.state;
  if (phase === "roll_off" || phase === "over") return say(`now.${phase}`);
  const voice = isOnlyMine(ctx, turn) ? ".mine" : isMyMove(ctx) ? ".named" : "";
  return say(`now.${phase}${voice}`, { name: ctx.room.seats[turn].name });
}

/** @param {Context} ctx @param {Show} show */
export function status(ctx, show) {
  const { phase, turn, options } = ctx.play.view.state;
  const audience = show.playing && show.spotlight > 0;
  const onASeat = !audience && phase !== "roll_off" && phase !== "over";
  const [round, rounds] = [show.board.round, options.rounds];
  const counter = [h("small", null, say("round.short")), h("b", { key: round }, round), `/${rounds}`];
  return h(
    "div",
    { class: ["status", { mine: isMyMove(ctx) }] },
    h("p", { class: "round" }, captioned(counter, say("round", { round, rounds }))),
    h(
      "h2",
      null,
      onASeat && seatToken(ctx.room.seats[turn].colour),
      h("span", null, audience ? say("now.audience", { character: say(`the.${show.spotlight}`) }) : whoseMove(ctx)),
    ),
    clock(ctx),
  );
}

/** Null when no clock is running. @param {Context} ctx */
function secondsLeft(ctx) {
  const deadline = ctx.play?.view.deadline;
  if (!deadline || ctx.replay || ctx.room.pause || ctx.room.undo) return null;
  return Math.max(0, Math.min(ctx.room.settings.turn_seconds, Math.ceil(deadline - ctx.now())));
}

/** @param {Context} ctx */
function clock(ctx) {
  const left = secondsLeft(ctx);
  if (left === null) return null;
  const [unit, size] = left > 7200 ? ["hours", 3600] : left > 120 ? ["minutes", 60] : ["seconds", 1];
  return h(
    "p",
    { class: ["turn-clock", { urgent: left <= URGENT_SECONDS }], role: "timer", "aria-label": say("clock") },
    icon("clock"),
    say(`clock.${unit}`, { count: Math.ceil(left / size) }),
  );
}

/** Keeps the clock moving and warns its player. Returns the way to stop. @param {Context} ctx */
export function runClock(ctx) {
  /** @type {number | null} */
  let shown = null;
  const timer = setInterval(() => {
    const left = secondsLeft(ctx);
    if (left === shown) return;
    shown = left;
    ctx.redraw();
    if (left === null || !isMyMove(ctx)) return;
    if (left === URGENT_SECONDS) announce(say("clock.warning"), { urgent: true });
    if (left <= URGENT_SECONDS / 2) play("tick");
  }, 250);
  return () => clearInterval(timer);
}
