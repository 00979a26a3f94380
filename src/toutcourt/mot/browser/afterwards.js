// The ways to a game's report, for the host alone.

import { button, iconButton } from "../../client/lib/controls.js";
import { t } from "../../client/lib/i18n.js";
import { later } from "../../client/lib/later.js";
import { toastRefusal } from "../../client/lib/toast.js";

/** @typedef {{room: import("../../client/lib/types.js").Room, key?: string, isHost: boolean}} Table */

/** A race has one only if it is a class's. @param {Table} table */
function offersReport({ isHost, room: { host_is_trusted, house, settings } }) {
  return isHost && host_is_trusted && Boolean(house.led || settings.week || settings.variant === "everybody");
}

/** @param {Table} table @param {number} number */
const opening = ({ room, key }, number) => ({
  onclick: () =>
    later("mot", import("./paper/report.js"))
      .then(({ openReport }) => openReport(room.code, number, key), toastRefusal),
});

/** @param {import("../../client/lib/types.js").Context<any, any, any>} context */
export function afterwards(context) {
  const isOffered = offersReport(context) && !context.tv && !context.replay;
  return isOffered && button("print", t("mot.report"), opening(context, context.room.number));
}

/** @param {Table} table @param {number} number */
export function earlierControl(table, number) {
  return offersReport(table) && iconButton("print", t("mot.report"), opening(table, number));
}
