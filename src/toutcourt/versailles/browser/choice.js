//# allFunctionsCalledOnLoad
// What the player has picked but not yet confirmed. It lasts for one decision.

import { announce } from "../../client/lib/announce.js";
import { redrawNextFrame } from "../../client/lib/redraw.js";
import { isMyMove, placesOf } from "./court.js";

/** @import {GameAction, GameStep} from "#wire/versailles" */
/** @import {Context, Move} from "./types.js" */

export class Choice {
  /** The placement, purchase or favour that is being previewed. @type {GameAction | null} */
  move = null;
  /** Where the dice to throw again lie, while they are being picked. @type {Set<number> | null} */
  rerolling = null;
  pickingVictim = false;
  /** The real dice entered so far. @type {number[]} */
  entered = [];
  /** Whether the table has yet to answer. */
  sent = false;
  /** Advice, in words. */
  hint = "";
  #ctx;
  #show;

  /** @param {Context} ctx @param {import("./show.js").Show} show  A player who acts has seen enough of it. */
  constructor(ctx, show) {
    this.#ctx = ctx;
    this.#show = show;
    this.turn = ctx.play.turn;
    const { previews = {}, impasse, may_reroll, land_sale, lesson } = ctx.play.view;
    const faces = Object.keys(previews);
    if (faces.length === 1 && !may_reroll) this.move = { type: "place", face: Number(faces[0]) };
    if (impasse && land_sale?.obstacle && !lesson) this.move = { type: "favour", take: "nothing" };
  }

  get open() {
    return isMyMove(this.#ctx) && !this.sent;
  }

  /** @param {Partial<Pick<Choice, "move" | "rerolling" | "pickingVictim" | "entered" | "hint">>} change */
  set(change) {
    if (!this.open) return;
    this.#show.skip();
    Object.assign(this, { hint: "" }, change);
    this.#ctx.redraw();
  }

  /** @param {GameAction} move */
  is(move) {
    return this.move !== null && gist(this.move) === gist(move);
  }

  /** In the lesson, whether this is the move being taught. @param {GameAction} move */
  isTaught(move) {
    const taught = this.#ctx.play.view.lesson?.event;
    return Boolean(taught && isMyMove(this.#ctx) && gist(taught) === gist(move));
  }

  /** Pick the move that was advised. @param {Move} advised @param {string} hint */
  adopt({ seat, ...move }, hint) {
    const places = move.type === "reroll" && placesOf(this.#ctx.play.view.state, move);
    const rerolling = places ? new Set(places) : null;
    const pickingVictim = move.type === "favour" && move.take === "disgrace";
    this.set({ move: places ? null : move, rerolling, pickingVictim, hint });
    announce(hint);
  }

  /** @param {GameAction} action */
  send(action) {
    if (!this.open) return;
    const ctx = this.#ctx;
    const { turn } = ctx.play.view.state;
    this.#show.skip();
    this.sent = true;
    ctx.act(ctx.mine.includes(turn) ? turn : ctx.mine[0], action).catch(() => {
      this.sent = false;
      this.entered = [];
      ctx.redraw();
    });
    redrawNextFrame();
  }
}

/** The dice of a throw are left out. @param {GameAction | GameStep} move */
function gist(move) {
  if (move.type === "favour") return [move.take, move.amount, move.target].join();
  return move.type === "place" ? move.face : move.type;
}
