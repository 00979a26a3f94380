// What the engine is loading, or why it has stopped.

import { knownTables } from "../../app/device.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { explain, has, t } from "../../lib/i18n.js";
import { engine, retry } from "../engine.js";
import { percent, progressBar } from "./amounts.js";

const HOME = /^#?\/?$/;

let hasStarted = false;

export function engineStatus() {
  hasStarted ||= engine.state === "ready";
  // The engine starts before the text has come.
  if (engine.state === "ready" || !has("site.engine")) return null;
  const props = { class: "site-engine", "aria-label": t("site.engine"), "data-overlay": true };
  return h("section", props, engine.state === "failed" ? failure() : progress());
}

function progress() {
  // The home page lists no game until the engine has started, which would look as if they were lost.
  const gamesAwaited = !hasStarted && HOME.test(location.hash) && knownTables().length > 0;
  return h(
    "div",
    { class: "site-starting", key: "starting" },
    h("p", null, t(gamesAwaited ? "site.starting.games" : "site.starting", { percent: percent(engine.progress) })),
    progressBar(t("site.engine"), engine.progress),
  );
}

function failure() {
  return h(
    "div",
    { class: "banner surface", key: "failed" },
    h("p", { role: "alert" }, explain(engine.problem)),
    button("again", t(engine.problem?.code === "other_tab" ? "site.play_here" : "shell.retry"), {
      class: "primary",
      onclick: () => retry(),
    }),
  );
}
