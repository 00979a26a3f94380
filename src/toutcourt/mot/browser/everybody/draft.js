// A half-typed word. The tab keeps every letter, so the table need only hear of it now and then.

/** @import {Context} from "./scene.js" */
import { everyKept, keep, kept } from "../kept.js";
import { tellOfLostLetters } from "../lost-letters.js";
import { rollKey } from "./scene.js";

const CALM_MS = 4000;
const HURRIED_MS = 300;
// What is typed counts when the time is up, so the table must have it by then.
export const HURRY_SECONDS = 3.2;
const EVERY_KEY_SECONDS = 1;

/** @param {Context} context */
export function createDraft(context) {
  let roll = "";
  let seat = 0;
  let text = "";
  let sent = "";
  let sentAt = 0;
  let began = context.play.view.since;
  let timer = 0;

  function send() {
    clearTimeout(timer);
    timer = 0;
    if (text === sent || context.play.view.stage !== "answer") return;
    [sent, sentAt] = [text, performance.now()];
    context.draft(seat, { type: "draft", text });
  }

  function plan() {
    if (text === sent) return;
    const left = (context.play.view.deadline ?? 0) - context.now();
    if (left < EVERY_KEY_SECONDS) return send();
    const since = performance.now() - sentAt;
    clearTimeout(timer);
    timer = setTimeout(send, Math.max(HURRIED_MS - since, Math.min(CALM_MS - since, (left - HURRY_SECONDS) * 1000), 0));
  }

  document.addEventListener("visibilitychange", send);

  return {
    get text() {
      return text;
    },
    /** Called at each redraw, since the leader may bring the end forward.
     * @param {number} own @param {Record<string, any> | undefined} known  The seat's private view. */
    follow(own, known) {
      const { view } = context.play;
      const shown = `${rollKey(context)} ${own}`;
      const isKnown = known?.roll === view.roll;
      const now = view.stage === "answer" && isKnown && known.draft !== undefined ? shown : "";
      if (now !== roll) {
        [roll, seat, sent] = [now, own, (now && known?.draft) || ""];
        text = (now && !known?.handed ? kept(roll) : null) ?? sent;
      }
      const isJudged = view.showing && isKnown && known.draft === undefined;
      if (isJudged) tellOfLostLetters(everyKept(shown), known.word ?? "");
      if (isJudged || view.stage === "over") keep(null);
      // The clock has moved, after a pause or a restart, during which the table may have dropped a draft.
      if (began !== view.since && roll && text && !known?.handed) sent = "";
      began = view.since;
      plan();
    },
    /** @param {string} typed */
    type(typed) {
      if (text === sent && !timer) sentAt = performance.now();
      keep([roll, typed, text]);
      text = typed;
      plan();
    },
    /** Before it is handed in, or an older draft could be sent again in its place. */
    send,
    destroy() {
      send();
      document.removeEventListener("visibilitychange", send);
    },
  };
}
