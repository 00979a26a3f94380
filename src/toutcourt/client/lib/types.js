// The contract between shell and games. The shapes on the wire come from Python: see tools/wire_types.py.

/** @import * as Wire from "#wire/shell" */
/** @typedef {Wire.SeatView} Seat */
/** @typedef {Wire.TableSettings["mode"]} Mode */
/** @typedef {Wire.RoomView} Room */
/** @typedef {Wire.Info} Info */
/** @typedef {Wire.Request} Request */
/** @typedef {Wire.Outgoing} Outgoing */
/** @typedef {Wire.Routes} Routes  Each path's answer. */
/** @typedef {Wire.Event} Message  An action or an item of news, of any game. */
/** @typedef {Pick<Wire.Error, "code"> & Partial<Pick<Wire.Error, "details">>} Refusal */
/** @typedef {import("./dom.js").Child} Child */

/**
 * @template [View=any]
 * @typedef {Omit<Wire.PlayView, "view"> & {view: View}} Play
 */

/**
 * What a game's screen is given. The properties are live.
 * @template [View=any]
 * @template [Action=Message]
 * @template [Settings=Room["settings"]]
 * @typedef {object} Context
 * @property {Omit<Room, "settings"> & {settings: Settings}} room
 * @property {Play<View>} play
 * @property {number[]} mine  The seats that this device plays: not those left to a bot.
 * @property {Record<number, Record<string, any>>} private
 * @property {boolean} isHost
 * @property {boolean} [leads]  This device leads without playing. It may act for any seat, and for seat -1.
 * @property {Wire.MemberView} [member]  This device's place in a team.
 * @property {string} key  For the routes that only the host may read.
 * @property {boolean} tv  No controls.
 * @property {boolean} replay  No controls, and no clock.
 * @property {Mode} mode
 * @property {() => number} now  Seconds, on the server's clock.
 * @property {(seat: number, action: Action, options?: {quiet?: boolean}) => Promise<void>} act
 *   Rejects with a `Refusal`, which is shown unless `quiet`. It need not be caught.
 * @property {(seat: number, action: Action) => void} draft
 * @property {(message: Request, options?: {quiet?: boolean}) => Promise<void>} send
 * @property {() => void} redraw
 * @property {(options?: {ranked?: boolean}) => Child} endActions  Unless it is `ranked`, they leave out the tally of wins.
 */

/** @typedef {{id: string, label: string, icon: string, render: () => Child}} GameSheet */

/**
 * @template [News=Message]
 * @template [Step=Message]  What can be undone.
 * @typedef {object} Screen
 * @property {() => Child} render
 * @property {(news: News[], how: {catchingUp: boolean}) => void} onNews
 *   Called with the new state in the context and the old one still on the page; see `afterRedraw`.
 * @property {() => boolean} [isCounting]  Points hang on the clock, so the shell does not offer to change the pace.
 * @property {() => string} [situation]  Where the game stands, for a screen reader, after a lost link, a pause or an undo.
 * @property {() => boolean} wantsMe  The shell then changes the tab's title and plays "turn".
 * @property {(item: News | Step, news?: News[]) => string | null} describe
 *   A line for the log, given the news that it came with. Without them, it words the item alone.
 * @property {() => void} destroy
 * @property {GameSheet[]} [sheets]  Read at each redraw, so it may be a getter.
 */

/** @typedef {{redraw: () => void, navigate: (hash: string) => void, params: URLSearchParams}} PageContext */

/**
 * The shell draws the way back and the `h1`, then the page in a column that scrolls.
 * While `screen` gives something, that is drawn in place of all this.
 * @typedef {{title?: () => string, render: () => Child, screen?: () => Child, destroy?: () => void}} Page
 */

export {};
