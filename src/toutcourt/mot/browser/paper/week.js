// This week's words in a lobby. No view holds them, so the host asks the table for its list.

/** @import {GameSettings, Listed} from "#wire/mot" */
import { get } from "../../../client/lib/api.js";
import { button, toggle } from "../../../client/lib/controls.js";
import { h } from "../../../client/lib/dom.js";
import { t } from "../../../client/lib/i18n.js";
import { redraw } from "../../../client/lib/redraw.js";
import { toastRefusal } from "../../../client/lib/toast.js";
import { listEditor } from "./list-editor.js";

/** @param {string} address  Of the table's list. @param {() => void} close */
export function createWeekEditor(address, close) {
  /** @type {{words: string[], fit: Listed["fit"] | null} | null} */
  let list = null;
  let [readFor, latest] = ["", 0];

  async function read() {
    const ticket = ++latest;
    try {
      const answer = await get(address);
      if (ticket === latest) list = answer;
    } catch (refusal) {
      toastRefusal(refusal);
      if (!list) close();
    }
    redraw();
  }

  /** @param {GameSettings} settings @param {(week: unknown) => unknown} onChange */
  return (settings, onChange) => {
    // Another dictionary, or a house word, changes which words can be used.
    if (readFor !== JSON.stringify(settings)) read();
    readFor = JSON.stringify(settings);
    if (!list) return h("p", { class: "soft" }, t("mot.week"), "…");
    const { words, fit } = list;
    const keepsLong = settings.week?.keep_long ?? true;
    /** @param {string[]} changed */
    async function change(changed, keep = keepsLong) {
      latest++;
      list = { words: changed, fit };
      await onChange(changed.length ? { words: changed, keep_long: keep } : null);
      read();
    }
    const spare = settings.variant === "everybody" && fit && fit.used.length > settings.rolls;
    return [
      listEditor({ words, fit, onChange: change, hint: t("mot.week.hint") }),
      (!keepsLong || fit?.used.some((entry) => entry.shorter)) && toggle({
        name: "keep_long",
        label: t("week.keep_long"),
        value: keepsLong,
        onChange: (keep) => change(words, keep),
      }),
      spare && h("p", { class: "soft" }, t("week.more_than_rolls")),
      button(null, t("week.hide"), { onclick: close }),
    ];
  };
}
