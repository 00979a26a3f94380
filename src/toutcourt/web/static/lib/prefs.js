// What this device remembers. Where storage is refused, it remembers until the tab is closed.

const PREFIX = "toutcourt.";

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @template T @param {string} name @param {T} fallback @returns {T} */
export function pref(name, fallback) {
  try {
    return JSON.parse(unsaved.get(name) ?? localStorage.getItem(PREFIX + name) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} name @param {unknown} value */
export function setPref(name, value) {
  const text = JSON.stringify(value ?? null);
  try {
    localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
}
