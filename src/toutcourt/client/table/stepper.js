// A replay's position and its controls. It is fetched on demand, to keep the first load small.

import { iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";
import { narrate } from "./log.js";
import { replayContext } from "./stage.js";

/** @typedef {import("./stage.js").Replay} Replay */

const AUTOPLAY_MS = 1500;

/** @param {import("../lib/game.js").Game} game @param {Replay} replay */
export function stepper(game, replay) {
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
      h(
        "p",
        { class: "stepper-line", role: "status" },
        h("span", null, step ? lines[step].map(({ text }) => text).join(" ") : t("replay.start")),
      ),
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
        iconButton(autoplay ? "pause" : "play", t(autoplay ? "pause.ask" : "replay.play"), {
          class: "lit",
          onclick: playOrPause,
        }),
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
