// The shell's types, narrowed to the word game.

/** @import * as Wire from "#wire/mot" */
/** @import * as Shell from "../../client/lib/types.js" */
/** @typedef {Shell.Context<Wire.MotView, Wire.GameAction, Wire.GameSettings>} Context */
/** @typedef {Shell.Screen<Wire.GameNews, Wire.GameStep>} Screen */
/** @typedef {Shell.Child} Child */
/** @typedef {ReturnType<typeof import("./review.js").createReview>} Review */
/** @typedef {Wire.State["roles"][number]} Role */
/** @typedef {{consonants: string, vowel?: string | null, role?: Role, doubles?: string}} Need */

export {};
