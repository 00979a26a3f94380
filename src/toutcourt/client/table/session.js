//# allFunctionsCalledOnLoad
// One device at one table: what the table last showed, and what this device may ask of it.

import { rememberTable } from "../app/device.js";
import { noteUnfinished } from "../app/unfinished.js";
import { onTrouble } from "../lib/api.js";
import { redraw, redrawNextFrame } from "../lib/redraw.js";
import { awaited } from "../lib/taps.js";
import { toastRefusal } from "../lib/toast.js";
import { Connection } from "./connection.js";
import { Drafts } from "./drafts.js";

/** @typedef {import("../lib/types.js").Message} Message */
/** @typedef {import("../lib/types.js").Room} Room */
/** @typedef {{news: Message[], before: Room | undefined, welcome: boolean}} Change */

onTrouble(toastRefusal);

/** @param {string} device @param {Room["seats"][0]} seat */
export const holds = (device, seat) =>
  seat.device === device || seat.members.some((member) => member.device === device);

export const wasReloaded = () =>
  performance.getEntriesByType("navigation").some((entry) => entry.toJSON().type === "reload");

export class Session {
  /** @type {import("../lib/types.js").Play | null} */
  play = null;
  /** @type {Record<number, Record<string, any>>} */
  private = {};
  /** Why the table would not have this device. @type {Message | null} */
  refusal = null;
  /** This browser runs on a home server's own machine, and may answer claims. */
  atServer = false;
  /** The table waits for its server's disk or database. */
  cannotSave = false;
  /** For links to what only the host may read. */
  key = "";
  /** Those who watch without a seat. Only the host is told. @type {{device: string, tv: boolean}[]} */
  watchers = [];
  /** @type {Room | undefined} */
  #room;
  /** Settings on their way, shown meanwhile so that a tap has its effect at once. @type {Set<Message>} */
  #wishes = new Set();
  #drafts;
  /** Requests that the table has yet to answer, the latest first. @type {{text: string, answer: Promise<void>}[]} */
  #unanswered = [];
  /** Each sends again a move that waits for a restart's pause to end. @type {(() => void)[]} */
  #overtaken = [];
  #connection;
  #onChange;

  /** @param {string} code @param {(change: Change) => void} onChange */
  constructor(code, onChange, tv = false) {
    this.#onChange = onChange;
    this.#drafts = new Drafts(code, (message) => this.#connection.send(message), () => this.play?.turn);
    this.#connection = new Connection(code, {
      tv,
      onMessage: (message) => this.#receive(message),
      onDrop: redraw,
      onRefused: (refusal) => {
        this.refusal = refusal;
        redraw();
      },
    });
  }

  get ready() {
    return this.#room !== undefined;
  }

  get online() {
    return this.#connection.online;
  }

  get device() {
    return this.#connection.device;
  }

  get room() {
    let room = /** @type {Room} */ (this.#room);
    for (const { settings, house } of this.#wishes) {
      room = { ...room, settings: { ...room.settings, ...settings }, house: { ...room.house, ...house } };
    }
    return room;
  }

  /** This device's seats, with those that a bot is keeping for it. */
  get held() {
    /** @param {Room["seats"][0]} seat */
    const isHeld = (seat) =>
      holds(this.device, seat) || (this.isHost && seat.team && !seat.members.length && !seat.left);
    return this.room.seats.flatMap((seat, index) => (isHeld(seat) ? [index] : []));
  }

  /** This device's place in a team. */
  get member() {
    return this.room.seats.flatMap((seat) => seat.members).find((member) => member.device === this.device);
  }

  /** Whether this device leads the table without playing. */
  get leads() {
    return this.room.house.led && this.room.owner === this.device;
  }

  /** Whether it may do what any player may at an ordinary table. @param {"pause" | "undo" | "vote" | "choose"} [what] */
  may(what) {
    return !this.room.house.led || this.leads || Boolean(what && this.room.house[`players_${what}`]);
  }

  get mine() {
    return this.held.filter((index) => !this.room.seats[index].bot);
  }

  get isHost() {
    return this.room.host === this.device;
  }

  get isMember() {
    return this.isHost || this.held.length > 0;
  }

  /** The name of a device's first seat. @param {string | null} device */
  nameOf(device) {
    const people = this.room.seats.flatMap((seat) => [seat, ...seat.members]);
    return people.find((each) => device && each.device === device)?.name;
  }

  now() {
    return this.#connection.clock.now();
  }

  /** It rejects when refused, but nobody has to catch that. @param {Message} message */
  send(message, { quiet = false } = {}) {
    this.#drafts.flush();
    const text = JSON.stringify(message);
    // Asked again for want of an answer, by a key or from a sheet that was opened anew.
    if (this.#unanswered[0]?.text === text) return awaited(this.#unanswered[0].answer);
    const answer = this.#request(message);
    this.#unanswered.unshift({ text, answer });
    const forget = () => (this.#unanswered = this.#unanswered.filter((request) => request.answer !== answer));
    answer.then(forget, forget);
    answer.catch((refusal) => quiet || toastRefusal(refusal));
    return awaited(answer);
  }

  /** Whether it was accepted. @param {Message} message */
  attempt(message) {
    return this.send(message).then(() => true, () => false);
  }

  /** @param {number} seat @param {Message} action @param {{quiet?: boolean}} [options] */
  act(seat, action, options) {
    return this.send({ type: "act", seat, turn: this.play?.turn, action }, options);
  }

  /** @param {number} seat @param {Message} action */
  draft(seat, action) {
    this.#drafts.add(seat, action);
  }

  /** @param {{settings?: object, house?: object}} changes */
  async configure(changes) {
    const message = { type: "configure", ...changes };
    this.#wishes.add(message);
    redraw();
    const accepted = await this.attempt(message);
    this.#wishes.delete(message);
    redraw();
    return accepted;
  }

  /** Whether every request that is on its way is accepted. */
  async allAccepted() {
    const answers = await Promise.allSettled(this.#unanswered.map(({ answer }) => answer));
    return answers.every(({ status }) => status === "fulfilled");
  }

  close() {
    this.#drafts.close();
    this.#connection.close();
  }

  /** A move that was on its way when a server was lost is made once the game goes on.
   * @param {Message} message @returns {Promise<void>} */
  #request(message) {
    const inAPause = this.#room?.pause;
    return this.#connection.request(message).catch(async (refusal) => {
      if (inAPause || refusal.code !== "paused" || this.#room?.pause?.reason !== "interrupted") throw refusal;
      await new Promise((resolve) => this.#overtaken.push(() => resolve(null)));
      // The host may have ended the pause by stopping the game.
      if (this.play) await this.#request(message);
    });
  }

  /** @param {Message} pong */
  #hearPong({ cannot_save = false }) {
    if (cannot_save === this.cannotSave) return;
    this.cannotSave = cannot_save;
    redraw();
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "ack" || message.type === "error") return;
    if (message.type === "pong") return this.#hearPong(message);
    this.cannotSave = false;
    const before = this.#room;
    const welcome = message.type === "welcome";
    this.#room = message.room ?? before;
    if ("play" in message) this.play = message.play;
    if (before && this.room.number !== before.number) this.private = {};
    this.private = message.private ?? this.private;
    this.watchers = message.watchers ?? (welcome ? [] : this.watchers);
    if (welcome) {
      this.atServer = Boolean(message.at_server);
      this.key = message.key;
      if (before || wasReloaded()) this.#drafts.reconnected();
    }
    if (message.type === "private") this.#drafts.check(this.private);
    if (!this.#room?.pause) this.#overtaken.splice(0).forEach((sendAgain) => sendAgain());
    if (message.room && (this.held.length || this.leads) && !this.room.settings.lesson) {
      rememberTable(this.room.code);
      noteUnfinished(this.room);
    }
    redrawNextFrame();
    this.#onChange({ news: message.news ?? [], before, welcome });
  }
}
