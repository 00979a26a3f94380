// The race to the target, and the grid of running totals.

/** @import {Line} from "#wire/mot" */
/** @import {Scene} from "./scene.js" */
import { h } from "../../client/lib/dom.js";
import { t } from "../../client/lib/i18n.js";
import { icon } from "../../client/lib/icons.js";
import { seatClass, seatToken } from "../../client/lib/seats.js";
import { writtenRoll } from "./pieces.js";

// More seats than this do not fit on a phone, where the rest are one tap away in the grid.
const MOST_ON_A_PHONE = 6;
const SHORT_NAME = 4;
const MOST_ON_THE_PAD = 5;
const LINES_FOR_SEATS_AND_PAD = 9;

/** @param {Scene} scene */
export function scoreboard(scene) {
  const { state, line, local } = scene;
  const scores = state.scores.map((score, seat) => score - (local.settling ? (line?.points[seat] ?? 0) : 0));
  const shown = foremost(scene, scores);
  const others = scores.length - shown.length;
  const across = scores.length === 4 ? 2 : Math.min(scores.length, 3);
  const tight = across === 3 && state.scores.some((_, seat) => scene.label(seat).length > SHORT_NAME);
  return h(
    "ul",
    {
      class: ["mot-scores plain-list", { throng: scores.length > 10, tight }],
      "aria-label": t("mot.scores", { target: state.options.target }),
      vars: { "--across": across, "--seats": scores.length },
    },
    scores.map((score, seat) => chip(scene, seat, score, shown.includes(seat))),
    others > 0 && h("li", { class: "mot-others" }, t("mot.more_seats", { count: others })),
  );
}

/** This device's seat, then the leaders. @param {Scene} scene @param {number[]} scores */
function foremost({ typist }, scores) {
  const ranked = [...scores.keys()].sort((a, b) =>
    Number(b === typist) - Number(a === typist) || scores[b] - scores[a]
  );
  return scores.length > MOST_ON_A_PHONE ? ranked.slice(0, MOST_ON_A_PHONE - 1) : ranked;
}

/** @param {Scene} scene @param {number} seat @param {number} score @param {boolean} shown */
function chip({ state, view, seats, line, local, badge }, seat, score, shown) {
  const gain = !local.settling && line?.points[seat];
  const role = state.roles[seat];
  const look = {
    minor: !shown,
    gained: gain,
    counting: !line && state.claim?.seat === seat,
    out: state.phase !== "over" && state.finalists.length > 0 && !state.finalists.includes(seat),
  };
  const mark = (/** @type {string} */ name, /** @type {string} */ label, kind = "") =>
    h("span", { class: ["seat-mark", kind], role: "img", "aria-label": label, title: label }, icon(name));
  return h(
    "li",
    { key: seat, class: ["mot-score", seatClass(seats[seat].colour), look], "data-seat": seat },
    badge(seat),
    role !== "normal" && mark("down", t(`mot.role.${role}`), `mot-role ${role}`),
    state.phase === "search" && view.gave_up.includes(seat) && mark("flag", t("mot.gave_up")),
    h("b", { key: `total ${score}`, class: ["mot-total", { raised: gain && local.unveiling }] }, score),
    gain ? h("span", { class: "mot-gain" }, `+${gain}`) : null,
    h("span", { class: "mot-track" }, h("i", { vars: { "--run": Math.min(1, score / state.options.target) } })),
  );
}

/** The grid's last lines, on a pad that lies under the scores where there is room. @param {Scene} scene */
export function notepad({ view, state, seats, local }) {
  const columns = [...state.scores.keys()];
  if (columns.length > MOST_ON_THE_PAD) return null;
  const room = LINES_FOR_SEATS_AND_PAD - columns.length;
  const lines = view.grid.slice(0, local.settling ? -1 : undefined).slice(-room);
  const row = (/** @type {Line | undefined} */ line) =>
    h(
      "p",
      null,
      h("b", null, line?.consonants),
      columns.map((seat) => h("span", { class: { scored: line?.points[seat] } }, line?.totals[seat])),
    );
  return h(
    "div",
    { class: "mot-notepad", translate: "no", "aria-hidden": true, vars: { "--seats": columns.length } },
    h("p", null, h("b"), columns.map((seat) => seatToken(seats[seat].colour))),
    Array.from({ length: room }, (_, index) => row(lines[index])),
  );
}

/** @param {Scene} scene @param {import("./types.js").Review | undefined} review  Until it has loaded, scores alone. */
export function scoreGrid(scene, review) {
  const { view, state, badge } = scene;
  if (!view.grid.length) return h("p", null, t("mot.grid.empty"));
  const columns = [...state.scores.keys()];
  const cell = (/** @type {Line} */ line, /** @type {number} */ seat) =>
    h(
      "td",
      { class: { scored: line.points[seat] > 0 } },
      line.totals[seat] ?? "",
      line.points[seat] > 0 && h("small", null, ` +${line.points[seat]}`),
    );
  const rows = (/** @type {Line} */ line) => {
    const lesson = review?.lesson(scene, line);
    return [
      h("tr", null, rollHeading(line), columns.map((seat) => cell(line, seat))),
      lesson && h("tr", { class: "mot-lesson" }, h("td", { colspan: columns.length + 1 }, lesson)),
    ];
  };
  const grid = h(
    "div",
    {
      class: "mot-grid",
      "data-scrolls": true,
      tabindex: 0,
      role: "group",
      "aria-label": t("mot.scores", state.options),
    },
    h(
      "table",
      null,
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          h("th", { scope: "col" }, t("mot.grid.roll")),
          columns.map((seat) => h("th", { scope: "col" }, badge(seat))),
        ),
      ),
      h("tbody", null, view.grid.map(rows)),
    ),
  );
  return [grid, review && h("p", { class: "soft" }, t("mot.review.key")), review?.fetching(scene)];
}

/** What was played on a roll, struck out if it failed. @param {Line} line */
export function said({ ending, word, letters }) {
  const shown = h("bdi", { translate: "no" }, word || "…");
  const text = ending === "impossible" ? t("mot.impossible") : ending === "silence" ? "—" : [shown, ` (${letters})`];
  const failed = letters !== null && ending !== "accepted";
  return failed ? [h("s", null, text), h("span", { class: "visually-hidden" }, t("mot.ending.refused"))] : text;
}

/** @param {Line} line */
function rollHeading(line) {
  return h("th", { scope: "row" }, h("b", { translate: "no" }, writtenRoll(line)), h("small", null, said(line)));
}
