// The games that this table played before the present one.

import { downloadRecord, get } from "../lib/api.js";
import { button, iconButton, menuItem } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { list, t } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";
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
    iconButton("download", t("end.download"), downloadRecord(code, session.key, number)),
  );
}

/** @param {Session} session */
async function openEarlierGames(session) {
  const { code, number, first } = session.room;
  /** Latest first. @type {Played[]} */
  let games = [];
  let before = number;

  async function readMore() {
    const asked = before;
    /** @type {Played[]} */
    const page = await get(`api/tables/${code}/games?before=${asked}`);
    if (asked !== before) return;
    before = page[0]?.number ?? first;
    games = [...games, ...page.reverse()];
    redraw();
  }

  await readMore();
  const render = () => [
    h("ul", { class: "plain-list" }, games.map((game) => row(session, game))),
    before > first && button(null, t("earlier.more"), { onclick: () => readMore().catch(toastRefusal) }),
  ];
  openSheet({ title: t("earlier.title"), render });
}

/** @param {Session} session */
export function earlierGamesItem(session) {
  const { number, first } = session.room;
  const onclick = () => openEarlierGames(session).catch(toastRefusal);
  return number > first && session.may()
    && menuItem("calendar", t("earlier.title"), { onclick });
}
