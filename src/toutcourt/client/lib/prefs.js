// What this device remembers. Where storage is refused, it remembers until the tab is closed.

const PREFIX = "toutcourt.";

/** @type {Map<string, string>} */
const unsaved = new Map(history.state?.unsaved);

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
    if (!unsaved.delete(name)) return;
  } catch {
    if (unsaved.get(name) === text) return;
    unsaved.set(name, text);
  }
  keepInHistory();
}

/** @param {(name: string) => boolean} isUnwanted */
export function forgetPrefs(isUnwanted) {
  const names = [...unsaved.keys()];
  try {
    names.push(...Object.keys(localStorage).flatMap((key) => key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  } catch {
    // Storage is blocked, so all is in `unsaved`.
  }
  for (const name of names.filter(isUnwanted)) setPref(name, null);
}

/** Whether closing the tab would lose it. @param {string} name */
export function isUnsaved(name) {
  return unsaved.has(name);
}

/** A history entry's state outlives a reload, needs no permission, and is not shared with the address. */
function keepInHistory() {
  try {
    history.replaceState({ unsaved: [...unsaved] }, "");
  } catch {
    // Safari limits how often. The next change writes everything again.
  }
}

// Each page of the app is an entry of its own.
addEventListener("hashchange", () => unsaved.size > 0 && keepInHistory());
