// The rules: first what the printed sheet says, with pictures, then our rulings.

/** @import {Page} from "../../../client/lib/types.js" */
/** @import {Child} from "../types.js" */
import { button } from "../../../client/lib/controls.js";
import { h } from "../../../client/lib/dom.js";
import { t } from "../../../client/lib/i18n.js";
import { artIcon, icon } from "../../../client/lib/icons.js";
import { seatClass, seatToken } from "../../../client/lib/seats.js";
import { dice, hiddenTiles, ring, tiles } from "../pieces.js";

const ROLL = { consonants: "CHT" };
/** @type {import("../types.js").Need} */
const EASIER_ROLL = { ...ROLL, vowel: "A", role: "easier" };
const RULINGS = [
  "faces",
  "doubles",
  "counting",
  "interrupted",
  "shortest",
  "wrong",
  "calling",
  "silence",
  "judge",
  "typing",
  "at_once",
  "late",
  "tie",
  "harder",
];
const EVERYBODY = ["all_roll", "all_points", "all_teams", "all_end"];

/** @param {number} colour @param {number} count @param {number} [total] */
function countdown(colour, count, total = count + 1) {
  const face = h("b", { class: "mot-numeral" }, count);
  return h("div", { class: seatClass(colour) }, ring(null, { total, left: count, running: false }, face));
}

/** @param {number} points */
const coin = (points) => h("b", { class: "mot-coin" }, `+${points}`);

/** The printed rules in order, each with its picture. @returns {Record<string, Child>} */
function pictures() {
  const easyWord = t("mot.rules.sample.easy");
  return {
    roll: dice(ROLL),
    search: h("div", { class: "stack" }, tiles(t("mot.rules.sample.long"), ROLL), tiles("chat", ROLL)),
    announce: [countdown(0, 6), hiddenTiles(6)],
    interrupt: [h("div", { class: "mot-toppled" }, countdown(0, 5, 7)), icon("next"), countdown(1, 4)],
    reveal: [tiles("chat", ROLL), coin(4)],
    impossible: [h("b", { class: "mot-stamp" }, t("mot.impossible")), coin(3)],
    words: null,
    win: h("div", { class: "mot-wreath" }, artIcon("laurel"), seatToken(1)),
    mixed: h("div", { class: "stack" }, dice(EASIER_ROLL, { word: easyWord }), tiles(easyWord, EASIER_ROLL)),
  };
}

/** @param {[string, Child]} rule */
function printed([name, picture]) {
  return h(
    "li",
    { class: "card" },
    picture && h("div", { class: "mot-picture", "aria-hidden": true, translate: "no" }, picture),
    h("div", null, h("h3", null, t(`mot.rules.${name}.title`)), h("p", null, t(`mot.rules.${name}`))),
  );
}

/** @param {string} name */
function ruling(name) {
  return h("div", null, h("dt", null, t(`mot.rules.${name}.title`)), h("dd", null, t(`mot.rules.${name}`)));
}

/** @param {string} name @param {Child} content */
function part(name, content) {
  return h(
    "section",
    { class: "stack" },
    h("h2", null, t(`mot.rules.${name}`)),
    h("p", { class: "soft" }, t(`mot.rules.${name}_note`)),
    content,
  );
}

/** @returns {Page} */
export function rulesPage() {
  return {
    title: () => t("game.mot"),
    render: () =>
      h(
        "div",
        { class: "mot-rules stack" },
        h("p", { class: "mot-lead" }, t("mot.rules.lead")),
        h("p", { class: "soft centred" }, t("mot.rules.facts")),
        button("learn", t("mot.rules.learn"), { class: "primary large", href: "#/mot/learn" }),
        part("printed", h("ol", { class: "plain-list stack" }, Object.entries(pictures()).map(printed))),
        part("rulings", h("dl", { class: "card stack" }, RULINGS.map(ruling))),
        part("everybody", h("dl", { class: "card stack" }, EVERYBODY.map(ruling))),
        h("p", { class: "soft centred" }, t("mot.rules.credit")),
      ),
  };
}
