// The link to this table that everybody may have.

import { info } from "../app/games.js";
import { addressChanges } from "../app/public-link.js";
import { picture } from "../lib/api.js";
import { button, note } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { openSheet } from "../lib/sheet.js";
import { toast, toastRefusal } from "../lib/toast.js";
import { networkHelp } from "./network-help.js";

/** @typedef {import("./session.js").Session} Session */

/** @param {string} code */
export function spacedCode(code) {
  return `${code.slice(0, 4)}\u00a0${code.slice(4)}`;
}

/** An address as one would type it. @param {string} address */
export function shortAddress(address) {
  return address.replace(/^https?:\/\/|\/$/g, "");
}

/** @param {string} code */
export function tableLink(code) {
  return `${info.address.replace(/\/?$/, "/")}#/t/${code}`;
}

/** @param {string} code */
export function qrCode(code) {
  const query = addressChanges ? `?v=${addressChanges}` : "";
  return h("img", { class: "qr", ...picture(`api/tables/${code}/qr.svg${query}`), alt: t("invite.qr") });
}

/** Pages served over plain HTTP have no clipboard API, but may still copy a selection.
 * @param {HTMLInputElement} field */
async function copy(field) {
  field.select();
  const copied = document.execCommand("copy")
    || (await navigator.clipboard?.writeText(field.value).then(() => true, () => false));
  toast(t(copied ? "invite.copied" : "invite.copy_yourself"));
}

/** @param {string} url */
export function linkToCopy(url) {
  const onclick = (/** @type {any} */ event) => copy(event.currentTarget.parentNode.firstChild);
  const share = () => navigator.share({ url }).catch(() => {});
  return h(
    "div",
    { class: "line-form" },
    h("input", { class: "field link-field", readonly: true, value: url, "aria-label": t("invite.link") }),
    button("copy", t("invite.copy"), { onclick }),
    "share" in navigator && button("share", t("invite.share"), { onclick: share }),
  );
}

/** @param {string} code */
function waysToJoin(code) {
  return [
    h(
      "div",
      { class: "invitation" },
      qrCode(code),
      h(
        "div",
        null,
        h("p", { class: "soft" }, t("invite.how", { address: shortAddress(info.address) })),
        h("p", { class: "table-code" }, spacedCode(code)),
      ),
    ),
    linkToCopy(tableLink(code)),
    info.local && note("info", t("invite.local")),
    info.public_link && note("info", t("far.public")),
  ];
}

/** @param {string} code */
function farAwayButton(code) {
  const onclick = () =>
    import("../hosting/far-away.js").then((it) => it.openFarAway(() => waysToJoin(code)), toastRefusal);
  return button("people", t(info.public_link ? "far.manage" : "far.title"), { class: "quiet", onclick });
}

/** @param {Session} session */
export function invitation(session) {
  const { code, house } = session.room;
  return [
    waysToJoin(code),
    house.locked && note("lock", t("error.table_locked")),
    info.at_server && info.can_share && farAwayButton(code),
    button("tv", t("invite.tv"), { class: "quiet", href: `#/t/${code}/tv`, target: "_blank" }),
    networkHelp(session),
  ];
}

/** @param {Session} session */
export function openInvitation(session) {
  openSheet({ title: t("invite.title"), render: () => invitation(session) });
}
