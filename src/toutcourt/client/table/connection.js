//# allFunctionsCalledOnLoad
// A socket that comes back by itself, and sends again what was never acknowledged.

import { randomText, token } from "../app/device.js";
import { isSite, openSocket } from "../lib/api.js";
import { Clock } from "./clock.js";
import { patched } from "./patches.js";

/** @typedef {import("../lib/types.js").Message} Message */

// A ping follows this much silence. While a table has news, only the clock needs one.
const PING_MS = 5000;
// A sleeping phone's socket dies without closing: only silence shows it.
const ANSWER_MS = 5000;
const ANSWER_ON_WAKING_MS = 1500;
// The close code with which the server says that trying again would not help.
const REFUSED = 1008;
const RETRY_MS = [100, 400, 1000, 2000, 3000];

export class Connection {
  clock = new Clock();
  online = false;
  device = "";
  /** @type {import("../lib/api.js").Socket | null} */
  #socket = null;
  /** @type {Map<string, {message: Message, resolve: () => void, reject: (refusal: Message) => void}>} */
  #unanswered = new Map();
  /** Why the server is about to close the socket. @type {Message | null} */
  #lastWord = null;
  /** The site's table is on this device, so patches would save it nothing. */
  #wantsPatches = !isSite;
  /** What the next patch will change. @type {Record<string, any>} */
  #views = {};
  #version = 0;
  #helloAt = 0;
  #failures = 0;
  #timers = { ping: 0, silence: 0, retry: 0 };
  #listeners = new AbortController();
  #code;
  #owner;

  /**
   * @param {string} code
   * @param {{tv: boolean, onMessage: (message: Message) => void, onDrop: () => void, onRefused: (refusal: Message) => void}} owner
   */
  constructor(code, owner) {
    this.#code = code;
    this.#owner = owner;
    const { signal } = this.#listeners;
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake(), { signal });
    // A server on this very machine outlives the network, so "offline" is only a reason to ask.
    for (const name of ["online", "offline", "pageshow"]) addEventListener(name, () => this.#wake(), { signal });
    this.#open();
  }

  /** Settles when the table has applied or refused it. @param {Message} request @returns {Promise<void>} */
  request(request) {
    const message = { ...request, key: randomText(9) };
    return new Promise((resolve, reject) => {
      this.#unanswered.set(message.key, { message, resolve, reject });
      this.send(message);
    });
  }

  /** Lost if the link is down. @param {Message} message */
  send(message) {
    if (this.online) this.#socket?.send(JSON.stringify(message));
  }

  close() {
    this.#listeners.abort();
    this.#abandon();
  }

  #open() {
    const socket = (this.#socket = openSocket(`api/tables/${this.#code}/socket`));
    socket.onopen = () => {
      this.#helloAt = Date.now();
      const wishes = { tv: this.#owner.tv, watchers: true, patches: this.#wantsPatches };
      socket.send(JSON.stringify({ type: "hello", token: token(), ...wishes }));
    };
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = ({ code }) => {
      if (code !== REFUSED || !this.#lastWord) return this.#drop();
      this.close();
      return this.#owner.onRefused(this.#lastWord);
    };
    this.#expectAnswer(2 * ANSWER_MS);
  }

  /** @param {Message} message */
  #receive(message) {
    clearTimeout(this.#timers.silence);
    this.#timers.silence = 0;
    if (message.type === "welcome") return this.#welcome(message);
    if (message.type === "pong") {
      this.clock.sample(message.t, message.now);
      return this.#owner.onMessage(message);
    }
    if (this.clock.isSure()) this.#planPing();
    if (message.final) return void (this.#lastWord = message);
    if (message.patch && !this.#fillIn(message)) {
      // The next welcome brings the whole views, and whatever went wrong cannot happen twice.
      this.#wantsPatches = false;
      return this.#drop();
    }
    // The state comes first, so that whoever awaits a request finds it applied.
    this.#owner.onMessage(message);
    const key = message.ack?.startsWith(`${this.device}:`) ? message.ack.slice(this.device.length + 1) : message.key;
    const waiting = this.#unanswered.get(key);
    this.#unanswered.delete(key);
    return message.type === "error" ? waiting?.reject(message) : waiting?.resolve();
  }

  /** Give an update the views that its patch changes, and say whether it fits. @param {Message} update */
  #fillIn(update) {
    const views = (update.base ?? update.version - 1) === this.#version && patched(this.#views, update.patch);
    if (!views) return false;
    for (const name of ["room", "play"]) if (views[name] !== this.#views[name]) update[name] = views[name];
    this.#views = views;
    this.#version = update.version;
    return true;
  }

  /** @param {Message} message */
  #welcome(message) {
    this.#views = { room: message.room, play: message.play };
    this.#version = message.version;
    const again = [...this.#unanswered.values()];
    this.online = true;
    this.device = message.device;
    this.#failures = 0;
    this.#lastWord = null;
    if (!isSite) this.clock.sample(this.#helloAt, message.now);
    this.#owner.onMessage(message);
    for (const { message } of again) this.send(message);
    this.#ping(ANSWER_MS);
  }

  /** @param {number} patience */
  #ping(patience) {
    // The site's table runs on this device: it has the same clock, and says so when it stops.
    if (isSite) return;
    this.send({ type: "ping", t: Date.now() });
    this.#expectAnswer(patience);
    this.#planPing();
  }

  #planPing() {
    clearTimeout(this.#timers.ping);
    this.#timers.ping = setTimeout(() => this.#ping(ANSWER_MS), PING_MS);
  }

  /** @param {number} patience */
  #expectAnswer(patience) {
    if (!isSite) this.#timers.silence ||= setTimeout(() => this.#drop(), patience);
  }

  #wake() {
    clearTimeout(this.#timers.silence);
    this.#timers.silence = 0;
    if (this.online) this.#ping(ANSWER_ON_WAKING_MS);
    else if (this.#socket) this.#expectAnswer(ANSWER_MS);
    else {
      clearTimeout(this.#timers.retry);
      this.#open();
    }
  }

  #drop() {
    this.#abandon();
    // Spread out, so that a restarted server is not met by every device at once.
    const wait = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)] * (0.5 + Math.random() / 2);
    this.#timers.retry = setTimeout(() => this.#open(), wait);
    this.#owner.onDrop();
  }

  #abandon() {
    Object.values(this.#timers).forEach(clearTimeout);
    this.#timers.silence = 0;
    this.online = false;
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }
}
