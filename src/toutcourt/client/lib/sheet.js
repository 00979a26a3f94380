// The one dialog that slides in over the page. Opening another replaces it.

import { h, patch } from "./dom.js";
import { t } from "./i18n.js";
import { icon } from "./icons.js";
import { afterRedraw, onRedraw, redraw } from "./redraw.js";
import { unsentForms } from "./typed.js";

/**
 * @typedef {object} Sheet
 * @property {string | (() => string)} title
 * @property {() => import("./dom.js").Child} render  Called at every redraw.
 * @property {() => void} [onClose]
 * @property {Sheet | null} [parent]  Shown again when the player leaves this one.
 */

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("sheet"));

/** @type {Sheet | null} */
let shown = null;
let opened = 0;

/** @param {Sheet} sheet */
export function openSheet(sheet) {
  shown?.onClose?.();
  shown = sheet;
  opened += 1;
  afterRedraw(() => {
    if (!shown) return;
    if (!dialog.open) dialog.showModal();
    const first = dialog.querySelector("[autofocus]") ?? dialog.querySelector("h2");
    /** @type {HTMLElement} */ (first).focus();
  });
}

export function closeSheet() {
  const closing = shown;
  shown = null;
  dialog.close();
  closing?.onClose?.();
  redraw();
}

function leave() {
  if (shown?.parent) openSheet(shown.parent);
  else closeSheet();
}

/** A sheet's other controls take effect at once, so its cross keeps what was typed as well. A form with
 * a primary button is a step of its own, such as joining a game, and is never taken for the player. */
function finish() {
  for (const form of unsentForms(dialog)) if (!form.querySelector(".primary")) form.requestSubmit();
  leave();
}

/** Ask before something that cannot be taken back.
 * @param {{title: string, text: string, yes: string, returns?: boolean}} question  With `returns`, every way out
 *   leads back to the sheet that asked. @param {() => void} onYes */
export function confirmSheet({ title, text, yes, returns }, onYes) {
  const agree = () => {
    leave();
    onYes();
  };
  const answers = [
    h("button", { class: "button", onclick: leave }, t("shell.cancel")),
    h("button", { class: "button primary", onclick: agree }, yes),
  ];
  const render = () => [h("p", null, text), h("div", { class: "button-row" }, answers)];
  openSheet({ title, render, parent: returns ? shown : null });
}

/** Back closes the sheet and keeps the page, where the browser lets it. @param {any} event  A `NavigateEvent`. */
function closeOnBack(event) {
  const isBack = event.navigationType === "traverse" && event.destination.index < event.target.currentEntry.index;
  if (!shown || !isBack || !event.cancelable) return;
  event.preventDefault();
  leave();
}

/** @param {Sheet} sheet */
function frame({ title, render }) {
  const close = { class: "icon-button", "aria-label": t("shell.close"), onclick: finish };
  return h(
    "div",
    { class: "sheet-frame", key: opened },
    h(
      "div",
      { class: "sheet-head" },
      h("h2", { id: "sheet-title", tabindex: -1 }, typeof title === "string" ? title : title()),
      h("button", close, icon("close")),
    ),
    h("div", { class: "sheet-body", tabindex: 0, role: "group", "aria-labelledby": "sheet-title" }, render()),
    h("div", { class: "toasts", role: "status" }),
  );
}

onRedraw(() => patch(dialog, shown && frame(shown)));
dialog.addEventListener("close", () => !dialog.open && shown && leave());
dialog.addEventListener("click", (event) => event.target === dialog && finish());
/** @type {{navigation?: EventTarget}} */ (globalThis).navigation?.addEventListener("navigate", closeOnBack);
