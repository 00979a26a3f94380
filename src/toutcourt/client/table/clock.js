// The server's time, whatever this device's own clock says.

const SAMPLES = 8;
const ENOUGH_SAMPLES = 3;
const FRESH_MS = 55_000;
const JUMP_MS = 100;

export class Clock {
  /** The true offset is within `doubt` of each. @type {{offset: number, doubt: number}[]} */
  #samples = [];
  #offset = 0;
  /** When the last was taken, by the device's date and by its steady clock. */
  #sampledAt = { date: 0, steady: 0 };

  /** Seconds since the epoch. */
  now() {
    return Date.now() / 1000 + this.#offset;
  }

  /** False while it needs another sample, as it does once the device's clock has been set. */
  isSure() {
    const age = performance.now() - this.#sampledAt.steady;
    const hasJumped = Math.abs(Date.now() - this.#sampledAt.date - age) > JUMP_MS;
    return this.#samples.length >= ENOUGH_SAMPLES && age < FRESH_MS && !hasJumped;
  }

  /** The server read `serverTime` between `askedAt`, a `Date.now()`, and now.
   * @param {number} askedAt @param {number} serverTime */
  sample(askedAt, serverTime) {
    const doubt = Math.abs(Date.now() - askedAt) / 2000;
    const offset = serverTime - (Date.now() + askedAt) / 2000;
    // Samples that this one contradicts date from before the device's clock was set.
    const agreeing = this.#samples.filter((old) => Math.abs(old.offset - offset) <= old.doubt + doubt + 0.002);
    this.#sampledAt = { date: Date.now(), steady: performance.now() };
    this.#samples = [...agreeing, { offset, doubt }].slice(-SAMPLES);
    this.#offset = this.#samples.reduce((best, next) => (next.doubt < best.doubt ? next : best)).offset;
  }
}
