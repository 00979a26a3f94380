// HTTP. Paths are relative, since the app may sit under a sub-path. Failures are `Refusal`s.

/** @param {string} path */
export function get(path) {
  return request(path, {});
}

/** @param {string} path @param {unknown} body  A file is sent as it is, anything else as JSON. */
export function post(path, body) {
  if (body instanceof Blob) return request(path, { method: "POST", body });
  const headers = { "Content-Type": "application/json" };
  return request(path, { method: "POST", headers, body: JSON.stringify(body) });
}

/** @param {string} path @param {RequestInit} options @returns {Promise<any>} */
async function request(path, options) {
  const response = await fetch(path, options).catch(() => null);
  const body = await response?.json().catch(() => undefined);
  if (response?.ok && body !== undefined) return body;
  throw body?.error ?? { code: "unreachable" };
}
