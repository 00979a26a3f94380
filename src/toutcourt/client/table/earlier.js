// The games that this table played before the present one.

import { loadGame } from "../app/games.js";
import { downloadRecord, get } from "../lib/api.js";
import { button, iconButton, menuItem } from "../lib/controls.js";
import { sayDate } from "../lib/dates.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";
import { openSheet } from "../lib/sheet.js";
import { toastRefusal } from "../lib/toast.js";
import { wonBy } from "../lib/won-by.js";

/** @typedef {import("#wire/shell").Result} Played */
/** @typedef {import("./session.js").Session} Session */

/** The game whose replay has just been left for its table. @type {number | undefined} */
let watched;

/** @param {Session} session @param {Played} played @param {boolean} autofocus
 * @param {import("../lib/game.js").Game} current  The game that the table plays now. */
function row(session, played, autofocus, current) {
  const [{ code }, { number, game, over }] = [session.room, played];
  const title = `${number + 1}. ${t(`game.${game}.short`)}`;
  const time = played.started_at && sayDate(new Date(played.started_at * 1000), { timeStyle: "short" });
  const hint = [time, over ? wonBy(played) : t("earlier.stopped")].filter(Boolean).join(" · ");
  return h(
    "li",
    { class: "earlier-game", key: number },
    menuItem("play", title, { href: `#/t/${code}/replay?game=${number}`, autofocus }, hint),
    game === session.room.game && current.earlierControl?.(session, number),
    iconButton("download", t("end.download"), downloadRecord(code, session.key, number)),
  );
}

/** Each run of games that began on one day. @param {Played[]} games */
function byDay(games) {
  /** @type {{day: string, games: Played[]}[]} */
  const days = [];
  for (const game of games) {
    const day = game.started_at ? sayDate(new Date(game.started_at * 1000)) : t("earlier.undated");
    if (days.at(-1)?.day !== day) days.push({ day, games: [] });
    days.at(-1)?.games.push(game);
  }
  return days;
}

/** @param {Session} session @param {number} [shown]  The game to scroll to. */
async function openEarlierGames(session, shown) {
  const { code, number, first } = session.room;
  const current = await loadGame(session.room.game);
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

  do await readMore(); while (before > Math.max(shown ?? before, first));
  const render = () => [
    byDay(games).map(({ day, games }) => [
      h("h3", null, day),
      h("ul", { class: "plain-list" }, games.map((game) => row(session, game, game.number === shown, current))),
    ]),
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

/** @param {number | undefined} number */
export function returnToEarlierGames(number) {
  watched = number;
}

/** Whoever comes back from a replay finds the list as they left it, unless a game needs them.
 * @param {Session} session */
export function reopenEarlierGames(session) {
  const isWanted = watched !== undefined && session.room.phase !== "playing" && session.may();
  if (isWanted) openEarlierGames(session, watched).catch(toastRefusal);
  watched = undefined;
}
