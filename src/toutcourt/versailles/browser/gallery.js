//# allFunctionsCalledOnLoad
// The six portraits, each with its favours and the dice that court it.

import { h } from "../../client/lib/dom.js";
import { artIcon } from "../../client/lib/icons.js";
import { introduce } from "./cast.js";
import { countsAfter, courtiers, FACES, GIFTS, isMyMove } from "./court.js";
import { alternatives, captioned, die, giftSign, portrait, wreath } from "./pieces.js";
import { colourName, favoursOf, say } from "./words.js";

/** @import {Choice} from "./choice.js" */
/** @import {Show} from "./show.js" */
/** @import {Standing} from "#wire/versailles" */
/** @import {Child, Context, Seat} from "./types.js" */

// Widths in em. A tray draws every die if its rows stay within WIDEST_ROW, else one of each colour.
const DIE_WIDTH = 1.25;
const COUNT_WIDTH = 1.05;
const WIDEST_ROW = 7.4;

/** @param {Context} ctx @param {Show} show @param {Choice} choice */
export function gallery(ctx, show, choice) {
  const { state, previews = {} } = ctx.play.view;
  const seats = courtiers(ctx);
  const { spotlight, board } = show;
  const placing = isMyMove(ctx) && state.phase === "place" && !choice.rerolling && !show.playing;
  const cards = FACES.map((face) => {
    const reachable = placing && face in previews;
    const previewed = reachable && choice.is({ type: "place", face });
    const counts = previewed ? countsAfter(state, face) : board.board[face - 1];
    const standing = previewed ? previews[face] : board.standings[face - 1];
    const heard = face < spotlight || (face === spotlight && show.playing);
    const dimmed = placing ? !reachable : spotlight > 0 && face < spotlight;
    return h(
      "li",
      {
        class: ["character", { reachable, previewed, dimmed, spotlit: face === spotlight }],
        "data-face": face,
        onclick:
          () => (reachable ? choice.set({ move: { type: "place", face } }) : !placing && !ctx.tv && introduce(face)),
      },
      niche(face, seats, standing, heard && verdict(ctx, show, face, standing), seats.length === 1),
      tray(face, seats, counts, standing),
    );
  });
  return h("div", { class: "wall" }, h("ol", { class: "gallery plain-list", "aria-label": say("gallery") }, cards));
}

/** What came of an audience. @param {Context} ctx @param {Show} show @param {number} face @param {Standing} standing */
function verdict(ctx, show, face, { leader }) {
  const gift = show.given.get(face);
  const wasWon = leader != null && ctx.play.view.state.sheets[leader]?.influence;
  // After a reload, what an earlier winner took is no longer known.
  if (gift === undefined && wasWon) return null;
  return h(
    "span",
    { class: ["verdict", { granted: gift }], "aria-hidden": true },
    gift ? giftSign(gift) : say("no_favour"),
  );
}

/** @param {number} face @param {Seat[]} seats @param {Standing} standing @param {Child} verdict @param {boolean} solo */
function niche(face, seats, { leader }, verdict, solo) {
  const gifts = GIFTS[face].filter(({ take }) => !solo || take !== "disgrace");
  return h(
    "div",
    { class: ["niche", { heard: verdict }] },
    h("span", { class: "frame" }, portrait(face)),
    h("span", { class: "number" }, die(face)),
    leader != null
      && h("span", { class: "leader", key: leader }, wreath(die(seats[leader] ? 0 : face, seats[leader]?.colour))),
    h("p", { class: "name" }, h("span", { class: "visually-hidden" }, `${face}, `), say(`name.${face}`)),
    h("p", { class: "gifts" }, captioned(alternatives(gifts), favoursOf(face))),
    verdict,
  );
}

/**
 * A character's dice, one pile for each colour.
 * @param {number} face @param {Pick<Seat, "name" | "colour">[]} seats @param {number[]} counts @param {Standing} standing
 */
export function tray(face, seats, counts, { leader, cancelled = [] }) {
  const colours = [...counts.keys()].filter((colour) => counts[colour]);
  const across = Math.ceil(colours.length / 2);
  const most = Math.max(...counts);
  const spread = across * (most * DIE_WIDTH + COUNT_WIDTH) <= WIDEST_ROW;
  const piles = colours.map((colour) => {
    const [leads, struck] = [colour === leader, cancelled.includes(colour)];
    const seat = seats[colour];
    const dice = Array.from({ length: spread ? counts[colour] : 1 }, () => die(seat ? 0 : face, seat?.colour));
    const picture = [
      h("span", { class: ["dice-row", { struck, single: dice.length === 1 }] }, dice),
      h("b", null, counts[colour]),
    ];
    const pile = say("pile", { name: colourName(seats, colour), count: counts[colour] });
    const words = leads ? say("pile.leads", { pile }) : struck ? say("pile.cancelled", { pile }) : pile;
    return h("span", { class: ["pile", { leads }], key: colour }, captioned(picture, `${words}.`));
  });
  const span = across * ((spread ? most : 1) * DIE_WIDTH + COUNT_WIDTH) + (most > 9 ? 0.6 : 0);
  const rows = [piles.slice(0, across), piles.slice(across)].filter((row) => row.length);
  return h(
    "div",
    { class: "tray surface" },
    rows.length
      ? h(
        "div",
        { class: "piles", vars: { "--span": span, "--rows": rows.length } },
        rows.map((row) => h("p", null, row)),
      )
      : h("span", { class: "watermark" }, artIcon("sun")),
  );
}
