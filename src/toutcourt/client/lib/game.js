// What a game gives the shell. Its screen's side of the contract is in types.js.

/** @import {Child, Context, Page, PageContext, Request, Room, Screen} from "./types.js" */

/**
 * One setting in the lobby. Its texts are already translated.
 * @typedef {object} Field
 * @property {string} key
 * @property {string} kind  "toggle", "choice", "number", or a kind of the game's own, which `custom` draws.
 * @property {string} label
 * @property {string} [hint]
 * @property {{value: any, label: string}[]} [options]  Of a choice.
 * @property {number} [min]
 * @property {number} [max]
 * @property {number} [step]
 * @property {CustomField} [custom]
 * @property {boolean} [prominent]  Shown above the fold.
 * @property {boolean} [pace]  No rule: it can change during a game.
 */

/**
 * How a game draws a field of its own.
 * @typedef {object} CustomField
 * @property {(control: import("./controls.js").Control<any>, field: Field) => Child} control
 * @property {(value: any) => string} inWords  For somebody who cannot change it.
 * @property {(value: any) => string | number} inBrief  In the line of changed options.
 */

/**
 * What <game>/browser/index.js exports. It may leave out all but `createScreen`.
 * @typedef {object} Game
 * @property {(context: Context) => Screen} createScreen
 * @property {(room: Room, key?: string) => Field[]} settingsFields  `key` is the host's, for a field that reads the table.
 * @property {(room: Room) => Field[]} profileFields
 * @property {(room: Room) => string[]} lobbyAdvice
 * @property {(room: Room) => boolean} [hasPresets]  False for a variant to which its presets do not apply.
 * @property {(room: Room) => Promise<void>} [prepare]  Loads what this table's variant needs, before a replay is told.
 * @property {(table: {room: Room, key: string, isHost: boolean}, number: number) => Child} [earlierControl]  One more
 *   icon button, beside one of the table's earlier games.
 * @property {Record<string, () => Promise<(context: PageContext) => Page>>} pages  Those that its descriptor lists.
 *   Each loads through `later` (later.js), which brings the game's `later.css` and its `later_*.json` texts.
 * @property {() => Request[]} lesson  If it has a `lesson` setting: sent once the learner is seated, before "start".
 */

export {};
