// The frames of the screens that are no table.

import { button, iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { explain, t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { preferencesButton } from "./preferences.js";

/** @param {string} title @param {string} back  Where the arrow leads. @param {import("../lib/dom.js").Child} [end] */
export function pageHead(title, back, end = preferencesButton()) {
  return h(
    "header",
    { class: "page-head" },
    iconButton("back", t("shell.back"), { href: back }),
    h("h1", { tabindex: -1 }, title),
    end,
  );
}

/** @param {string} title @param {string} back @param {...import("../lib/dom.js").Child} children */
export function pageFrame(title, back, ...children) {
  return h("div", { class: "page" }, pageHead(title, back), h("main", { class: "stack" }, children));
}

/** What shows until a screen has loaded, or in its place if it could not. @param {any} [refusal] */
export function waitingFrame(refusal) {
  if (!refusal) {
    const title = h("h1", { class: "visually-hidden" }, t("shell.loading"));
    return h("main", { class: "splash waiting", key: "waiting" }, title, icon("dice"));
  }
  const retry = { class: "primary", onclick: () => location.reload() };
  return h(
    "main",
    { class: "splash", key: "refused" },
    h("img", { src: "art/app-icon.svg", alt: "", width: 88, height: 88 }),
    h("h1", { tabindex: -1 }, explain(refusal)),
    refusal.code === "unreachable" && button("again", t("shell.retry"), retry),
    button("home", t("shell.home"), { href: "#/" }),
  );
}
