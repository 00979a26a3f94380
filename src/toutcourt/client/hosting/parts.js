// What the hosting screens share. Like them, their styles load only when one is wanted.

import { button, lineForm } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { explain } from "../lib/i18n.js";

document.head.append(
  Object.assign(document.createElement("link"), { rel: "stylesheet", href: "client/hosting/hosting.css" }),
);

/** @param {unknown} refusal */
export function problem(refusal) {
  return Boolean(refusal) && h("p", { class: "problem", role: "alert" }, explain(refusal));
}

/** @param {string} label @param {string} submit @param {(secret: string) => unknown} onSecret */
export function secretForm(label, submit, onSecret) {
  const field = { type: "password", autocomplete: "current-password", required: true, autofocus: true };
  return lineForm(
    { ...field, "aria-label": label, placeholder: label, maxlength: 500 },
    button(null, submit, { class: "primary" }),
    (input) => {
      input.select();
      return onSecret(input.value);
    },
  );
}
