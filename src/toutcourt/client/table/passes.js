// Links that carry this device's seats: one to use at once, and a personal one to keep.

import { keepPersonalPass, newPersonalPass, personalPass, randomText } from "../app/device.js";
import { post } from "../lib/api.js";
import { button, iconButton, note } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { isUnsaved } from "../lib/prefs.js";
import { redraw } from "../lib/redraw.js";
import { confirmSheet, openSheet } from "../lib/sheet.js";
import { linkToCopy, qrCode, tableLink } from "./invitation.js";

/** @typedef {import("./session.js").Session} Session */

/** @param {Session} session */
export async function openPass(session) {
  const secret = randomText(18);
  if (!(await session.attempt({ type: "offer_pass", secret }))) return;
  const { code, house } = session.room;
  openSheet({
    title: t("pass.title"),
    render: () => [
      h("p", null, t("pass.text", { count: Math.round(house.pass_seconds / 60) })),
      linkToCopy(`${tableLink(code)}?pass=${secret}`),
      note("warning", t("pass.warning")),
      h("div", { class: "invitation" }, qrCode(code), h("div", { class: "soft" }, t("pass.scan"))),
    ],
  });
}

/** The link is offered again each time, so that the one on show is sure to work. @param {Session} session */
export async function openPersonalLink(session, secret = personalPass(session.room.code) ?? newPersonalPass()) {
  if (!(await session.attempt({ type: "offer_pass", secret, lasting: true }))) return;
  const { code } = session.room;
  keepPersonalPass(code, secret);
  // The link is of use without its picture.
  const qr = await post(`api/tables/${code}/pass-qr`, { secret }).catch(() => null);
  const picture = qr && { class: "qr", src: `data:image/svg+xml,${encodeURIComponent(qr.svg)}`, alt: t("personal.qr") };
  const question = { title: t("personal.renew"), text: t("personal.renew.text"), yes: t("personal.renew") };
  const renew = () => confirmSheet(question, () => openPersonalLink(session, newPersonalPass()));
  openSheet({
    title: t("personal.title"),
    render: () => [
      h("p", null, t("personal.text")),
      linkToCopy(`${tableLink(code)}?pass=${secret}`),
      note("warning", t("pass.warning")),
      picture && h("div", { class: "invitation" }, h("img", picture), h("div", { class: "soft" }, t("personal.scan"))),
      button("again", t("personal.renew"), { class: "quiet", onclick: renew }),
    ],
  });
}

/** The tables at which the warning about storage has been seen to. @type {Set<string>} */
const warned = new Set();

/** For a player whose seat would go with the tab. @param {Session} session */
export function storageWarning(session) {
  const { code, settings } = session.room;
  if (!isUnsaved("token") || !session.held.length || settings.lesson) return null;
  if (warned.has(code) || personalPass(code)) return null;
  const dismiss = () => {
    warned.add(code);
    redraw();
  };
  return h(
    "div",
    { class: "banner surface", key: "storage", "data-overlay": true },
    h("p", null, t("personal.no_storage")),
    iconButton("close", t("shell.close"), { onclick: dismiss }),
    button("copy", t("personal.title"), { class: "primary banner-help", onclick: () => openPersonalLink(session) }),
  );
}
