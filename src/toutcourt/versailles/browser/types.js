// The shapes that the server sends: versailles/view.py and versailles/review.py.

/** @typedef {"influence" | "fortune" | "lands" | "titles" | "charges" | "rerolls"} Score */
/** @typedef {Record<Score, number>} Sheet */
/** @typedef {{own: number, white: number}} Hand */
/** @typedef {{own: number[], white: number[]}} Faces */
/** @typedef {import("../../client/lib/types.js").Message} Message */
/** @typedef {import("../../client/lib/types.js").Seat} Seat */
/** @typedef {import("../../client/lib/types.js").Child} Child */

/**
 * Here a colour is a seat's number, and white is one past the last seat.
 * @typedef {{leader?: number | null, cancelled?: number[]}} Standing
 */

/**
 * @typedef {object} State
 * @property {{rounds: number, land_price: number, vengeance: boolean}} options
 * @property {Sheet[]} sheets
 * @property {Hand[]} hands
 * @property {number[][]} board  By character, then by colour.
 * @property {"roll_off" | "throw" | "place" | "favour" | "over"} phase
 * @property {number} round
 * @property {number} turn
 * @property {number[]} own
 * @property {number[]} white
 * @property {number} character
 * @property {{winners: number[], reason: string} | null} ending
 */

/**
 * @typedef {object} Offer
 * @property {Score} take
 * @property {number} amount
 * @property {number} reaches
 * @property {number} price
 * @property {"at_maximum" | "cannot_pay" | "no_sale" | null} obstacle
 * @property {boolean} smaller
 */

/**
 * @typedef {object} View
 * @property {State} state
 * @property {Standing[]} standings
 * @property {[number, number][]} steps
 * @property {number} [deadline]
 * @property {{tip: string, event: Message}} [lesson]
 * @property {number} [target]
 * @property {Record<number, Standing>} [previews]
 * @property {boolean} [may_reroll]
 * @property {Offer[]} [offers]
 * @property {Offer} [land_sale]
 * @property {number[]} [victims]
 * @property {{cause: "cannot_pay" | "at_maximum", price: number}} [impasse]
 * @property {number[][]} [rolled]
 */

/** @typedef {import("../../client/lib/types.js").Context<View>} Context */

/**
 * @typedef {object} Mistake
 * @property {number} event
 * @property {number} round
 * @property {number[]} own
 * @property {number[]} white
 * @property {number} character
 * @property {Message} played
 * @property {Message} better
 * @property {number} played_chance
 * @property {number} better_chance
 * @property {number} cost
 */

/** @typedef {{chances: number[], exact: boolean}} Outlook  The chances are by seat. */
/** @typedef {{round: number, cause: string, seat: number | null, chances: number[]}} Point */
/** @typedef {Record<"start" | "luck" | "mistakes" | "rivals" | "end", number> & {costliest: Mistake[]}} SeatReview */
/** @typedef {{exact: boolean, over: boolean, points: Point[], seats: SeatReview[]}} Review */

export {};
