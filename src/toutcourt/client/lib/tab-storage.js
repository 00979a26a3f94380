// What a tab keeps through a reload. A browser may refuse to, and it then lasts only until one.

/** @param {string} key @returns {any} Null if there is nothing. */
export function readFromTab(key) {
  try {
    return JSON.parse(sessionStorage.getItem(`toutcourt.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value  Null forgets it. */
export function keepInTab(key, value) {
  try {
    if (value === null) sessionStorage.removeItem(`toutcourt.${key}`);
    else sessionStorage.setItem(`toutcourt.${key}`, JSON.stringify(value));
  } catch {
    // Play goes on without it.
  }
}
