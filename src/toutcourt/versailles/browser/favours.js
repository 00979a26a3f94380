// Choosing a favour: each with its price, or the reason why it cannot be taken.

import { h } from "../../client/lib/dom.js";
import { icon } from "../../client/lib/icons.js";
import { seatToken } from "../../client/lib/seats.js";
import { isMyMove, labels } from "./court.js";
import { captioned, giftSign, priceSign, scoreIcon } from "./pieces.js";
import { giftName, paragraph, say } from "./words.js";

/** @import {Choice} from "./choice.js" */
/** @import {Command, Panel} from "./dock.js" */
/** @import {GameAction, Offer, Sheet} from "#wire/versailles" */
/** @import {Child, Context} from "./types.js" */

/** @type {GameAction} */
const BUY = { type: "buy_land" };
/** @type {GameAction} */
const DECLINE = { type: "favour", take: "nothing" };

/** @typedef {{id: string, sign: Child, name: string, terms: Child, words: string, barred?: boolean, move?: GameAction, pick: () => void}} Tile */

/** @param {number} target @returns {GameAction} */
function disgraceOf(target) {
  return { type: "favour", take: "disgrace", target };
}

/** @param {Offer} offer @returns {GameAction} */
function moveFor({ take, smaller }) {
  return { type: "favour", take, amount: smaller ? 1 : undefined };
}

/** @param {Offer} offer */
function termsInWords({ obstacle, price }) {
  return say(`offer.${obstacle ?? (price ? "price" : "free")}`, { price });
}

/** @param {Offer} offer */
function termsInSigns(offer) {
  if (offer.obstacle === "cannot_pay") return [`${say("offer.needs")} `, priceSign(offer.price)];
  return offer.obstacle || !offer.price ? termsInWords(offer) : [`${say("offer.costs")} `, priceSign(offer.price)];
}

/** What an offer would do, and how its price comes about. @param {Offer} offer @param {Sheet} sheet @param {boolean} sale */
function reasoning(offer, sheet, sale) {
  const { take, reaches, price, obstacle } = offer;
  if (obstacle && obstacle !== "cannot_pay") return `${termsInWords(offer)}.`;
  const held = take === "titles" ? sheet.lands : sheet.titles;
  return paragraph([
    !obstacle && say("why.reaches", { score: say(`score.${take}`), before: sheet[take], after: reaches }),
    price > 0 && say(sale ? "why.land" : `why.${take}`, { reaches, held, price, fortune: sheet.fortune }),
  ]);
}

/** @param {Context} ctx @param {Choice} choice @returns {Tile[]} */
function giftTiles(ctx, choice) {
  const { offers = [], victims } = ctx.play.view;
  const tiles = offers.map((offer) => ({
    id: `${offer.take}_${offer.amount}`,
    sign: giftSign(offer),
    name: say(`score.${offer.take}`),
    terms: termsInSigns(offer),
    words: `${giftName(offer)}. ${termsInWords(offer)}`,
    barred: Boolean(offer.obstacle),
    move: moveFor(offer),
    pick: () => choice.set({ move: moveFor(offer) }),
  }));
  if (!victims) return tiles;
  const move = victims.length === 1 ? disgraceOf(victims[0]) : null;
  const disgrace = {
    id: "disgrace",
    sign: giftSign({ take: "disgrace", amount: -1 }),
    name: say("do.disgrace"),
    terms: say("offer.rival"),
    words: say("disgrace"),
    pick: () => choice.set({ pickingVictim: true, move }),
  };
  return [...tiles, disgrace];
}

/** @param {Context} ctx @param {Choice} choice @returns {Tile[]} */
function victimTiles(ctx, choice) {
  const { victims = [], state } = ctx.play.view;
  return victims.map((target) => {
    const before = state.sheets[target].influence;
    const move = disgraceOf(target);
    return {
      id: `victim_${target}`,
      sign: seatToken(ctx.room.seats[target].colour),
      name: labels(ctx)[target],
      terms: [scoreIcon("influence"), `${before}→${before - 1}`],
      words: victimsFate(ctx, target),
      move,
      pick: () => choice.set({ move }),
    };
  });
}

/** @param {Context} ctx @param {number} target */
function victimsFate(ctx, target) {
  const before = ctx.play.view.state.sheets[target].influence;
  return say(before > 1 ? "why.disgrace" : "why.fatal", {
    name: ctx.room.seats[target].name,
    before,
    after: before - 1,
  });
}

/** @param {Context} ctx @param {Choice} choice @param {Tile[]} tiles */
function tileRow(ctx, choice, tiles) {
  const mine = isMyMove(ctx);
  const row = tiles.map(({ id, sign, name, terms, words, barred, move, pick }) => {
    const pressed = Boolean(move && choice.is(move));
    const taught = move && !pressed && choice.isTaught(move);
    const face = [
      h("span", { class: "sign" }, barred && icon("lock"), sign),
      h("bdi", { class: "offer-name" }, name),
      h("span", { class: "terms" }, terms),
    ];
    const props = { key: id, class: ["offer surface", { barred, taught }], "data-take": id };
    return h(
      mine ? "button" : "p",
      mine ? { ...props, "aria-pressed": pressed, onclick: pick } : props,
      captioned(face, words),
    );
  });
  return h("div", { class: "offers", "data-count": tiles.length }, row);
}

/** The caption and the main button, for what has been picked. @param {Context} ctx @param {Choice} choice */
function picked(ctx, choice) {
  const { state, offers = [], land_sale, impasse } = ctx.play.view;
  const { move } = choice;
  if (!move) return { caption: "", label: say(choice.pickingVictim ? "do.disgrace_it" : "do.take"), possible: false };
  if (choice.is(DECLINE))
    return { caption: impasse ? "" : say("why.decline"), label: say("do.take_nothing"), possible: true };
  if (move.type === "favour" && move.target != null)
    return { caption: victimsFate(ctx, move.target), label: say("do.disgrace_it"), possible: true };
  const sale = choice.is(BUY);
  const offer = /** @type {Offer} */ (sale ? land_sale : offers.find((each) => choice.is(moveFor(each))));
  const caption = reasoning(offer, state.sheets[state.turn], sale);
  return { caption, label: say(sale ? "do.buy" : "do.take"), possible: !offer.obstacle };
}

/** @param {Context} ctx @param {Choice} choice @returns {Command[]} */
function otherOptions(ctx, choice) {
  if (choice.pickingVictim)
    return [{ id: "back", label: say("do.back"), run: () => choice.set({ pickingVictim: false, move: null }) }];
  const sale = /** @type {Offer} */ (ctx.play.view.land_sale);
  const buy = {
    id: "buy_land",
    label: [
      h("span", null, sale.obstacle && icon("lock"), say("do.buy")),
      " ",
      h("small", null, priceSign(sale.price), "→", scoreIcon("lands")),
    ],
    name: [say("do.buy_at", { price: sale.price }), sale.obstacle && termsInWords(sale)].filter(Boolean).join(". "),
    pressed: choice.is(BUY),
    run: () => choice.set({ move: BUY }),
  };
  const decline = {
    id: "decline",
    label: say("do.decline"),
    pressed: choice.is(DECLINE),
    run: () => choice.set({ move: DECLINE }),
  };
  return sale.obstacle === "no_sale" ? [decline] : [buy, decline];
}

/** @param {Context} ctx @param {Choice} choice @returns {Panel} */
export function favourPanel(ctx, choice) {
  const { state, lesson, impasse } = ctx.play.view;
  const { move } = choice;
  const tiles = (choice.pickingVictim ? victimTiles : giftTiles)(ctx, choice);
  const { caption, label, possible } = picked(ctx, choice);
  const allowed = move && possible && (!lesson || choice.isTaught(move));
  const values = {
    name: ctx.room.seats[state.turn].name,
    character: say(`the.${state.character}`),
    price: impasse?.price,
  };
  const outcome = impasse?.cause ?? "won";
  return {
    caption: caption || (choice.pickingVictim ? say("why.victim") : say(`why.${outcome}`, values)),
    forWatchers: say(`news.${outcome}`, values),
    middle: tileRow(ctx, choice, tiles),
    commands: otherOptions(ctx, choice),
    primary: { id: "take", label, run: allowed && (() => choice.send(move)), taught: Boolean(lesson && allowed) },
    keys: Object.fromEntries(tiles.map(({ pick }, index) => [index + 1, pick])),
  };
}
