// The page's side of the offline copy, which service-worker.js keeps.

import { onRedraw, redraw } from "../lib/redraw.js";
import { toastRefusal } from "../lib/toast.js";

/** @typedef {{path: string, bytes: number, optional?: string}} SiteFile */

const ROOT = new URL(".", location.href).href;
const CONTROL_MS = 5000;
const SILENCE_MS = 70_000;
const RETRY_MS = [1000, 3000, 10_000, 30_000, 60_000];
// Longer than the engine goes on trying a download.
const QUIET_MS = 5000;
const INSIST_MS = 2000;
const LANES = 4;
// A table, a replay or one of a game's own pages: all but the home page, the menus and the credits.
const IN_A_GAME = /^#\/?(?:replay|[^/]+\/[^/])/;

export const offline = {
  /** "ready" means that everything works offline. @type {"unsupported" | "fetching" | "partly" | "ready" | "failed"} */
  state: "fetching",
  progress: 0,
  missingBytes: 0,
  updateWaiting: false,
};

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {Promise<void> | undefined} */
let started;
let filling = Promise.resolve();
let [wantsEverything, failures, retryTimer] = [false, 0, 0];
/** @type {AbortController | null} */
let playing = null;

/** It settles once downloads go through the offline copy, or will not do so soon. */
export function start() {
  started ??= new Promise((resolve) => {
    setTimeout(resolve, CONTROL_MS);
    begin().catch(() => update({ state: "unsupported" })).then(resolve);
  });
  return started;
}

export function fetchEverything() {
  if (offline.state === "unsupported") return;
  wantsEverything = true;
  navigator.storage?.persist?.().catch(() => {});
  update({ state: "fetching", progress: 0 });
  tryAgain();
}

/** Every tab then loads the new version. It is refused while any of them shows a game. */
export async function applyUpdate() {
  if (!registration?.waiting) return update({ updateWaiting: false });
  // The browser would put the change off until the downloads end, and by then a game may have begun.
  await filling;
  if (!await insist("take over")) toastRefusal({ code: "update_held" });
}

/** @param {Partial<typeof offline>} changes */
function update(changes) {
  Object.assign(offline, changes);
  redraw();
}

async function begin() {
  const workers = navigator.serviceWorker;
  let controlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => (controlled ? location.reload() : (controlled = true)));
  // A forced reload goes round the offline copy, and so would all that this page fetched later.
  if (!controlled && (await workers.getRegistration())?.active?.scriptURL.startsWith(ROOT) && !workers.controller) {
    if (history.state?.reloaded) throw new Error("The service worker is bypassed");
    history.replaceState({ reloaded: true }, "");
    return location.reload();
  }
  if (history.state?.reloaded) history.replaceState(null, "");
  workers.onmessage = () => offline.state === "partly" && fill();
  onRedraw(holdUpdatesInGames);
  addEventListener("click", saveFromTheCopy);
  addEventListener("online", tryAgain);
  document.addEventListener("visibilitychange", () => document.hidden || tryAgain());
  if (!controlled) await register().catch(() => {});
  fill();
}

async function register() {
  const workers = navigator.serviceWorker;
  const found = await workers.register(`${ROOT}service-worker.js`);
  const look = () => {
    update({ updateWaiting: Boolean(found.waiting && found.active) });
    if (offline.updateWaiting) setTimeout(() => (filling = filling.then(giveWayIfUnfinished)), QUIET_MS);
  };
  found.onupdatefound = () => found.installing?.addEventListener("statechange", look);
  found.installing?.addEventListener("statechange", look);
  look();
  await new Promise((resolve, reject) => {
    workers.addEventListener("controllerchange", resolve);
    setTimeout(reject, SILENCE_MS);
    if (workers.controller) resolve(null);
  });
  registration = found;
  return found;
}

/** An update replaces an unfinished version by itself, but may be put off. Nothing is fetched meanwhile. */
async function giveWayIfUnfinished() {
  await insist("replace unfinished");
}

/** Ask the update to take over, until it has. False if it refuses.
 * Chromium puts the change off for minutes whenever a request reaches the old worker as it stops. Asking again does
 * nothing then, but it makes another attempt at each navigation, even a frame's. @param {string} request */
async function insist(request) {
  const frame = Object.assign(document.createElement("iframe"), { src: `${ROOT}colours.css`, hidden: true });
  for (let round = 0; registration?.waiting; round++) {
    if (!await ask(registration.waiting, { ask: request }).catch(() => false)) return false;
    if (round) document.body.append(frame);
    await new Promise((resolve) => setTimeout(resolve, INSIST_MS));
    frame.remove();
  }
  return true;
}

function holdUpdatesInGames() {
  if (IN_A_GAME.test(location.hash) === Boolean(playing)) return;
  playing?.abort();
  playing = playing ? null : new AbortController();
  if (!playing) return;
  const left = new Promise((resolve) => playing?.signal.addEventListener("abort", resolve));
  navigator.locks.request(`toutcourt playing ${ROOT}`, { mode: "shared" }, () => left);
}

/** Chromium sends a link's download straight to the network. @param {MouseEvent} event */
async function saveFromTheCopy(event) {
  const link = event.target instanceof Element && event.target.closest("a[download]");
  if (!(link instanceof HTMLAnchorElement) || !link.href.startsWith(ROOT) || event.defaultPrevented) return;
  event.preventDefault();
  const file = await fetch(link.href).then((response) => (response.ok ? response.blob() : null)).catch(() => null);
  if (!file) return toastRefusal({ code: "download_failed" });
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: link.download || link.href.split("/").pop() }).click();
  setTimeout(() => URL.revokeObjectURL(href), SILENCE_MS);
}

function tryAgain() {
  failures = 0;
  registration?.update().catch(() => {});
  fill();
}

function fill() {
  clearTimeout(retryTimer);
  filling = filling.then(fetchMissing).catch((error) => {
    if (["SecurityError", "NotSupportedError"].includes(error?.name)) return update({ state: "unsupported" });
    update({ state: "failed" });
    if (failures < RETRY_MS.length) retryTimer = setTimeout(fill, RETRY_MS[failures++]);
  });
}

async function fetchMissing() {
  const keeper = /** @type {ServiceWorker} */ ((registration ?? await register()).active);
  if (wantsEverything) await ask(keeper, { ask: "want everything" });
  // The last word is always a survey's, so "ready" is never a guess.
  for (let round = 0; round < 3; round++) {
    /** @type {{missing: SiteFile[], wantsEverything: boolean}} */
    const found = await ask(keeper, { ask: "survey" });
    const wanted = found.missing.filter((file) => found.wantsEverything || !file.optional);
    offline.missingBytes = weigh(found.missing);
    if (!wanted.length) return update({ state: found.missing.length ? "partly" : "ready", progress: 1 });
    await fetchAll(keeper, wanted);
  }
  throw new Error("The browser does not keep the files");
}

/** @param {ServiceWorker} keeper @param {SiteFile[]} files */
async function fetchAll(keeper, files) {
  const total = weigh(files);
  const queue = [...files].sort((a, b) => a.bytes - b.bytes);
  let received = 0;
  update({ state: "fetching", progress: 0 });
  async function lane() {
    for (let file = queue.shift(); file; file = queue.shift()) {
      let counted = 0;
      const advance = (/** @type {number} */ bytes) => {
        received += bytes - counted;
        counted = bytes;
        if (received / total >= offline.progress + 0.02) update({ progress: Math.min(0.99, received / total) });
      };
      await ask(keeper, { ask: "keep", path: file.path }, advance);
      advance(file.bytes);
      offline.missingBytes -= file.bytes;
    }
  }
  const lanes = await Promise.allSettled(Array.from({ length: LANES }, lane));
  for (const ended of lanes) if (ended.status === "rejected") throw ended.reason;
}

/** @param {SiteFile[]} files */
function weigh(files) {
  return files.reduce((sum, file) => sum + file.bytes, 0);
}

/** A browser may stop a service worker without a word, so silence is a failure.
 * @param {ServiceWorker} worker @param {object} message @param {(bytes: number) => void} [onProgress]
 * @returns {Promise<any>} */
function ask(worker, message, onProgress) {
  const { port1, port2 } = new MessageChannel();
  let timer = 0;
  return new Promise((resolve, reject) => {
    timer = setTimeout(reject, SILENCE_MS);
    port1.onmessage = ({ data }) => {
      clearTimeout(timer);
      timer = setTimeout(reject, SILENCE_MS);
      if ("bytes" in data) onProgress?.(data.bytes);
      else if ("error" in data) reject(new Error(data.error));
      else resolve(data.value);
    };
    worker.postMessage(message, [port2]);
  }).finally(() => {
    clearTimeout(timer);
    port1.close();
  });
}
