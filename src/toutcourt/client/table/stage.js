// Where a game's screen is mounted: at a live table, or over a replay's frames.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";
import { endActions } from "./ending.js";

/** @typedef {import("../lib/types.js").Context} Context */
/** @typedef {{room: import("../lib/types.js").Room, frames: {play: import("../lib/types.js").Play, news: import("../lib/types.js").Message[]}[]}} Replay */

/** Once the game is over, no bot plays for somebody who left. @param {import("../lib/types.js").Room} room */
export function asShown(room) {
  if (room.phase !== "over" || !room.seats.some((seat) => seat.left)) return room;
  return { ...room, seats: room.seats.map((seat) => (seat.left ? { ...seat, bot: null, present: false } : seat)) };
}

/** @param {import("./session.js").Session} session @param {boolean} tv @returns {Context} */
export function liveContext(session, tv) {
  // A screen's timers may still fire just after the table has moved on to its lobby or next game.
  let { room, play } = session;
  const { number } = room;
  const refresh = () => {
    if (session.play && session.room.number === number) ({ room, play } = session);
  };
  return {
    get room() {
      refresh();
      return asShown(room);
    },
    get play() {
      refresh();
      return /** @type {import("../lib/types.js").Play} */ (play);
    },
    get mine() {
      return tv ? [] : session.mine;
    },
    get private() {
      return tv ? {} : session.private;
    },
    get isHost() {
      return !tv && session.isHost;
    },
    get leads() {
      return !tv && session.leads;
    },
    get member() {
      return tv ? undefined : session.member;
    },
    get key() {
      return tv ? "" : session.key;
    },
    get mode() {
      return session.room.house.mode;
    },
    tv,
    replay: false,
    now: () => session.now(),
    act: (seat, action, options) => session.act(seat, action, options),
    draft: (seat, action) => session.draft(seat, action),
    send: (message, options) => session.send(message, options),
    redraw,
    endActions: (options) => endActions(session, tv, options),
  };
}

/** @param {Replay} replay @param {() => number} step  The frame to show. @returns {Context} */
export function replayContext({ room, frames }, step) {
  return {
    get room() {
      return { ...room, phase: /** @type {"over" | "playing"} */ (this.play.outcome ? "over" : "playing") };
    },
    get play() {
      return frames[step()].play;
    },
    mine: [],
    private: {},
    isHost: false,
    key: "",
    mode: "phones",
    tv: false,
    replay: true,
    now: () => 0,
    act: async () => {},
    draft: () => {},
    send: async () => {},
    redraw,
    endActions: () => null,
  };
}

/** @param {string} game @param {import("../lib/types.js").Screen} screen @param {import("../lib/dom.js").Props} [props] */
export function stage(game, screen, props) {
  const title = h("h1", { class: "visually-hidden", tabindex: -1 }, t(`game.${game}`));
  return h("main", { class: "stage", ...props }, title, screen.render());
}
