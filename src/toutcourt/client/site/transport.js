// What lib/api.js does on the site: some addresses are plain files, and the engine answers the rest.

import { saveFile } from "../lib/saving.js";
import { call, connect, listeners, TOKEN } from "./link.js";

export { listeners } from "./link.js";
export { recoverPreferences } from "./preferences.js";

// As a server closes a socket that it is no use to open again.
const REFUSED = 1008;
const PASSING = ["table_reloading", "storage_failed", "other_tab"];
/** @type {Record<string, string>} */
const TYPES = { json: "application/json", pdf: "application/pdf", csv: "text/csv" };

let askedToPersist = false;

/** The file that the build wrote for an address, or "". A static host ignores queries. @param {string} address */
export function fileAt(address) {
  const [path, query] = address.split("?");
  const { game, lang, paper, ink } = Object.fromEntries(new URLSearchParams(query));
  if (path === "api/info") return "api/info.json";
  if (path.startsWith("i18n/")) return game ? path.replace(/json$/, `${game}.json`) : path;
  return path.startsWith("api/print/") ? path.replace(/\.pdf$/, `-${lang}-${paper}-${ink}.pdf`) : "";
}

/** A GET, or with a body a POST. @param {string} path @param {unknown} [body] */
export async function ask(path, body) {
  if (path === "api/tables") askToPersist();
  const sent = body === undefined || body instanceof Blob ? body : new Blob([asThisDevice(body)]);
  return readAnswer(await call("ask", path, await sent?.arrayBuffer()));
}

/** @param {{text: string}} answer */
function readAnswer({ text }) {
  const value = JSON.parse(text);
  if (value?.error) throw value.error;
  return value;
}

/** An answer that has a name to be saved under. @param {string} path @param {unknown} [body] */
export async function askForFile(path, body) {
  const answer = await call("ask", path, body && await new Blob([JSON.stringify(body)]).arrayBuffer());
  if (!answer.name) readAnswer(answer);
  return new File([answer.bytes], answer.name, { type: TYPES[answer.name.split(".").pop()] });
}

/** Save an answer as a file. @param {string} path */
export function save(path) {
  return askForFile(path).then(saveFile, listeners.trouble);
}

/** @param {string} path @returns {import("../lib/api.js").Socket} */
export function openSocket(path) {
  const line = connect(decodeURIComponent(path.split("/")[2]), {
    open: () => socket.onopen?.({}),
    lose: () => socket.onclose?.({}),
    hear(data) {
      socket.onmessage?.({ data });
      const last = data.startsWith("{\"type\":\"error\"") && JSON.parse(data);
      if (last?.final) socket.onclose?.({ code: PASSING.includes(last.code) ? 0 : REFUSED });
    },
  });
  /** @type {any} */
  const socket = { send: (/** @type {string} */ data) => line.send(asThisDevice(JSON.parse(data))), close: line.close };
  return socket;
}

/** @param {any} message */
function asThisDevice(message) {
  return JSON.stringify(message?.token ? { ...message, token: TOKEN } : message);
}

/** Not before there is a game to keep, since some browsers ask the player. */
export function askToPersist() {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}
