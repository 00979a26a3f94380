// What a finished Solo game leaves in the journal: a rung of the ladder, and mistakes to try again.

import { get } from "../../../client/lib/api.js";
import { keep } from "../../../client/progress/journal.js";
import { SOLO_ODDS } from "../lobby.js";

/** @import {Review} from "#wire/versailles" */
/** @import {Context} from "../types.js" */

const WORTH_RETRYING = 0.02;

/** @param {Review} review */
export function worthRetrying({ seats }) {
  return seats[0].costliest.filter(({ puzzle, cost }) => puzzle && cost >= WORTH_RETRYING);
}

/** @param {Review} review */
export function keepMistakes(review) {
  for (const { puzzle, cost } of worthRetrying(review)) keep({ id: puzzle, game: "versailles", kind: "missed", cost });
}

/** @param {Context} ctx */
export async function keepSolo({ room, play }) {
  const { state, target = 0 } = play.view;
  const { rounds, land_price, king_may_give_one } = state.options;
  // Only these games have known odds and an exact review.
  if (!SOLO_ODDS[Number(target)]?.[rounds - 1] || land_price !== 2 || !king_may_give_one) return;
  if (state.ending?.winners.length)
    keep({ id: `${target}-${rounds}`, game: "versailles", kind: "challenge", target, rounds });
  keepMistakes(await get(`api/tables/${room.code}/review?game=${room.number}`));
}
