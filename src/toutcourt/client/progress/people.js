// The people who share this device.

import { randomText } from "../app/device.js";
import { forgetPrefs, pref, setPref } from "../lib/prefs.js";
import { transact } from "./database.js";
import { journal, reopen, unsaved, whoPlays } from "./journal.js";

/** @import {Person} from "./journal.js" */

export const MOST_PEOPLE = 24;
export const LONGEST_NAME = 24;

/** Somebody who has the device to themselves goes by the name that they use at tables. @returns {Person[]} */
export function everybody() {
  const { people } = journal;
  if (people.length > 1) return people;
  return [{ id: whoPlays(), at: people[0]?.at ?? 0, name: pref("name", "") || (people[0]?.name ?? "") }];
}

/** @param {string} name */
export function tidy(name) {
  return [...name.normalize().replace(/[\s\p{Cc}]+/gu, " ").trim()].slice(0, LONGEST_NAME).join("").trim();
}

/** Case and accents do not tell people apart. @param {string} name */
export function named(name, people = everybody()) {
  const same = (/** @type {Person} */ it) => !it.name.localeCompare(tidy(name), "en", { sensitivity: "base" });
  return people.find((person) => person.name && same(person));
}

/** @param {string} name @param {Person[]} people @returns {Person} */
export function newPerson(name, people) {
  if (people.length >= MOST_PEOPLE) throw { code: "too_many_people", details: { limit: MOST_PEOPLE } };
  return { id: randomText(9), name, at: Math.max(Date.now(), ...people.map(({ at }) => at + 1)) };
}

/** @param {string} typed @param {string} [id]  Of whoever may keep their own name. */
function freeName(typed, id) {
  const name = tidy(typed);
  if (!name) throw { code: "no_name" };
  if ((named(name)?.id ?? id) !== id) throw { code: "name_taken", details: { name } };
  return name;
}

/** @param {string} typed */
export async function addPerson(typed) {
  const people = everybody();
  const person = newPerson(freeName(typed), people);
  await transact("readwrite", (_, store) => [...people, person].map((each) => store.put(each)));
  await reopen();
  await switchTo(person.id);
}

/** @param {Person} person @param {string} typed */
export async function rename(person, typed) {
  const name = freeName(typed, person.id);
  await transact("readwrite", (_, store) => store.put({ ...person, name }));
  if (person.id === whoPlays()) setPref("name", name);
  await reopen();
}

/** The name at tables follows. @param {string} id */
export async function switchTo(id) {
  setPref("person", id);
  setPref("name", journal.people.find((person) => person.id === id)?.name ?? "");
  await reopen();
}

/** A game keeps what is under way in preferences named `GAME.daily…` or `GAME.challenge…`, with `.of.PERSON` in the name.
 * The first person's may lack it. @param {string} [id]  By default, everybody's. */
function forgetUnderWay(id) {
  const whose = (/** @type {string} */ name) => /\.of\.([^.]+)/.exec(name)?.[1] ?? "first";
  forgetPrefs((name) => /^\w+\.(daily|challenge)\./.test(name) && (!id || whose(name) === id));
}

/** With all that they have done. @param {string} id */
export async function remove(id) {
  const wasPlaying = id === whoPlays();
  await transact("readwrite", (entries, people) => {
    // An array sorts after every string.
    entries.delete(IDBKeyRange.bound([id], [id, []]));
    people.delete(id);
  });
  forgetUnderWay(id);
  await reopen(id);
  if (wasPlaying) await switchTo(whoPlays());
}

export async function eraseEverything() {
  // What was never stored is erased even where storage is blocked.
  const stored = journal.entries.size > unsaved.size || journal.people.length > 0;
  await transact("readwrite", (...stores) => stores.map((store) => store.clear())).catch((refusal) => {
    if (stored) throw refusal;
  });
  forgetUnderWay();
  await reopen("*");
}
