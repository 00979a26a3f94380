// The home page's list of this device's games, unfinished ones first, and of a home server's tables.

import { get, isSite, post } from "../lib/api.js";
import { button, caption, card, fold, iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { isolate, language, t } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";
import { wonBy } from "../lib/won-by.js";
import { spacedCode } from "../table/invitation.js";
import { forgetTable, knownTables, token } from "./device.js";
import { info } from "./games.js";
import { noteUnfinished, unfinishedTables } from "./unfinished.js";

/** @import {Summary} from "#wire/shell" */

const FIRST_SHOWN = 4;
const NAMES_SHOWN = 8;
const CLAIMS_POLL_MS = 10_000;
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
function standing(table) {
  return table.phase === "over" ? wonBy(table) : t(table.my_turn ? "table.your_turn" : `home.phase.${table.phase}`);
}

/** @param {Summary} table @param {string} label @param {string[]} hints */
function tableLink({ code, game, names }, label, ...hints) {
  const shown = names.length > NAMES_SHOWN ? [...names.slice(0, NAMES_SHOWN), "…"] : names;
  return h(
    "a",
    { class: "menu-item", href: `#/t/${code}` },
    h("img", { src: `art/cover-${game}.svg`, alt: t(`game.${game}.short`) }),
    caption({ label, hint: [...hints, shown.map(isolate).join(", ")].filter(Boolean).join(" · ") }),
  );
}

/** The way back for a family that has lost its code, or whose host's phone is dead. @param {Summary[]} tables */
function serverTables(tables) {
  const count = tables.filter((table) => table.claims).length;
  const rows = tables.map((table) => {
    const label = table.claims ? t("recent.claimed") : standing(table);
    const link = tableLink(table, isSite ? label : `${spacedCode(table.code)} · ${label}`, ago(table.changed_at));
    return h("li", { key: table.code, class: ["my-table", { due: table.claims }] }, link);
  });
  const title = count ? t("recent.title.claimed", { count }) : t("recent.title");
  return rows.length > 0 && fold(title, h("ul", { class: "plain-list" }, rows));
}

/** @param {Summary[]} tables */
function noted(tables) {
  for (const code of knownTables()) noteUnfinished(tables.find((table) => table.code === code) ?? { code, phase: "" });
  return tables;
}

export function myTables() {
  /** @type {Summary[]} */
  let tables = [];
  /** @type {Summary[]} */
  let recent = [];
  let unfolded = false;
  // Until the answer, which on the site takes seconds, the rows keep their room so that the page does not jump.
  let awaited = knownTables().length;

  async function refreshRecent() {
    if (document.hidden || !info.at_server) return;
    recent = await get("api/recent").catch(() => recent);
    recent.sort((a, b) => Number(!a.claims) - Number(!b.claims) || b.changed_at - a.changed_at);
    redraw();
  }

  async function refresh() {
    refreshRecent();
    const codes = knownTables();
    if (document.hidden || !codes.length) return;
    tables = await post("api/summaries", { token: token(), codes }).then(noted, () => tables);
    awaited = 0;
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
    return h(
      "li",
      { key: table.code, class: ["my-table", { due: table.my_turn }] },
      tableLink(table, standing(table), ago(table.changed_at)),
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
    const more = awaited ? awaited - FIRST_SHOWN : tables.length - shown.length;
    return card(
      "games",
      t("home.your_games"),
      awaited > 0 && h("div", { class: "awaited-tables", vars: { "--rows": Math.min(awaited, FIRST_SHOWN) } }),
      shown.length > 0 && h("ul", { class: "plain-list" }, shown.map(row)),
      more > 0 && button("down", t("home.more_games", { count: more }), { class: "quiet", onclick: unfold }),
      // On the site these are the same device's: only those that have left its list are news.
      serverTables(
        isSite ? recent.filter(({ code, phase }) => phase !== "lobby" && !knownTables().includes(code)) : recent,
      ),
      footer,
    );
  }

  function resumeButton() {
    const [code] = awaited ? unfinishedTables() : [];
    if (code) return button("play", t("home.phase.playing"), { class: "primary", href: `#/t/${code}` });
    const [first] = tables;
    if (first?.phase !== "playing") return null;
    return button("play", standing(first), { class: "primary", href: `#/t/${first.code}` });
  }

  refresh();
  document.addEventListener("visibilitychange", refresh);
  const poll = setInterval(refreshRecent, CLAIMS_POLL_MS);
  function destroy() {
    clearInterval(poll);
    document.removeEventListener("visibilitychange", refresh);
  }
  return { render, refresh, resumeButton, destroy };
}
