// The daily challenges that this device has started: for each dictionary, the latest and the one before.
// Every tab shares them, so a page keeps no copy, and reads one again each time that it needs it.

/** @import {Round} from "./parts.js" */
import { pref, setPref } from "../../../client/lib/prefs.js";

/** @typedef {{date: string, at: number, rounds: Round[]}} Day  `at` is the roll on show; -1 before the first. */

/** The device's own date, so that the day changes at its midnight. @param {number} daysAgo */
function localDate(daysAgo) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo)).toISOString().slice(0, 10);
}

export function today() {
  return localDate(0);
}

/** @param {Day} day */
export function isOver({ at, rounds }) {
  return at >= rounds.length;
}

/** @param {string} dictionary */
function places(dictionary) {
  return [`mot.daily.${dictionary}`, `mot.daily.${dictionary}.earlier`];
}

/** @param {string} dictionary @returns {Day[]} */
function storedDays(dictionary) {
  const found = places(dictionary).map((place) => pref(place, /** @type {any} */ (null)));
  return found.filter((day) => typeof day?.date === "string" && day.at >= 0 && Array.isArray(day.rounds));
}

/** @param {string} dictionary @param {string} date */
export function storedDay(dictionary, date) {
  return storedDays(dictionary).find((day) => day.date === date);
}

/** @param {string} dictionary @param {Day} day */
export function storeDay(dictionary, day) {
  const [other] = storedDays(dictionary).filter(({ date }) => date !== day.date);
  const days = other && other.date > day.date ? [other, day] : [day, other];
  places(dictionary).forEach((place, index) => setPref(place, days[index]));
}

/** Today, unless midnight came in the middle of a challenge. @param {string} dictionary */
export function dateToOpen(dictionary) {
  const yesterdays = storedDay(dictionary, localDate(1));
  return yesterdays && !isOver(yesterdays) && !storedDay(dictionary, today()) ? yesterdays.date : today();
}

/** Another day that is worth going back to: an unfinished one, or yesterday's result. @param {string} dictionary */
export function earlierDate(dictionary) {
  return storedDays(dictionary).find((day) => day.date !== today() && (!isOver(day) || day.date === localDate(1)))
    ?.date;
}
