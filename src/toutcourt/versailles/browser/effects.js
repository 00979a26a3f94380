//# allFunctionsCalledOnLoad
// Motion and sound for the news. Only transforms and opacity move, and nothing waits for them.
// Places are measured before the redraw: measuring after it would force a layout into the same task.

import { h } from "../../client/lib/dom.js";
import { fly, reducedMotion } from "../../client/lib/motion.js";
import { afterRedraw } from "../../client/lib/redraw.js";
import { play } from "../../client/lib/sound.js";
import { placesOf } from "./court.js";
import { die, giftSign } from "./pieces.js";

/** @import {GameNews, Placed, ScoreChanged} from "#wire/versailles" */
/** @import {Context} from "./types.js" */

const TRAVEL_MS = 480;
const TUMBLE_MS = 520;

/** @param {string} selector */
function all(selector) {
  return [...document.querySelectorAll(`.court ${selector}`)];
}

/** Where those that show are. @param {string} selector */
function places(selector) {
  return all(selector).map((element) => element.getBoundingClientRect()).filter(({ width }) => width);
}

/** @param {Element[]} dice */
function tumble(dice) {
  if (reducedMotion()) return;
  for (const [index, element] of dice.entries()) {
    const spin = (index % 2 ? -1 : 1) * (300 + Math.random() * 200);
    const from = (Math.random() - 0.5) * 3;
    const transform = [
      `translate(${from}em, -1.3em) rotate(${spin}deg) scale(0.5)`,
      `translate(${from / 3}em, 0.08em) rotate(${spin / 4}deg) scale(1.05)`,
      `translate(${from / 9}em, -0.22em) rotate(${spin / 16}deg) scale(1)`,
      "none",
    ];
    // They land together, since each landing repaints the page.
    const delay = index * 20;
    element.animate(
      { transform, opacity: [0, 1, 1, 1] },
      { duration: TUMBLE_MS - delay, delay, easing: "ease-out", fill: "backwards" },
    );
  }
}

/** @param {Context} ctx @param {Placed} placed */
function travel(ctx, { seat, face, own }) {
  const [tray] = places(`.character[data-face="${face}"] .tray`);
  for (const [index, from] of places(`.hand .d6[data-face="${face}"]`).entries()) {
    const piece = die(face, index < own ? ctx.room.seats[seat].colour : null);
    const holder = h("span", { class: "versailles in-flight", vars: { "--size": `${from.width}px` } }, piece);
    fly(from, tray, holder, { duration: TRAVEL_MS, delay: index * 40, scale: 0.5 });
  }
}

/** A gain flies from whoever gave it, and any change makes its score swell. @param {ScoreChanged} change */
function score({ seat, score, before, after, face, cause }) {
  const cell = `[data-seat="${seat}"] [data-score="${score}"]`;
  const given = cause === "favour" || cause === "disgrace";
  const [holder] = places(cell);
  const [giver] = places(given ? `.character[data-face="${face}"] .frame` : ".middle");
  const [from, to] = given || cause === "purchase" ? [giver, holder] : [holder, giver];
  const sign = h("span", { class: "versailles in-flight coin" }, giftSign({ take: score, amount: after - before }));
  fly(from, to, sign, { duration: TRAVEL_MS + 120 });
  if (reducedMotion()) return;
  for (const figure of all(`${cell} .figure`)) {
    figure.animate({ transform: ["none", "scale(1.8)", "none"] }, { duration: 400, delay: given ? TRAVEL_MS : 0 });
  }
}

/** @param {Context} ctx @param {GameNews[]} news */
export function animate(ctx, news) {
  for (const item of news) {
    if (item.type === "rolled_off") {
      play("dice");
      afterRedraw(() => tumble(all(".roll-off .d6")));
    } else if (item.type === "rolled") {
      play("dice");
      const fresh = placesOf(ctx.play.view.state, item);
      if (ctx.mode !== "referee")
        afterRedraw(() => tumble(all(".hand .d6").filter((_, place) => fresh.includes(place))));
    } else if (item.type === "placed") {
      play("place");
      travel(ctx, item);
    } else if (item.type === "score_changed") {
      if (item.cause !== "reroll") play({ price: "coin", disgrace: "bad" }[String(item.cause)] ?? "good");
      score(item);
    }
  }
}
