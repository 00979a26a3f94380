// Worksheets to print: by level, or from a list of words.

/** @import {Page, PageContext} from "../../../client/lib/types.js" */
/** @import {Fit} from "#wire/mot" */
import { savedSettings } from "../../../client/app/device.js";
import { post } from "../../../client/lib/api.js";
import { choice, fold } from "../../../client/lib/controls.js";
import { h } from "../../../client/lib/dom.js";
import { t } from "../../../client/lib/i18n.js";
import { pref, setPref } from "../../../client/lib/prefs.js";
import { toastRefusal } from "../../../client/lib/toast.js";
import { sendTyped } from "../../../client/lib/typed.js";
import { fieldControl } from "../../../client/lobby/fields.js";
import { downloadButton, paperChoices } from "../paper/files.js";
import { listEditor } from "../paper/list-editor.js";
import { dictionary, dictionaryChoice, recallDictionary } from "./parts.js";

// As in mot/worksheets.py.
const LEVELS = ["child", "easy", "medium", "hard"];
const [MOST_SHEETS, HIGHEST_SEED] = [20, 999_999_999];

/** @param {PageContext} context @returns {Page} */
export function worksheetsPage({ redraw }) {
  recallDictionary();
  /** The list starts as the last one that this device gave a table.
   * @type {{source: string, words: string[], sheets: number}} */
  const chosen = {
    source: "easy",
    words: savedSettings("mot").week?.words ?? [],
    sheets: 1,
    ...pref("mot.worksheets", {}),
  };
  let seed = 1000 + Math.floor(Math.random() * 9000);
  /** @type {Fit | null} */
  let fit = null;
  let latest = 0;

  async function check() {
    const ticket = ++latest;
    fit = null;
    redraw();
    if (chosen.source !== "list" || !chosen.words.length) return;
    const answer = await post("api/worksheets/words", { language: dictionary(), words: chosen.words }).catch(
      toastRefusal,
    );
    if (ticket === latest) fit = answer ?? null;
    redraw();
  }

  /** @param {Partial<typeof chosen>} change */
  function choose(change) {
    setPref("mot.worksheets", { ...pref("mot.worksheets", {}), ...change });
    Object.assign(chosen, change);
    check();
  }

  async function order() {
    await sendTyped(document);
    const { source, words, sheets } = chosen;
    if (source === "list" && !words.length) throw { code: "no_usable_words" };
    return { language: dictionary(), seed, sheets, ...(source === "list" ? { words } : { level: source }) };
  }

  /** @param {string} key @param {number} min @param {number} max */
  const number = (key, min, max) => ({
    key,
    kind: "number",
    min,
    max,
    label: t(`sheets.${key}`),
    hint: t(`sheets.${key}.hint`),
  });

  const sources = () =>
    choice({
      name: "source",
      label: t("sheets.source"),
      tiles: true,
      value: chosen.source,
      options: [...LEVELS, "list"].map((value) => ({
        value,
        label: t(`sheets.${value}`),
        hint: t(`sheets.${value}.hint`),
      })),
      onChange: (source) => choose({ source }),
    });

  check();
  return {
    render: () =>
      h(
        "div",
        { class: "mot-alone stack" },
        h(
          "div",
          { class: "card stack" },
          h("p", null, t("sheets.about")),
          sources(),
          chosen.source === "list"
            && listEditor({
              words: chosen.words,
              fit,
              hint: t("sheets.list.how"),
              onChange: (words) => choose({ words }),
            }),
          dictionaryChoice(check),
          fold(
            t("sheets.options"),
            fieldControl(number("sheets", 1, MOST_SHEETS), chosen.sheets, (sheets) => choose({ sheets })),
            fieldControl(number("seed", 0, HIGHEST_SEED), seed, (value) => {
              seed = value;
              redraw();
            }),
            paperChoices(),
          ),
          downloadButton(t("sheets.download"), "api/worksheets", { body: order, primary: true }),
        ),
      ),
  };
}
