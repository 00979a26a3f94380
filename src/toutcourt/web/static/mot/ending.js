// The winner, the final scores, and what each seat rolled.

/** @import {Scene} from "./scene.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { artIcon } from "../lib/icons.js";
import { seatBadge, seatClass, seatToken } from "../lib/seats.js";
import { disputeButtons } from "./disputes.js";
import { offerFocus } from "./field.js";
import { tiles, writtenRoll } from "./pieces.js";
import { endingText, pointsText } from "./verdicts.js";

/** @param {Scene} scene */
export function ending(scene) {
  const { state, seats, context, mine } = scene;
  const [winner] = state.finalists;
  const title = mine.length === 1 && mine[0] === winner ? t("mot.status.won_mine") : t("mot.status.won", { name: scene.name(winner) });
  const ranked = [...state.scores.keys()].sort((a, b) => state.scores[b] - state.scores[a]);
  const ref = (/** @type {HTMLElement} */ heading) => mine.length && offerFocus(heading);
  return h(
    "div",
    { class: ["mot-ending", { many: ranked.length > 6, throng: ranked.length > 12 }], key: "ending" },
    h(
      "div",
      { class: "mot-story", "data-scrolls": true, tabindex: 0, role: "group", "aria-label": t("mot.end.ranking") },
      h(
        "div",
        { class: ["mot-winner", seatClass(seats[winner].colour)] },
        h("div", { class: "mot-wreath" }, artIcon("laurel"), seatToken(seats[winner].colour)),
        h("h2", { tabindex: -1, ref }, title),
        h("p", null, t("mot.end.with", { points: state.scores[winner], rolls: t("mot.end.rolls", { count: state.rolls }) })),
        lastRoll(scene),
      ),
      h("ol", { class: "mot-ranking plain-list surface" }, ranked.map((seat) => standing(scene, seat))),
    ),
    h("div", { class: "mot-after" }, context.endActions()),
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
    view.result.length > 0 && tiles(line.word ?? "", scene.need(line.seat ?? 0)),
    h("p", null, reason + pointsText(scene, line)),
    disputeButtons(scene),
  );
}

/** @param {Scene} scene @param {number} seat */
function standing({ state: { scores }, seats, view }, seat) {
  const rolls = view.grid.filter((line) => line.roller === seat);
  return h(
    "li",
    null,
    h("span", { class: "mot-rank" }, 1 + scores.filter((score) => score > scores[seat]).length),
    seatBadge(seats[seat]),
    h("b", { class: "mot-total" }, scores[seat]),
    rolls.length > 0 && h("p", { class: "mot-rolled" }, t("mot.end.rolled"), rolls.map((line) => [" ", h("b", null, writtenRoll(line))])),
  );
}
