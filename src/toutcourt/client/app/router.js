// The address's hash picks a view, and every redraw paints it.

import { isSite } from "../lib/api.js";
import { patch } from "../lib/dom.js";
import { later } from "../lib/later.js";
import { afterRedraw, onRedraw, redraw } from "../lib/redraw.js";
import { closeSheet } from "../lib/sheet.js";
import { guardTaps } from "../lib/taps.js";
import { tablePage } from "../table/page.js";
import { dressFor } from "./appearance.js";
import { creditsPage } from "./credits.js";
import { waitingFrame } from "./frames.js";
import { gameMenuPage, gameOwnPage, lessonPage } from "./game-pages.js";
import { info } from "./games.js";
import { homePage } from "./home.js";
import { followingPublicLink } from "./public-link.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));

/** @type {import("./navigation.js").View} */
let view;
/** @type {Element | null} */
let heading = null;
/** The pages that led here, and how far each was scrolled. @type {{hash: string, top: number}[]} */
const trail = [];

/** @param {string} hash */
function viewFor(hash) {
  const [path, query] = hash.replace(/^#\/?/, "").split("?");
  const [first, second, third] = path.split("/");
  const params = new URLSearchParams(query);
  if (first === "t" && second) {
    const code = encodeURIComponent(second);
    if (third === "replay") return onDemand(replays(), (it) => it.tableReplayPage(code, params));
    return followingPublicLink(tablePage(code, third === "tv", params));
  }
  if (Object.hasOwn(info.games, first)) {
    const { settings, pages } = info.games[first];
    if (second === "learn" && "lesson" in settings) return lessonPage(first);
    return Object.hasOwn(pages, second) ? gameOwnPage(first, second, params) : gameMenuPage(first);
  }
  if (first === "progress") return onDemand(later("", import("../progress/page.js")), (it) => it.progressPage(params));
  if (first === "credits") return creditsPage();
  if (first === "replay") return onDemand(replays(), (it) => it.fileReplayPage() ?? homePage());
  if (first === "owner" && !isSite) return onDemand(import("../hosting/owner.js"), (it) => it.ownerPage());
  return homePage();
}

const replays = () => import("../table/replay.js");

/** A page whose code waits until it is asked for, to keep the first load small.
 * @template T @param {Promise<T>} module @param {(module: T) => typeof view} open @returns {typeof view} */
function onDemand(module, open) {
  const waiting = { render: () => waitingFrame(), title: () => "" };
  const fail = () => (waiting.render = () => waitingFrame({ code: "unreachable" }));
  module.then((loaded) => view === waiting && (view = open(loaded)), fail).then(redraw);
  return waiting;
}

/** Whoever returns to the page before, by Back or by a link, finds it as they left it. @param {HashChangeEvent} event */
function onHashChange({ oldURL }) {
  if (trail.at(-1)?.hash === (location.hash || "#/")) return follow(trail.pop()?.top);
  trail.push({ hash: new URL(oldURL).hash || "#/", top: scrollY });
  follow();
}

function follow(top = 0) {
  view?.destroy?.();
  closeSheet();
  patch(app, null);
  view = viewFor(location.hash);
  afterRedraw(() => scrollTo(0, top));
}

/** A screen reader then reads a new screen from its top, as after a real link. */
function focusNewHeading() {
  const shown = app.querySelector("h1");
  if (shown !== heading && document.activeElement === document.body) shown?.focus({ preventScroll: true });
  heading = shown;
}

function paint() {
  dressFor(view.game?.(), view.tv ?? false);
  patch(app, view.render());
  focusNewHeading();
  const title = [view.title(), "Tout Court"].filter(Boolean).join(" · ");
  if (document.title !== title) document.title = title;
}

export function startRouter() {
  guardTaps();
  follow();
  onRedraw(paint);
  // Another tab's preferences can arrive after its message that they have changed.
  addEventListener("storage", redraw);
  addEventListener("hashchange", onHashChange);
}
