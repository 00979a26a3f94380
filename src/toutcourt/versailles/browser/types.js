// The shell's types, narrowed to Versailles.

/** @import * as Wire from "#wire/versailles" */
/** @import * as Shell from "../../client/lib/types.js" */
/** @typedef {{unaided?: boolean, onEnd?: () => void}} Alone  Given where there is no table: see alone/stage.js. */
/** @typedef {Shell.Context<Wire.GameView, Wire.GameAction, Wire.GameSettings> & Alone} Context */
/** @typedef {Shell.Screen<Wire.GameNews, Wire.GameStep>} Screen */
/** @typedef {Shell.Child} Child */
/** @typedef {Shell.Seat} Seat */
/** @typedef {keyof Wire.Sheet} Score */
/** @typedef {Pick<Wire.Rolled, "own" | "white">} Faces */
/** @typedef {Wire.RatedMove["move"]} Move  A decision, as the record holds it. */
/** @typedef {Pick<Wire.Advice, "chances" | "exact">} Outlook */

export {};
