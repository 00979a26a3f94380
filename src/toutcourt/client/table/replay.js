// Stepping through a game: one of a table's, or one from a record file.

import { waitingFrame } from "../app/frames.js";
import { loadGame } from "../app/games.js";
import { continueRecord, openedFile } from "../app/opening.js";
import { downloadRecord, get } from "../lib/api.js";
import { button, iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";
import { play } from "../lib/sound.js";
import { toastRefusal } from "../lib/toast.js";
import { returnToEarlierGames } from "./earlier.js";
import { openGameSheet } from "./menu.js";
import { banners } from "./overlays.js";
import { Session } from "./session.js";
import { stage } from "./stage.js";

/** @typedef {import("./stage.js").Replay} Replay */

/** Nothing, once a reload has lost the file. */
export function fileReplayPage() {
  if (!openedFile) return null;
  const { file, replay } = openedFile;
  const goOn = { class: "chip primary", onclick: () => continueRecord(file).catch(toastRefusal) };
  const unfinished = !replay.frames.at(-1)?.play.outcome;
  return replayPage(Promise.resolve(replay), "#/", () => unfinished && button("play", t("replay.continue"), goOn));
}

/** @param {string} code @param {URLSearchParams} params */
export function tableReplayPage(code, params) {
  const game = params.has("game") ? Number(params.get("game")) : undefined;
  const which = game === undefined ? "" : `?game=${game}`;
  const save = () =>
    session.ready && !session.refusal && session.may()
    && iconButton(
      "download",
      t("end.download"),
      downloadRecord(code, session.key, game),
    );
  const page = replayPage(get(`api/tables/${code}/replay${which}`), `#/t/${code}`, save);
  /** What became of the table meanwhile. @type {"playing" | "lobby" | null} */
  let news = null;
  let returnsToTheList = false;
  // Whoever watches a replay is still at the table: they keep their role, and hear of the next game.
  const session = new Session(code, ({ before }) => {
    const { phase, number } = session.room;
    if (before?.phase === phase && before.number === number) return;
    returnsToTheList = !before && game !== undefined && game < number;
    news = phase === "playing" || (before && phase === "lobby") ? phase : null;
    if (before && news === "playing") play("turn");
  });
  const dismiss = () => {
    news = null;
    redraw();
  };
  const call = () =>
    news
    && h(
      "div",
      { class: "banner surface", key: news, "data-overlay": true },
      h("p", null, t(`replay.table.${news}`)),
      button(null, t("replay.to_table"), { class: "primary", href: `#/t/${code}` }),
      iconButton("close", t("shell.close"), { onclick: dismiss }),
    );
  return {
    ...page,
    render: () => [page.render(), session.ready && !session.refusal && banners(session, false, call())],
    destroy() {
      page.destroy?.();
      session.close();
      if (returnsToTheList && location.hash === `#/t/${code}`) returnToEarlierGames(game);
    },
  };
}

/** @param {Promise<Replay>} coming @param {string} back @param {() => import("../lib/dom.js").Child} action
 * @returns {import("../app/navigation.js").View} */
function replayPage(coming, back, action) {
  /** @type {ReturnType<typeof import("./stepper.js").stepper> | undefined} */
  let shown;
  /** @type {unknown} */
  let refusal;
  let left = false;
  coming
    .then(async (replay) => {
      const [game, { stepper }] = await Promise.all([loadGame(replay.room.game), import("./stepper.js")]);
      await game.prepare?.(replay.room);
      if (!left) shown = stepper(game, replay);
    })
    .catch((reason) => (refusal = reason))
    .then(redraw);

  function render() {
    if (!shown) return waitingFrame(refusal);
    const { screen, game, controls, position } = shown;
    const bar = h(
      "header",
      { class: "top-bar" },
      iconButton("close", t("replay.leave"), { href: back }),
      h("p", { class: "top-bar-middle replay-position" }, position()),
      screen.sheets?.map(({ icon, label, id }) =>
        iconButton(icon, label, { onclick: () => openGameSheet(screen, id) })
      ),
      action(),
    );
    return h("div", { class: "table" }, h("div", { class: "table-grid" }, bar, stage(game, screen), controls()));
  }

  return {
    render,
    title: () => t("end.replay"),
    game: () => shown?.game,
    destroy() {
      left = true;
      shown?.destroy();
    },
  };
}
