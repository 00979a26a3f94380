// Everybody's six scores, and the ladder from Lands to Titles to Charges.

import { toggle } from "../../client/lib/controls.js";
import { h } from "../../client/lib/dom.js";
import { icon } from "../../client/lib/icons.js";
import { pref, setPref } from "../../client/lib/prefs.js";
import { seatBadge, seatToken } from "../../client/lib/seats.js";
import { allowsAdvice, CHANCES_PREF } from "./advice.js";
import { legend } from "./cast.js";
import { courtiers, FACES, labels, LADDER, MAX_SCORE, MEANS, seatInFocus } from "./court.js";
import { captioned, die, priceSign, scoreIcon } from "./pieces.js";
import { odds, percent, say } from "./words.js";

/** @import {Sheet} from "#wire/versailles" */
/** @import {Child, Context, Outlook, Score} from "./types.js" */

const DICE_PREF = "versailles.no_pencil";

/** A score, as a numeral or, with No pencil, as a die. @param {number} value */
function figure(value) {
  if (!pref(DICE_PREF, false)) return h("b", { class: ["figure", { zero: !value }] }, value);
  return h("b", { class: "figure" }, captioned(value ? die(value) : h("span", { class: "d6 absent" }), String(value)));
}

/** @param {number} price */
function stepPrice(price) {
  return captioned(price ? priceSign(price) : say("ladder.free"), say("ladder.price", { price }));
}

/** @param {Child} picture @param {string} name @param {string} className */
function heading(picture, name, className) {
  return h(
    "th",
    { scope: "col", class: className, title: name },
    h("span", { class: "heading" }, picture, h("span", { class: "label" }, name)),
  );
}

/**
 * @param {Context} ctx
 * @param {{chances?: number[] | null, order?: number[], decisive?: string}} how
 *   A finished game gives the order of the rows, and the score that decided.
 */
export function scoreTable(ctx, { chances, order, decisive }) {
  const { state, steps } = ctx.play.view;
  const seats = courtiers(ctx);
  const names = labels(ctx);
  const live = !order;
  const kind = (/** @type {Score} */ score) =>
    `${score} ${LADDER.includes(score) ? "rung" : "means"}${score === decisive ? " decisive" : ""}`;
  const scores = [...MEANS, ...LADDER];
  const rows = (order ?? [...seats.keys()]).map((seat) => {
    const sheet = state.sheets[seat];
    /** @type {Partial<Sheet>} */
    const prices = live && sheet.influence ? { titles: steps[seat][0], charges: steps[seat][1] } : {};
    const due = live ? seat === state.turn && state.phase !== "roll_off" : state.ending?.winners.includes(seat);
    const cell = (/** @type {Score} */ score) => {
      const price = (sheet[score] < MAX_SCORE && prices[score]) || 0;
      const tag = price > 0
        && h("span", { class: "next" }, captioned(priceSign(price), say("ladder.price", { price })));
      const out = score === "influence" && !sheet.influence;
      return h(
        "td",
        { class: kind(score), "data-score": score },
        out ? captioned(scoreIcon("disgrace"), say("scores.out")) : figure(sheet[score]),
        tag,
      );
    };
    return h(
      "tr",
      { key: seat, "data-seat": seat, class: { due, out: !sheet.influence }, "aria-current": (live && due) || null },
      h("th", { scope: "row" }, seatBadge(seats[seat], names[seat])),
      live && h("td", { class: "in-hand" }, inHand(ctx, seat)),
      scores.map(cell),
      chances && h("td", { class: "chance" }, seat in chances && percent(chances[seat])),
    );
  });
  const head = h(
    "tr",
    null,
    h("th", { scope: "col" }, captioned(live && priceKey(), say("scores.courtier"))),
    live && heading(icon("dice"), say("scores.hand"), "in-hand"),
    scores.map((score) => heading(scoreIcon(score), say(`score.${score}`), kind(score))),
    chances
      && h(
        "th",
        { scope: "col", class: "chance", title: say("chance") },
        captioned(h("span", { class: "roughly" }, "≈", icon("trophy")), say("chance")),
      ),
  );
  return h(
    "table",
    { class: ["score-table surface", { "with-chances": chances }], "aria-label": say("scores") },
    h("thead", null, head),
    h("tbody", null, rows),
  );
}

/** What the tags beside Titles and Charges are. */
function priceKey() {
  return h(
    "span",
    { class: "price-key" },
    h("span", { class: "next" }, scoreIcon("fortune")),
    h("span", null, say("ladder.key")),
  );
}

/** One seat's prices in a line, where the ladder has no room. @param {Context} ctx @param {number} seat */
function nextPrices(ctx, seat) {
  const { state, steps } = ctx.play.view;
  const entries = LADDER.slice(1).map((score, index) => {
    const price = state.sheets[seat][score] === MAX_SCORE ? say("ladder.top") : stepPrice(steps[seat][index]);
    return h("span", null, say(`ladder.next.${score}`), " ", price);
  });
  return h("p", { class: "next-prices" }, seatToken(ctx.room.seats[seat].colour), entries);
}

/** The dice that a seat has yet to place. @param {Context} ctx @param {number} seat */
function inHand(ctx, seat) {
  const { own, white } = ctx.play.view.state.hands[seat];
  const held = (/** @type {number} */ count, /** @type {Child} */ picture) =>
    count > 0 && h("span", { class: "held" }, picture, count);
  return captioned([held(own, die(0, ctx.room.seats[seat].colour)), held(white, die(0))], say("hand", { own, white }));
}

/** The three steps, with the price of the next on each.
 * @param {Pick<Sheet, "lands" | "titles" | "charges"> & Partial<Sheet>} sheet @param {number[]} prices  Of a Title and a Charge. */
export function ladder(sheet, prices) {
  const steps = LADDER.map((score, index) => {
    const value = sheet[score] ?? 0;
    const next = () => [h("span", { "aria-hidden": true }, `${say("ladder.next")} `), stepPrice(prices[index - 1])];
    return h(
      "li",
      { class: ["step", score], "data-score": score },
      h("p", { class: "step-name" }, scoreIcon(score), h("span", null, say(`score.${score}`)), figure(value)),
      h(
        "p",
        { class: "notches", "aria-hidden": true },
        FACES.map((notch) => h("i", { class: { full: notch <= value } })),
      ),
      index > 0 && h("p", { class: "step-price" }, value === MAX_SCORE ? say("ladder.top") : next()),
    );
  });
  return h("ol", { class: "ladder plain-list", "aria-label": say("ladder") }, steps);
}

/** The table, and the ladder of whoever holds this device. Solo has its target instead of a table.
 * @param {Context} ctx @param {Outlook | null} outlook */
export function scoreboard(ctx, outlook) {
  const { state, steps, target } = ctx.play.view;
  const seat = seatInFocus(ctx);
  return h(
    "div",
    { class: "scoreboard" },
    target
      ? soloPanel(state.sheets[0], target, outlook)
      : [scoreTable(ctx, { chances: outlook?.chances }), nextPrices(ctx, seat)],
    h(
      "div",
      { class: "own-ladder", "data-seat": seat },
      !target && h("p", { class: "owner" }, seatBadge(ctx.room.seats[seat], labels(ctx)[seat])),
      ladder(state.sheets[seat], steps[seat]),
    ),
  );
}

/** @param {Sheet} sheet @param {number} target @param {Outlook | null} outlook */
function soloPanel(sheet, target, outlook) {
  const sum = sheet.titles + sheet.charges;
  const entry = (/** @type {Child} */ picture, /** @type {string} */ name, /** @type {Child} */ value, score = "") =>
    h(
      "p",
      { "data-score": score, class: { chance: !score } },
      h("span", { class: "value" }, picture, value),
      h("span", { class: "label" }, name),
    );
  return h(
    "div",
    { class: "solo surface", "data-seat": 0 },
    h(
      "p",
      { class: "goal" },
      h("span", null, say("solo.goal")),
      h("span", { class: "gauge", vars: { "--full": Math.min(1, sum / target) } }),
      h("b", null, say("solo.progress", { sum, target })),
    ),
    h(
      "div",
      { class: "purse" },
      MEANS.map((score) => entry(scoreIcon(score), say(`score.${score}`), figure(sheet[score]), score)),
      outlook
        && entry(
          icon("trophy"),
          say("chance.short"),
          h("b", null, outlook.chances.length ? odds(outlook.chances[0], outlook.exact) : "…"),
        ),
    ),
  );
}

/** @param {Context} ctx @param {string} name @param {boolean} fallback @param {string} label */
function preference(ctx, name, fallback, label) {
  const onChange = (/** @type {boolean} */ value) => {
    setPref(name, value);
    ctx.redraw();
  };
  return toggle({ name, label, value: pref(name, fallback), onChange });
}

/** @param {Context} ctx */
export function scoresSheet(ctx) {
  const { state, steps } = ctx.play.view;
  return h(
    "div",
    { class: "versailles stack" },
    h("p", null, say("ladder.how")),
    courtiers(ctx).map((seat, index) =>
      h(
        "div",
        { class: "own-ladder" },
        h("p", { class: "owner" }, seatBadge(seat, labels(ctx)[index])),
        ladder(state.sheets[index], steps[index]),
      )
    ),
    legend([...LADDER, ...MEANS]),
    preference(ctx, DICE_PREF, false, say("scores.as_dice")),
    allowsAdvice(ctx) && preference(ctx, CHANCES_PREF, true, say("scores.chances")),
    h("p", { class: "soft" }, say("scores.keys")),
  );
}
