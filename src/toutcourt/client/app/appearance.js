// Theme and text size, as attributes of the root that css/tokens.css reads.

import { pref } from "../lib/prefs.js";

const DARK = matchMedia("(prefers-color-scheme: dark)");
const root = document.documentElement;

export function applyAppearance() {
  const theme = pref("theme", "auto");
  root.dataset.theme = theme !== "auto" ? theme : DARK.matches ? "dark" : "light";
  root.dataset.text = pref("text", "normal");
  measureFontZoom();
  tintBrowser();
}

/** @param {string | undefined} game @param {boolean} tv */
export function dressFor(game, tv) {
  if (root.hasAttribute("data-tv") !== tv) root.toggleAttribute("data-tv", tv);
  if (root.dataset.game === game) return;
  if (game) root.dataset.game = game;
  else delete root.dataset.game;
  // The games name their classes freely, so only one stylesheet applies at a time.
  for (const link of document.querySelectorAll("link[data-game]")) {
    link.setAttribute("media", link.getAttribute("data-game") === game ? "all" : "not all");
  }
  tintBrowser();
}

function tintBrowser() {
  const ground = getComputedStyle(root).getPropertyValue("--ground");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", ground);
}

/** Safari's keyboard covers the page instead of shrinking it, so the table follows what is left. */
function followKeyboard() {
  const view = visualViewport;
  const covered = view && view.scale === 1 && view.height < innerHeight - 1;
  root.style.setProperty("--visible-height", covered ? `${view.height}px` : "");
  root.style.setProperty("--visible-top", covered ? `${view.offsetTop}px` : "");
}

/** WebKit zooms a font size in container units twice. Such a size is divided by `--font-zoom`. */
function measureFontZoom() {
  const box = root.appendChild(document.createElement("div"));
  const text = box.appendChild(document.createElement("div"));
  box.style.cssText = "position: fixed; container-type: inline-size; width: 100px";
  text.style.fontSize = "100cqw";
  const zoom = parseFloat(getComputedStyle(text).fontSize) / 100;
  box.remove();
  root.style.setProperty("--font-zoom", zoom.toFixed(2));
}

DARK.addEventListener("change", applyAppearance);
addEventListener("resize", measureFontZoom);
visualViewport?.addEventListener("resize", followKeyboard);
visualViewport?.addEventListener("scroll", followKeyboard);
