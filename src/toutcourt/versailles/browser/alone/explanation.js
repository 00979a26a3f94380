// A puzzle's answer in words. The facts come from versailles/alone/reasons.py.

import { fold } from "../../../client/lib/controls.js";
import { h } from "../../../client/lib/dom.js";
import { language } from "../../../client/lib/i18n.js";
import { moveName, odds, paragraph, say } from "../words.js";

/** @import {Answer, Explained, Remark, State} from "#wire/versailles" */

const GOES_ON = /^(worth|leaves|last|then)/;

/** @param {Remark} remark */
function sentence({ kind, values = {}, move }) {
  const { character } = values;
  const chances = ["chance", "odds", "other_odds"].filter((name) => name in values);
  return say(`reason.${kind}`, {
    ...values,
    ...Object.fromEntries(chances.map((name) => [name, odds(values[name], true)])),
    character: character && say(`the.${character}`),
    move: move && moveName([], move, character),
  });
}

/** One item for each idea. @param {Remark[]} remarks */
function ideas(remarks) {
  /** @type {string[][]} */
  const items = [];
  for (const remark of remarks) {
    if (!items.length || !GOES_ON.test(remark.kind)) items.push([]);
    items[items.length - 1].push(sentence(remark));
  }
  return h("ul", null, items.map((item) => h("li", null, paragraph(item))));
}

/** @param {Answer} answer @param {State} state @param {boolean} playedOther  Else it is only the next best. */
export function explanation({ best, other, moves }, state, playedOther) {
  const lost = best.chance - other.chance;
  const digits = lost < 0.02 ? 1 : 0; // so that the two chances never read alike
  /** @param {Pick<Explained, "move" | "chance">} rated */
  const named = ({ move, chance }) => [
    h("span", { class: "move" }, moveName([], move, state.character)),
    h("b", null, odds(chance, true, digits)),
  ];
  /** @param {Explained} explained @param {string} role @param {string} [more] */
  const part = (explained, role, more) =>
    h(
      "section",
      { class: ["weighed", role] },
      h("h3", null, say(`puzzle.${role}`)),
      h("p", { class: "rated" }, named(explained)),
      more && h("p", { class: "cost" }, more),
      ideas(explained.remarks),
    );
  const points = (100 * lost).toLocaleString(language(), { maximumFractionDigits: 1 });
  const cost = say(lost < 0.0005 ? "puzzle.equal" : "puzzle.gives_up", { points, count: Math.round(1000 * lost) / 10 });
  return [
    part(best, "best"),
    // The best move's reasons speak of "the other move", so that one is never folded away.
    part(other, playedOther ? "yours" : "second", cost),
    fold(
      say("puzzle.moves"),
      h("ol", { class: "plain-list" }, moves.map((rated) => h("li", { class: "rated" }, named(rated)))),
      h("p", { class: "soft" }, say("review.exact")),
    ),
  ];
}
