// The scores, as large as the number of seats allows.

/** @import {Scene} from "./scene.js" */
import { h } from "../../../client/lib/dom.js";
import { t } from "../../../client/lib/i18n.js";
import { seatBadge } from "../../../client/lib/seats.js";
import { BEST, gainOf } from "./scene.js";

// The most seats for one column, for two, and so on.
const ON_A_WIDE_SCREEN = [8, 16, 30, 48, 60];
const ON_A_SQUARE_ONE = [10, 22, 39, 60];
// With more seats, two lines in a row would be too small for the back of the room.
const MOST_ON_TWO_LINES = { beside: 6, alone: 8 };
const LETTERS_A_LINE = 11;

/** @param {number[]} scores @param {number} seat */
export const rankOf = (scores, seat) => 1 + scores.filter((score) => score > scores[seat]).length;

/** Somebody who was removed holds no place. @param {Scene} scene */
export function shownScores(scene) {
  return scene.view.scores?.map((score, seat) => (scene.seats[seat].left ? -1 : score - gainOf(scene, seat).withheld));
}

/** In a narrow column "Fatoumata B." keeps the initial that tells her from her namesake. @param {string} name */
const shortened = (name) => name.replace(/^(.{5}).{3,}( .{1,2})$/u, "$1…$2");

/** @param {Scene} scene */
export function ranking(scene) {
  const { seats } = scene;
  const scores = shownScores(scene);
  if (!scores) return null;
  const order = [...scores.keys()].filter((seat) => !seats[seat].left).sort((a, b) => scores[b] - scores[a]);
  const columns = (/** @type {number[]} */ limits) => 1 + limits.findIndex((most) => order.length <= most);
  const [wide, square] = [ON_A_WIDE_SCREEN, ON_A_SQUARE_ONE].map(columns);
  const rows = (/** @type {number} */ across) => Math.max(1, Math.ceil(order.length / across));
  const vars = { "--wide": wide, "--wide-rows": rows(wide), "--square": square, "--square-rows": rows(square) };
  const mayWrap = order.length <= MOST_ON_TWO_LINES[scene.view.stage === "words" ? "beside" : "alone"];
  const line = (/** @type {number} */ seat) => {
    const [rank, gain] = [rankOf(scores, seat), gainOf(scene, seat).shown];
    const { name } = seats[seat];
    const long = mayWrap && name.length > LETTERS_A_LINE;
    return h(
      "li",
      { key: seat, class: { first: rank === 1 && scores[seat] > 0, own: seat === scene.seat, long } },
      h("span", { class: "all-rank" }, rank),
      seatBadge({ ...seats[seat], present: true }, wide > 3 ? shortened(name) : undefined),
      gain > 0 && h("span", { class: ["all-gain", { best: gain === BEST }] }, `+${gain}`),
      h("b", null, scores[seat]),
    );
  };
  return h(
    "div",
    { class: ["all-ranking", { crowd: wide > 3 }] },
    h("ol", { class: "plain-list", vars, "aria-label": t("mot.all.scores") }, order.map(line)),
  );
}
