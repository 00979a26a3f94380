// A referee's keypad: one tap for each real die, and the last one sends them.

import { h } from "../../client/lib/dom.js";
import { icon } from "../../client/lib/icons.js";
import { courtiers, diceToThrow, FACES, facesOf } from "./court.js";
import { dieInHand, idleDice } from "./hand.js";
import { die } from "./pieces.js";
import { paragraph, say } from "./words.js";

/** @import {Choice} from "./choice.js" */
/** @import {Panel} from "./dock.js" */
/** @import {Show} from "./show.js" */
/** @import {GameAction} from "#wire/versailles" */
/** @import {Child, Context} from "./types.js" */

/** The dice to enter: how each is drawn and asked for, and the action that they make.
 * @param {Context} ctx @param {number[]} entered
 * @returns {{dice: Child[], question: string, action: GameAction}} */
function wanted(ctx, entered) {
  const { state } = ctx.play.view;
  if (state.phase === "roll_off") {
    const seats = courtiers(ctx);
    return {
      dice: seats.map(({ colour }, seat) => die(entered[seat] ?? 0, colour)),
      question: say("ask.enter.seat", { name: seats[Math.min(entered.length, seats.length - 1)].name }),
      action: { type: "throw", faces: entered },
    };
  }
  const thrown = diceToThrow(state).map(({ white }, place) => ({ white, face: entered[place] ?? 0 }));
  const { own, white } = facesOf(thrown);
  return {
    dice: thrown.map((one) => dieInHand(ctx, one)),
    question: say(thrown[Math.min(entered.length, thrown.length - 1)].white ? "ask.enter.white" : "ask.enter.own"),
    action: { type: "throw", own, white },
  };
}

/** @param {Context} ctx @param {Show} show @param {Choice} choice @returns {Panel} */
export function entryPanel(ctx, show, choice) {
  const { dice, question } = wanted(ctx, choice.entered);
  /** @param {number} face */
  const enter = (face) => {
    choice.set({ entered: [...choice.entered, face] });
    if (choice.entered.length === dice.length) choice.send(wanted(ctx, choice.entered).action);
  };
  const erase = () => choice.set({ entered: choice.entered.slice(0, -1) });
  const slots = dice.map((one, place) => h("span", { class: { awaited: place === choice.entered.length } }, one));
  const progress = say("ask.enter.progress", { done: choice.entered.length, count: dice.length });
  return {
    caption: paragraph([!choice.entered.length && show.line, question]),
    middle: idleDice(slots, progress),
    commands: [
      ...FACES.map((face) => ({
        id: `enter_${face}`,
        label: die(face),
        name: String(face),
        run: () => enter(face),
        repeats: true,
      })),
      {
        id: "erase",
        label: icon("back"),
        name: say("do.erase"),
        run: choice.entered.length > 0 && erase,
        repeats: true,
      },
    ],
    keys: { ...Object.fromEntries(FACES.map((face) => [face, () => enter(face)])), backspace: erase },
  };
}
