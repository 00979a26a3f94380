// The way to a game's report, for the host alone.

import { button } from "../../client/lib/controls.js";
import { t } from "../../client/lib/i18n.js";
import { later } from "../../client/lib/later.js";
import { toastRefusal } from "../../client/lib/toast.js";

/** @param {import("../../client/lib/types.js").Context<any, any, any>} context */
export function afterwards(context) {
  if (!context.isHost || !context.room.host_is_trusted || context.tv || context.replay) return null;
  const onclick = () =>
    later("mot", import("./paper/report.js")).then(({ openReport }) => openReport(context), toastRefusal);
  return button("print", t("mot.report"), { onclick });
}
