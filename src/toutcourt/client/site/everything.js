// One file with all that this browser holds, and merging such a file in. See docs/formats.md.

import { pref, setPref } from "../lib/prefs.js";
import { redraw } from "../lib/redraw.js";
import { checked, KIND as PROGRESS, written } from "../progress/format.js";
import { everybodysProgress, merge } from "../progress/merge.js";
import { allTables, openGameStore } from "./game-store.js";
import { call, engine } from "./link.js";
import { allPreferences } from "./preferences.js";
import { askToPersist } from "./transport.js";

const KIND = "toutcourt-everything";
const VERSION = 1;
const MOST_MEGABYTES = 200;
const MOST_LISTED = 100;
const EARLIER = ".earlier";
// They speak of the other device's people.
const NOT_MERGED = ["person", "sharing"];

/** Stored games are read without the engine, so that they can be saved when it will not start. */
export async function save() {
  const tables = engine.durable ? await allTables(await openGameStore()) : await call("tables");
  const progress = await everybodysProgress();
  return written({ kind: KIND, version: VERSION, preferences: allPreferences(), tables, progress });
}

/** Each table is stored whole or not at all, and restoring a file again adds nothing. @param {Blob} file */
export async function restore(file) {
  const { preferences, tables, progress } = await read(file);
  const journal = progress === undefined ? { people: [], damaged: 0 } : checkedProgress(progress);
  askToPersist();
  /** Each table's code in the file, and here. @type {Map<unknown, string>} */
  const codes = new Map();
  let damaged = 0;
  try {
    for (const table of tables) {
      const { code, error } = JSON.parse((await call("restore", JSON.stringify(table))).text);
      if (code) codes.set(table[0], code);
      else if (error.code === "table_damaged") damaged++;
      else throw error;
    }
    await merge(journal.people).catch(() => journal.damaged++);
  } finally {
    mergePreferences(preferences, codes);
    redraw();
  }
  if (damaged) throw { code: "everything_damaged", details: { count: damaged, restored: codes.size } };
  if (journal.damaged) throw { code: "everything_progress_left" };
  return { tables: codes.size };
}

/** @param {unknown} progress */
function checkedProgress(progress) {
  try {
    return checked(progress);
  } catch (/** @type {any} */ refusal) {
    throw { code: refusal.code === "too_new" ? "everything_too_new" : "everything_cut" };
  }
}

/** @param {Blob} file @returns {Promise<{preferences: Record<string, any>, tables: any[], progress?: unknown}>} */
async function read(file) {
  if (file.size > MOST_MEGABYTES * 1e6) throw { code: "everything_too_large", details: { limit: MOST_MEGABYTES } };
  const text = await file.text();
  let found;
  try {
    found = JSON.parse(text);
  } catch {
    throw { code: text.slice(0, 100).includes(KIND) ? "everything_cut" : "not_everything" };
  }
  if (found?.kind === PROGRESS) throw { code: "everything_is_progress" };
  if (found?.kind !== KIND) throw { code: found?.events ? "everything_is_record" : "not_everything" };
  if (found.version > VERSION) throw { code: "everything_too_new" };
  const whole = found.version === VERSION && Array.isArray(found.tables) && isObject(found.preferences);
  if (!whole) throw { code: "not_everything" };
  return found;
}

/** @param {unknown} value */
function isObject(value) {
  return Object.getPrototypeOf(value ?? 0) === Object.prototype;
}

/** What was chosen here stays. @param {Record<string, any>} saved @param {Map<unknown, string>} codes */
function mergePreferences({ tables, ...saved }, codes) {
  const listed = Array.isArray(tables) ? tables.flatMap((code) => codes.get(code) ?? []) : [];
  setPref("tables", [...new Set([...pref("tables", []), ...listed])].slice(0, MOST_LISTED));
  for (const [name, value] of Object.entries(saved)) {
    const here = pref(name, /** @type {unknown} */ (null));
    if (name.endsWith(EARLIER) || NOT_MERGED.includes(name)) continue;
    if (typeof value?.date === "string") mergeDays(name, [value, saved[name + EARLIER]]);
    else if (here === null) setPref(name, value);
    else if (isObject(here) && isObject(value)) setPref(name, { ...value, ...Object(here) });
  }
}

/** A daily challenge keeps its two latest days. Of each, the one that was played further wins.
 * @param {string} name @param {any[]} saved */
function mergeDays(name, saved) {
  const places = [name, name + EARLIER];
  const days = [...places.map((place) => pref(place, null)), ...saved].filter((day) => typeof day?.date === "string");
  days.sort((a, b) => b.date.localeCompare(a.date) || b.at - a.at);
  setPref(places[0], days[0]);
  setPref(places[1], days.find((day) => day.date !== days[0].date));
}
