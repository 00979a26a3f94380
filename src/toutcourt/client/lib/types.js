// The shapes that the server sends (table/views.py), and the contract between shell and games.

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {number} colour  Also picks the emblem.
 * @property {string | null} device  Null for a bot's own seat.
 * @property {string | null} bot  Its level. With a device too, the bot is standing in.
 * @property {string | null} [former]  The device that lost this seat without agreeing.
 * @property {boolean} [left]  Its player left for good, and it goes at the rematch.
 * @property {boolean} present
 * @property {boolean} waiting  Sat down late, and is not in the game yet.
 * @property {Record<string, any>} profile
 * @property {number} wins
 */

/** @typedef {"phones" | "shared" | "referee"} Mode */

/**
 * @typedef {object} Room
 * @property {string} code
 * @property {string} game
 * @property {"lobby" | "playing" | "over"} phase
 * @property {number} number
 * @property {string | null} host  Whoever acts as host now.
 * @property {string | null} [owner]  The host by right, who has the role whenever they are present.
 * @property {boolean} [host_is_trusted]  False if the owner never played with the acting host.
 * @property {{mode: Mode, locked: boolean, undo_seconds: number, pass_seconds: number}} house
 * @property {Record<string, any>} settings
 * @property {Seat[]} seats
 * @property {{reason: string, by: number | null, awaited: number[]} | null} pause
 * @property {{asker: string, mover: number, awaited: string[], deadline: number, steps?: Message[]} | null} undo
 * @property {{device: string, seat: number}[]} claims
 */

/**
 * @template [View=any]
 * @typedef {object} Play
 * @property {string} turn
 * @property {boolean} can_undo
 * @property {{winners: number[]} | null} outcome
 * @property {View} view
 */

/** @typedef {{type: string} & Record<string, any>} Message  Also an action or an item of news. */
/** @typedef {{code: string, details?: Record<string, any>}} Refusal */
/** @typedef {import("./dom.js").Child} Child */

/**
 * @typedef {object} GameInfo
 * @property {number} fewest
 * @property {number} most
 * @property {string[]} levels
 * @property {boolean} joins_late
 * @property {Record<string, any>} settings
 * @property {Record<string, Record<string, any>>} presets
 * @property {Record<string, any>} profile
 */

/** @typedef {{games: Record<string, GameInfo>, address: string, local: boolean, at_server: boolean}} Info */

/**
 * What a game's screen is given. The properties are live.
 * @template [View=any]
 * @typedef {object} Context
 * @property {Room} room
 * @property {Play<View>} play
 * @property {number[]} mine  The seats that this device plays: not those left to a bot.
 * @property {Record<number, Record<string, any>>} private
 * @property {boolean} isHost
 * @property {boolean} tv  No controls.
 * @property {boolean} replay  No controls, and no clock.
 * @property {Mode} mode
 * @property {() => number} now  Seconds, on the server's clock.
 * @property {(seat: number, action: Message, options?: {quiet?: boolean}) => Promise<void>} act
 *   Rejects with a `Refusal`, which is shown unless `quiet`. It need not be caught.
 * @property {(seat: number, action: Message) => void} draft
 * @property {(message: Message, options?: {quiet?: boolean}) => Promise<void>} send
 * @property {() => void} redraw
 * @property {() => Child} endActions
 */

/** @typedef {{id: string, label: string, icon: string, render: () => Child}} GameSheet */

/**
 * @typedef {object} Screen
 * @property {() => Child} render
 * @property {(news: Message[], how: {catchingUp: boolean}) => void} onNews
 *   Called with the new state in the context and the old one still on the page; see `afterRedraw`.
 * @property {() => boolean} wantsMe  The shell then changes the tab's title and plays "turn".
 * @property {(item: Message, news?: Message[]) => string | null} describe
 *   A line for the log, given the news that it came with. Without them, it words the item alone.
 * @property {() => void} destroy
 * @property {GameSheet[]} [sheets]  Read at each redraw, so it may be a getter.
 */

/**
 * One setting in the lobby. Its texts are already translated.
 * @typedef {object} Field
 * @property {string} key
 * @property {"toggle" | "choice" | "number" | "words"} kind  "words" is a list, typed or from a file.
 * @property {string} label
 * @property {string} [hint]
 * @property {{value: any, label: string}[]} [options]  Of a choice.
 * @property {number} [min]
 * @property {number} [max]  Of a number; or the most words.
 * @property {number} [step]
 * @property {boolean} [prominent]  Shown above the fold.
 * @property {boolean} [pace]  No rule: it can change during a game.
 */

/** @typedef {{redraw: () => void, navigate: (hash: string) => void, params: URLSearchParams}} PageContext */

/**
 * The shell draws the way back and the `h1`, then the page in a column that scrolls.
 * @typedef {{title?: () => string, render: () => Child, destroy?: () => void}} Page
 */

/**
 * What <game>/browser/index.js exports.
 * @typedef {object} Game
 * @property {(context: Context) => Screen} createScreen
 * @property {(room: Room) => Field[]} settingsFields
 * @property {(room: Room) => Field[]} profileFields
 * @property {(room: Room) => string[]} lobbyAdvice
 * @property {Record<string, (context: PageContext) => Page>} pages
 * @property {() => Message[]} lesson  Sent once the learner is seated, and before "start".
 */

export {};
