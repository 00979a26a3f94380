// The progress file, which is untrusted. See docs/formats.md.

import { isDate } from "./days.js";

/** In this millennium. @param {any} text */
const isDay = (text) => isDate(text) && text.startsWith("2");

/** @typedef {{name: string, entries: Omit<import("./journal.js").Entry, "person">[]}} SavedPerson */

export const KIND = "toutcourt-progress";
export const VERSION = 1;
const MOST_MEGABYTES = 50;
const LONGEST_ENTRY = 20_000;
const LATEST_MS = Date.UTC(3000, 0);
const MOST_OFFSET = 24 * 60;

/** @param {unknown} value @param {number} longest */
const isText = (value, longest) => typeof value === "string" && value.length <= longest;
/** @param {any} value @param {number} least @param {number} most */
const within = (value, least = -1e6, most = 1e6) => typeof value === "number" && value >= least && value <= most;
/** @param {any} it */
const isOpponent = (it) =>
  isText(it?.name, 200) && (it.level == null || within(it.level, 1, 100) || isText(it.level, 40))
  && (it.score == null || within(it.score));
/** @param {any} it */
const isEnding = ({ result, score, opponents }) =>
  ["won", "lost", "drawn"].includes(result) && (score == null || within(score))
  && Array.isArray(opponents) && opponents.every(isOpponent);

/** What the shell reads of each kind. A game checks its own kinds. @type {Map<string, (entry: any) => boolean>} */
const KINDS = new Map(Object.entries({
  game: isEnding,
  correction: (/** @type {any} */ it) => isText(it.of, 200) && isEnding(it),
  rating: (/** @type {any} */ it) => within(it.mu) && within(it.sigma, 0) && within(it.strength, 1, 100),
  daily: (/** @type {any} */ it) => isDay(it.date) && within(it.points) && within(it.most, 0),
}));

/** @param {any} entry */
function isEntry(entry) {
  const stamped = [entry?.id, entry?.game, entry?.kind].every((text) => text && isText(text, LONGEST_ENTRY))
    && within(entry.at, 0, LATEST_MS) && isDay(entry.day) && within(entry.offset, -MOST_OFFSET, MOST_OFFSET);
  try {
    return stamped && (KINDS.get(entry.kind)?.(entry) ?? true) && JSON.stringify(entry).length <= LONGEST_ENTRY;
  } catch {
    // It is nested too deep to be written.
    return false;
  }
}

/** A damaged entry is left out and counted. @param {any} found @returns {{people: SavedPerson[], damaged: number}} */
export function checked(found) {
  if (found?.kind !== KIND) throw { code: found?.events ? "is_record" : "not_progress" };
  if (found.version > VERSION) throw { code: "too_new" };
  const isPerson = (/** @type {any} */ it) => isText(it?.name, 200) && Array.isArray(it.entries);
  if (found.version !== VERSION || !Array.isArray(found.people) || !found.people.every(isPerson)) throw { code: "cut" };
  let damaged = 0;
  const people = found.people.map((/** @type {SavedPerson} */ { name, entries }) => {
    const sound = entries.filter(isEntry);
    damaged += entries.length - sound.length;
    return { name, entries: sound };
  });
  return { people, damaged };
}

/** The site's file of everything will do too. @param {Blob} file */
export async function read(file) {
  if (file.size > MOST_MEGABYTES * 1e6) throw { code: "too_large", details: { limit: MOST_MEGABYTES } };
  const text = await textOf(file);
  let found;
  try {
    found = JSON.parse(text);
  } catch {
    throw { code: text.slice(0, 100).includes("toutcourt-") ? "cut" : "not_progress" };
  }
  const progress = checked(found?.kind === "toutcourt-everything" ? found.progress : found);
  if (text.includes("\ufffd")) throw { code: "not_utf8" };
  return progress;
}

/** Unlike `Blob.text`, it follows a byte order mark. @param {Blob} file @returns {Promise<string>} */
function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject({ code: "unreadable" });
    reader.readAsText(file);
  });
}

/** U+FFFD is escaped, so that a bare one always means a wrong encoding. @param {unknown} content */
export function written(content) {
  return new Blob([JSON.stringify(content).replaceAll("\ufffd", "\\ufffd")], { type: "application/json" });
}
