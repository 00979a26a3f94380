// After the game: a graph of the chances that tells luck from mistakes, and the costliest decisions.

import { get } from "../../client/lib/api.js";
import { h } from "../../client/lib/dom.js";
import { explain, language } from "../../client/lib/i18n.js";
import { seatBadge, seatClass } from "../../client/lib/seats.js";
import { courtiers, labels } from "./court.js";
import { captioned, diceRow, portrait } from "./pieces.js";
import { diceNames, moveName, odds, percent, say } from "./words.js";

/** @import {Mistake, Review} from "#wire/versailles" */
/** @import {Child, Context, Seat} from "./types.js" */

const PLOT = { left: 40, right: 330, top: 14, bottom: 164, width: 340, height: 186 };
const DASHES = ["6 3", "2 3", "9 3 2 3", "12 4", "4 6", "1 5"];
const CAUSES = /** @type {const} */ (["luck", "mistakes", "rivals"]);

/** The sheet's view. It asks the server each time it is opened, since a review is costly.
 * @param {Context} ctx */
export function reviewSheet(ctx) {
  let seat = ctx.mine.find((mine) => mine < courtiers(ctx).length) ?? 0;
  /** @type {Review | null} */
  let review = null;
  let reviewedAt = "";
  let problem = "";

  async function load() {
    if (review && reviewedAt === ctx.play.turn) return;
    [review, problem, reviewedAt] = [null, "", ctx.play.turn];
    ctx.redraw();
    try {
      review = await get(`api/tables/${ctx.room.code}/review?game=${ctx.room.number}`);
    } catch (refusal) {
      problem = explain(refusal);
    }
    ctx.redraw();
  }

  /** @param {number} chosen */
  function choose(chosen) {
    seat = chosen;
    ctx.redraw();
  }

  function contents() {
    if (problem)
      return [
        h("p", { class: "problem", role: "alert" }, problem),
        h("button", { class: "button", onclick: load }, say("review.retry")),
      ];
    if (!review) return h("p", { class: "pondering", role: "status" }, say("review.wait"));
    const seats = courtiers(ctx);
    return [seats.length > 1 && seatPicker(seats, labels(ctx), seat, choose), reviewOf(review, seats, seat)];
  }

  return () => h("div", { class: "versailles review stack", ref: load }, contents());
}

/** One seat's game. @param {Review} review @param {Seat[]} seats @param {number} seat */
export function reviewOf(review, seats, seat) {
  const { exact } = review;
  const { costliest, mistakes } = review.seats[seat];
  return [
    graph(review, seats, seat),
    balance(review, seat),
    CAUSES.some((cause) => Math.abs(review.seats[seat][cause]) > 1) && h("p", { class: "soft" }, say("review.sums")),
    h("h3", null, say("review.costliest")),
    costliest.length
      ? h(
        "ol",
        { class: "mistakes plain-list" },
        costliest.map((mistake, rank) => mistakeCard(mistake, rank, seats, seat, exact)),
      )
      : h("p", null, say(mistakes ? "review.slight" : "review.flawless")),
    h("p", { class: "soft" }, say(exact ? "review.exact" : "review.estimate")),
  ];
}

/** It is the graph's key too.
 * @param {Seat[]} seats @param {string[]} names @param {number} chosen @param {(seat: number) => void} choose */
function seatPicker(seats, names, chosen, choose) {
  const options = seats.map((seat, index) =>
    h(
      "label",
      { class: ["segment", { chosen: index === chosen }] },
      h("input", {
        class: "covering",
        type: "radio",
        name: "reviewed",
        checked: index === chosen,
        onchange: () => choose(index),
      }),
      seatBadge(seat, names[index]),
      index !== chosen
        && h("svg", { class: "sample", viewBox: "0 0 24 4", "aria-hidden": true }, rivalLine(seat, index, "M0 2H24")),
    )
  );
  return h("div", { class: "segments", role: "radiogroup", "aria-label": say("review.whose") }, options);
}

/** @param {Seat} seat @param {number} index @param {string} d */
function rivalLine(seat, index, d) {
  return h("path", { class: ["rival", seatClass(seat.colour)], d, "stroke-dasharray": DASHES[index] });
}

/** @param {Review} review @param {Seat[]} seats @param {number} seat */
function graph({ points, seats: reviews, exact, over }, seats, seat) {
  const { left, right, top, bottom, width, height } = PLOT;
  const x = (/** @type {number} */ index) => left + ((right - left) * index) / Math.max(1, points.length - 1);
  const y = (/** @type {number} */ chance) => bottom - (bottom - top) * chance;
  const at = (/** @type {number} */ index, who = seat) =>
    `${x(index).toFixed(1)} ${y(points[index].chances[who]).toFixed(1)}`;
  const line = (/** @type {number} */ who) => `M${points.map((_, index) => at(index, who)).join("L")}`;
  const falls = points.flatMap((point, index) => {
    const own = point.cause === "decision" && point.seat === seat;
    return own && point.chances[seat] < points[index - 1].chances[seat] - 0.002
      ? [`M${at(index - 1)}L${at(index)}`]
      : [];
  });
  const roundStarts = [...points.keys()].filter((index) => points[index].round !== points[index - 1]?.round);
  const rounds = roundStarts.map((start, index) => {
    const end = roundStarts[index + 1] ?? points.length - 1;
    return [
      index % 2 === 1
      && h("rect", { class: "band", x: x(start), y: top, width: x(end) - x(start), height: bottom - top }),
      h("text", { x: (x(start) + x(end)) / 2, y: height - 5, "text-anchor": "middle" }, points[start].round),
    ];
  });
  const levels = [0, 0.5, 1].map((chance) => [
    h("path", { class: "level", d: `M${left} ${y(chance)}H${right}` }),
    h("text", { x: left - 4, y: y(chance) + 4, "text-anchor": "end" }, percent(chance)),
  ]);
  const { start, end, costliest } = reviews[seat];
  const marks = costliest.map(({ event }, rank) =>
    h(
      "g",
      { class: "mark", transform: `translate(${at(event + 1)})` },
      h("circle", { r: 8 }),
      h("text", { y: 4, "text-anchor": "middle" }, rank + 1),
    )
  );
  const name = say("review.graph", {
    name: seats[seat].name,
    start: odds(start, exact),
    end: odds(end, exact || over),
  });
  return h(
    "svg",
    { class: "chances", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": name },
    rounds,
    levels,
    h("text", { x: 0, y: height - 5 }, say("round.short")),
    h("path", { class: "area", d: `${line(seat)}V${bottom}H${left}z` }),
    seats.map((rival, index) => index !== seat && rivalLine(rival, index, line(index))),
    h("path", { class: "luck", d: line(seat) }),
    h("path", { class: "falls", d: falls.join("") }),
    marks,
  );
}

/** A difference of chances, in percentage points. @param {number} change @param {boolean} exact */
function points(change, exact) {
  const digits = Math.abs(change) < 0.1 ? 1 : 0;
  const shown = (change * 100).toLocaleString(language(), { maximumFractionDigits: digits, signDisplay: "exceptZero" });
  return say("review.points", { points: `${exact ? "" : "≈\u00a0"}${shown.replace("-", "−")}` });
}

/** How the chance at the start became the result. @param {Review} review @param {number} seat */
function balance({ seats, exact, over }, seat) {
  const [review, solo] = [seats[seat], seats.length === 1];
  const causes = CAUSES.slice(0, solo ? 2 : 3);
  const largest = Math.max(0.01, ...causes.map((cause) => Math.abs(review[cause])));
  /** @param {string} key @param {string} value @param {Child} [bar] */
  const row = (key, value, bar) =>
    h("div", { class: key }, h("dt", null, say(`review.${key}`)), h("dd", null, bar, h("b", null, value)));
  return h(
    "dl",
    { class: "balance" },
    row("start", odds(review.start, exact)),
    causes.map((cause) =>
      row(
        cause,
        points(review[cause], exact),
        h("span", { class: "bar", vars: { "--share": review[cause] / largest } }),
      )
    ),
    row(over ? "end" : "now", odds(review.end, exact || over)),
  );
}

/** @param {Mistake} mistake @param {number} rank @param {Seat[]} seats @param {number} seat @param {boolean} exact */
function mistakeCard(mistake, rank, seats, seat, exact) {
  const { character, round, cost } = mistake;
  const digits = cost < 0.01 ? 1 : 0; // so that the two chances never read alike
  /** @param {"played" | "better"} which */
  const line = (which) =>
    h(
      "p",
      { class: which },
      say(`review.${which}`, {
        move: moveName(seats, mistake[which], character),
        chance: odds(mistake[`${which}_chance`], exact, digits),
      }),
    );
  const position = character
    ? [portrait(character), say(`name.${character}`)]
    : captioned(diceRow(mistake, seats[seat].colour), diceNames(mistake));
  return h(
    "li",
    null,
    h(
      "p",
      { class: "when" },
      h("span", { class: "rank" }, rank + 1),
      say("review.when", { round }),
      h("b", null, points(-cost, exact)),
    ),
    h("p", { class: "position" }, position),
    line("played"),
    line("better"),
  );
}
