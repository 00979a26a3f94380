// What a game's box would show: its picture, its number of players and its length.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { info } from "./games.js";

/** @param {string} game */
export function cover(game) {
  return h("img", { class: "cover", src: `art/cover-${game}.svg`, alt: "", width: 320, height: 200 });
}

/** @param {string} game */
export function gameFacts(game) {
  const { fewest, most } = info.games[game];
  return h(
    "p",
    { class: "facts" },
    h("span", null, icon("people"), t("home.players", { fewest, most })),
    h("span", null, icon("clock"), t(`game.${game}.length`)),
  );
}
