// Stepping through a game: one of a table's, or one from a record file.

import { waitingFrame } from "../app/frames.js";
import { loadGame } from "../app/games.js";
import { navigate } from "../app/navigation.js";
import { continueRecord } from "../app/opening.js";
import { get, post } from "../lib/api.js";
import { button, iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";
import { play } from "../lib/sound.js";
import { toastRefusal } from "../lib/toast.js";
import { narrate } from "./log.js";
import { openGameSheet } from "./menu.js";
import { banners } from "./overlays.js";
import { Session } from "./session.js";
import { replayContext, stage } from "./stage.js";

/** @typedef {import("./stage.js").Replay} Replay */

const AUTOPLAY_MS = 1500;

/** @type {{file: File, replay: Replay} | undefined} */
let opened;

/** @param {File} file */
export async function openRecordFile(file) {
  opened = { file, replay: await post("api/replay", file) };
  navigate("#/replay");
}

/** Nothing, once a reload has lost the file. */
export function fileReplayPage() {
  if (!opened) return null;
  const { file, replay } = opened;
  const goOn = { class: "chip primary", onclick: () => continueRecord(file).catch(toastRefusal) };
  const unfinished = !replay.frames.at(-1)?.play.outcome;
  return replayPage(Promise.resolve(replay), "#/", () => unfinished && button("play", t("replay.continue"), goOn));
}

/** @param {string} code @param {URLSearchParams} params */
export function tableReplayPage(code, params) {
  const which = params.has("game") ? `?game=${Number(params.get("game"))}` : "";
  const download = () => iconButton("download", t("end.download"), { href: `api/tables/${code}/record${which}`, download: "" });
  const page = replayPage(get(`api/tables/${code}/replay${which}`), `#/t/${code}`, download);
  /** What became of the table meanwhile. @type {"playing" | "lobby" | null} */
  let news = null;
  // Whoever watches a replay is still at the table: they keep their role, and hear of the next game.
  const session = new Session(code, ({ before }) => {
    const { phase, number } = session.room;
    if (before?.phase === phase && before.number === number) return;
    news = phase === "playing" || (before && phase === "lobby") ? phase : null;
    if (before && news === "playing") play("turn");
  });
  const dismiss = () => {
    news = null;
    redraw();
  };
  const call = () =>
    news &&
    h(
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
    },
  };
}

/** @param {import("../lib/types.js").Game} game @param {Replay} replay */
function stepper(game, replay) {
  const last = replay.frames.length - 1;
  const lines = narrate(game, replay);
  let step = 0;
  let autoplay = 0;
  const screen = game.createScreen(replayContext(replay, () => step));
  screen.onNews([], { catchingUp: true });

  /** @param {number} wanted */
  function show(wanted) {
    const [from, to] = [step, Math.max(0, Math.min(last, wanted))];
    step = to;
    if (to === from + 1) screen.onNews(replay.frames[to].news, { catchingUp: false });
    else if (to !== from) screen.onNews([], { catchingUp: true });
    if (to === last) stop();
    redraw();
  }

  function stop() {
    clearInterval(autoplay);
    autoplay = 0;
  }

  /** @param {number} wanted */
  function go(wanted) {
    stop();
    show(wanted);
  }

  function playOrPause() {
    if (autoplay) return go(step);
    autoplay = setInterval(() => show(step + 1), AUTOPLAY_MS);
    show(step === last ? 0 : step + 1);
  }

  /** @param {KeyboardEvent} event */
  function onKey({ key, target, altKey }) {
    const wanted = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: last }[key];
    if (wanted !== undefined && !altKey && !(target instanceof Element && target.closest("input, dialog"))) go(wanted);
  }

  /** Not `disabled`, which would drop the keyboard's focus at either end.
   * @param {string} name @param {number} wanted @param {boolean} spent */
  const jump = (name, wanted, spent) =>
    iconButton(name, t(`replay.${name}`), { "aria-disabled": spent, "data-repeats": true, onclick: () => go(wanted) });

  const controls = () =>
    h(
      "footer",
      { class: "stepper" },
      h("p", { class: "stepper-line", role: "status" }, h("span", null, step ? lines[step].map(({ text }) => text).join(" ") : t("replay.start"))),
      h("input", {
        type: "range",
        max: last,
        value: step,
        "aria-label": t("replay.position"),
        oninput: (/** @type {any} */ event) => go(Number(event.target.value)),
      }),
      h(
        "div",
        { class: "stepper-buttons" },
        jump("first", 0, step === 0),
        jump("back", step - 1, step === 0),
        iconButton(autoplay ? "pause" : "play", t(autoplay ? "pause.ask" : "replay.play"), { class: "lit", onclick: playOrPause }),
        jump("next", step + 1, step === last),
        jump("last", last, step === last),
      ),
    );

  addEventListener("keydown", onKey);
  return {
    game: replay.room.game,
    screen,
    controls,
    position: () => `${step} / ${last}`,
    destroy() {
      stop();
      removeEventListener("keydown", onKey);
      screen.destroy();
    },
  };
}

/** @param {Promise<Replay>} coming @param {string} back @param {() => import("../lib/dom.js").Child} action
 * @returns {import("../app/navigation.js").View} */
function replayPage(coming, back, action) {
  /** @type {ReturnType<typeof stepper> | undefined} */
  let shown;
  /** @type {unknown} */
  let refusal;
  let left = false;
  coming
    .then(async (replay) => {
      const game = await loadGame(replay.room.game);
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
      screen.sheets?.map(({ icon, label, id }) => iconButton(icon, label, { onclick: () => openGameSheet(screen, id) })),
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
