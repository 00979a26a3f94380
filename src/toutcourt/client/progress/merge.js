// Taking the journal out of this device, and merging another device's in.

import { setPref } from "../lib/prefs.js";
import { transact } from "./database.js";
import { KIND, VERSION } from "./format.js";
import { entries, journal, keyOf, opened, reopen, whoPlays } from "./journal.js";
import { everybody, MOST_PEOPLE, named, newPerson, tidy } from "./people.js";

/** @import {Entry, Person} from "./journal.js" */
/** @import {SavedPerson} from "./format.js" */

export async function everybodysProgress() {
  await opened;
  const people = everybody().map(({ id, name }) => ({
    name,
    entries: entries(undefined, undefined, id).map(({ person: _, ...entry }) => entry),
  }));
  return { kind: KIND, version: VERSION, people };
}

/** The very same entry, which only an earlier merge can have put in two places.
 * @param {Person} person @param {SavedPerson} saved */
function shareAPast({ id }, saved) {
  return saved.entries.some((entry) => {
    const here = journal.entries.get(keyOf(/** @type {Entry} */ ({ ...entry, person: id })));
    return here?.at === entry.at && JSON.stringify({ ...here, ...entry }) === JSON.stringify(here);
  });
}

/**
 * Who is who: first by a shared past, which outlives a new name, then by name. Somebody with no name is
 * the other side's only person, or makes way if they have done nothing yet.
 * @param {SavedPerson[]} saved @param {Person[]} people @returns {Map<SavedPerson, Person>}
 */
function match(saved, people) {
  /** @type {((theirs: SavedPerson, mine: Person) => unknown)[]} */
  const clues = [
    (theirs, mine) => named(theirs.name, [mine]) && shareAPast(mine, theirs),
    (theirs, mine) => shareAPast(mine, theirs),
    (theirs, mine) => named(theirs.name, [mine]),
    (theirs, mine) => !theirs.name && !mine.name,
    (theirs, mine) => saved.length === 1 && !theirs.name && mine.id === whoPlays(),
    (_, mine) => !mine.name && (saved.length === 1 || !entries(undefined, undefined, mine.id).length),
  ];
  const pairs = new Map();
  for (const clue of clues) {
    for (const theirs of saved) {
      const free = people.filter((mine) => ![...pairs.values()].includes(mine));
      const mine = !pairs.has(theirs) && free.find((each) => clue(theirs, each));
      if (mine) pairs.set(theirs, mine);
    }
  }
  return pairs;
}

/** A union, stored whole or not at all. Of two entries with one id, the earlier stays.
 * @param {SavedPerson[]} found @returns {Promise<{added: number, names: string[]}>} */
export async function merge(found) {
  if (found.length > MOST_PEOPLE) throw { code: "too_many_people", details: { limit: MOST_PEOPLE } };
  await opened;
  const saved = found.map((it) => ({ ...it, name: tidy(it.name) })).filter((it) => it.name || it.entries.length);
  const people = everybody().map((person) => ({ ...person }));
  const pairs = match(saved, people);
  /** @type {Map<string, Entry>} */
  const added = new Map();
  const gainers = new Set();
  for (const theirs of saved) {
    const person = pairs.get(theirs) ?? named(theirs.name, people) ?? newPerson(theirs.name, people);
    if (!people.includes(person)) people.push(person);
    if (!person.name && !named(theirs.name, people)) person.name = theirs.name;
    for (const each of theirs.entries) {
      const entry = /** @type {Entry} */ ({ ...each, person: person.id });
      const here = added.get(keyOf(entry)) ?? journal.entries.get(keyOf(entry));
      if (here && here.at <= entry.at) continue;
      added.set(keyOf(entry), entry);
      gainers.add(person);
    }
  }
  if (!saved.length) return { added: 0, names: [] };
  await transact("readwrite", (rows, store) => {
    for (const entry of added.values()) rows.put(entry);
    for (const person of people) store.put(person);
  });
  const playing = people.find(({ id }) => id === whoPlays());
  if (!everybody().find(({ id }) => id === playing?.id)?.name) setPref("name", playing?.name);
  await reopen();
  return { added: added.size, names: [...gainers].map(({ name }) => name) };
}
