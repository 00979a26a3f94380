// Who the characters are and what the signs mean, for the rules page and for the sheets.

import { h } from "../../client/lib/dom.js";
import { openSheet } from "../../client/lib/sheet.js";
import { GIFTS } from "./court.js";
import { alternatives, die, portrait, scoreIcon } from "./pieces.js";
import { favoursOf, say } from "./words.js";

/** @param {number[]} faces */
export function cast(faces) {
  const cards = faces.map((face) =>
    h(
      "li",
      null,
      portrait(face),
      h(
        "div",
        null,
        h("p", { class: "name" }, die(face), h("span", { class: "visually-hidden" }, `${face}, `), say(`name.${face}`)),
        h("p", { class: "soft" }, say(`who.${face}`)),
        h("p", { class: "signs", "aria-hidden": true }, alternatives(GIFTS[face])),
        h("p", null, favoursOf(face)),
      ),
    )
  );
  return h("ol", { class: "cast plain-list" }, cards);
}

/** @param {import("./types.js").Score[]} scores */
export function legend(scores) {
  const lines = scores.map((score) =>
    h("li", null, scoreIcon(score), h("span", null, h("b", null, say(`score.${score}`)), " ", say(`use.${score}`)))
  );
  return h("ul", { class: "legend plain-list" }, lines);
}

/** For whoever taps a portrait to ask what its signs mean. @param {number} face */
export function introduce(face) {
  const scores = GIFTS[face].map(({ take }) => (take === "disgrace" ? "influence" : take));
  openSheet({
    title: () => say("rules.favours"),
    render: () => h("div", { class: "versailles stack" }, cast([face]), legend(scores)),
  });
}
