// Pig, as the shell loads it: see `Game` in client/lib/game.js.

import { announce } from "../../client/lib/announce.js";
import { button } from "../../client/lib/controls.js";
import { h } from "../../client/lib/dom.js";
import { t } from "../../client/lib/i18n.js";
import { seatBadge } from "../../client/lib/seats.js";
import { play } from "../../client/lib/sound.js";

/** @typedef {{target: number, scores: number[], turn: number, at_stake: number, face: number}} View */
/** @typedef {import("../../client/lib/types.js").Context<View>} Context */

// By face, the pips of a three-by-three grid.
const PIPS = [[], [4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @returns {import("../../client/lib/game.js").Field[]} */
export function settingsFields() {
  return [{ key: "target", kind: "number", label: t("pig.target"), min: 10, max: 200, step: 10, prominent: true }];
}

/** @param {Context} context @returns {import("../../client/lib/types.js").Screen} */
export function createScreen(context) {
  let latest = "";

  /** @param {any} item */
  function describe({ type, seat, face, points }) {
    if (type !== "threw" && type !== "banked") return null;
    return t(face === 1 ? "pig.lost" : `pig.${type}`, { name: context.room.seats[seat].name, face, points });
  }

  return {
    describe,
    wantsMe: () => myTurn(context),
    destroy() {},
    onNews(news, { catchingUp }) {
      latest = news.map(describe).filter(Boolean).at(-1) ?? "";
      if (!latest || catchingUp) return;
      announce(latest);
      play(context.play.view.face ? "dice" : "coin");
    },
    render: () => h("div", { class: "pig" }, scores(context), middle(context, latest), controls(context)),
  };
}

/** @param {Context} context */
function myTurn({ play, mine }) {
  return !play.outcome && mine.includes(play.view.turn);
}

/** @param {Context} context */
function scores({ room, play: { view, outcome } }) {
  const rows = view.scores.map((score, index) => {
    const seat = room.seats[index];
    const playing = index === (outcome?.winners[0] ?? view.turn);
    const bar = h("div", { class: "pig-bar", vars: { "--done": `${100 * score / view.target}%` } });
    return h("li", { class: { playing } }, seatBadge(seat), h("b", null, score), bar);
  });
  const goal = h("p", { class: "soft" }, t("pig.goal", { target: view.target }));
  return h("section", { class: "pig-scores" }, goal, h("ul", { class: "plain-list" }, rows));
}

/** @param {Context} context @param {string} latest */
function middle({ room, play: { view, outcome, turn } }, latest) {
  const { name } = room.seats[outcome?.winners[0] ?? view.turn];
  const pips = PIPS[view.face].map((spot) =>
    h("circle", { cx: 1 + (spot % 3), cy: 1 + Math.floor(spot / 3), r: 0.36 })
  );
  // A new key makes a new element, so that each throw tumbles.
  const die = h(
    "svg",
    { key: turn, class: `pig-die face-${view.face}`, viewBox: "0 0 4 4", "aria-hidden": "true" },
    pips,
  );
  return h(
    "section",
    { class: "pig-middle" },
    view.face ? die : h("img", { src: "art/cover-pig.svg", alt: "" }),
    h("h2", null, t(outcome ? "pig.wins" : "pig.turn", { name, points: view.at_stake })),
    h("p", { class: "soft" }, latest),
  );
}

/** @param {Context} context */
function controls(context) {
  const { view, outcome } = context.play;
  if (outcome) return context.endActions();
  /** @param {string} type @param {boolean} allowed */
  const move = (type, allowed) => ({
    "aria-disabled": !allowed,
    onclick: () => allowed && context.act(view.turn, { type }),
  });
  return context.mine.length > 0 && h(
    "div",
    { class: "button-row" },
    button("dice", t("pig.throw"), { class: "primary large", ...move("throw", myTurn(context)) }),
    button("check", t("pig.bank"), { class: "large", ...move("bank", myTurn(context) && view.at_stake > 0) }),
  );
}
