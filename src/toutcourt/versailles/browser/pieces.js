// The game's material: dice, portraits and the signs for favours and prices.

import { h } from "../../client/lib/dom.js";
import { artIcon } from "../../client/lib/icons.js";
import { emblem, seatClass } from "../../client/lib/seats.js";
import { say } from "./words.js";

/** @import {Gift} from "./court.js" */
/** @import {Child, Faces} from "./types.js" */

const CENTRE = "M12 12h0";
const DIAGONAL = "M6.7 17.3h0M17.3 6.7h0";
const CORNERS = `${DIAGONAL}M6.7 6.7h0M17.3 17.3h0`;
const PIPS = ["", CENTRE, DIAGONAL, DIAGONAL + CENTRE, CORNERS, CORNERS + CENTRE, `${CORNERS}M6.7 12h0M17.3 12h0`];

/**
 * A die, as large as the font. A coloured one bears its seat's emblem: on its face if that is 0.
 * @param {number} face @param {number | null} [colour]  Null for a white die.
 */
export function die(face, colour = null) {
  return h(
    "span",
    { class: ["d6", colour === null ? "white" : seatClass(colour)], "data-face": face, "aria-hidden": true },
    face > 0 && h("svg", { class: "pips", viewBox: "0 0 24 24" }, h("path", { d: PIPS[face] })),
    colour !== null && h("span", { class: face ? "d6-seal" : "d6-emblem" }, emblem(colour)),
  );
}

/** @param {Faces} faces @param {number} colour */
export function diceRow({ own, white }, colour) {
  return h("span", { class: "dice-row" }, own.map((face) => die(face, colour)), white.map((face) => die(face)));
}

/** @param {number} face */
export function portrait(face) {
  return h("img", { class: "portrait", src: `art/portraits/${face}.svg`, alt: "", draggable: false });
}

/** @param {string} score  Or "disgrace". */
export function scoreIcon(score) {
  return h("span", { class: ["score-icon", score] }, artIcon(score));
}

/** @param {number} amount */
function signed(amount) {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** @param {Gift} gift */
export function giftSign({ take, amount }) {
  return h("span", { class: "gift", "aria-hidden": true }, scoreIcon(take), signed(amount));
}

/** @param {Gift[]} gifts */
export function alternatives([first, second]) {
  return [giftSign(first), second && [h("i", { class: "or" }, say("or")), giftSign(second)]];
}

/** @param {number} price */
export function priceSign(price) {
  return h("span", { class: "price" }, price, scoreIcon("fortune"));
}

/** @param {Child} inside */
export function wreath(inside) {
  return h("span", { class: "wreath", "aria-hidden": true }, artIcon("laurel"), inside);
}

/** A picture, and the words that a screen reader gets instead. @param {Child} picture @param {string} words */
export function captioned(picture, words) {
  return [h("span", { class: "shown", "aria-hidden": true }, picture), h("span", { class: "visually-hidden" }, words)];
}
