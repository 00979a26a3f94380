// A browser writes `localStorage` to disk some seconds late, so a copy of it is kept in IndexedDB.

import { setPref } from "../lib/prefs.js";
import { onRedraw } from "../lib/redraw.js";
import { isDurable, openGameStore } from "./game-store.js";

const PREFIX = "toutcourt.";
// It counts the copies. Storage that is behind its copy has lost its latest changes.
const COUNT = "toutcourt-site.copies";
const HOME_WAITS_MS = 1500;

/** All that lib/prefs.js holds. @returns {Record<string, unknown>} */
export function allPreferences() {
  /** @type {Record<string, unknown>} */
  const found = {};
  for (const [name, text] of [...stored(), ...(history.state?.unsaved ?? [])]) {
    try {
      found[name] = JSON.parse(text);
    } catch {
      // It is not read anywhere else either.
    }
  }
  return found;
}

function stored() {
  try {
    const own = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return own.map(([key, text]) => [key.slice(PREFIX.length), text]).sort();
  } catch {
    return [];
  }
}

/** @type {Promise<unknown> | undefined} */
let recovering;

/** Put back what was lost, and keep the copy up to date from now on. It never fails. */
export function recoverPreferences() {
  recovering ??= recover().catch(() => {});
  return Promise.race([recovering, new Promise((resolve) => setTimeout(resolve, HOME_WAITS_MS))]);
}

async function recover() {
  const games = await openGameStore();
  if (!isDurable(games)) return;
  const copy = await games.preferences();
  if (copy?.count > Number(localStorage.getItem(COUNT))) {
    for (const [name, text] of copy.stored) setPref(name, JSON.parse(text));
    localStorage.setItem(COUNT, copy.count);
  }
  let copied = String(copy?.stored);
  onRedraw(() => {
    const now = stored();
    if (String(now) === copied) return;
    copied = String(now);
    const keep = async () => {
      const count = Number(localStorage.getItem(COUNT)) + 1;
      localStorage.setItem(COUNT, String(count));
      await games.keepPreferences({ count, stored: now });
    };
    keep().catch(() => {});
  });
}
