//# allFunctionsCalledOnLoad
// Half-typed words. They get no answer, so the latest is sent again whenever the table may lack it.

/** @typedef {import("../lib/types.js").Message} Message */

/**
 * @typedef {object} Draft
 * @property {Message} message
 * @property {boolean} sent
 * @property {string[]} texts  All that were typed in its turn.
 * @property {string[]} strays  Those typed before the link last came back.
 */

const GAP_MS = 80;

export class Drafts {
  /** @type {Map<number, Draft>} */
  #bySeat = new Map();
  #timer = 0;
  #send;
  #turn;

  /** @param {(message: Message) => void} send @param {() => string | undefined} turn */
  constructor(send, turn) {
    this.#send = send;
    this.#turn = turn;
  }

  /** @param {number} seat @param {Message} action */
  add(seat, action) {
    const [last, turn] = [this.#bySeat.get(seat), this.#turn()];
    const { texts = [], strays = [] } = last?.message.turn === turn && last || {};
    texts.push(action.text);
    this.#bySeat.set(seat, { message: { type: "act", seat, turn, action }, sent: false, texts, strays });
    if (!this.#timer) this.flush();
  }

  reconnected() {
    for (const draft of this.#bySeat.values()) Object.assign(draft, { sent: false, strays: [...draft.texts] });
    this.flush();
  }

  /** A socket that was given up can still deliver its words, after newer ones.
   * @param {Record<number, Record<string, any>>} stored  The private views. */
  check(stored) {
    for (const [seat, draft] of this.#bySeat) {
      const text = stored[seat]?.draft;
      if (text !== draft.texts.at(-1) && draft.strays.includes(text) && !document.hidden) draft.sent = false;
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
  }
}
