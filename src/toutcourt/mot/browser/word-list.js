// A list of house words, typed or taken from a file. The server reads both, as the command line does.

import { post } from "../../client/lib/api.js";
import { button, caption, fileButton, lineForm } from "../../client/lib/controls.js";
import { h } from "../../client/lib/dom.js";
import { t } from "../../client/lib/i18n.js";
import { icon } from "../../client/lib/icons.js";
import { redraw } from "../../client/lib/redraw.js";
import { confirmSheet } from "../../client/lib/sheet.js";
import { toast, toastRefusal } from "../../client/lib/toast.js";

/** @import {WordList} from "#wire/mot" */
/** @typedef {WordList["notes"][number]} Note */

const MOST_SHOWN = 12;

/** Each list as last drawn: it may change while a text is being read. @type {Map<string, string[]>} */
const latest = new Map();
/** What became of the last file or paste. @type {{place: string, list: WordList} | null} */
let report = null;
/** The place of the list that is shown whole. */
let unfolded = "";

/** @param {Note} note */
function sentence({ why, entries }) {
  return `${t(`word_list.note.${why}`)} ${entries.map((each) => t("word_list.quoted", each)).join(", ")}.`;
}

/** @param {WordList} list */
function tally({ words }) {
  return words.length ? t("word_list.read", { count: words.length }) : t("word_list.no_words");
}

/** @param {WordList} list */
function reportView(list) {
  const line = (/** @type {Note} */ note) => {
    const entries = note.entries.map((entry) => t("word_list.entry", entry)).join(", ");
    const why = h("b", { class: { problem: note.unusable } }, t(`word_list.note.${note.why}`));
    return h("p", null, why, " ", h("span", { translate: "no" }, entries));
  };
  return h("div", { class: "note word-report", tabindex: 0 }, h("p", null, tally(list)), list.notes.map(line));
}

/** @param {import("../../client/lib/controls.js").Control<string[]>} control @param {number} most */
function wordListControl({ name, value, onChange, ...texts }, most) {
  const place = `${location.hash} ${name}`;
  latest.set(name, value);

  /** Add the usable words. Null if the text was refused whole. @param {Blob} text */
  async function add(text) {
    report = null;
    try {
      /** @type {WordList} */
      const list = await post("api/word-list?notes=1", text);
      const words = [...new Set([...(latest.get(name) ?? value), ...list.words])];
      if (words.length > most) throw { code: "too_many_words", details: { limit: most } };
      if (list.words.length) onChange(words);
      return list;
    } catch (refusal) {
      toastRefusal(refusal);
      return null;
    } finally {
      redraw();
    }
  }

  /** @param {Blob} text */
  async function addAndReport(text) {
    const list = await add(text);
    report = list && { place, list };
    redraw();
  }

  /** Whether all of it was used. What was not stays in the field, to be mended. @param {HTMLInputElement} field */
  async function addTyped(field) {
    const typed = field.value;
    if (!typed.trim()) return true;
    const list = await add(new Blob([typed]));
    if (!list) return false;
    const unused = list.notes.flatMap((note) => (note.unusable ? note.entries.map((entry) => entry.text) : []));
    // A toast outlasts the lobby, which Start may be about to close.
    if (list.notes.length) toast(list.notes.map(sentence).join(" "));
    else if (!list.words.length) toast(tally(list));
    if (list.words.length && field.value === typed) field.value = unused.join(", ");
    return list.words.length > 0 && !unused.length;
  }

  /** A one-line field would run a pasted list's lines together. @param {ClipboardEvent} event */
  function onpaste(event) {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\r\n]/.test(pasted.trim())) return;
    event.preventDefault();
    addAndReport(new Blob([pasted]));
  }

  function clear() {
    const text = t("word_list.clear.text", { count: value.length });
    confirmSheet({ title: texts.label, text, yes: t("word_list.clear"), returns: true }, () => {
      report = null;
      onChange([]);
    });
  }

  const chips = (unfolded === place ? value : value.slice(-MOST_SHOWN)).map((word) => {
    const onclick = () => onChange(value.filter((other) => other !== word));
    const props = { class: "button", key: word, "aria-label": t("word_list.remove", { word }), onclick };
    return h("button", props, h("span", { translate: "no" }, word), icon("close"));
  });
  const unfold = () => {
    unfolded = place;
    redraw();
  };
  const unseen = value.length - chips.length;
  const hints = { placeholder: t("word_list.example"), "aria-label": t("word_list.type") };
  const typing = { name, autocapitalize: "none", onpaste, ...hints };
  return h(
    "fieldset",
    { class: "setting", key: name },
    h("legend", null, caption(texts)),
    h(
      "div",
      { class: "word-chips" },
      chips,
      unseen > 0 && button(null, t("word_list.more", { count: unseen }), { key: " more", onclick: unfold }),
    ),
    lineForm(typing, button(null, t("word_list.add"), {}), addTyped),
    h(
      "div",
      { class: "button-row" },
      fileButton(t("word_list.file"), addAndReport),
      value.length > 0 && button(null, t("word_list.clear"), { onclick: clear }),
    ),
    h("div", { role: "status", class: "word-reports" }, report?.place === place && reportView(report.list)),
  );
}

/** @type {import("../../client/lib/game.js").CustomField} */
export const WORD_LIST = {
  control: (control, { max }) => wordListControl(control, max ?? Infinity),
  inWords: (words) => words.join(", ") || t("word_list.none"),
  inBrief: (words) => words.length,
};
