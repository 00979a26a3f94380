// The winner, the final scores, and what each seat rolled.

/** @import {Scene} from "./scene.js" */
import { h } from "../../client/lib/dom.js";
import { t } from "../../client/lib/i18n.js";
import { artIcon } from "../../client/lib/icons.js";
import { seatBadge, seatClass, seatToken } from "../../client/lib/seats.js";
import { afterwards } from "./afterwards.js";
import { disputeButtons } from "./disputes.js";
import { bravo } from "./felt.js";
import { offerFocus } from "./field.js";
import { revealedTiles, verbatim, writtenRoll } from "./pieces.js";
import { endingText, pointsText, quoted } from "./verdicts.js";

const FEW = 4;
const MANY = 6;
const THRONG = 12;

/** @param {Scene} scene @param {import("./types.js").Review | undefined} review */
export function ending(scene, review) {
  const { state, seats, context, mine } = scene;
  const [winner] = state.finalists;
  const title = mine.length === 1 && mine[0] === winner
    ? t("mot.status.won_mine")
    : t("mot.status.won", { name: scene.name(winner) });
  const ranked = [...state.scores.keys()].sort((a, b) => state.scores[b] - state.scores[a]);
  const size = { several: ranked.length > FEW, many: ranked.length > MANY, throng: ranked.length > THRONG };
  const ref = (/** @type {HTMLElement} */ heading) => mine.length && offerFocus(heading);
  return h(
    "div",
    { class: ["mot-ending", size], key: "ending" },
    h(
      "div",
      { class: "mot-story", "data-scrolls": true, tabindex: 0, role: "group", "aria-label": t("mot.end.ranking") },
      h(
        "div",
        { class: ["mot-winner", seatClass(seats[winner].colour)] },
        h("div", { class: "mot-wreath" }, artIcon("laurel"), seatToken(seats[winner].colour)),
        h("h2", { tabindex: -1, ref }, title),
        h(
          "p",
          null,
          t("mot.end.with", { points: state.scores[winner], rolls: t("mot.end.rolls", { count: state.rolls }) }),
        ),
        lastRoll(scene),
      ),
      ranking(scene, ranked),
      review?.story(scene),
    ),
    h("div", { class: "mot-after" }, afterwards(context), context.endActions(), review?.links(scene)),
  );
}

/** The deciding word can still be disputed. @param {Scene} scene */
function lastRoll(scene) {
  const { line, view } = scene;
  if (!line || !view.result) return null;
  const reason = line.ending === "accepted" ? "" : `${endingText(line, view.result)}. `;
  return h(
    "div",
    { class: "mot-last", role: "group", "aria-label": t("mot.end.last") },
    revealedTiles(line.word, view.result.length, scene.need(line.seat ?? 0)),
    h("p", null, verbatim(reason, quoted(line, view.result)), pointsText(scene, line), " ", bravo(scene)),
    disputeButtons(scene),
  );
}

/** In up to three blocks, which a wide screen sets side by side. @param {Scene} scene @param {number[]} ranked */
function ranking(scene, ranked) {
  const blocks = 1 + Number(ranked.length > MANY) + Number(ranked.length > THRONG);
  const size = Math.ceil(ranked.length / blocks);
  const heads = ["rank", "player", "points"].map((column) => h("span", null, t(`mot.end.${column}`)));
  const block = (/** @type {number} */ start) =>
    h(
      "div",
      null,
      h("p", { class: "mot-columns" }, heads),
      h(
        "ol",
        { class: "plain-list", start: start + 1 },
        ranked.slice(start, start + size).map((seat) => standing(scene, seat)),
      ),
    );
  return h("div", { class: "mot-ranking surface" }, Array.from({ length: blocks }, (_, index) => block(index * size)));
}

/** @param {Scene} scene @param {number} seat */
function standing({ state: { scores }, seats, view, badge }, seat) {
  const rolls = view.grid.filter((line) => line.roller === seat);
  return h(
    "li",
    null,
    h("span", { class: "mot-rank" }, 1 + scores.filter((score) => score > scores[seat]).length),
    scores.length > MANY ? badge(seat) : seatBadge(seats[seat]),
    h("b", { class: "mot-total" }, scores[seat]),
    rolls.length > 0
      && h(
        "p",
        { class: "mot-rolled" },
        t("mot.end.rolled"),
        rolls.map((line) => [" ", h("b", { translate: "no" }, writtenRoll(line))]),
      ),
  );
}
