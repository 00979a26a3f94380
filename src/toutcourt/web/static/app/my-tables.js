// The home page's list of this device's games, unfinished ones first.

import { post } from "../lib/api.js";
import { button, caption, iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { language, list, t } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";
import { forgetTable, knownTables, token } from "./device.js";

/**
 * @typedef {object} Summary
 * @property {string} code
 * @property {string} game
 * @property {"lobby" | "playing" | "over"} phase
 * @property {string[]} names
 * @property {boolean} my_turn
 * @property {number[] | null} winners
 * @property {number} changed_at
 */

const FIRST_SHOWN = 4;
const PHASES = ["playing", "lobby", "over"];
/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60]];

/** @param {Summary} table */
const rank = (table) => (table.my_turn ? -1 : PHASES.indexOf(table.phase));

/** @param {number} then */
function ago(then) {
  const seconds = Date.now() / 1000 - then;
  const [unit, size] = UNITS.find(([, size]) => seconds >= size) ?? [];
  if (!unit || !size) return t("home.just_now");
  return new Intl.RelativeTimeFormat(language(), { numeric: "auto" }).format(-Math.floor(seconds / size), unit);
}

/** @param {Summary} table */
function standing({ phase, my_turn, winners, names }) {
  if (phase !== "over") return t(my_turn ? "table.your_turn" : `home.phase.${phase}`);
  if (!winners?.length) return t("home.no_winner");
  return t("home.won_by", { names: list(winners.map((seat) => names[seat])) });
}

export function myTables() {
  /** @type {Summary[]} */
  let tables = [];
  let unfolded = false;

  async function refresh() {
    const codes = knownTables();
    if (document.hidden || !codes.length) return;
    tables = await post("api/summaries", { token: token(), codes }).catch(() => tables);
    tables.sort((a, b) => rank(a) - rank(b) || b.changed_at - a.changed_at);
    redraw();
  }

  /** @param {Summary} table */
  function row(table) {
    const forget = () => {
      forgetTable(table.code);
      tables = tables.filter((other) => other !== table);
      redraw();
    };
    const hint = [ago(table.changed_at), table.names.join(", ")];
    return h(
      "li",
      { key: table.code, class: ["my-table", { due: table.my_turn }] },
      h(
        "a",
        { class: "menu-item", href: `#/t/${table.code}` },
        h("img", { src: `art/cover-${table.game}.svg`, alt: t(`game.${table.game}.short`) }),
        caption({ label: standing(table), hint: hint.filter(Boolean).join(" · ") }),
      ),
      iconButton("close", t("home.forget", { code: table.code }), { onclick: forget }),
    );
  }

  function unfold() {
    unfolded = true;
    redraw();
  }

  /** @param {...import("../lib/dom.js").Child} footer */
  function render(...footer) {
    const shown = unfolded ? tables : tables.slice(0, FIRST_SHOWN);
    const more = tables.length - shown.length;
    return h(
      "section",
      { class: "card stack", "aria-labelledby": "games-title" },
      h("h2", { id: "games-title" }, t("home.your_games")),
      shown.length > 0 && h("ul", { class: "plain-list" }, shown.map(row)),
      more > 0 && button("down", t("home.more_games", { count: more }), { class: "quiet", onclick: unfold }),
      footer,
    );
  }

  function resumeButton() {
    const [first] = tables;
    if (first?.phase !== "playing") return null;
    return button("play", standing(first), { class: "primary", href: `#/t/${first.code}` });
  }

  refresh();
  document.addEventListener("visibilitychange", refresh);
  return { render, resumeButton, destroy: () => document.removeEventListener("visibilitychange", refresh) };
}
