// Every request, link and socket to the server: another transport changes this module alone.
// Paths are relative, since the app may sit under a sub-path. Failures are `Refusal`s.

import { awaited } from "./taps.js";

/** A static site has no server: the same Python answers from a worker in this browser. */
export const isSite = "site" in document.documentElement.dataset;

/** On the site, once `openTransport` is done. @type {typeof import("../site/transport.js") | undefined} */
let site;

/** @type {(refusal: unknown) => void} */
let tellTrouble = console.warn;

/** For the site's failures that answer no request, as when a bot's move cannot be stored.
 * @param {typeof tellTrouble} listener */
export function onTrouble(listener) {
  tellTrouble = listener;
}

async function openTransport() {
  const loaded = await import("../site/transport.js");
  await loaded.recoverPreferences();
  loaded.listeners.trouble = (refusal) => tellTrouble(refusal);
  site = loaded;
}

/** @param {string} path @returns {Promise<any>} */
export function get(path) {
  // A page's first request is a `get`, and nothing is drawn before its answer.
  if (isSite && !site) return openTransport().then(() => get(path));
  const file = site ? site.fileAt(path) : path;
  return awaited(site && !file ? site.ask(path) : request(file, {}));
}

/** @param {string} path @param {unknown} body  A file is sent as it is, anything else as JSON.
 * @returns {Promise<any>} */
export function post(path, body) {
  if (site) return awaited(site.ask(path, body));
  if (body instanceof Blob) return awaited(request(path, { method: "POST", body }));
  const headers = { "Content-Type": "application/json" };
  return awaited(request(path, { method: "POST", headers, body: JSON.stringify(body) }));
}

/** The text of one of the app's own files. @param {string} path */
export async function readFile(path) {
  const response = await fetch(path).catch(() => null);
  if (!response?.ok) throw { code: "unreachable" };
  return response.text();
}

/** The props of a control that saves an answer as a file. Spread them unread: with no address to link to,
 * they are an `onclick` that saves a Blob. @param {string} path @returns {import("./dom.js").Props} */
export function download(path) {
  const file = site ? site.fileAt(path) : path;
  const save = site?.save;
  return save && !file ? { type: "button", onclick: () => awaited(save(path)) } : { href: file, download: "" };
}

/** Those for a game's record: by default the latest.
 * @param {string} code @param {string} key @param {number} [game] */
export function downloadRecord(code, key, game) {
  return download(`api/tables/${code}/record?${game === undefined ? "" : `game=${game}&`}key=${key}`);
}

/** Likewise, those of an `img` that shows an answer. @param {string} path @returns {import("./dom.js").Props} */
export function picture(path) {
  return { src: path };
}

/** An answer that is a file to save: a GET, or with a body a POST. @param {string} path @param {unknown} [body] */
export async function askForFile(path, body) {
  if (site) return site.askForFile(path, body);
  const response = await fetch(path, body ? { method: "POST", body: JSON.stringify(body) } : {}).catch(() => null);
  const blob = response?.ok && await response.blob().catch(() => null);
  if (!blob) throw (await response?.json().catch(() => null))?.error ?? { code: "unreachable" };
  return new File([blob], response.headers.get("Content-Disposition")?.split("\"")[1] ?? "", blob);
}

/** @typedef {Pick<WebSocket, "send" | "close" | "onopen" | "onmessage" | "onclose">} Socket */

/** @param {string} path @returns {Socket} */
export function openSocket(path) {
  if (site) return site.openSocket(path);
  return new WebSocket(new URL(path, location.href).href.replace("http", "ws"));
}

/** @param {string} path @param {RequestInit} options @returns {Promise<any>} */
async function request(path, options) {
  const response = await fetch(path, options).catch(() => null);
  const body = await response?.json().catch(() => undefined);
  if (response?.ok && body !== undefined) return body;
  throw body?.error ?? { code: "unreachable" };
}
