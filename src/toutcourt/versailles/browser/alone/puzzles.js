// The puzzles: a list of grades, and one position at a time on the game's own board.

import { get, post } from "../../../client/lib/api.js";
import { button, card, iconButton } from "../../../client/lib/controls.js";
import { h } from "../../../client/lib/dom.js";
import { icon } from "../../../client/lib/icons.js";
import { closeSheet, openSheet } from "../../../client/lib/sheet.js";
import { play } from "../../../client/lib/sound.js";
import { toastRefusal } from "../../../client/lib/toast.js";
import { keep, opened, today } from "../../../client/progress/journal.js";
import { say } from "../words.js";
import { explanation } from "./explanation.js";
import { column, Loader, pinAddress, row } from "./parts.js";
import { attempts, currentGrade, nextPuzzle, OWN, ownPuzzles } from "./queue.js";
import { createStage } from "./stage.js";

/** @import {Answer, Shown} from "#wire/versailles" */
/** @import {Page, PageContext} from "../../../client/lib/types.js" */

const HOME = "#/versailles/puzzles";

/** @param {string} position @param {string} series */
const addressOf = (position, series) => `${HOME}?${new URLSearchParams({ position, ...(series && { series }) })}`;

/** @param {PageContext} context @returns {Page} */
export function puzzlesPage({ params, navigate }) {
  const loader = new Loader();
  const series = params.get("series") ?? "";
  /** @type {string[][]} */
  let byGrade = [];
  /** @type {ReturnType<typeof createPuzzle> | undefined} */
  let puzzle;

  /** @param {string} position */
  function open(position) {
    const gradeOf = () => byGrade.findIndex((positions) => positions.includes(position)) + 1;
    return loader.load(() => get(`api/solo/puzzle?${new URLSearchParams({ position })}`), (shown) => {
      puzzle?.destroy();
      closeSheet();
      pinAddress(addressOf(position, series));
      puzzle = createPuzzle(position, gradeOf(), shown, () => goOn(position));
    });
  }

  /** @param {string} last */
  async function goOn(last) {
    const next = nextPuzzle(byGrade, series, last);
    if (!next) return navigate(HOME);
    await open(next);
    if (loader.failure) toastRefusal(loader.failure.refusal);
  }

  loader.load(() => Promise.all([get("api/solo/puzzles"), opened]), ([listed]) => {
    byGrade = listed;
    if (params.has("position")) open(params.get("position") ?? "");
  });

  return {
    screen: () => puzzle?.render(),
    render: () => column(loader.render(), byGrade.length > 0 && !loader.busy && overview(byGrade)),
    destroy() {
      loader.cancel();
      puzzle?.destroy();
    },
  };
}

/** @param {string[][]} byGrade */
function overview(byGrade) {
  const tried = attempts();
  const own = ownPuzzles();
  const link = (/** @type {string} */ series) => addressOf(nextPuzzle(byGrade, series) ?? "", series);
  const grades = byGrade.map((positions, index) => {
    const grade = index + 1;
    const [count, total] = [positions.filter((position) => tried.get(position)?.solved).length, positions.length];
    const suits = grade === currentGrade(byGrade.length);
    return row(
      grade,
      { label: say(`puzzle.grade.${grade}`), hint: suits ? say("puzzle.level") : undefined },
      say("puzzle.count", { count, total }),
      { href: link(String(grade)), class: { next: suits, won: count === total } },
    );
  });
  const mistakes = { label: say("puzzle.own.play"), hint: say("puzzle.own.about") };
  return [
    h("p", { class: "aim" }, say("puzzle.aim")),
    button("play", say("puzzle.start"), { class: "primary large", href: link("") }),
    card(
      "own",
      say("puzzle.own"),
      own.length
        ? h("ul", { class: "rows plain-list" }, row(icon("again"), mistakes, own.length, { href: link(OWN) }))
        : h("p", { class: "soft" }, say("puzzle.own.none")),
    ),
    card(
      "grades",
      say("puzzle.grades"),
      h("p", { class: "soft" }, say("puzzle.grades.about")),
      h("ol", { class: "rows plain-list" }, grades),
    ),
  ];
}

/** Only the first answer of a day counts. After it, the player can try other moves to see why they fail.
 * @param {string} position @param {number} grade  0 if it is not a shipped one.
 * @param {Shown} shown @param {() => void} onNext */
function createPuzzle(position, grade, shown, onNext) {
  const stage = createStage(shown, answer);
  /** @type {(() => void) | undefined} */
  let explain;
  let left = false;

  /** @param {object | null} move  Null to see the solution. */
  async function answer(move) {
    /** @type {Answer} */
    const found = await post("api/solo/answer", { position, move });
    if (left) return;
    const { solved, found_best } = found;
    keep({ id: `${position} ${today()}`, game: "versailles", kind: "puzzle", position, grade, solved });
    if (move) play(solved ? "good" : "bad");
    const verdict = !move ? "solution" : found_best ? "solved" : solved ? "as_good" : "missed";
    const render = () =>
      h(
        "div",
        { class: "versailles by-myself stack", "data-verdict": verdict },
        h("div", { class: "reasons stack" }, explanation(found, shown.view.state, Boolean(move) && !found_best)),
        h(
          "div",
          { class: "button-row" },
          button(null, say("puzzle.board"), { onclick: closeSheet }),
          button(null, say("puzzle.next"), { class: "primary", onclick: onNext }),
        ),
      );
    explain = () => openSheet({ title: () => say(`puzzle.${verdict}`), render });
    explain();
    stage.show();
  }

  const own = ownPuzzles().includes(position);
  const name = () => say(grade ? `puzzle.grade.${grade}` : own ? "puzzle.own.one" : "puzzle.ungraded");
  return {
    render: () =>
      stage.render(
        HOME,
        [h("b", null, say("puzzle.ask")), h("small", null, name())],
        [
          iconButton("hint", say("puzzle.solution"), { onclick: explain ?? (() => answer(null).catch(toastRefusal)) }),
          iconButton("next", say("puzzle.next"), { onclick: onNext }),
        ],
      ),
    destroy() {
      left = true;
      stage.destroy();
    },
  };
}
