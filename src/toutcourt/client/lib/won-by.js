import { list, t } from "./i18n.js";

/** How a finished game is listed. @param {{winners?: number[], names: string[], unranked?: boolean}} game */
export function wonBy({ winners, names, unranked }) {
  if (!winners?.length) return t(unranked ? "home.unranked" : "home.no_winner");
  return t("home.won_by", { names: list(winners.map((seat) => names[seat])) });
}
