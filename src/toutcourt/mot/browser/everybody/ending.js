// The winners, the final scores, and the words that the game taught.

/** @import {Met} from "#wire/mot" */
/** @import {Scene} from "./scene.js" */
import { asSentence } from "../../../client/lib/announce.js";
import { h } from "../../../client/lib/dom.js";
import { list, t } from "../../../client/lib/i18n.js";
import { artIcon, icon } from "../../../client/lib/icons.js";
import { seatToken } from "../../../client/lib/seats.js";
import { afterwards } from "../afterwards.js";
import { rankingSwitch } from "./leading.js";
import { marked, scrolling } from "./parts.js";
import { ranking, rankOf, shownScores } from "./ranking.js";

const MOST_NAMED = 3;
const MOST_BESIDE_THE_WORDS = 10;
const MOST_DEFINED = 5;

/** @param {Scene} scene */
export function winnersOf(scene) {
  const scores = shownScores(scene) ?? [];
  return [...scores.keys()].filter((seat) => scores[seat] > 0 && rankOf(scores, seat) === 1);
}

/** With the ranking hidden, the game is everybody's. @param {Scene} scene */
export function winnersText(scene) {
  const { view, seats } = scene;
  const winners = winnersOf(scene);
  if (!view.scores) return t("mot.all.end.together", { count: view.total });
  if (!winners.length) return t("mot.all.end.nobody");
  if (winners.length > MOST_NAMED) return t("mot.all.end.many", { count: winners.length });
  return t("mot.all.end.won", { names: list(winners.map((seat) => seats[seat].name)) });
}

/** @param {Scene} scene */
export function ending(scene) {
  const { view, context, seats, seat } = scene;
  const winners = winnersOf(scene);
  const crowned = winners.length === 1 ? seatToken(seats[winners[0]].colour) : h("span", null, icon("trophy"));
  const hasRoom = seat !== undefined || (view.scores?.length ?? 0) <= MOST_BESIDE_THE_WORDS;
  return h(
    "div",
    { class: ["all all-end", seat === undefined ? "all-board" : "all-hand"], key: "ending" },
    h(
      "header",
      { class: "all-crown" },
      h("div", { class: "mot-wreath" }, artIcon("laurel"), crowned),
      h(
        "div",
        null,
        h("h2", { tabindex: -1 }, winnersText(scene)),
        seat !== undefined && h("p", null, ownResult(scene, seat)),
      ),
    ),
    h(
      "div",
      { class: "all-main" },
      h("div", { class: "all-final", ...scrolling(t("mot.all.scores")) }, ranking(scene), hasRoom && wordsMet(scene)),
    ),
    !context.replay
      && h(
        "div",
        { class: "all-controls" },
        !view.scores && context.isHost && !context.tv && rankingSwitch(scene),
        afterwards(context),
        context.endActions({ ranked: Boolean(view.scores) }),
      ),
  );
}

/** The screen of scores, for a screen reader. @param {Scene} scene */
export function standingText(scene) {
  const { view, seats, seat } = scene;
  const leaders = winnersOf(scene).map((each) => seats[each].name);
  const names = leaders.length > MOST_NAMED ? t("mot.all.told.tied", { count: leaders.length }) : list(leaders);
  const points = t("mot.all.points", { count: Math.max(0, ...(shownScores(scene) ?? [])) });
  const ahead = leaders.length ? t("mot.all.told.ahead", { names, points }) : view.scores && t("mot.all.end.nobody");
  return [seat !== undefined && ownResult(scene, seat), ahead].flatMap((line) => line ? asSentence(line) : []).join(
    " ",
  );
}

/** @param {Scene} scene @param {number} seat */
export function ownResult(scene, seat) {
  const scores = shownScores(scene);
  const score = scene.view.scores?.[seat] ?? scene.context.private[seat]?.score;
  if (score === undefined) return "";
  const points = t("mot.all.points", { count: score });
  if (!scores || !winnersOf(scene).length) return points;
  const { team, name } = scene.seats[seat];
  const place = { points, rank: rankOf(scores, seat), of: scores.filter((each) => each >= 0).length };
  return t(team ? "mot.all.end.own_team" : "mot.all.end.own", { name, ...place });
}

/** @param {Scene} scene */
function wordsMet({ view, language, seat }) {
  const met = [...new Map(view.met.map((roll) => [roll.taught?.word, roll])).values()].filter(({ taught }) => taught);
  const isDefined = seat !== undefined || met.length <= MOST_DEFINED * (view.scores ? 1 : 2);
  const entry = (/** @type {Met} */ { taught, ...roll }) =>
    taught
    && h(
      "li",
      { lang: language },
      h("b", { translate: "no" }, marked(taught.word, { consonants: roll.consonants, doubles: view.doubles })),
      isDefined && [" ", h("span", null, taught.definitions[0])],
    );
  return met.length > 0 && h(
    "section",
    { class: ["all-met surface", { brief: !isDefined }] },
    h("h3", null, t("mot.all.met")),
    h("ul", { class: "plain-list" }, met.map(entry)),
  );
}
