// The control for each kind of field that a game declares.

import { caption, choice, toggle } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { wordListControl } from "./word-list.js";

/** @typedef {import("../lib/types.js").Field} Field */

// More than this many would not sit side by side on a phone.
const MOST_SEGMENTS = 5;

/** @param {Field} field @param {any} value @param {(value: any) => void} onChange @param {boolean} disabled */
export function fieldControl(field, value, onChange, disabled) {
  const { key, label, hint, options = [] } = field;
  const control = { name: key, label, hint, value, onChange, disabled };
  if (field.kind === "toggle") return toggle(control);
  if (field.kind === "words") return wordListControl(control, field.max ?? Infinity);
  if (field.kind === "number") return numberControl(field, control);
  // A value set from elsewhere (a record, another client) must still show.
  const known = options.some((option) => option.value === value);
  const all = known ? options : [...options, { value, label: String(value) }];
  return all.length > MOST_SEGMENTS ? dropDown(all, control) : choice({ ...control, options: all });
}

/** @param {{value: any, label: string}[]} options @param {import("../lib/controls.js").Control<any>} control */
function dropDown(options, { name, value, onChange, disabled, ...texts }) {
  const onchange = (/** @type {any} */ event) => onChange(options[event.target.selectedIndex].value);
  const items = options.map((option) => h("option", { value: String(option.value) }, option.label));
  const select = h("select", { class: "field", name, value: String(value), disabled, onchange }, items);
  return h("label", { class: "setting", key: name }, caption(texts), select);
}

/** @param {Field} field @param {import("../lib/controls.js").Control<number>} control */
function numberControl({ min, max, step = 1 }, { name, value, onChange, disabled, ...texts }) {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => {
    const typed = Number.isInteger(step) ? Math.round(target.valueAsNumber) : target.valueAsNumber;
    const number = Number.isNaN(typed) ? value : Math.max(min ?? -Infinity, Math.min(max ?? Infinity, typed));
    target.value = String(number ?? "");
    if (number !== value) onChange(number);
  };
  const props = { type: "number", inputmode: "decimal", name, min, max, step, value, disabled, onchange };
  return h("label", { class: "setting inline", key: name }, caption(texts), h("input", { class: "field", ...props }));
}
