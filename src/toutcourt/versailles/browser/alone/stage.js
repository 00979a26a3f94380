// The game's own screen with no table behind it, for a puzzle or the daily Solo.

import { chooseSound } from "../../../client/app/preferences.js";
import { iconButton } from "../../../client/lib/controls.js";
import { h } from "../../../client/lib/dom.js";
import { t } from "../../../client/lib/i18n.js";
import { pref } from "../../../client/lib/prefs.js";
import { redraw } from "../../../client/lib/redraw.js";
import { soundIsOn } from "../../../client/lib/sound.js";
import { toastRefusal } from "../../../client/lib/toast.js";
import { openGameSheet } from "../../../client/table/menu.js";
import { stage } from "../../../client/table/stage.js";
import { createScreen } from "../screen.js";

/** @import {Shown} from "#wire/versailles" */
/** @import {Child, Context} from "../types.js" */

/** The seat as the player knows it. @param {Shown} shown */
export function seatsOf({ room }) {
  return [{ ...room.seats[0], name: pref("name", "") || t("seat.player") }];
}

/**
 * @param {Shown} shown
 * @param {(move: object) => Promise<void>} onMove  Its refusal is shown, and the player can choose again.
 * @param {() => void} [onEnd]  Called once the last scene of the game has been shown.
 */
export function createStage(shown, onMove, onEnd) {
  let turn = 0;
  /** @type {Context} */
  const ctx = {
    room: /** @type {any} */ ({ ...shown.room, seats: seatsOf(shown) }),
    get play() {
      return { turn: String(turn), can_undo: false, outcome: null, view: shown.view };
    },
    mine: [0],
    private: {},
    isHost: true,
    key: "",
    tv: false,
    replay: false,
    mode: "phones",
    unaided: true,
    onEnd,
    now: () => 0,
    act(seat, action) {
      const done = onMove({ ...action, ...(action.type !== "throw" && { seat }) });
      done.catch(toastRefusal);
      return done;
    },
    draft: () => {},
    send: async () => {},
    redraw,
    endActions: () => null,
  };
  /** @type {import("../../../client/lib/types.js").Screen<any, any>} */
  const screen = createScreen(ctx);
  const sheet = () => screen.sheets?.[0];

  return {
    /** With no argument, the same position awaits a new choice. */
    show(next = shown) {
      shown = next;
      turn += 1;
      screen.onNews(next.news, { catchingUp: !next.news.length });
      redraw();
    },
    /** @param {string} back @param {Child} title @param {Child} [controls]  In place of the sound's switch. */
    render(back, title, controls) {
      const scores = sheet();
      const sound = { "aria-pressed": soundIsOn(), onclick: () => chooseSound(!soundIsOn()) };
      const bar = h(
        "header",
        { class: "top-bar" },
        iconButton("back", t("shell.back"), { href: back }),
        h("p", { class: "top-bar-middle alone-title" }, title),
        scores && iconButton(scores.icon, scores.label, { onclick: () => openGameSheet(screen, scores.id) }),
        controls ?? iconButton(soundIsOn() ? "sound" : "mute", t("prefs.sound"), sound),
      );
      const table = h("div", { class: "table-grid" }, bar, stage("versailles", screen));
      return h("div", { class: "table", key: "table" }, table);
    },
    destroy: () => screen.destroy(),
  };
}
