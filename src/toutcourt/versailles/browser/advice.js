// Chances and hints, which the server works out on request.

import { get } from "../../client/lib/api.js";
import { explain } from "../../client/lib/i18n.js";
import { pref } from "../../client/lib/prefs.js";
import { courtiers } from "./court.js";
import { moveName, odds, percent, say } from "./words.js";

/** @import {Advice} from "#wire/versailles" */
/** @import {Choice} from "./choice.js" */
/** @import {Context, Outlook} from "./types.js" */

export const CHANCES_PREF = "versailles.chances";

const UNKNOWN = { chances: [], exact: false };

/** @param {Context} ctx */
export function allowsAdvice(ctx) {
  return !ctx.replay && !ctx.unaided && (ctx.play.view.target !== undefined || Boolean(ctx.room.settings.hints));
}

/** Everybody's chances, kept up with the game by one request at a time. */
export class Chances {
  /** @type {Outlook} */
  #latest = UNKNOWN;
  #askedAt = "";
  #asking = false;
  #ctx;

  /** @param {Context} ctx */
  constructor(ctx) {
    this.#ctx = ctx;
  }

  /** Empty until the server has answered, and null if they are not shown. */
  read() {
    const ctx = this.#ctx;
    if (!allowsAdvice(ctx) || !pref(CHANCES_PREF, true)) return null;
    if (!this.#asking && this.#askedAt !== ctx.play.turn) this.#ask();
    return this.#latest;
  }

  async #ask() {
    this.#asking = true;
    this.#askedAt = this.#ctx.play.turn;
    // With no answer the column stays blank, and the next move asks again.
    const answer = await get(`api/tables/${this.#ctx.room.code}/chances`).catch(() => null);
    this.#latest = answer ?? UNKNOWN;
    this.#asking = false;
    this.#ctx.redraw();
  }
}

/** Ask for the best move and pick it, leaving the player to confirm.
 * @param {Context} ctx @param {Choice} choice */
export async function askForHint(ctx, choice) {
  if (!choice.open || choice.hint === say("hint.wait")) return;
  choice.set({ hint: say("hint.wait") });
  try {
    /** @type {Advice} */
    const { moves, exact } = await get(`api/tables/${ctx.room.code}/advice`);
    if (choice.turn !== ctx.play?.turn || !moves.length) return;
    const [{ move, chance }] = moves;
    const values = {
      move: moveName(courtiers(ctx), move, ctx.play.view.state.character),
      chance: exact ? odds(chance, true) : percent(chance),
    };
    choice.adopt(move, say(exact ? "hint.exact" : "hint.estimate", values));
  } catch (refusal) {
    if (choice.turn === ctx.play?.turn) choice.set({ hint: explain(refusal) });
  }
}
