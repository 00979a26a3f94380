// The daily games of the person who plays. Every tab shares them, so they are read again at each need.

import { language } from "../../../client/lib/i18n.js";
import { pref, setPref } from "../../../client/lib/prefs.js";
import { entries, journal, keep, today, whoPlays } from "../../../client/progress/journal.js";

const UNFINISHED = "versailles.dailies";
const DAY_MS = 86_400_000;

/** @returns {Record<string, string | undefined>} */
const unfinished = () => pref(UNFINISHED, {});

/** @param {string} date */
const keyOf = (date) => `${whoPlays()} ${date}`;

/** @param {string} date */
export function resultOn(date) {
  return entries("versailles", "daily").find((entry) => entry.date === date);
}

/** The moves so far, as the server spells them, or undefined if the day was never begun. @param {string} date */
export function playedOn(date) {
  const played = resultOn(date)?.played ?? unfinished()[keyOf(date)];
  return typeof played === "string" ? played : undefined;
}

/** @param {string} date @param {string | undefined} played */
export function storePlayed(date, played) {
  setPref(UNFINISHED, { ...unfinished(), [keyOf(date)]: played });
}

/** @param {string} date @param {string} played @param {import("#wire/versailles").Score} score */
export async function keepResult(date, played, { points, most, won }) {
  await keep({ id: date, game: "versailles", kind: "daily", date, points, most, won, played });
  if (!journal.trouble) storePlayed(date, undefined);
}

/** @param {string} text */
export function isDate(text) {
  const time = /^[1-9]\d{3}-\d\d-\d\d$/.test(text) && Date.parse(text);
  return time !== false && !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}

/** Today and the days before. @param {number} count */
export function latestDates(count) {
  const dateOf = (/** @type {number} */ ago) => new Date(Date.parse(today()) - ago * DAY_MS).toISOString().slice(0, 10);
  return Array.from({ length: count }, (_, ago) => dateOf(ago));
}

/** @param {string} date @param {Intl.DateTimeFormatOptions} [style] */
export function inWords(date, style = { dateStyle: "long" }) {
  return new Date(date).toLocaleDateString(language(), { ...style, timeZone: "UTC" });
}
