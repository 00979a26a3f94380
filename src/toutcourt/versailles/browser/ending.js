// The last scene: who won and why, the final scores, and what each seat rolled.

import { playAgainstBot } from "../../client/app/opening.js";
import { button } from "../../client/lib/controls.js";
import { h } from "../../client/lib/dom.js";
import { language } from "../../client/lib/i18n.js";
import { seatBadge, seatToken } from "../../client/lib/seats.js";
import { toastRefusal } from "../../client/lib/toast.js";
import { courtiers, FACES, hasControls, isOnlyMine, KING, labels } from "./court.js";
import { captioned, die, portrait, wreath } from "./pieces.js";
import { scoreTable } from "./scores.js";
import { endTitle, say } from "./words.js";

/** @import {State} from "#wire/versailles" */
/** @import {Context} from "./types.js" */

const SCROLLS = { tabindex: 0, "data-scrolls": true };

/** The title and its reason. @param {Context} ctx */
export function verdictOf(ctx) {
  const { state, target } = ctx.play.view;
  const { winners, reason } = /** @type {NonNullable<State["ending"]>} */ (state.ending);
  const sheet = state.sheets[winners[0] ?? 0];
  const mine = !target && isOnlyMine(ctx, winners[0]);
  return {
    title: mine ? say("end.you_win") : endTitle(courtiers(ctx), winners),
    why: say(`end.${reason}`, { count: sheet.charges, sum: sheet.titles + sheet.charges, target }),
    winner: winners.at(0),
    reason,
  };
}

/** The seats, best first. @param {State} state */
function ranking({ sheets }) {
  const merits = sheets.map(({ influence, charges, titles, fortune }) =>
    [Math.sign(influence), charges, titles, fortune].join("")
  );
  return [...sheets.keys()].sort((one, other) => merits[other].localeCompare(merits[one]));
}

/** @param {Context} ctx @param {number | undefined} winner */
function tableau(ctx, winner) {
  if (winner === undefined) return h("img", { class: "tableau deserted", src: "art/everybody-loses.svg", alt: "" });
  return h(
    "div",
    { class: "tableau triumph" },
    h("span", { class: "rays" }),
    portrait(KING),
    wreath(seatToken(ctx.room.seats[winner].colour)),
  );
}

/** @param {Context} ctx */
function diceTally(ctx) {
  const seats = courtiers(ctx);
  const rows = (ctx.play.view.rolled ?? []).map((counts, seat) => {
    const thrown = counts.reduce((sum, count) => sum + count, 0);
    const mean = counts.reduce((sum, count, index) => sum + count * (index + 1), 0) / (thrown || 1);
    const shown = mean.toLocaleString(language(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });
    const cells = [...counts, shown].map((value) => h("td", null, value));
    return h("tr", null, h("th", { scope: "row" }, seatBadge(seats[seat], labels(ctx)[seat])), cells);
  });
  const head = h(
    "tr",
    null,
    h("th", { scope: "col" }, h("span", { class: "visually-hidden" }, say("scores.courtier"))),
    FACES.map((face) => h("th", { scope: "col" }, captioned(die(face), say("end.rolled.face", { face })))),
    h("th", { scope: "col", class: "mean" }, say("end.rolled.mean")),
  );
  return h(
    "div",
    { class: "dice-tally" },
    h("h3", { id: "tally-title" }, say("end.rolled")),
    h(
      "table",
      { class: "score-table surface", "aria-labelledby": "tally-title" },
      h("thead", null, head),
      h("tbody", null, rows),
    ),
    !ctx.tv && ctx.mode !== "referee" && h("p", { class: "soft" }, say("end.rolled.fair")),
  );
}

/** If it fails, opening this ending again tries again. @param {Context} ctx */
function keepSolo(ctx) {
  import("./alone/results.js").then((results) => results.keepSolo(ctx)).catch(console.warn);
}

function afterLesson() {
  const onclick = () => playAgainstBot("versailles").catch(toastRefusal);
  return [
    h("p", { class: "coach surface" }, say("lesson.done")),
    button("play", say("lesson.play"), { class: "primary", onclick }),
    button("book", say("lesson.rules"), { href: "#/versailles/rules" }),
  ];
}

/** @param {Context} ctx @param {() => void} openReview */
export function ending(ctx, openReview) {
  const { title, why, winner, reason } = verdictOf(ctx);
  const lesson = ctx.room.settings.lesson && hasControls(ctx);
  const reviewButton = !ctx.tv && !ctx.replay && button("chart", say("review"), { onclick: openReview });
  const solo = ctx.play.view.target !== undefined && hasControls(ctx);
  const ways = solo
    ? h("div", { class: "button-row" }, reviewButton, button("flag", say("challenges"), { href: "#/versailles/solo" }))
    : reviewButton;
  return h(
    "div",
    {
      class: ["ending", winner === undefined ? "lost" : "won"],
      role: "group",
      "aria-labelledby": "verdict",
      ref: () => solo && keepSolo(ctx),
      ...(!ctx.tv && SCROLLS),
    },
    h(
      "div",
      { class: "proclamation" },
      tableau(ctx, winner),
      h("h2", { id: "verdict", tabindex: -1 }, title),
      h("img", { class: "flourish", src: "art/flourish.svg", alt: "" }),
      h("p", null, why),
    ),
    h("div", { class: "final" }, scoreTable(ctx, { order: ranking(ctx.play.view.state), decisive: reason })),
    h("div", { class: "afterwards" }, lesson ? afterLesson() : [ways, ctx.endActions()]),
    !lesson && diceTally(ctx),
  );
}
