// Asking for a server's password, which opening a table may need.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { setPref } from "../lib/prefs.js";
import { redraw } from "../lib/redraw.js";
import { closeSheet, openSheet } from "../lib/sheet.js";
import { problem, secretForm } from "./parts.js";

/** Ask until `attempt` succeeds, and remember that password. Closing the sheet rejects.
 * @template T @param {(password: string) => Promise<T>} attempt @returns {Promise<T>} */
export function withPassword(attempt) {
  setPref("password", "");
  return new Promise((resolve, reject) => {
    /** @type {unknown} */
    let refusal;
    let shown = true;

    /** @param {string} password */
    async function send(password) {
      try {
        resolve(await attempt(password));
        setPref("password", password);
        if (shown) closeSheet();
      } catch (reason) {
        refusal = reason;
        redraw();
      }
    }

    openSheet({
      title: t("password.title"),
      render: () => [
        h("p", null, t("password.why")),
        secretForm(t("password.title"), t("password.go"), send),
        problem(refusal),
      ],
      onClose() {
        shown = false;
        reject({ code: "password_needed" });
      },
    });
  });
}
