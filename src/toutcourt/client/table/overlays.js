// What the table lays over the game: a pause, a question, a lost link.

import { cover } from "../app/cover.js";
import { site } from "../app/site.js";
import { announce } from "../lib/announce.js";
import { isSite } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { keepFocus, returnFocusAfterHold } from "../lib/focus.js";
import { list, t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { claimBanner, claimsToAnswer } from "./claims.js";
import { undoneSteps } from "./log.js";
import { storageWarning } from "./passes.js";

/** @typedef {import("../lib/dom.js").Child} Child */
/** @typedef {import("./session.js").Session} Session */

/** A restart's pause is often over in a second. Taking the focus would lose letters, and close a phone's keyboard.
 * @param {Session} session */
export function typingGoesOn({ room }) {
  return room.pause?.reason === "interrupted" && Boolean(document.activeElement?.matches(".stage input"));
}

/** What holds the game up, if anything. @param {import("./page.js").Table} table @param {boolean} tv */
export function hold({ session, screen }, tv) {
  const { pause, undo } = session.room;
  returnFocusAfterHold(Boolean(pause || undo));
  if (pause || undo) keepFocus(".hold", [".hold .card"]);
  return pause
    ? paused(session, pause, tv)
    : undo && undoPoll(session, undo, undoneSteps(screen, undo.mover, undo.steps), tv);
}

/** @param {{name: string, picture?: Child, title: string, text: string, leavesFocus?: boolean}} head
 * @param {...Child} rest */
function panel({ name, picture, title, text, leavesFocus }, ...rest) {
  // The panel takes the focus, not its button: a key meant for the game must not answer for you.
  const ref = (/** @type {HTMLElement} */ element) => leavesFocus ? announce(title) : element.focus();
  const labels = { role: "dialog", "aria-labelledby": "hold-title", "aria-describedby": "hold-text" };
  return h(
    "div",
    { class: ["hold", `for-${name}`], key: name, "data-overlay": true },
    h(
      "div",
      { class: "card stack", tabindex: 0, ref, ...labels },
      picture,
      h("h2", { id: "hold-title" }, title),
      h("p", { id: "hold-text" }, text),
      rest,
    ),
  );
}

/** @param {Session} session @param {NonNullable<Session["room"]["pause"]>} pause @param {boolean} tv */
function paused(session, { reason, by, awaited }, tv) {
  const head = { name: "pause", title: t("pause.title"), leavesFocus: typingGoesOn(session) };
  // A server that is stopped says so as it goes. Then no picture can load, and nobody can resume.
  if (reason === "interrupted" && !session.online) return panel({ ...head, text: t("pause.stopped") });
  const { seats, game, house } = session.room;
  const why = by === null ? t(`pause.${reason}`) : t("pause.asked_by", { name: seats[by].name });
  const resume = { class: "primary large", onclick: () => session.send({ type: "resume" }) };
  return panel(
    { ...head, picture: cover(game), text: why },
    awaited.length > 0
      && h("p", { class: "soft" }, t("table.waiting_for", { names: list(awaited.map((seat) => seats[seat].name)) })),
    house.led && reason === "interrupted" && h("p", { class: "soft" }, t("pause.class_returns")),
    !tv && session.isMember && session.may(by === null ? undefined : "pause")
      && button("play", t("pause.resume"), resume),
  );
}

/** @param {Session} session @param {NonNullable<Session["room"]["undo"]>} poll
 * @param {string} move  In words, if the game has any for it. @param {boolean} tv */
function undoPoll(session, { asker, mover, awaited, deadline }, move, tv) {
  const { seats, house } = session.room;
  /** @param {boolean} yes */
  const answer = (yes) => () => session.send({ type: "answer_undo", yes });
  const host = t("seat.the_host");
  const names = { asker: session.nameOf(asker) ?? host, mover: seats[mover]?.name ?? host.toLowerCase() };
  const asked = !tv && awaited.includes(session.device);
  const drain = (/** @type {HTMLElement} */ bar) => {
    const left = Math.max(0, deadline - session.now());
    bar.animate({ scale: [`${left / house.undo_seconds} 1`, "0 1"] }, { duration: left * 1000, fill: "both" });
  };
  return panel(
    {
      name: "undo",
      title: t("undo.title"),
      text: t(seats[mover]?.device === asker ? "undo.own" : "undo.other", names),
    },
    move && h("p", { class: "soft" }, move),
    h("div", { class: "time-left" }, h("i", { key: deadline, ref: drain })),
    asked
      ? h(
        "div",
        { class: "button-row" },
        button(null, t("shell.refuse"), { onclick: answer(false) }),
        button(null, t("shell.agree"), { class: "primary", onclick: answer(true) }),
      )
      : h(
        "p",
        { class: "soft" },
        t("table.waiting_for", { names: list(awaited.map((device) => session.nameOf(device) ?? host.toLowerCase())) }),
      ),
    !tv && asker === session.device && button(null, t("undo.withdraw"), { onclick: answer(false) }),
  );
}

/** Whether the table has just asked this device something. @param {Session} session @param {Session["room"]} before */
export function hasNewQuestion(session, before) {
  const count = (/** @type {Session["room"]} */ room) =>
    claimsToAnswer(session, room).length + Number(room.undo?.awaited.includes(session.device) ?? 0);
  return count(session.room) > count(before);
}

/** These leave the game playable. @param {Session} session @param {boolean} tv @param {Child} [more] */
export function banners(session, tv, more) {
  const trouble = session.online ? session.cannotSave && "table.cannot_save" : "table.offline";
  return h(
    "section",
    { class: "banners", key: "banners", "aria-live": "polite", "aria-label": t("table.notices") },
    trouble && h("p", { class: "offline", key: trouble, "data-overlay": true }, icon("again"), t(trouble)),
    // The computer that runs the game is often the one that shows the TV view.
    (!tv || session.atServer) && claimBanner(session),
    !tv && (isSite ? site?.storageWarning(session) : storageWarning(session)),
    more,
  );
}
