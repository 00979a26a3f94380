// The daily Solo: the same dice for everybody, with no hint and no way back.

import { post } from "../../../client/lib/api.js";
import { button, card, lineForm } from "../../../client/lib/controls.js";
import { sayDate } from "../../../client/lib/dates.js";
import { h } from "../../../client/lib/dom.js";
import { t } from "../../../client/lib/i18n.js";
import { isDate } from "../../../client/progress/days.js";
import { opened, today } from "../../../client/progress/journal.js";
import { KING } from "../court.js";
import { portrait } from "../pieces.js";
import { say } from "../words.js";
import { dailyResult } from "./daily-result.js";
import { keepResult, latestDates, playedOn, resultOn, storePlayed } from "./days.js";
import { column, Loader, pinAddress, row } from "./parts.js";
import { keepMistakes } from "./results.js";
import { createStage } from "./stage.js";

/** @import {Score, Shown} from "#wire/versailles" */
/** @import {Page, PageContext} from "../../../client/lib/types.js" */

const DAYS_LISTED = 7;

/** @param {string} date */
const addressOf = (date) => `#/versailles/daily?date=${date}`;

/** @param {PageContext} context @returns {Page} */
export function dailyPage({ params, navigate, redraw }) {
  const loader = new Loader();
  const leaving = new AbortController();
  let pinned = params.get("date");
  /** Until a game is begun, midnight changes it. */
  const date = () => pinned ?? today();
  const problem = () => (!isDate(date()) ? t("error.not_a_day") : date() > today() && !isBegun() && say("daily.early"));
  const isBegun = () => playedOn(date()) !== undefined;
  /** @type {Shown | undefined} */
  let shown;
  /** @type {ReturnType<typeof createStage> | undefined} */
  let stage;
  /** @type {Score | undefined} */
  let score;

  /** Show the game as it is stored. */
  function resume() {
    // So that a reload after midnight finds the same game.
    pinned = date();
    pinAddress(addressOf(pinned));
    leaveStage();
    loader.load(() => post("api/solo/daily", { date: date(), played: playedOn(date()) ?? "" }), (found) => {
      shown = found;
      if (found.view.state.ending) judge(found);
      else stage = createStage(found, move, leaveStage);
    });
  }

  /** Another tab may have played on. Then its moves stand, and this one catches up. */
  const isBehind = () => Boolean(stage) && (playedOn(date()) ?? "") !== shown?.played;

  /** @param {object} move */
  async function move(move) {
    /** @type {Shown} */
    const next = await post("api/solo/daily", { date: date(), played: shown?.played, move });
    if (leaving.signal.aborted || !stage) return;
    if (isBehind()) return resume();
    shown = next;
    storePlayed(date(), next.played);
    if (next.view.state.ending) judge(next);
    stage.show(next);
  }

  /** The result is kept even if the player leaves meanwhile. @param {Shown} ended */
  function judge({ played }) {
    const day = date();
    loader.load(async () => {
      const found = await post("api/solo/score", { date: day, played });
      keepResult(day, played, found);
      keepMistakes(found.review);
      return found;
    }, (found) => (score = found));
  }

  function leaveStage() {
    stage?.destroy();
    stage = undefined;
    redraw();
  }

  function refresh() {
    if (isBehind() || (!shown && !loader.busy && !problem() && isBegun())) resume();
    else redraw();
  }

  const introduction = () => [
    h("p", { class: "host" }, portrait(KING)),
    h("h2", { class: "centred" }, sayDate(date())),
    h("p", { class: "aim" }, say("daily.aim")),
    h("p", { class: "soft centred" }, say("daily.scoring")),
    button("play", say("daily.start"), { class: "primary large", onclick: resume }),
  ];

  function content() {
    if (problem()) return h("p", { class: "problem", role: "alert" }, problem());
    if (shown && score) return dailyResult(date(), shown, score);
    return loader.render(shown?.view.state.ending ? say("review.wait") : undefined) || introduction();
  }

  addEventListener("storage", refresh, { signal: leaving.signal });
  document.addEventListener("visibilitychange", refresh, { signal: leaving.signal });
  loader.load(() => opened, () => !problem() && isBegun() && resume());
  const heading = () => [h("b", null, t("page.daily")), h("small", null, sayDate(date()))];
  return {
    screen: () => stage?.render("#/versailles", heading()),
    render: () => column(content(), !loader.busy && otherDays(date(), navigate)),
    destroy() {
      leaving.abort();
      loader.cancel();
      stage?.destroy();
    },
  };
}

/** @param {string} shown @param {PageContext["navigate"]} navigate */
function otherDays(shown, navigate) {
  const rows = latestDates(DAYS_LISTED).filter((date) => date !== shown).map((date) => {
    const result = resultOn(date);
    const label = date === today()
      ? say("daily.today")
      : sayDate(date, { weekday: "long", month: "long", day: "numeric" });
    const hint = !result && playedOn(date) ? say("daily.unfinished") : undefined;
    const props = { key: date, href: addressOf(date), class: { won: result } };
    return row(Number(date.slice(-2)), { label, hint }, result && `${result.points}/${result.most}`, props);
  });
  const field = { type: "date", max: today(), required: true, "aria-label": say("daily.older") };
  return card(
    "days",
    say("daily.others"),
    h("ol", { class: "rows plain-list" }, rows),
    lineForm(field, button(null, say("daily.open"), {}), ({ value }) => navigate(addressOf(value))),
  );
}
