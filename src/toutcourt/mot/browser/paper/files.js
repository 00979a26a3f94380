// Choosing a paper, and waiting for a file that takes a moment to make.

import { askForFile } from "../../../client/lib/api.js";
import { button, choice } from "../../../client/lib/controls.js";
import { language, t } from "../../../client/lib/i18n.js";
import { pref, setPref } from "../../../client/lib/prefs.js";
import { redraw } from "../../../client/lib/redraw.js";
import { saveFile } from "../../../client/lib/saving.js";
import { toastRefusal } from "../../../client/lib/toast.js";

/** The buttons whose file is being made, by label. @type {Set<string>} */
const making = new Set();

/** The paper and the ink last chosen here. */
function look() {
  return { paper: /-(US|CA)$/.test(navigator.language) ? "letter" : "a4", ink: "colour", ...pref("mot.paper", {}) };
}

export function paperChoices() {
  /** @param {"paper" | "ink"} name @param {string[]} values */
  const pick = (name, values) =>
    choice({
      name,
      label: t(`printable.${name}`),
      value: look()[name],
      options: values.map((value) => ({ value, label: t(`printable.${value}`) })),
      onChange: (value) => {
        setPref("mot.paper", { ...look(), [name]: value });
        redraw();
      },
    });
  return [pick("paper", ["a4", "letter"]), pick("ink", ["colour", "saving"])];
}

/** @param {string} label @param {string} path
 * @param {{query?: Record<string, string>, body?: () => Promise<unknown>, primary?: boolean}} how */
export function downloadButton(label, path, { query, body, primary }) {
  async function onclick() {
    if (making.has(label)) return;
    making.add(label);
    redraw();
    try {
      const address = `${path}?${new URLSearchParams({ lang: language(), ...look(), ...query })}`;
      saveFile(await askForFile(address, await body?.()));
    } catch (refusal) {
      toastRefusal(refusal);
    }
    making.delete(label);
    redraw();
  }
  const busy = making.has(label);
  return button("download", busy ? t("paper.making") : label, { class: { primary }, "aria-disabled": busy, onclick });
}
