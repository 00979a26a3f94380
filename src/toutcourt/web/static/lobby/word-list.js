// A list of house words, typed or taken from a file. The server reads both, as the command line does.

import { post } from "../lib/api.js";
import { button, caption, fileButton, lineForm } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { toastRefusal } from "../lib/toast.js";

const MOST_SHOWN = 12;

/** @param {import("../lib/controls.js").Control<string[]>} control @param {number} most */
export function wordListControl({ name, value, onChange, ...texts }, most) {
  /** Whether its words were added. @param {Blob} text */
  async function add(text) {
    try {
      const words = [...new Set([...value, ...(await post("api/word-list", text))])];
      if (words.length > most) throw { code: "too_many_words", details: { limit: most } };
      onChange(words);
      return true;
    } catch (refusal) {
      toastRefusal(refusal);
      return false;
    }
  }

  /** @param {HTMLInputElement} field */
  async function addTyped(field) {
    const typed = field.value;
    if ((await add(new Blob([typed]))) && field.value === typed) field.value = "";
  }

  const chips = value.slice(-MOST_SHOWN).map((word) => {
    const onclick = () => onChange(value.filter((other) => other !== word));
    const props = { class: "button", key: word, "aria-label": t("word_list.remove", { word }), onclick };
    return h("button", props, h("span", null, word), icon("close"));
  });
  const unseen = value.length - chips.length;
  const typing = { name, autocapitalize: "none", placeholder: t("word_list.example"), "aria-label": t("word_list.type") };
  return h(
    "fieldset",
    { class: "setting", key: name },
    h("legend", null, caption(texts)),
    h("div", { class: "word-chips" }, chips, unseen > 0 && h("span", { class: "soft" }, t("word_list.more", { count: unseen }))),
    lineForm(typing, button(null, t("word_list.add"), {}), addTyped),
    h(
      "div",
      { class: "button-row" },
      fileButton(t("word_list.file"), add),
      value.length > 0 && button(null, t("word_list.clear"), { onclick: () => onChange([]) }),
    ),
  );
}
