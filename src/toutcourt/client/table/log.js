// What has happened in this game, in words.

import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";
import { seatToken } from "../lib/seats.js";
import { openSheet } from "../lib/sheet.js";
import { toastRefusal } from "../lib/toast.js";
import { replayContext } from "./stage.js";

/** @typedef {{text: string, seat?: number}} Line */

const UNDONE_TOLD = 2;

/** @param {import("../lib/types.js").Screen} screen @param {import("../lib/types.js").Message[]} news @returns {Line[]} */
function linesOf(screen, news) {
  return news.flatMap((item) => {
    const text = screen.describe(item, news);
    return text ? [{ text, seat: item.seat }] : [];
  });
}

/** What an undo takes back, in words. It is empty if the game has none for it.
 * @param {import("../lib/types.js").Screen | undefined} screen
 * @param {number} seat  Whose move it was.
 * @param {import("../lib/types.js").Message[]} [steps] */
export function undoneSteps(screen, seat, steps = []) {
  return steps.flatMap((step) => screen?.describe({ seat, ...step }) || []).slice(0, UNDONE_TOLD).join(" ");
}

/** Each frame's lines. @param {import("../lib/game.js").Game} game @param {import("./stage.js").Replay} replay */
export function narrate(game, replay) {
  let step = 0;
  const reader = game.createScreen(replayContext(replay, () => step));
  const lines = replay.frames.map(({ news }, index) => {
    step = index;
    return linesOf(reader, news);
  });
  reader.destroy();
  return lines;
}

export class Log {
  /** @type {Line[]} */
  #lines = [];
  /** The language in which the lines tell the whole game; none if some were missed. @type {string | null} */
  #completeIn;
  #session;
  #game;
  #screen;

  /**
   * @param {import("./session.js").Session} session
   * @param {import("../lib/game.js").Game} game
   * @param {import("../lib/types.js").Screen} screen
   * @param {boolean} fromTheStart
   */
  constructor(session, game, screen, fromTheStart) {
    this.#session = session;
    this.#game = game;
    this.#screen = screen;
    this.#completeIn = fromTheStart ? language() : null;
  }

  /** @param {import("../lib/types.js").Message[]} news */
  add(news) {
    this.#lines.push(...linesOf(this.#screen, news));
  }

  /** @param {string} text */
  write(text) {
    this.#lines.push({ text });
  }

  markIncomplete() {
    this.#completeIn = null;
  }

  open() {
    if (this.#completeIn !== language()) this.#catchUp().catch(toastRefusal);
    /** @param {Line} line @param {number} key */
    const item = ({ text, seat }, key) => {
      const about = this.#session.room.seats[seat ?? -1];
      return h("li", { key }, about && seatToken(about.colour), text);
    };
    openSheet({
      title: t("log.title"),
      render: () =>
        this.#lines.length
          ? h("ol", { class: "log plain-list", reversed: true }, this.#lines.map(item).reverse())
          : h("p", { class: "soft" }, t("log.empty")),
    });
  }

  /** Whoever comes back after days reads what they missed from the game's record. */
  async #catchUp() {
    const { code, number } = this.#session.room;
    this.#lines = narrate(this.#game, await get(`api/tables/${code}/replay?game=${number}`)).flat();
    this.#completeIn = language();
    redraw();
  }
}
