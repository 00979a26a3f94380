/**
 * What a route shows.
 * @typedef {object} View
 * @property {() => import("../lib/dom.js").Child} render
 * @property {() => string} title
 * @property {() => string | undefined} [game]  Whose colours the page wears.
 * @property {boolean} [tv]
 * @property {() => void} [destroy]
 */

/** With `replace`, Back skips the present page. @param {string} hash */
export function navigate(hash, { replace = false } = {}) {
  if (replace) location.replace(hash);
  else location.hash = hash;
}
