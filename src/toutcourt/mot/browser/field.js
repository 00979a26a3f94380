// The field in which a word is typed. No keyboard may correct it, and nothing writes to it.

import { h } from "../../client/lib/dom.js";
import { giveFocus } from "../../client/lib/focus.js";
import { language, t } from "../../client/lib/i18n.js";
import { MOST_TYPED } from "./letters.js";

const HAS_KEYBOARD = matchMedia("(hover: hover) and (pointer: fine)");

/** The attributes that keep a phone from correcting, completing or remembering a word. */
export const AS_TYPED = {
  type: "text",
  autocomplete: "off",
  autocorrect: "off",
  autocapitalize: "none",
  spellcheck: false,
};

let tapBringsFocus = false;

/** A word is a small target. The tap that comes back to one, as after a reload, means to carry on from its end. */
export const CARRYING_ON = {
  onpointerdown: (/** @type {PointerEvent} */ { pointerType, target }) => {
    tapBringsFocus = pointerType === "touch" && document.activeElement !== target;
  },
  onclick: (/** @type {{target: HTMLInputElement}} */ { target }) => {
    if (tapBringsFocus) target.setSelectionRange(target.value.length, target.value.length);
  },
};

/** It names the dictionary when that is not in the language of the screen. @param {string} dictionary */
export function wordLabel(dictionary) {
  return t(dictionary === language() ? "mot.word" : `mot.word_in.${dictionary}`);
}

/**
 * @param {object} field
 * @param {string} field.label
 * @param {string} field.value
 * @param {string} field.dictionary
 * @param {boolean} [field.resting]  It keeps the focus, and a phone its keyboard, but what it holds counts for nothing.
 * @param {(text: string) => void} field.onText
 * @param {(text: string) => void} field.onEnter  Its text can be newer than `value`, which was drawn earlier.
 * @param {(input: HTMLInputElement) => void} field.ref
 * @param {...import("./types.js").Child} beside
 */
export function wordForm({ label, value, dictionary, resting, onText, onEnter, ref }, ...beside) {
  const onsubmit = (/** @type {Event & {target: HTMLFormElement}} */ event) => {
    event.preventDefault();
    onEnter(event.target.querySelector("input")?.value ?? "");
  };
  return h(
    "form",
    { class: "mot-form", key: "word", onsubmit },
    h("input", {
      ...AS_TYPED,
      ...CARRYING_ON,
      class: ["mot-word", { resting }],
      lang: dictionary,
      maxlength: MOST_TYPED,
      enterkeyhint: "send",
      "aria-label": label,
      placeholder: label,
      value,
      ref,
      oninput: (/** @type {{target: HTMLInputElement}} */ event) => onText(event.target.value),
      onkeydown: (/** @type {KeyboardEvent} */ event) =>
        event.key === "Enter" && event.repeat && event.preventDefault(),
    }),
    beside,
  );
}

/** On a phone, the focus would raise a keyboard that nobody asked for. @param {HTMLElement | null} field */
export function offerFocus(field) {
  if (field && HAS_KEYBOARD.matches && !document.querySelector("dialog[open]")) giveFocus(field);
}
