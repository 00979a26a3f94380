// The progress page's way of saying names and refusals.

import { h } from "../lib/dom.js";
import { explain, has, t } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";
import { awaited } from "../lib/taps.js";

/** @param {string} name */
export const shownName = (name) => name || t("seat.player");

/** Runs what a player asked for, and keeps the line that says how it went. */
export function createOutcome() {
  const outcome = {
    /** @type {import("../lib/dom.js").Child} */
    line: null,
    /** @param {Promise<string | void>} work @returns {Promise<boolean>} Whether it was done. */
    async attempt(work) {
      try {
        const text = await awaited(work);
        outcome.line = text ? h("p", { role: "status" }, text) : null;
        return true;
      } catch (/** @type {any} */ refusal) {
        const own = `progress.refused.${refusal?.code}`;
        outcome.line = h(
          "p",
          { class: "problem", role: "alert" },
          has(own) ? t(own, refusal.details) : explain(refusal),
        );
        return false;
      } finally {
        redraw();
      }
    },
  };
  return outcome;
}
