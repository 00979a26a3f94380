// Solo's page: play at once, or climb a ladder of challenges.

import { playAlone } from "../../../client/app/opening.js";
import { button, card } from "../../../client/lib/controls.js";
import { h } from "../../../client/lib/dom.js";
import { language, t } from "../../../client/lib/i18n.js";
import { icon } from "../../../client/lib/icons.js";
import { toastRefusal } from "../../../client/lib/toast.js";
import { entries } from "../../../client/progress/journal.js";
import { SOLO_ODDS } from "../lobby.js";
import { captioned } from "../pieces.js";
import { say } from "../words.js";
import { column, row } from "./parts.js";

/** Each rung's target and rounds, from the easiest. The shipped tables cover them all. */
const RUNGS = [
  [8, 6],
  [10, 6],
  [11, 6],
  [9, 5],
  [12, 6],
  [10, 5],
  [8, 4],
  [11, 5],
  [9, 4],
  [12, 5],
  [10, 4],
  [8, 3],
  [11, 4],
].map(([target, rounds]) => ({ target, rounds, id: `${target}-${rounds}` }));

/** @param {object} [settings] */
const start = (settings) => playAlone("versailles", settings).catch(toastRefusal);

/** @returns {import("../../../client/lib/types.js").Page} */
export function soloPage() {
  function render() {
    const won = new Set(entries("versailles", "challenge").map(({ id }) => id));
    const next = RUNGS[RUNGS.map(({ id }) => won.has(id)).lastIndexOf(true) + 1];
    const rungs = RUNGS.map((rung, index) => {
      const { target, rounds, id } = rung;
      const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
      const chance = SOLO_ODDS[target][rounds - 1].toLocaleString(language(), { style: "percent", ...digits });
      const state = won.has(id) ? "won" : rung === next ? "next" : "";
      return row(
        won.has(id) ? captioned(icon("check"), say("alone.won")) : index + 1,
        { label: say(`alone.rung.${id}`), hint: say("alone.rung", { target, rounds }) },
        chance,
        { class: state, "data-rung": id, onclick: () => start({ target, rounds }) },
      );
    });
    return column(
      h("p", { class: "aim" }, say("alone.aim")),
      button("play", say("alone.play"), { class: "primary large", onclick: () => start() }),
      h(
        "div",
        { class: "button-row" },
        button("calendar", t("page.daily"), { href: "#/versailles/daily" }),
        button("target", t("page.puzzles"), { href: "#/versailles/puzzles" }),
      ),
      card(
        "challenges",
        say("alone.ladder"),
        h(
          "p",
          { class: "soft" },
          say("alone.ladder.about", { count: RUNGS.filter(({ id }) => won.has(id)).length, total: RUNGS.length }),
        ),
        h("ol", { class: "rows plain-list" }, rungs),
      ),
    );
  }
  return { render };
}
