// HTTP. Paths are relative, since the app may sit under a sub-path. Failures are `Refusal`s.

import { awaited } from "./taps.js";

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

/** @param {string} path @param {RequestInit} options @returns {Promise<any>} */
async function request(path, options) {
  const response = await fetch(path, options).catch(() => null);
  const body = await response?.json().catch(() => undefined);
  if (response?.ok && body !== undefined) return body;
  throw body?.error ?? { code: "unreachable" };
}
