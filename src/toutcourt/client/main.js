import { applyAppearance } from "./app/appearance.js";
import { info, loadInfo } from "./app/games.js";
import { startRouter } from "./app/router.js";
import { loadLanguage, preferredLanguage } from "./lib/i18n.js";
import { loadArtIcons } from "./lib/icons.js";
import { unlockSoundOnTouch } from "./lib/sound.js";

const RETRY_MS = 2000;

function start() {
  const text = loadInfo().then(() => loadLanguage(preferredLanguage(info.languages)));
  Promise.all([text, loadArtIcons("icons.svg")]).then(startRouter, () => setTimeout(start, RETRY_MS));
}

if (!document.getElementById("unfit")) {
  applyAppearance();
  unlockSoundOnTouch();
  start();
}
