// The progress page: one person and one game at a time.

import { pageHead, waitingFrame } from "../app/frames.js";
import { info } from "../app/games.js";
import { button, card, choice, fileButton, note } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { explain, list, t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { redraw } from "../lib/redraw.js";
import { saveFile } from "../lib/saving.js";
import { confirmSheet } from "../lib/sheet.js";
import { calendar } from "./calendar.js";
import { figures, ratingCard, recordsCard, rivalsCard } from "./cards.js";
import { read, written } from "./format.js";
import { entries, journal, opened, today, whoPlays } from "./journal.js";
import { everybodysProgress, merge } from "./merge.js";
import { openPeople, personBadge } from "./people-sheet.js";
import { eraseEverything, everybody } from "./people.js";
import { challenge } from "./today.js";
import { createOutcome, shownName } from "./words.js";

/** @import {Entry} from "./journal.js" */

async function save() {
  saveFile(written(await everybodysProgress()), `tout-court-progress-${today()}.json`);
}

/** @param {File} file */
async function mergeFile(file) {
  const { people, damaged } = await read(file);
  const { added, names } = await merge(people);
  const lines = [
    added ? t("progress.merged", { count: added, names: list(names.map(shownName)) }) : t("progress.merged.nothing"),
    damaged > 0 && t("progress.merged.damaged", { count: damaged }),
  ];
  return lines.filter(Boolean).join(" ");
}

/** @param {ReturnType<typeof createOutcome>} outcome */
function fileCard({ attempt, line }) {
  const anything = journal.entries.size > 0 || journal.people.length > 1;
  const question = { title: t("progress.erase"), text: t("progress.erase.text"), yes: t("progress.erase.yes") };
  const erase = () => confirmSheet(question, () => attempt(eraseEverything().then(() => t("progress.erased"))));
  return card(
    "keeping",
    t("progress.file"),
    h("p", { class: "soft" }, t("progress.file.about")),
    h(
      "div",
      { class: "button-row" },
      anything && button("download", t("progress.save"), { onclick: () => attempt(save()) }),
      fileButton(t("progress.merge"), (file) => attempt(mergeFile(file))),
    ),
    line,
    anything && button(null, question.title, { class: "quiet danger", onclick: erase }),
  );
}

function whoButton() {
  const person = everybody().find(({ id }) => id === whoPlays()) ?? everybody()[0];
  const props = { class: "button progress-who", onclick: openPeople };
  return h("button", props, personBadge(person), h("span", { class: "soft" }, t("progress.people")), icon("down"));
}

/** @param {URLSearchParams} params @returns {import("../app/navigation.js").View} */
export function progressPage(params) {
  const games = Object.keys(info.games);
  const outcome = createOutcome();
  let game = "";
  let month = /^2\d{3}-(0[1-9]|1[0-2])$/.exec(params.get("month") ?? "")?.[0];
  opened.then(() => {
    const wanted = [params.get("game"), ...entries().reverse().map((entry) => entry.game)];
    game = wanted.find((name) => name && games.includes(name)) ?? games[0];
    redraw();
  });

  /** The address keeps the place, for whoever comes back from a past day. @param {string} name @param {string} [when] */
  function show(name, when) {
    [game, month] = [name, when];
    history.replaceState(history.state, "", `#/progress?game=${game}${month ? `&month=${month}` : ""}`);
    redraw();
  }

  /** @param {Entry[]} own */
  function daysCard(own) {
    const daily = "daily" in info.games[game].pages && `#/${game}/daily`;
    const { done, current, best } = challenge(game);
    const flame = h("span", { class: ["progress-flame", { lit: current }] }, icon("flame"));
    return card(
      "days",
      t(daily ? "page.daily" : "progress.days"),
      daily && best > 0 && figures("large", { "streak": [flame, current], "streak.best": best }),
      daily && !best && h("p", { class: "soft" }, t("progress.streak.about")),
      daily && !done && button("play", t("progress.play_daily"), { class: "primary", href: daily }),
      calendar({ entries: own, month: month ?? today().slice(0, 7), daily, onMonth: (when) => show(game, when) }),
    );
  }

  const nothingYet = () =>
    card(
      "nothing",
      t("progress.nothing"),
      h("p", { class: "soft" }, t("progress.nothing.text")),
      button("dice", t(`game.${game}`), { href: `#/${game}` }),
    );

  function render() {
    if (!game) return waitingFrame();
    const own = entries(game);
    const results = [ratingCard(own), recordsCard(own), rivalsCard(own)];
    const options = games.map((value) => ({ value, label: t(`game.${value}.short`) }));
    return h(
      "div",
      { class: "page wide" },
      pageHead(t("progress.title"), "#/"),
      h(
        "main",
        { class: "columns progress" },
        whoButton(),
        choice({ name: "game", label: t("lobby.game"), value: game, options, onChange: (name) => show(name, month) }),
        journal.trouble && note("warning", explain(journal.trouble)),
        h("div", { class: "stack" }, daysCard(own), results[0]),
        h("div", { class: "stack" }, results.some(Boolean) ? results.slice(1) : nothingYet(), fileCard(outcome)),
      ),
    );
  }

  return { render, title: () => t("progress.title"), game: () => game || undefined };
}
