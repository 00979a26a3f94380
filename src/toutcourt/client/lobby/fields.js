// The control for each kind of field that a game declares.

import { caption, choice, toggle } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";

/** @typedef {import("../lib/game.js").Field} Field */

// More than this many would not sit side by side on a phone.
const MOST_SEGMENTS = 5;

/** @param {Field} field @param {any} value */
function inWords({ kind, options, custom }, value) {
  if (kind === "toggle") return t(value ? "shell.yes" : "shell.no");
  if (custom) return custom.inWords(value);
  return options?.find((option) => option.value === value)?.label ?? value?.toLocaleString(language());
}

/** @param {Field} field @param {any} value */
export function inBrief(field, value) {
  return t("lobby.setting", { name: field.label, value: field.custom?.inBrief(value) ?? inWords(field, value) });
}

/** A setting for somebody who cannot change it. @param {Field} field @param {any} value */
export function fieldValue(field, value) {
  const props = { class: ["setting-value", field.kind], key: field.key };
  return h("p", props, h("span", null, field.label), " ", h("b", null, inWords(field, value)));
}

/** @param {Field} field @param {any} value @param {(value: any) => void} onChange */
export function fieldControl(field, value, onChange) {
  const { key, label, hint, options = [] } = field;
  const control = { name: key, label, hint, value, onChange };
  if (field.kind === "toggle") return toggle(control);
  if (field.custom) return field.custom.control(control, field);
  if (field.kind === "number") return numberControl(field, control);
  // A value set from elsewhere (a record, another client) must still show.
  const known = options.some((option) => option.value === value);
  const all = known ? options : [...options, { value, label: inWords(field, value) }];
  return all.length > MOST_SEGMENTS ? dropDown(all, control) : choice({ ...control, options: all });
}

/** @param {{value: any, label: string}[]} options @param {import("../lib/controls.js").Control<any>} control */
function dropDown(options, { name, value, onChange, ...texts }) {
  const onchange = (/** @type {any} */ event) => onChange(options[event.target.selectedIndex].value);
  const items = options.map((option) => h("option", { value: String(option.value) }, option.label));
  const select = h("select", { class: "field", name, value: String(value), onchange }, items);
  return h("label", { class: "setting", key: name }, caption(texts), select);
}

/** @param {Field} field @param {import("../lib/controls.js").Control<number>} control */
function numberControl({ min, max, step = 1 }, { name, value, onChange, ...texts }) {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => {
    const typed = Number.isInteger(step) ? Math.round(target.valueAsNumber) : target.valueAsNumber;
    const number = Number.isNaN(typed) ? value : Math.max(min ?? -Infinity, Math.min(max ?? Infinity, typed));
    target.value = String(number ?? "");
    if (number !== value) onChange(number);
  };
  const props = { type: "number", inputmode: "decimal", name, min, max, step, value, onchange };
  return h("label", { class: "setting inline", key: name }, caption(texts), h("input", { class: "field", ...props }));
}
