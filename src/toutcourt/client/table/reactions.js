// A few things to say with one tap.

import { announce } from "../lib/announce.js";
import { iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { onEffectsLayer } from "../lib/motion.js";
import { redraw } from "../lib/redraw.js";
import { seatBadge } from "../lib/seats.js";
import { play } from "../lib/sound.js";

/** @type {Record<string, string>} */
const FACES = { bravo: "👏", laugh: "😂", wow: "😮", ouch: "😖", think: "🤔", hurry: "⏳" };
const SHOWN_MS = 2600;
const LANES = 4;

let trayIsOpen = false;

/** @param {boolean} open */
function setTray(open) {
  trayIsOpen = open;
  redraw();
}

addEventListener("pointerdown", ({ target }) => {
  if (trayIsOpen && !(target instanceof Element && target.closest(".reactions"))) setTray(false);
});

/** @param {import("./session.js").Session} session */
export function reactionControls(session) {
  /** @param {any} event */
  const close = (event) => {
    event.target.closest(".reactions").firstChild.focus();
    setTray(false);
  };
  const faces = Object.entries(FACES).map(([reaction, face]) => {
    const onclick = (/** @type {Event} */ event) => {
      /** @param {number} seat */
      const isOwn = (seat) => !session.room.seats[seat].team || session.room.seats[seat].members.length > 0;
      session.send({ type: "react", seat: session.held.find(isOwn), reaction });
      close(event);
    };
    const label = t(`reaction.${reaction}`);
    return h("button", { class: "icon-button", "aria-label": label, title: label, onclick }, face);
  });
  return h(
    "div",
    { class: "reactions", onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && close(event) },
    iconButton("smile", t("reaction.title"), { "aria-expanded": trayIsOpen, onclick: () => setTray(!trayIsOpen) }),
    trayIsOpen && h("div", { class: "reaction-tray surface", "data-overlay": true }, faces),
  );
}

/** @type {(HTMLElement | undefined)[]} */
const lanes = [];

/** One bubble a seat at most, so that nobody can bury the game in them.
 * @param {import("../lib/types.js").Seat} seat @param {string} reaction */
export function showReaction(seat, reaction) {
  const text = t(`reaction.${reaction}`);
  const lane = seat.colour % LANES;
  if (!lanes[lane]?.isConnected) {
    play("pop");
    announce(t("reaction.said", { name: seat.name, text }));
  }
  lanes[lane]?.remove();
  const bubble = onEffectsLayer([seatBadge(seat), h("b", null, FACES[reaction]), text], "reaction surface");
  bubble.style.setProperty("--lane", String(lane));
  lanes[lane] = bubble;
  setTimeout(() => bubble.remove(), SHOWN_MS);
}
