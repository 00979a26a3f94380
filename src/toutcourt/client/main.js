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

/** A browser never asks again for a stylesheet that it lost, and would show the app without it.
 * @param {HTMLLinkElement} link */
function mendStyles(link) {
  try {
    if (link.sheet?.cssRules.length) return;
  } catch {
    // Chromium hides the rules of a sheet that failed.
  }
  const again = /** @type {HTMLLinkElement} */ (link.cloneNode());
  again.onerror = () => setTimeout(mendStyles, RETRY_MS, again);
  link.replaceWith(again);
}

function show() {
  document.getElementById("stalled")?.remove();
  startRouter();
}

if (!document.getElementById("unfit")) {
  for (const link of document.querySelectorAll("link")) if (link.rel === "stylesheet") mendStyles(link);
  applyAppearance();
  unlockSoundOnTouch();
  start();
}
