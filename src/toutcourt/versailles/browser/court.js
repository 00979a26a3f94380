//# allFunctionsCalledOnLoad
// The court's fixed facts, and the questions that every part of the screen asks of the table.

import { shortNames } from "../../client/lib/seats.js";

/** @import {State} from "#wire/versailles" */
/** @import {Context, Faces, Score} from "./types.js" */

export const FACES = [1, 2, 3, 4, 5, 6];
export const MAX_SCORE = 6;
export const KING = 6;

/** @type {Score[]} */
export const MEANS = ["influence", "fortune", "rerolls"];
/** @type {Score[]} */
export const LADDER = ["lands", "titles", "charges"];

/** @typedef {{take: Score | "disgrace", amount: number}} Gift */

/** What is written under each portrait. What can be taken now comes from the server.
 * @type {Record<number, Gift[]>} */
export const GIFTS = {
  1: [{ take: "lands", amount: 1 }, { take: "rerolls", amount: 1 }],
  2: [{ take: "fortune", amount: 2 }, { take: "lands", amount: 1 }],
  3: [{ take: "fortune", amount: 1 }, { take: "disgrace", amount: -1 }],
  4: [{ take: "titles", amount: 1 }, { take: "charges", amount: 1 }],
  5: [{ take: "influence", amount: 1 }, { take: "rerolls", amount: 1 }],
  6: [{ take: "titles", amount: 2 }, { take: "charges", amount: 2 }],
};

/** The seats in the game, without those who sat down for the next one. @param {Context} ctx */
export function courtiers(ctx) {
  return ctx.room.seats.slice(0, ctx.play.view.state.sheets.length);
}

/** By seat, names that stay distinct where they are cut short. @param {Context} ctx */
export function labels(ctx) {
  return shortNames(courtiers(ctx).map(({ name }) => name));
}

/** @param {Context} ctx */
export function hasControls(ctx) {
  return !ctx.tv && !ctx.replay && ctx.mine.length > 0;
}

/** Whether this device may make the move that is due. A referee moves for everybody.
 * @param {Context} ctx */
export function isMyMove(ctx) {
  const { phase, turn } = ctx.play.view.state;
  if (!hasControls(ctx) || phase === "over") return false;
  const referee = ctx.mode === "referee";
  if (phase === "roll_off") return referee;
  return ctx.mine.includes(turn) || (referee && ctx.isHost && !ctx.room.seats[turn].bot);
}

/** Whether "you" can only mean this seat. @param {Context} ctx @param {number} seat */
export function isOnlyMine(ctx, seat) {
  return hasControls(ctx) && ctx.mine.length === 1 && ctx.mine[0] === seat;
}

/** The seat whose ladder is drawn large. @param {Context} ctx */
export function seatInFocus(ctx) {
  const { turn, sheets } = ctx.play.view.state;
  const mine = hasControls(ctx) ? ctx.mine.filter((seat) => seat < sheets.length) : [];
  return mine.length === 1 && !isMyMove(ctx) ? mine[0] : turn;
}

/** @typedef {{face: number, white: boolean}} Thrown */

/** Dice in the order in which they are laid out. @param {Faces} faces @returns {Thrown[]} */
export function laidOut({ own, white }) {
  const dice = [...own.map((face) => ({ face, white: false })), ...white.map((face) => ({ face, white: true }))];
  return dice.sort((one, other) => one.face - other.face);
}

/** @param {Thrown[]} dice @returns {Faces} */
export function facesOf(dice) {
  const faces = (/** @type {boolean} */ white) => dice.filter((die) => die.white === white).map((die) => die.face);
  return { own: faces(false), white: faces(true) };
}

/** Where some of the dice that show are laid out. @param {Faces} showing @param {Faces} some */
export function placesOf(showing, some) {
  const left = laidOut(some);
  return laidOut(showing).flatMap(({ face, white }, place) => {
    const found = left.findIndex((die) => die.face === face && die.white === white);
    return found < 0 ? [] : left.splice(found, 1).map(() => place);
  });
}

/** The dice that are about to be thrown, which show no face yet. @param {State} state */
export function diceToThrow(state) {
  const hand = state.hands[state.turn];
  const blank = (/** @type {number} */ count) => Array(count).fill(0);
  return laidOut({ own: blank(hand.own - state.own.length), white: blank(hand.white - state.white.length) });
}

/** A character's dice, by colour, once those that show its number join them.
 * @param {State} state @param {number} face */
export function countsAfter(state, face) {
  const counts = [...state.board[face - 1]];
  for (const die of laidOut(state)) {
    if (die.face === face) counts[die.white ? counts.length - 1 : state.turn] += 1;
  }
  return counts;
}
