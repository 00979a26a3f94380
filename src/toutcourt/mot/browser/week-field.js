// This week's words as a setting. The list stays shut until it is asked for, since the lobby may be on a projector.

import { button, caption } from "../../client/lib/controls.js";
import { h } from "../../client/lib/dom.js";
import { t } from "../../client/lib/i18n.js";
import { later } from "../../client/lib/later.js";
import { redraw } from "../../client/lib/redraw.js";
import { toastRefusal } from "../../client/lib/toast.js";

/** @type {{place: string, render: (settings: any, onChange: any) => any} | null} */
let editor = null;

/** @param {{size: number} | null} week */
const inWords = (week) => (week ? t("mot.week.size", { count: week.size }) : t("word_list.none"));

/** @param {import("../../client/lib/types.js").Room} room @param {string} key  The host's.
 * @returns {import("../../client/lib/game.js").Field} */
export function weekField({ code, number, house, settings }, key) {
  const [place, label] = [`${code} ${number}`, t("mot.week")];
  async function open() {
    const { createWeekEditor } = await later("mot", import("./paper/week.js"));
    const render = createWeekEditor(`api/tables/${code}/week?key=${key}`, () => {
      editor = null;
      redraw();
    });
    editor = { place, render };
    redraw();
  }
  /** @param {import("../../client/lib/controls.js").Control<any>} control */
  const control = ({ value, onChange }) =>
    editor?.place === place ? h("div", { class: "stack", key: "week" }, editor.render(settings, onChange)) : h(
      "div",
      { class: "setting inline", key: "week-shut" },
      caption({ label, hint: value ? inWords(value) : t("mot.week.hint") }),
      button(null, t(value ? "mot.week.show" : "mot.week.add"), { onclick: () => open().catch(toastRefusal) }),
    );
  const custom = { control, inWords, inBrief: inWords };
  return { key: "week", kind: "week", label, custom, prominent: house.led || settings.variant === "everybody" };
}
