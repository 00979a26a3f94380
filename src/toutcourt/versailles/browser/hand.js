//# allFunctionsCalledOnLoad
// The dice in hand: the roll-off, throwing, picking a number, and picking dice to throw again.

import { h } from "../../client/lib/dom.js";
import { courtiers, diceToThrow, facesOf, isMyMove, laidOut } from "./court.js";
import { captioned, die, scoreIcon, wreath } from "./pieces.js";
import { describe, diceNames, forecast, say } from "./words.js";

/** @import {Choice} from "./choice.js" */
/** @import {Thrown} from "./court.js" */
/** @import {Command, Panel} from "./dock.js" */
/** @import {Show} from "./show.js" */
/** @import {State} from "#wire/versailles" */
/** @import {Child, Context} from "./types.js" */

/** @param {Context} ctx @param {Thrown} thrown */
export function dieInHand(ctx, { face, white }) {
  return die(face, white ? null : ctx.room.seats[ctx.play.view.state.turn].colour);
}

/** @param {Child[]} dice @param {string} words @param {string} [className] */
export function idleDice(dice, words, className) {
  const row = dice.map((one) => h("span", { class: "slot" }, one));
  return h("p", { class: ["hand", className], "data-dice": dice.length }, captioned(row, words));
}

/** One die for each seat. @param {Context} ctx @param {number[] | null} faces */
function rollOff(ctx, faces) {
  const seats = courtiers(ctx);
  const { phase, turn } = ctx.play.view.state;
  const dice = seats.map(({ colour }, seat) => {
    const face = faces?.[seat] ?? 0;
    const struck = faces && faces.filter((other) => other === face).length > 1;
    const first = phase !== "roll_off" && seat === turn;
    return first ? wreath(die(face, colour)) : h("span", { class: { struck } }, die(face, colour));
  });
  const words = faces && describe(seats, { type: "rolled_off", faces });
  return idleDice(dice, words ?? say("now.roll_off"), "roll-off");
}

/** @param {State} state @param {Command["run"]} run @returns {Command} */
function rerollCommand({ sheets, turn }, run) {
  const count = sheets[turn].rerolls;
  return { id: "reroll", label: [scoreIcon("rerolls"), `×${count}`], name: say("do.reroll", { count }), run };
}

/** @param {Context} ctx @param {Show} show @param {Choice} choice @returns {Panel} */
export function throwPanel(ctx, show, choice) {
  const { state, lesson } = ctx.play.view;
  if (state.phase === "roll_off")
    return { forWatchers: show.line || say("ask.roll_off"), middle: rollOff(ctx, show.rollOff) };
  const dice = [...laidOut(state), ...diceToThrow(state)].map((thrown) => dieInHand(ctx, thrown));
  const run = () => choice.send({ type: "throw" });
  const hand = idleDice(dice, say("hand", state.hands[state.turn]), "unthrown");
  return {
    caption: state.sheets[state.turn].influence ? "" : say("now.vengeance"),
    middle: h("div", { onclick: isMyMove(ctx) && run }, show.rollOff ? rollOff(ctx, show.rollOff) : hand),
    commands: [rerollCommand(state, null)],
    primary: { id: "throw", label: say("do.throw"), run, taught: Boolean(lesson) },
  };
}

/**
 * @param {Context} ctx
 * @param {(thrown: Thrown, place: number) => {pressed: boolean, taught?: boolean, onclick: () => void}} describeDie
 */
function diceButtons(ctx, describeDie) {
  const buttons = laidOut(ctx.play.view.state).map((thrown, place) => {
    const { pressed, taught, onclick } = describeDie(thrown, place);
    const name = say(thrown.white ? "die.white" : "die.own", { face: thrown.face });
    const props = {
      class: ["slot", { taught }],
      "data-face": thrown.face,
      "aria-label": name,
      "aria-pressed": pressed,
      onclick,
    };
    return h("button", props, dieInHand(ctx, thrown));
  });
  const picked = buttons.some(({ props }) => props["aria-pressed"]);
  return h("div", { class: ["hand", { picked }], "data-dice": buttons.length }, buttons);
}

/** @param {Context} ctx @param {Choice} choice @returns {Panel} */
export function placePanel(ctx, choice) {
  const { state, standings, previews = {}, may_reroll, lesson } = ctx.play.view;
  if (!isMyMove(ctx))
    return { middle: idleDice(laidOut(state).map((thrown) => dieInHand(ctx, thrown)), diceNames(state)) };
  if (choice.rerolling) return rerollPanel(ctx, choice, choice.rerolling);
  const move = choice.move?.type === "place" ? choice.move : null;
  const pick = (/** @type {number} */ face) => choice.set({ move: { type: "place", face } });
  const reroll = may_reroll && (() => choice.set({ move: null, rerolling: new Set() }));
  const allowed = move && (!lesson || choice.isTaught(move));
  return {
    caption: move
      ? forecast(courtiers(ctx), state.turn, standings[move.face - 1], previews[move.face])
      : say("ask.place"),
    middle: diceButtons(ctx, ({ face }) => ({
      pressed: move?.face === face,
      taught: !allowed && choice.isTaught({ type: "place", face }),
      onclick: () => pick(face),
    })),
    commands: [rerollCommand(state, reroll)],
    primary: {
      id: "place",
      label: move ? say("do.place_on", { character: say(`the.${move.face}`) }) : say("do.place"),
      run: allowed && (() => choice.send(move)),
      taught: Boolean(lesson && allowed),
    },
    keys: {
      ...Object.fromEntries(Object.keys(previews).map((face) => [face, () => pick(Number(face))])),
      ...(reroll && { r: reroll }),
    },
  };
}

/** @param {Context} ctx @param {Choice} choice @param {Set<number>} picked @returns {Panel} */
function rerollPanel(ctx, choice, picked) {
  const dice = laidOut(ctx.play.view.state);
  const places = [...dice.keys()];
  /** Pick them all, or let them go if they all were. @param {number[]} some */
  const toggle = (some) => {
    const wanted = !some.every((place) => picked.has(place));
    choice.set({ rerolling: new Set(places.filter((place) => (some.includes(place) ? wanted : picked.has(place)))) });
  };
  const back = () => choice.set({ rerolling: null });
  const { own, white } = facesOf(dice.filter((_, place) => picked.has(place)));
  const byFace = dice.map(({ face }) => [face, () => toggle(places.filter((place) => dice[place].face === face))]);
  return {
    caption: say("ask.reroll"),
    middle: h(
      "div",
      { class: "rerolling" },
      diceButtons(ctx, (_, place) => ({ pressed: picked.has(place), onclick: () => toggle([place]) })),
    ),
    commands: [
      { id: "reroll", label: say("do.back"), run: back },
      { id: "all", label: say("do.all"), run: () => toggle(places) },
    ],
    primary: {
      id: "throw_again",
      label: picked.size ? say("do.reroll_these", { count: picked.size }) : say("do.reroll_none"),
      run: picked.size > 0 && (() => choice.send({ type: "reroll", own, white })),
    },
    keys: { ...Object.fromEntries(byFace), r: back, escape: back },
  };
}
