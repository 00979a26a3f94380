// The games that this table played before the present one.

import { download, get } from "../lib/api.js";
import { iconButton, menuItem } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { list, t } from "../lib/i18n.js";
import { openSheet } from "../lib/sheet.js";
import { toastRefusal } from "../lib/toast.js";

/** @typedef {import("#wire/shell").Result} Played */
/** @typedef {import("./session.js").Session} Session */

/** @param {Session} session @param {Played} played */
function row(session, { number, game, names, over, winners }) {
  const { code } = session.room;
  const won = winners.length
    ? t("home.won_by", { names: list(winners.map((seat) => names[seat])) })
    : t("home.no_winner");
  const title = `${number + 1}. ${t(`game.${game}.short`)}`;
  return h(
    "li",
    { class: "earlier-game", key: number },
    menuItem("play", title, { href: `#/t/${code}/replay?game=${number}` }, over ? won : t("earlier.stopped")),
    iconButton("download", t("end.download"), download(`api/tables/${code}/record?game=${number}&key=${session.key}`)),
  );
}

/** @param {Session} session */
async function openEarlierGames(session) {
  const { code, number } = session.room;
  /** @type {Played[]} */
  const games = await get(`api/tables/${code}/games`);
  const rows = games.filter((game) => game.number < number).map((game) => row(session, game));
  openSheet({ title: t("earlier.title"), render: () => h("ul", { class: "plain-list" }, [...rows].reverse()) });
}

/** @param {Session} session */
export function earlierGamesItem(session) {
  const { number, first } = session.room;
  const onclick = () => openEarlierGames(session).catch(toastRefusal);
  return number > first && session.may()
    && menuItem("calendar", t("earlier.title"), { onclick });
}
