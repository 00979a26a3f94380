import { applyAppearance } from "./app/appearance.js";
import { info, loadInfo } from "./app/games.js";
import { startRouter } from "./app/router.js";
import { isSite } from "./lib/api.js";
import { loadLanguage, preferredLanguage } from "./lib/i18n.js";
import { loadArtIcons } from "./lib/icons.js";
import { unlockSoundOnTouch } from "./lib/sound.js";

const RETRY_MS = 2000;

/** The offline copy comes first, so that it keeps what the engine downloads. */
async function startSite() {
  const [offline, engine] = await Promise.all([import("./site/offline.js"), import("./site/engine.js")]);
  await offline.start();
  engine.start();
}

function start() {
  const text = loadInfo().then(() => loadLanguage(preferredLanguage(info.languages)));
  const parts = [text, loadArtIcons("icons.svg"), isSite && startSite()];
  // A module that failed to arrive is not asked for again until the page is reloaded.
  const again = isSite ? () => location.reload() : start;
  Promise.all(parts).then(show, () => setTimeout(again, RETRY_MS));
}

function show() {
  document.getElementById("stalled")?.remove();
  startRouter();
}

if (!document.getElementById("unfit")) {
  applyAppearance();
  unlockSoundOnTouch();
  start();
}
