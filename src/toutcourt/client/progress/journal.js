// What each person has done on this device. Entries are only added, so copies merge by union. See docs/progress.md.

import { pref, setPref } from "../lib/prefs.js";
import { redraw } from "../lib/redraw.js";
import { toastRefusal } from "../lib/toast.js";
import { transact } from "./database.js";

/** @typedef {{id: string, game: string, kind: string, [more: string]: any}} Deed */
/** @typedef {Deed & {person: string, at: number, day: string, offset: number}} Entry  `offset`: minutes east of UTC. */
/** @typedef {{id: string, name: string, at: number}} Person */

/** Everybody's entries and names, and why the latest of them are only in this tab. */
export const journal = {
  /** @type {Map<string, Entry>} */
  entries: new Map(),
  /** @type {Person[]} */
  people: [],
  /** @type {{code: string} | undefined} */
  trouble: undefined,
};

/** They are tried again with the next one. @type {Map<string, Entry>} */
export const unsaved = new Map();
/** Those that another tab stored first. @type {WeakSet<Entry>} */
const lost = new WeakSet();
const tabs = otherTabs();
let [ready, warned] = [false, false];
let storing = Promise.resolve();

/** @param {Entry} entry */
export const keyOf = ({ person, game, kind, id }) => JSON.stringify([person, game, kind, id]);

/** It never fails: without storage the journal lasts as long as the tab. */
export const opened = load();

async function load(erased = "") {
  for (const [key, { person }] of journal.entries) {
    if (erased === "*" || erased === person) { for (const kept of [journal.entries, unsaved]) kept.delete(key); }
  }
  try {
    const [rows, people] = await transact("readonly", (...stores) => stores.map((store) => store.getAll()));
    journal.entries = new Map(unsaved);
    for (const entry of rows.result) journal.entries.set(keyOf(entry), entry);
    journal.people = people.result.sort((a, b) => a.at - b.at);
    if (journal.entries.size || journal.people.length) markUsed();
    if (pref("sharing", false) !== journal.people.length > 1) setPref("sharing", journal.people.length > 1);
  } catch (/** @type {any} */ refusal) {
    journal.trouble = refusal;
  }
  ready = true;
  redraw();
}

/** The home page loads none of this until there is something to show. */
function markUsed() {
  if (!pref("person", "")) setPref("person", whoPlays());
}

/** The current person's id. */
export function whoPlays() {
  const chosen = pref("person", "first");
  const { people } = journal;
  return people.length ? (people.find(({ id }) => id === chosen) ?? people[0]).id : "first";
}

/** The local date, such as "2027-01-31". */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The current person's, oldest first. @param {string} [game] @param {string} [kind] */
export function entries(game, kind, person = whoPlays()) {
  return [...journal.entries.values()]
    .filter((it) => it.person === person && it.game === (game ?? it.game) && it.kind === (kind ?? it.kind))
    .sort((a, b) => a.at - b.at);
}

/**
 * Add an entry, unless that id is there for that game and kind. `entries` has it at once. It never fails.
 * @param {Deed} deed  One from the past may bring its own `at` and `day`.
 * @returns {Promise<Entry | undefined>} The entry, in the one tab that added it.
 */
export async function keep(deed) {
  if (!ready) await opened;
  const stamp = { person: whoPlays(), at: Date.now(), day: today(), offset: -new Date().getTimezoneOffset() };
  /** @type {Entry} */
  const entry = JSON.parse(JSON.stringify({ ...stamp, ...deed, id: String(deed.id) }));
  const key = keyOf(entry);
  if (journal.entries.has(key)) return;
  journal.entries.set(key, entry);
  unsaved.set(key, entry);
  markUsed();
  redraw();
  await store();
  return lost.has(entry) ? undefined : entry;
}

/** One batch at a time, or this tab would take its own entry for another's. */
function store() {
  return (storing = storing.then(async () => {
    const batch = new Map(unsaved);
    if (!batch.size) return;
    try {
      await transact("readwrite", (rows) => {
        for (const [key, entry] of batch) {
          const found = rows.get(JSON.parse(key));
          found.onsuccess = () => {
            if (!found.result) rows.add(entry);
            else {
              lost.add(entry);
              batch.set(key, found.result);
            }
          };
        }
      });
      take(batch);
      for (const key of batch.keys()) unsaved.delete(key);
      tabs?.postMessage(batch);
      journal.trouble = undefined;
    } catch (/** @type {any} */ refusal) {
      journal.trouble = refusal;
      if (!warned) toastRefusal(refusal);
      warned = true;
    }
    redraw();
  }));
}

/** @param {Map<string, Entry>} stored */
function take(stored) {
  for (const [key, entry] of stored) journal.entries.set(key, entry);
}

/** After any other change to the database, here and in every tab.
 * @param {string} [erased]  Whose entries are gone, or "*" for everybody's. */
export function reopen(erased = "") {
  tabs?.postMessage(erased);
  return load(erased);
}

function otherTabs() {
  try {
    const channel = new BroadcastChannel("toutcourt-progress");
    channel.onmessage = ({ data }) =>
      typeof data === "string" ? load(data) : opened.then(() => take(data)).then(redraw);
    return channel;
  } catch {
    // Some browsers block it with storage.
    return undefined;
  }
}
