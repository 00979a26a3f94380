// The controls that several screens share. Their looks are in css/controls.css.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { noteSending, noteTyping } from "./typed.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {import("./dom.js").Props} Props */

/** With `href` among the props it is a link.
 * @param {string} name  Of the icon. @param {string} label @param {Props} props */
export function iconButton(name, label, props) {
  const named = { "aria-label": label, title: label, ...props };
  return h(props.href ? "a" : "button", { ...named, class: ["icon-button", props.class] }, icon(name));
}

/** @param {string | null} name  Of the icon. @param {string} label @param {Props} props */
export function button(name, label, props) {
  const all = { ...props, class: ["button", props.class] };
  return h(props.href ? "a" : "button", all, name && icon(name), h("span", null, label));
}

/** @param {string} name  Of the icon. @param {string} label @param {Props} props @param {string} [hint] */
export function menuItem(name, label, props, hint) {
  const all = { ...props, class: "menu-item" };
  return h(props.href ? "a" : "button", all, icon(name), caption({ label, hint }));
}

/** @param {string} name  Of the icon. @param {string} text */
export function note(name, text) {
  return h("p", { class: "note" }, icon(name), h("span", null, text));
}

/** @param {string} id @param {string} title @param {...Child} children */
export function card(id, title, ...children) {
  const props = { class: "card stack", id, key: id, "aria-labelledby": `${id}-title` };
  return h("section", props, h("h2", { id: `${id}-title` }, title), children);
}

/** @param {{label: string, hint?: string}} texts */
export function caption({ label, hint }) {
  return h(
    "span",
    { class: "setting-text" },
    h("span", { class: "setting-label" }, label),
    hint && h("span", { class: "soft" }, hint),
  );
}

/**
 * @template T
 * @typedef {object} Control
 * @property {string} name  Unique on the page.
 * @property {string} label
 * @property {string} [hint]
 * @property {T} value
 * @property {(value: T) => void} onChange
 * @property {boolean} [disabled]
 */

/** @param {Control<boolean>} control */
export function toggle({ name, value, onChange, disabled, ...texts }) {
  const onchange = (/** @type {any} */ event) => onChange(event.target.checked);
  const props = { type: "checkbox", role: "switch", name, checked: value, disabled, onchange };
  return h(
    "label",
    { class: "setting inline", key: name },
    caption(texts),
    h("input", { class: "covering", ...props }),
    h("span", { class: "switch" }),
  );
}

/** One of a few values, side by side; with `tiles`, one under the other, each with its line.
 * @template T
 * @param {Control<T> & {options: {value: T, label: string, hint?: string}[], tiles?: boolean}} control */
export function choice({ name, value, onChange, disabled, options, tiles, ...texts }) {
  const radios = options.map((option) => {
    const checked = option.value === value;
    const props = { type: "radio", name, checked, disabled, onchange: () => onChange(option.value) };
    return h(
      "label",
      { class: [tiles ? "tile" : "segment", { chosen: checked }] },
      h("input", { class: "covering", value: String(option.value), ...props }),
      tiles ? caption(option) : option.label,
    );
  });
  return h(
    "fieldset",
    { class: "setting", key: name },
    h("legend", { class: { "visually-hidden": tiles } }, caption(texts)),
    h("div", { class: tiles ? "tiles" : "segments" }, radios),
  );
}

/** @param {string} label @param {(file: File) => void} onFile */
export function fileButton(label, onFile) {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => {
    const file = target.files?.[0];
    // Or choosing the same file again would do nothing.
    target.value = "";
    if (file) onFile(file);
  };
  const input = h("input", { class: "covering", type: "file", onchange });
  return h("label", { class: "button file-button" }, icon("open"), h("span", null, label), input);
}

/** @param {string} label @param {...Child} children */
export function fold(label, ...children) {
  const summary = h("summary", null, label, icon("down"));
  return h("details", { class: "fold" }, summary, h("div", { class: "stack" }, children));
}

/** A form of one text field, sent by its button or by Enter.
 * @param {Props} props  The field's. @param {Child} submit
 * @param {(field: HTMLInputElement) => unknown} onSubmit  It returns false, or a promise of false, when refused. */
export function lineForm(props, submit, onSubmit) {
  const onsubmit = (/** @type {any} */ event) => {
    event.preventDefault();
    noteSending(event.target, onSubmit(event.target.querySelector("input")));
  };
  const oninput = (/** @type {any} */ event) => noteTyping(event.currentTarget);
  const field = h("input", { class: "field", autocomplete: "off", enterkeyhint: "go", ...props });
  return h("form", { class: "line-form", onsubmit, oninput }, field, submit);
}
