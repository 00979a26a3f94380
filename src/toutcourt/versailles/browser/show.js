//# allFunctionsCalledOnLoad
// What the screen is still showing of events that the table has already left behind.
// The server settles several audiences at once; here they are played one character at a time.

import { courtiers } from "./court.js";
import { describe, giftTaken, paragraph, whoLeads } from "./words.js";

/** @import {Gift} from "./court.js" */
/** @import {Favour, GameNews, GameView, Standing} from "#wire/versailles" */
/** @import {Context} from "./types.js" */

/** @typedef {{round: number, board: number[][], standings: Standing[]}} Board */
/** @typedef {{face: number, beats: number, line?: string | null}} Scene  Face 0 spotlights nobody. */

// In beats, the table's `bot_seconds`. The director makes bots wait for these scenes.
const BEATS = { landing: 0.6, favour: 1.3, empty: 0.5, unclaimed: 1.2 };

export class Show {
  /** The roll-off's dice, until the first throw. @type {number[] | null} */
  rollOff = null;
  /** The favours taken this round, by character. @type {Map<number, Gift | null>} */
  given = new Map();
  /** @type {Scene[]} */
  #scenes = [];
  /** @type {Board | null} */
  #held = null;
  #news = "";
  #timer = 0;
  #ctx;
  #seen;
  #onEnd;

  /** @param {Context} ctx @param {() => void} onEnd  Called when a show ends, or is cut short. */
  constructor(ctx, onEnd) {
    this.#ctx = ctx;
    this.#seen = ctx.play.view;
    this.#onEnd = onEnd;
  }

  get playing() {
    return this.#scenes.length > 0;
  }

  /** The present scene or else the latest move, in words. */
  get line() {
    return this.#scenes[0]?.line ?? this.#news;
  }

  /** The board to draw, which the server may have cleared since. */
  get board() {
    return this.#held ?? boardOf(this.#ctx.play.view);
  }

  /** The character who is giving audience, or 0. */
  get spotlight() {
    const { phase, character } = this.#ctx.play.view.state;
    return this.#scenes[0]?.face ?? (phase === "favour" ? character : 0);
  }

  /** The table has jumped: keep nothing but the latest news, in words. @param {GameNews[]} [news] */
  reset(news = []) {
    this.#stop();
    this.#seen = this.#ctx.play.view;
    this.#news = this.#summary(news);
    this.rollOff = null;
    this.given.clear();
  }

  skip() {
    if (!this.playing) return;
    this.#stop();
    this.#onEnd();
    this.#ctx.redraw();
  }

  /** @param {GameNews[]} news */
  tell(news) {
    const before = this.#seen;
    this.#seen = this.#ctx.play.view;
    const [event] = news;
    // Somebody else's throw leaves the board as it is, so the audiences can go on.
    if (event.type !== "rolled") this.#stop();
    this.rollOff = event.type === "rolled_off" ? event.faces : null;
    if (event.type === "place") this.given.clear();
    if (event.type === "favour") this.#remember(event, before.state.character);
    this.#news = this.#summary(news) || this.#news;
    const scenes = this.#scenesFor(news, before);
    if (scenes.length && this.#ctx.room.settings.bot_seconds && !document.hidden) {
      this.#scenes = scenes;
      const cleared = news.some((item) => item.type === "round_started");
      this.#held = cleared ? withAudiences(boardOf(before), news) : null;
      this.#next();
    } else if (!this.playing) this.#onEnd();
  }

  /** @param {Favour} favour @param {number} face */
  #remember(favour, face) {
    this.given.set(face, giftTaken(favour, face));
  }

  /** @param {GameNews[]} news */
  #summary(news) {
    const seats = courtiers(this.#ctx);
    const lastPlacement = news.some((item) => item.type === "audience");
    const told = news.filter((item) =>
      !["rolled", "rolled_off", "audience", "round_started", "ended"].includes(item.type)
    );
    return paragraph(
      told.flatMap((item) => [
        describe(seats, item),
        item.type === "placed" && !lastPlacement && whoLeads(seats, this.#seen.standings[item.face - 1]),
      ]),
    );
  }

  /** @param {GameNews[]} news @param {GameView} before @returns {Scene[]} */
  #scenesFor(news, before) {
    const seats = courtiers(this.#ctx);
    const audiences = news.filter((item) => item.type === "audience");
    const favour = news[0].type === "favour";
    if (!audiences.length && !favour) return [];
    const opening = favour ? { face: before.state.character, beats: BEATS.favour } : { face: 0, beats: BEATS.landing };
    const unclaimed = audiences.filter(({ result }) => result !== "won");
    return [
      opening,
      ...unclaimed.map((item) => ({
        face: item.face,
        beats: item.result === "empty" ? BEATS.empty : BEATS.unclaimed,
        line: describe(seats, item),
      })),
    ];
  }

  #next() {
    const [scene] = this.#scenes;
    this.#timer = setTimeout(() => {
      if (this.#scenes.length === 1) return this.skip();
      this.#scenes.shift();
      this.#next();
      this.#ctx.redraw();
    }, scene.beats * this.#ctx.room.settings.bot_seconds * 1000);
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#scenes = [];
    this.#held = null;
  }
}

/** @param {GameView} view @returns {Board} */
function boardOf({ state, standings }) {
  return { round: state.round, board: state.board, standings };
}

/** @param {Board} before @param {GameNews[]} news */
function withAudiences(before, news) {
  const held = { round: before.round, board: [...before.board], standings: [...before.standings] };
  for (const { face, counts, leader, cancelled } of news.filter((item) => item.type === "audience")) {
    held.board[face - 1] = counts;
    held.standings[face - 1] = { leader, cancelled };
  }
  return held;
}
