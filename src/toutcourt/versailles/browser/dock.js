// The foot of the screen: a caption, the dice or favours at stake, and what to do with them.

import { h } from "../../client/lib/dom.js";
import { icon } from "../../client/lib/icons.js";
import { seatClass } from "../../client/lib/seats.js";
import { allowsAdvice, askForHint } from "./advice.js";
import { hasControls, isMyMove } from "./court.js";
import { entryPanel } from "./entry.js";
import { favourPanel } from "./favours.js";
import { placePanel, throwPanel } from "./hand.js";
import { say } from "./words.js";

/** @import {Choice} from "./choice.js" */
/** @import {Show} from "./show.js" */
/** @import {Child, Context} from "./types.js" */

/**
 * A button. Without `run` it is disabled, but keeps its place and the focus.
 * @typedef {{id: string, label: Child, run?: (() => void) | false | null, pressed?: boolean, taught?: boolean, name?: string, repeats?: boolean}} Command
 */

/**
 * What one kind of decision puts in the dock. Those who only watch get its `middle`.
 * @typedef {object} Panel
 * @property {string} [caption]  By default, the latest news.
 * @property {string} [forWatchers]  Their caption, likewise.
 * @property {Child} middle
 * @property {Command[]} [commands]
 * @property {Command} [primary]
 * @property {Record<string, () => void>} [keys]  Shortcuts.
 */

/** @param {Context} ctx @param {Show} show @param {Choice} choice @returns {Panel} */
export function panelFor(ctx, show, choice) {
  const { phase, turn } = ctx.play.view.state;
  if (phase === "over")
    return { middle: null, primary: { id: "result", label: say("do.result"), run: () => show.skip() } };
  // The scenes keep the caption. Picking anything ends them.
  const panel = { ...duePanel(ctx, show, choice), ...(show.playing && { caption: "", forWatchers: "" }) };
  if (!isMyMove(ctx)) {
    const label = phase === "roll_off" ? say("do.throw") : say("do.wait", { name: ctx.room.seats[turn].name });
    return { caption: panel.forWatchers, middle: panel.middle, primary: { id: "wait", label } };
  }
  if (!allowsAdvice(ctx) || ctx.play.view.lesson || (phase !== "place" && phase !== "favour")) return panel;
  const run = () => askForHint(ctx, choice);
  const hint = { id: "hint", label: icon("hint"), name: say("do.hint"), run };
  return {
    ...panel,
    caption: choice.hint || panel.caption,
    commands: [...(panel.commands ?? []), hint],
    keys: { ...panel.keys, h: run },
  };
}

/** @param {Context} ctx @param {Show} show @param {Choice} choice */
function duePanel(ctx, show, choice) {
  const { phase } = ctx.play.view.state;
  if (phase === "place") return placePanel(ctx, choice);
  if (phase === "favour") return favourPanel(ctx, choice);
  return ctx.mode === "referee" && isMyMove(ctx) ? entryPanel(ctx, show, choice) : throwPanel(ctx, show, choice);
}

/** @param {Context} ctx @param {Panel} panel @param {string} news @param {boolean} sent */
export function dock(ctx, { caption, middle, commands = [], primary }, news, sent) {
  const { turn, phase } = ctx.play.view.state;
  /** @param {Command} command */
  const button = (command) => {
    const { id, label, run, pressed, taught, name, repeats } = command;
    const main = command === primary;
    return h(
      "button",
      {
        key: main ? "primary" : id,
        class: ["button", { primary: main, taught }],
        "data-do": id,
        "data-repeats": repeats,
        "aria-label": name,
        "aria-pressed": pressed,
        "aria-disabled": !run || sent,
        onclick: () => run && !sent && run(),
      },
      typeof label === "string" ? h("span", { class: "words" }, label) : label,
    );
  };
  return h(
    "div",
    {
      class: ["dock", seatClass(ctx.room.seats[turn].colour), { mine: isMyMove(ctx), sent, bare: ctx.replay }],
      role: "group",
      "aria-label": say("controls"),
      "data-phase": phase,
    },
    // A replay's stepper has a caption of its own.
    !ctx.replay && h("p", { class: "caption" }, h("span", null, caption || news)),
    h("div", { class: "middle" }, middle),
    hasControls(ctx) && h("div", { class: "commands" }, [...commands, ...(primary ? [primary] : [])].map(button)),
  );
}
