//# allFunctionsCalledOnLoad
// Half-typed words. They get no answer, so the latest is sent again whenever the table may lack it.

/** @typedef {import("../lib/types.js").Message} Message */

const GAP_MS = 80;

export class Drafts {
  /** The latest of each seat, unless another tab has typed since.
   * @type {Map<number, {message: Message, sent: boolean}>} */
  #bySeat = new Map();
  /** The turn in which a socket was given up. It can still deliver its words, after newer ones.
   * @type {string | undefined} */
  #doubtedTurn;
  #timer = 0;
  #tabs;
  #send;
  #turn;

  /** @param {string} code @param {(message: Message) => void} send @param {() => string | undefined} turn */
  constructor(code, send, turn) {
    this.#send = send;
    this.#turn = turn;
    this.#tabs = new BroadcastChannel(`toutcourt.typing.${code}`);
    this.#tabs.onmessage = ({ data: seat }) => this.#bySeat.delete(seat);
  }

  /** @param {number} seat @param {Message} action */
  add(seat, action) {
    this.#bySeat.set(seat, { message: { type: "act", seat, turn: this.#turn(), action }, sent: false });
    this.#tabs.postMessage(seat);
    if (!this.#timer) this.flush();
  }

  /** After a lost link or a reload. */
  reconnected() {
    this.#doubtedTurn = this.#turn();
    for (const draft of this.#bySeat.values()) draft.sent = false;
    this.flush();
  }

  /** @param {Record<number, Record<string, any>>} stored  The private views. */
  check(stored) {
    if (this.#doubtedTurn !== this.#turn()) return;
    for (const [seat, draft] of this.#bySeat) {
      const text = stored[seat]?.draft;
      if (text !== undefined && text !== draft.message.action.text) draft.sent = false;
    }
    if (!this.#timer) this.flush();
  }

  flush() {
    clearTimeout(this.#timer);
    const due = [...this.#bySeat.values()].filter(({ message, sent }) => !sent && message.turn === this.#turn());
    for (const draft of due) {
      this.#send(draft.message);
      draft.sent = true;
    }
    this.#timer = due.length ? setTimeout(() => this.flush(), GAP_MS) : 0;
  }

  close() {
    this.flush();
    clearTimeout(this.#timer);
    this.#tabs.onmessage = null;
  }
}
