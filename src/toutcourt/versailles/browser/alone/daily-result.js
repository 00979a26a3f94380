// The end of a daily Solo: its score, a share that shows no die and no move, and the review.

import { button, card } from "../../../client/lib/controls.js";
import { sayDate } from "../../../client/lib/dates.js";
import { h } from "../../../client/lib/dom.js";
import { language, t } from "../../../client/lib/i18n.js";
import { toast } from "../../../client/lib/toast.js";
import { today } from "../../../client/progress/journal.js";
import { reviewOf } from "../review.js";
import { paragraph, say } from "../words.js";
import { worthRetrying } from "./results.js";
import { seatsOf } from "./stage.js";

/** @import {Score, Shown} from "#wire/versailles" */

/** A round's mark, by the chance that its decisions gave away. @param {number | null} cost */
function mark(cost) {
  if (cost === null) return "⬛";
  return cost < 0.02 ? "🟩" : cost < 0.1 ? "🟨" : "🟥";
}

/** @param {string} date @param {Shown} shown @param {Score} score */
export function dailyResult(date, shown, score) {
  const { points, most, decisions, won, given_away, by_round, winnable, review } = score;
  const { state, target } = shown.view;
  const sum = state.sheets[0].titles + state.sheets[0].charges;
  const text = say("daily.share", { date, points, most, marks: by_round.map(mark).join("") + (won ? " 👑" : "") });
  const lost = (100 * given_away).toLocaleString(language(), { maximumFractionDigits: 1 });
  const ref = (/** @type {HTMLElement} */ heading) => heading.focus({ preventScroll: true });
  /** @param {string} name @param {number} earned @param {string} why */
  const part = (name, earned, why) => [
    h("p", { class: "rated" }, h("span", null, say(`daily.${name}`)), h("b", null, `+${earned}`)),
    h("p", { class: "soft" }, why),
  ];
  const result = [
    say(`end.${state.ending?.reason}`, { sum, target }),
    say(winnable ? "daily.winnable" : "daily.cruel"),
  ];
  return [
    h("p", { class: "soft centred" }, sayDate(date)),
    h("h2", { class: "score-of-the-day", tabindex: -1, ref }, say("daily.score", { points, most })),
    h("p", { class: "aim" }, say(won ? "end.solo_won" : "end.solo_lost")),
    h(
      "div",
      { class: "card earned" },
      part(
        "decisions",
        decisions,
        say("daily.given_away", { points: lost, count: Math.round(1000 * given_away) / 10 }),
      ),
      part("result", points - decisions, paragraph(result)),
    ),
    h(
      "div",
      { class: "card stack" },
      h("p", { class: "shared", id: "shared", translate: "no" }, text),
      h("p", { class: "soft" }, say("daily.marks")),
      h(
        "div",
        { class: "button-row" },
        button("copy", say("daily.copy"), { class: "primary", onclick: copy }),
        "share" in navigator
          && button("share", say("daily.send"), { onclick: () => navigator.share({ text }).catch(() => {}) }),
      ),
    ),
    card(
      "review",
      say("review.title"),
      h("div", { class: "versailles review stack" }, reviewOf(review, seatsOf(shown), 0)),
      worthRetrying(review).length > 0 && h("p", { class: "soft" }, say("daily.come_back")),
      button("target", t("page.puzzles"), { href: "#/versailles/puzzles" }),
    ),
    date === today() && h("p", { class: "soft centred" }, say("daily.tomorrow")),
  ];
}

/** The clipboard API needs HTTPS. Copying a selection does not, and can be done by hand if it fails. */
function copy() {
  getSelection()?.selectAllChildren(/** @type {Node} */ (document.getElementById("shared")));
  toast(say(document.execCommand("copy") ? "daily.copied" : "daily.copy_by_hand"));
}
