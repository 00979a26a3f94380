// Why phones fail to reach a server at home. They get no page at all, so only this side can say.

import { info } from "../app/games.js";
import { fold } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";

/** @typedef {import("./session.js").Session} Session */

const PATIENCE_MS = 40_000;
const CAUSES = ["wifi", "guest", "firewall", "vpn"];

/** Whether each lobby has waited long enough. @type {WeakMap<Session, boolean>} */
const overdue = new WeakMap();

/** Nothing, until the lobby has waited a while and no other player has come. @param {Session} session */
export function networkHelp(session) {
  const { seats, phase, house } = session.room;
  const alone = seats.every(({ device, members }) => !members.length && (!device || device === session.device));
  if (!info.local || phase !== "lobby" || house.mode !== "phones" || !alone) return null;
  if (!overdue.has(session)) {
    overdue.set(session, false);
    setTimeout(() => {
      overdue.set(session, true);
      redraw();
    }, PATIENCE_MS);
  }
  if (!overdue.get(session)) return null;
  const causes = CAUSES.map((cause) => h("li", null, t(`network.${cause}`)));
  return fold(t("network.title"), h("ul", { class: "network-help" }, causes));
}
