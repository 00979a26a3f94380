// What has happened in this game, in words.

import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";
import { openSheet } from "../lib/sheet.js";
import { toastRefusal } from "../lib/toast.js";
import { replayContext } from "./stage.js";

/** Each frame's lines. @param {import("../lib/types.js").Game} game @param {import("./stage.js").Replay} replay */
export function narrate(game, replay) {
  let step = 0;
  const reader = game.createScreen(replayContext(replay, () => step));
  const lines = replay.frames.map(({ news }, index) => {
    step = index;
    return news.flatMap((item) => reader.describe(item) ?? []);
  });
  reader.destroy();
  return lines;
}

export class Log {
  /** @type {string[]} */
  #lines = [];
  /** The language in which the lines tell the whole game; none if some were missed. @type {string | null} */
  #completeIn;
  #session;
  #game;
  #screen;

  /**
   * @param {import("./session.js").Session} session
   * @param {import("../lib/types.js").Game} game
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
    this.#lines.push(...news.flatMap((item) => this.#screen.describe(item) ?? []));
  }

  /** @param {string} line */
  write(line) {
    this.#lines.push(line);
  }

  markIncomplete() {
    this.#completeIn = null;
  }

  open() {
    if (this.#completeIn !== language()) this.#catchUp().catch(toastRefusal);
    const items = () => this.#lines.map((line, key) => h("li", { key }, line)).reverse();
    openSheet({
      title: t("log.title"),
      render: () =>
        this.#lines.length
          ? h("ol", { class: "log plain-list", reversed: true }, items())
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
