// Every request, link and socket to the server: another transport changes this module alone.
// Paths are relative, since the app may sit under a sub-path. Failures are `Refusal`s.

import { awaited } from "./taps.js";

/** A static site has no server: the same Python answers from a worker in this browser. */
export const isSite = "site" in document.documentElement.dataset;

/** @param {string} path */
export function get(path) {
  return awaited(request(path, {}));
}

/** @param {string} path @param {unknown} body  A file is sent as it is, anything else as JSON. */
export function post(path, body) {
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
 * they would be an `onclick` that saves a Blob. @param {string} path @returns {import("./dom.js").Props} */
export function download(path) {
  return { href: path, download: "" };
}

/** Likewise, those of an `img` that shows an answer. @param {string} path @returns {import("./dom.js").Props} */
export function picture(path) {
  return { src: path };
}

/** @typedef {Pick<WebSocket, "send" | "close" | "onopen" | "onmessage" | "onclose">} Socket */

/** @param {string} path @returns {Socket} */
export function openSocket(path) {
  return new WebSocket(new URL(path, location.href).href.replace("http", "ws"));
}

/** @param {string} path @param {RequestInit} options @returns {Promise<any>} */
async function request(path, options) {
  const response = await fetch(path, options).catch(() => null);
  const body = await response?.json().catch(() => undefined);
  if (response?.ok && body !== undefined) return body;
  throw body?.error ?? { code: "unreachable" };
}
