//# allFunctionsCalledOnLoad
// Everything that happens at court, in sentences: for the caption, the log and screen readers.

import { isolate, language, list, t } from "../../client/lib/i18n.js";
import { GIFTS } from "./court.js";

/** @import {Gift} from "./court.js" */
/** @import {Favour, GameNews, Standing} from "#wire/versailles" */
/** @import {Faces, Move, Seat} from "./types.js" */

const CERTAIN = 1e-12; // as near as rounding lets a chance come to 0 or 1
const FINEST = 0.001;

/** @param {string} key @param {Record<string, unknown>} [values] */
export function say(key, values) {
  return t(`versailles.${key}`, values);
}

/** @param {(string | null | false | undefined)[]} sentences */
export function paragraph(sentences) {
  return sentences.filter(Boolean).join(" ");
}

/** Never 0% or 100% unless it is certain. @param {number} chance @param {number} [digits] */
export function percent(chance, digits = 0) {
  const doubt = Math.min(chance, 1 - chance);
  const shown = doubt > CERTAIN ? Math.min(1 - FINEST, Math.max(FINEST, chance)) : Math.round(chance);
  return shown.toLocaleString(language(), { style: "percent", maximumFractionDigits: doubt < 0.01 ? 1 : digits });
}

/** A percentage that says so if it is an estimate or a bound. @param {number} chance @param {boolean} exact @param {number} [digits] */
export function odds(chance, exact, digits) {
  const doubt = Math.min(chance, 1 - chance);
  const bound = doubt > CERTAIN && doubt < FINEST && (chance < 0.5 ? "<" : ">");
  const sign = exact ? bound : "≈";
  return sign ? `${sign}\u00a0${percent(chance, digits)}` : percent(chance, digits);
}

/** @param {{name: string}[]} seats @param {number} colour */
export function colourName(seats, colour) {
  return seats[colour]?.name ?? say("white");
}

/** @param {Seat[]} seats @param {number | null | undefined} seat */
function nameOf(seats, seat) {
  return seats[seat ?? -1]?.name;
}

/** @param {Seat[]} seats @param {number[]} colours */
function colourNames(seats, colours) {
  return list(colours.map((colour) => colourName(seats, colour)));
}

/** @param {Gift} gift */
export function giftName({ take, amount }) {
  return take === "disgrace" ? say("disgrace") : say("gift", { score: say(`score.${take}`), amount });
}

/** @param {number} face */
export function favoursOf(face) {
  const [first, second] = GIFTS[face].map(giftName);
  return say("either", { first, second });
}

/** @param {Faces} faces */
export function diceNames(faces) {
  // With commas alone, "4, 5" would read as a decimal in French.
  const named = (
    /** @type {"own" | "white"} */ kind,
  ) => (faces[kind]?.length ? say(`dice.${kind}`, { faces: list(faces[kind].map(String).sort()) }) : "");
  const [own, white] = [named("own"), named("white")];
  return own && white ? say("dice.both", { own, white }) : own || white;
}

/** What a favour event asks for. @param {Favour} favour @param {number} face @returns {Gift | null} */
export function giftTaken({ take, amount }, face) {
  if (take === "nothing") return null;
  return { take, amount: amount ?? GIFTS[face]?.find((gift) => gift.take === take)?.amount ?? 1 };
}

/** A move as advice names it. @param {Seat[]} seats @param {Move} move @param {number} character */
export function moveName(seats, move, character) {
  if (move.type === "place") return say("move.place", { character: say(`the.${move.face}`) });
  if (move.type === "reroll") return say("move.reroll", { dice: diceNames(move) });
  if (move.type === "buy_land") return say("move.buy_land");
  if (move.take === "disgrace") return say("move.disgrace", { name: nameOf(seats, move.target) });
  const gift = giftTaken(move, character);
  return gift ? say("move.favour", { gift: giftName(gift) }) : say("move.nothing");
}

/** What a placement would do. @param {Seat[]} seats @param {number} seat
 * @param {Standing} before @param {Standing} after */
export function forecast(seats, seat, before, { leader, cancelled = [] }) {
  const names = colourNames(seats, cancelled);
  const lead = () => {
    if (leader == null) return say("would.nobody");
    if (leader === seat) return say(before.leader === seat ? "would.keep" : "would.lead");
    return leader < seats.length ? say("would.rival", { name: seats[leader].name }) : say("would.white");
  };
  return paragraph([lead(), names && say("would.cancel", { names })]);
}

/** Who leads after a placement. @param {Seat[]} seats @param {Standing} standing */
export function whoLeads(seats, { leader }) {
  if (leader == null) return say("news.leads.nobody");
  return leader < seats.length ? say("news.leads", { name: seats[leader].name }) : say("news.leads.white");
}

/** One item of news, or null if another item tells it.
 * @param {Seat[]} seats @param {GameNews} item @param {number} [thrower]  A throw names no seat. */
export function describe(seats, item, thrower) {
  const who = (/** @type {{seat: number | null}} */ { seat }) => ({ name: nameOf(seats, seat) });
  const where = (/** @type {{seat: number | null, face: number | null}} */ { seat, face }) => ({
    name: nameOf(seats, seat),
    character: face && say(`the.${face}`),
  });
  switch (item.type) {
    case "rolled_off":
      return say("news.rolled_off", {
        dice: seats.map((seat, index) => `${isolate(seat.name)} ${item.faces[index]}`).join(", "),
      });
    case "first_player":
      return item.seat === null ? say("news.first.again") : say("news.first", who(item));
    case "round_started":
      return say("news.round", { round: item.round });
    case "rolled": {
      const name = nameOf(seats, thrower);
      return say(name ? "news.rolled.named" : "news.rolled", { name, dice: diceNames(item) });
    }
    case "reroll":
      return say("news.reroll", { ...who(item), count: item.own.length + item.white.length });
    case "placed": {
      const { own, white } = item;
      const kind = own && white ? ".both" : white ? ".white" : "";
      return say(`news.placed${kind}`, { ...where(item), own, count: white || own });
    }
    case "audience": {
      const names = colourNames(seats, item.cancelled);
      const struck = names && item.result !== "cancelled" && say("news.struck", { names });
      return paragraph([struck, say(`news.${item.result}`, { ...where({ ...item, seat: item.leader }), names })]);
    }
    case "no_favour": {
      const key = item.cause === "declined" ? "news.declined" : `news.no_favour.${item.cause}`;
      return say(key, { ...where(item), price: item.price });
    }
    case "score_changed": {
      const { before, after, cause } = item;
      const values = { ...where(item), before, after, price: before - after, score: say(`score.${item.score}`) };
      return cause === "reroll" ? null : say(`news.${cause}`, values);
    }
    case "went_out":
      return say("news.went_out", who(item));
    case "ended":
      return endTitle(seats, item.winners);
    default:
      return null;
  }
}

/** A move without the facts that would tell it, as when it is undone. @param {Seat[]} seats @param {GameNews} step */
export function describeAlone(seats, step) {
  if (step.type !== "place" && step.type !== "buy_land" && step.type !== "favour") return describe(seats, step);
  const name = nameOf(seats, step.seat);
  if (step.type === "place") return say("step.place", { name, character: say(`the.${step.face}`) });
  if (step.type === "buy_land") return say("step.buy_land", { name });
  if (step.take === "nothing") return say("step.nothing", { name });
  if (step.take === "disgrace") return say("step.disgrace", { name, rival: nameOf(seats, step.target) });
  return say("step.favour", { name, score: say(`score.${step.take}`) });
}

/** @param {Seat[]} seats @param {number[]} winners */
export function endTitle(seats, winners) {
  if (seats.length === 1) return say(winners.length ? "end.solo_won" : "end.solo_lost");
  return winners.length ? say("end.wins", { name: seats[winners[0]].name }) : say("end.everybody_loses");
}
