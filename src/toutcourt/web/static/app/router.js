// The address's hash picks a view, and every redraw paints it.

import { patch } from "../lib/dom.js";
import { afterRedraw, onRedraw } from "../lib/redraw.js";
import { closeSheet } from "../lib/sheet.js";
import { tablePage } from "../table/page.js";
import { fileReplayPage, tableReplayPage } from "../table/replay.js";
import { dressFor } from "./appearance.js";
import { creditsPage } from "./credits.js";
import { gameMenuPage, gameOwnPage, lessonPage } from "./game-pages.js";
import { GAMES } from "./games.js";
import { homePage } from "./home.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));

/** @type {import("./navigation.js").View} */
let view;

/** @param {string} hash */
function viewFor(hash) {
  const [path, query] = hash.replace(/^#\/?/, "").split("?");
  const [first, second, third] = path.split("/");
  const params = new URLSearchParams(query);
  if (first === "t" && second) {
    const code = encodeURIComponent(second);
    return third === "replay" ? tableReplayPage(code, params) : tablePage(code, third === "tv", params);
  }
  if (Object.hasOwn(GAMES, first)) {
    if (second === "learn") return lessonPage(first);
    return Object.hasOwn(GAMES[first].pages, second) ? gameOwnPage(first, second, params) : gameMenuPage(first);
  }
  if (first === "credits") return creditsPage();
  return (first === "replay" && fileReplayPage()) || homePage();
}

function follow() {
  const first = !view;
  view?.destroy?.();
  closeSheet();
  patch(app, null);
  view = viewFor(location.hash);
  afterRedraw(() => {
    scrollTo(0, 0);
    // A screen reader then reads the new page from its top, as after a real link.
    if (!first && !app.contains(document.activeElement)) app.querySelector("h1")?.focus();
  });
}

function paint() {
  dressFor(view.game?.(), view.tv ?? false);
  patch(app, view.render());
  const title = [view.title(), "Tout Court"].filter(Boolean).join(" · ");
  if (document.title !== title) document.title = title;
}

export function startRouter() {
  follow();
  onRedraw(paint);
  addEventListener("hashchange", follow);
}
