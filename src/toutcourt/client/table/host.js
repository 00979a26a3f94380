// What the host may do. The owner holds the role by right; somebody else acts while they are away.

import { button, menuItem } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { confirmSheet, openSheet } from "../lib/sheet.js";

/** @typedef {import("./session.js").Session} Session */

/** A host whom the owner never played with keeps the game going, but has no say over other people.
 * @param {Session} session */
export function isTrustedHost({ isHost, room }) {
  return isHost && room.host_is_trusted !== false;
}

/** @param {Session} session @param {import("../lib/types.js").Seat} seat @param {() => void} handOver */
export function handOverButton({ room, device }, seat, handOver) {
  if (room.owner !== device || room.house.led || !seat.device || seat.device === device) return null;
  const label = t("host.hand_over");
  const question = { title: label, text: t("host.hand_over.text", { name: seat.name }), yes: label };
  return button("flag", label, { onclick: () => confirmSheet(question, handOver) });
}

/** Those who watch without a seat. @param {Session} session */
function watchers(session) {
  return isTrustedHost(session) ? session.watchers.filter(({ device }) => device !== session.device) : [];
}

/** @param {Session} session */
function watcherList(session) {
  const label = t("host.send_away");
  const rows = watchers(session).map(({ device, tv }, index) => {
    const name = t(tv ? "host.watcher.tv" : "host.watcher", { number: index + 1 });
    const question = { title: name, text: t("host.send_away.text"), yes: label };
    const onclick = () => confirmSheet(question, () => session.send({ type: "send_away", device }));
    return h(
      "li",
      { class: "seat-row", key: device },
      h("div", { class: "seat-row-text" }, name),
      button(null, label, { onclick }),
    );
  });
  return h("ul", { class: "plain-list" }, rows);
}

/** @param {Session} session */
export function watchersItem(session) {
  const title = () => t("host.watchers", { count: watchers(session).length });
  const onclick = () => openSheet({ title, render: () => watcherList(session) });
  return watchers(session).length > 0 && menuItem("eye", title(), { onclick });
}
