// The rules page. What the game's sheet prints is kept apart from what we decided.

import { button } from "../../client/lib/controls.js";
import { h } from "../../client/lib/dom.js";
import { icon } from "../../client/lib/icons.js";
import { cast, legend } from "./cast.js";
import { FACES, KING, LADDER, MEANS } from "./court.js";
import { tray } from "./gallery.js";
import { diceRow, portrait } from "./pieces.js";
import { ladder } from "./scores.js";
import { say } from "./words.js";

/** @import {Child} from "./types.js" */

const VARIANTS = ["easy", "difficult", "blitz", "solo", "no_pencil", "vengeance"];
const RULINGS = [
  "start",
  "hand",
  "order",
  "white",
  "rerolls",
  "prices",
  "king",
  "favours",
  "lands",
  "montespan",
  "out",
  "vengeance",
  "solo",
];

/** @param {string} name @param {Child} [picture] */
function rule(name, picture) {
  return [h("h3", null, say(`rules.${name}`)), h("p", null, say(`rules.${name}.text`)), picture];
}

/** @param {string} name @param {Child} drawing */
function illustration(name, drawing) {
  const picture = h("div", { class: "drawing", "aria-hidden": true }, drawing);
  return h("figure", null, picture, h("figcaption", { class: "soft" }, say(`rules.${name}.picture`)));
}

/** Each line starts with its subject and a colon. @param {string} kind @param {string[]} names */
function glossary(kind, names) {
  const lines = names.map((name) => {
    const text = say(`rules.${kind}.${name}`);
    const subject = text.indexOf(":") + 1;
    return h("li", null, h("b", null, text.slice(0, subject)), text.slice(subject));
  });
  return h("ul", { class: "glossary plain-list" }, lines);
}

function printedRules() {
  const players = [1, 3, 5, 0].map((colour) => ({ name: "", colour }));
  const thrown = [
    diceRow({ own: [2, 6], white: [4, 6] }, 2),
    icon("next"),
    portrait(KING),
    diceRow({ own: [6], white: [6] }, 2),
  ];
  const counted = [portrait(KING), tray(KING, players, [3, 3, 2, 1, 0], { leader: 2, cancelled: [0, 1] })];
  return [
    rule("start"),
    rule("hand"),
    rule("turn", illustration("turn", thrown)),
    rule("count", illustration("count", counted)),
    rule("favours", [cast(FACES), legend([...LADDER, ...MEANS])]),
    rule("ladder", illustration("ladder", ladder({ lands: 3, titles: 2, charges: 2 }, [0, 1]))),
    rule("end"),
    h("h3", null, say("rules.variants")),
    glossary("variant", VARIANTS),
  ];
}

/** @param {string} name @param {Child} body */
function part(name, body) {
  return h(
    "section",
    { class: ["card stack", name] },
    h("h2", null, say(`rules.${name}`)),
    h("p", { class: "soft" }, say(`rules.${name}.about`)),
    body,
  );
}

/** @returns {import("../../client/lib/types.js").Page} */
export function rulesPage() {
  return {
    title: () => say("rules.title"),
    render: () =>
      h(
        "div",
        { class: "versailles rulebook stack" },
        h("img", { class: "frontispiece", src: "art/cover-versailles.svg", alt: "", width: 320, height: 200 }),
        h("p", { class: "aim" }, say("rules.aim")),
        h("p", { class: "soft centred" }, say("rules.about")),
        button("learn", say("rules.learn"), { class: "primary", href: "#/versailles/learn" }),
        part("printed", printedRules()),
        part("rulings", glossary("ruling", RULINGS)),
        h("p", { class: "soft centred" }, say("rules.credit")),
      ),
  };
}
