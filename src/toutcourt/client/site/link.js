// The page's hold on the worker that plays the server's part.

import { redraw } from "../lib/redraw.js";

/** @typedef {{code: string, details?: Record<string, unknown>}} Refusal */
/** @typedef {{hear: (data: string) => void, lose: () => void}} Line  The page's end of a socket. */

// Every table in this browser is this device's, so none depends on a secret that could be lost.
export const TOKEN = "the-only-device-of-the-site";
// While it starts, the worker reports each step. Ten checks with no word from it are a hang.
const CHECK_MS = 10_000;
const SILENT_CHECKS = 10;
const MOST_RESTARTS = 2;
const RESTART_MS = 1000;

export const engine = {
  /** It is "loading" again while something waits for a pack. @type {"loading" | "ready" | "failed"} */
  state: "loading",
  progress: 0,
  /** @type {Refusal | null} */
  problem: null,
  durable: true,
};

/** @type {Worker | null} */
let worker = null;
let [lastId, silence, watchdog, restarts] = [0, 0, 0, 0];
/** @type {Map<number, {method: string, values: unknown[], resolve: (value: any) => void, reject: (refusal: Refusal) => void}>} */
const calls = new Map();
/** @type {Map<number, Line>} */
const lines = new Map();
/** @type {(() => void)[]} */
const waitingForRetry = [];

/** Harmless if it has started, and idle if it has failed. */
export function start() {
  if (worker || engine.problem) return;
  try {
    worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  } catch (error) {
    return fail({ code: "engine_failed", details: { reason: String(error) } });
  }
  worker.onmessage = ({ data }) => receive(data);
  // An error with no message is a script that did not arrive.
  worker.onerror = ({ message: reason }) =>
    fail(reason ? { code: "engine_failed", details: { reason } } : { code: "no_script" });
  worker.postMessage({ method: "start", values: [new URL(".", location.href).href, TOKEN] });
  for (const [id, { method, values }] of calls) worker.postMessage({ id, method, values });
  silence = 0;
  watchdog = setInterval(() => ++silence === SILENT_CHECKS && fail({ code: "engine_stalled" }), CHECK_MS);
}

export function retry() {
  if (!engine.problem) return start();
  restarts = 0;
  update({ state: "loading", progress: 0, problem: null });
  start();
  for (const resume of waitingForRetry.splice(0)) resume();
}

/** Told of failures that answer no request. */
export const listeners = { trouble: /** @type {(refusal: unknown) => void} */ (console.warn) };

/** It waits while the engine starts, and is refused if that fails.
 * @param {string} method @param {...unknown} values @returns {Promise<any>} */
export function call(method, ...values) {
  start();
  return new Promise((resolve, reject) => {
    if (!worker) return reject(engine.problem);
    calls.set(++lastId, { method, values, resolve, reject });
    worker.postMessage({ id: lastId, method, values });
  });
}

/** A line to a table, as soon as there is a worker. It is lost if that stops.
 * @param {string} code @param {Line & {open: () => void}} line */
export function connect(code, line) {
  const id = ++lastId;
  let wanted = true;
  /** @param {string} method @param {...unknown} values */
  const post = (method, ...values) => lines.has(id) && worker?.postMessage({ method, values: [id, ...values] });
  function open() {
    if (!wanted) return;
    start();
    if (!worker) return void waitingForRetry.push(open);
    lines.set(id, line);
    post("open", code);
    line.open();
  }
  queueMicrotask(open);
  return {
    send: (/** @type {string} */ data) => void post("hear", data),
    close() {
      post("close");
      lines.delete(id);
      wanted = false;
    },
  };
}

/** @param {Partial<typeof engine>} changes */
function update(changes) {
  Object.assign(engine, changes);
  redraw();
}

/** @param {any} message */
function receive({ id, value, socket, data, progress, durable, trouble, failed }) {
  silence = 0;
  if (socket) lines.get(socket)?.hear(data);
  else if (failed) fail(failed);
  else if (trouble) listeners.trouble(trouble);
  else if (durable !== undefined) update({ durable });
  else if (progress !== undefined) advance(progress);
  else {
    calls.get(id)?.resolve(value);
    calls.delete(id);
  }
}

/** @param {number} progress */
function advance(progress) {
  if (progress === 1) clearInterval(watchdog);
  const state = progress === 1 ? "ready" : "loading";
  if (state !== engine.state || Math.abs(progress - engine.progress) >= 0.01) update({ state, progress });
}

function endWorker() {
  clearInterval(watchdog);
  if (worker) Object.assign(worker, { onmessage: null, onerror: null }).terminate();
  worker = null;
}

function loseLines() {
  const lost = [...lines.values()];
  lines.clear();
  for (const line of lost) line.lose();
}

/** @param {Refusal} problem */
function fail(problem) {
  endWorker();
  const noScript = problem.code === "no_script";
  if (noScript && restarts++ < MOST_RESTARTS) setTimeout(start, RESTART_MS);
  else {
    const said = noScript ? { code: "download_failed" } : problem;
    update({ state: "failed", problem: said });
    for (const { reject } of calls.values()) reject(said);
    calls.clear();
  }
  loseLines();
}

// A page that the browser keeps for going back is frozen. In mid-write, its worker would block the next page's.
addEventListener("pagehide", endWorker);
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  start();
  loseLines();
});
addEventListener("online", () => engine.problem?.code === "download_failed" && retry());
// The tab that somebody turns to takes the games back.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && engine.problem?.code === "other_tab") retry();
});
