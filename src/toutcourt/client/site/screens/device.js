// What this device holds: the files to play offline, an update, and the games.

import { downloadRecord } from "../../lib/api.js";
import { button, card, fileButton, iconButton, menuItem, note } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { explain, t } from "../../lib/i18n.js";
import { redraw } from "../../lib/redraw.js";
import { saveFile } from "../../lib/saving.js";
import { openSheet } from "../../lib/sheet.js";
import { awaited } from "../../lib/taps.js";
import { engine, restoreEverything, saveEverything } from "../engine.js";
import { applyUpdate, fetchEverything, offline } from "../offline.js";
import { megabytes, percent, progressBar } from "./amounts.js";
import { serverItem } from "./server.js";

const INSTALLED = matchMedia("(display-mode: standalone)");

const keepsNothing = () => engine.state === "ready" && !engine.durable;

function offlineLine() {
  return t(`site.offline.${offline.state}`, { percent: percent(offline.progress) });
}

function offlinePart() {
  const { state, progress, missingBytes } = offline;
  const label = missingBytes ? t("site.fetch", { size: megabytes(missingBytes) }) : t("shell.retry");
  return [
    h("h3", null, offlineLine()),
    h("p", { role: "status" }, t(`site.offline.${state}.text`)),
    state === "fetching" && progressBar(offlineLine(), progress),
    (state === "partly" || state === "failed")
    && button("download", label, { class: "primary", onclick: () => fetchEverything() }),
    !INSTALLED.matches && note("home", t("site.install")),
  ];
}

async function save() {
  saveFile(await saveEverything(), `tout-court-${new Date().toISOString().slice(0, 10)}.json`);
}

/** @param {() => void} onRestored */
function openDevice(onRestored) {
  /** @type {import("../../lib/dom.js").Child} */
  let outcome = null;

  /** @param {Promise<string | void>} work  It may give a line to show. */
  const attempt = (work) =>
    awaited(work)
      .then((line) => (outcome = line ? h("p", { role: "status" }, line) : null))
      .catch((refusal) => (outcome = h("p", { class: "problem", role: "alert" }, explain(refusal))))
      .then(redraw);

  /** @param {File} file */
  async function restore(file) {
    const { tables } = await restoreEverything(file).finally(onRestored);
    return t("site.restored", { count: tables });
  }

  const render = () => [
    offlinePart(),
    h("h3", null, t("home.your_games")),
    h("p", null, t(keepsNothing() ? "site.keeps_nothing" : "site.kept")),
    h(
      "div",
      { class: "button-row" },
      button("download", t("site.save"), { onclick: () => attempt(save()) }),
      fileButton(t("site.restore"), (file) => attempt(restore(file))),
    ),
    outcome,
  ];
  openSheet({ title: t("site.device"), render });
}

/** It takes the place of the home page's card for joining a table. @param {() => void} onRestored */
export function deviceCard(onRestored) {
  const picture = offline.state === "ready" ? "check" : offline.state === "failed" ? "warning" : "download";
  const item = menuItem(picture, offlineLine(), { onclick: () => openDevice(onRestored) }, t("site.device.hint"));
  return card("device", t("site.device"), h("div", null, item, serverItem("#/")));
}

/** Only the home page offers an update, so that none comes in the middle of a game. */
export function homeNotices() {
  const notices = [
    keepsNothing() && note("warning", t("site.keeps_nothing")),
    offline.updateWaiting && button("again", t("site.update"), { onclick: () => applyUpdate() }),
  ];
  return notices.some(Boolean) && h("div", { class: "site-notices stack", key: "notices" }, notices);
}

let warned = false;

/** For a game that would go with the tab. @param {import("../../table/session.js").Session} session */
export function storageWarning({ room, key }) {
  if (warned || !keepsNothing() || room.settings.lesson || room.phase === "lobby") return null;
  const dismiss = () => {
    warned = true;
    redraw();
  };
  return h(
    "div",
    { class: "banner surface", key: "storage", "data-overlay": true },
    h("p", null, t("site.keeps_nothing")),
    iconButton("close", t("shell.close"), { onclick: dismiss }),
    button("download", t("end.download"), {
      class: "banner-help",
      ...downloadRecord(room.code, key),
    }),
  );
}
