// The Web Worker in which `toutcourt.worker` runs. link.js is the other end of its messages.

import { allTables, isDurable, openGameStore } from "./game-store.js";
import { startPython } from "./python.js";

/** @param {object} message */
const tell = (message) => postMessage(message);

/** @param {any} error */
function fail(error) {
  const reason = String(error?.message ?? error).trim().split("\n").pop()?.slice(0, 200);
  const known = typeof error?.code === "string";
  if (!known) console.warn(error);
  tell({ failed: known ? error : { code: "engine_failed", details: { reason } } });
}

/** The latest tab takes over, and the others stop. @param {import("./game-store.js").AnyGameStore} games */
async function takeOver(games) {
  if (!isDurable(games)) return;
  const tabs = new BroadcastChannel("toutcourt.writer");
  tabs.onmessage = async () => (await games.isWriter()) || fail({ code: "other_tab" });
  await games.claim();
  tabs.postMessage("claimed");
}

/** The store as `toutcourt.worker.journal` calls it. @param {any} games */
function forPython(games) {
  let trouble = "";
  return async (/** @type {string} */ method, /** @type {string} */ json) => {
    try {
      const value = await games[method](...JSON.parse(json));
      if (method === "extend") trouble = "";
      return JSON.stringify({ value });
    } catch (/** @type {any} */ refusal) {
      if (["other_tab", "stored_by_newer"].includes(refusal.code)) fail(refusal);
      // A bot's move has nobody to be refused to, and the game would stop without a word.
      else if (refusal.code !== trouble) tell({ trouble: refusal });
      trouble = refusal.code;
      return JSON.stringify({ error: refusal.code });
    }
  };
}

/** @param {string} root @param {string} token */
async function start(root, token) {
  const opening = openGameStore().then(async (games) => {
    await takeOver(games);
    tell({ durable: games.durable });
    return games;
  });
  const starting = startPython(new URL(root), (progress) => tell({ progress }), fail);
  const [games, python] = await Promise.all([opening, starting]);

  /** @type {Map<string, number>} */
  const awaited = new Map();
  const report = () => tell({ progress: awaited.size ? Math.min(0.99, ...awaited.values()) : 1 });
  /** @param {string} name @param {boolean} needed */
  async function install(name, needed) {
    /** @param {number} fraction */
    const advance = (fraction) => needed && awaited.set(name, fraction) && report();
    advance(0);
    const installed = await python.install(name, advance).then(() => true, () => false);
    if (awaited.delete(name)) report();
    return installed;
  }

  /** @param {number} socket @param {string} data */
  const send = (socket, data) => tell(socket ? { socket, data } : { trouble: JSON.parse(data).error });
  const { Engine } = python.pyodide.pyimport("toutcourt.worker");
  const engine = Engine(token, JSON.stringify(python.provides), forPython(games), install, send);
  await engine.start();
  report();
  return { engine, games, pyodide: python.pyodide };
}

/** @param {Promise<any>} answering  A `service.File`. */
async function fileOf(answering) {
  const file = await answering;
  const [bytes, name] = file.toJs();
  file.destroy();
  return { text: new TextDecoder().decode(bytes), name, ...(name && { bytes }) };
}

/** @param {Awaited<ReturnType<typeof start>>} started @param {string} method @param {any[]} values */
async function perform({ engine, games, pyodide }, method, values) {
  if (method === "tables") return allTables(games);
  if (method === "restore") return fileOf(engine.restore(...values));
  if (method !== "ask") return engine[method](...values);
  const body = values[1] && pyodide.toPy(values[1]);
  try {
    return await fileOf(engine.ask(values[0], body));
  } finally {
    body?.destroy();
  }
}

/** @type {ReturnType<typeof start>} */
let started;

addEventListener("message", ({ data: { id, method, values } }) => {
  if (method === "start") (started = start(values[0], values[1])).catch(fail);
  else started.then((parts) => perform(parts, method, values)).then((value) => id && tell({ id, value }), fail);
});
