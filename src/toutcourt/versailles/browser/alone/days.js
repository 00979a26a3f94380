// The daily games of the person who plays. Every tab shares them, so they are read again at each need.

import { pref, setPref } from "../../../client/lib/prefs.js";
import { addDays } from "../../../client/progress/days.js";
import { entries, journal, keep, today, whoPlays } from "../../../client/progress/journal.js";

const unfinishedPlace = () => `versailles.daily.of.${whoPlays()}`;
// Those of them that were played on their own day.
const onTimePlace = () => `${unfinishedPlace()}.on_time`;

/** By date. @returns {Record<string, string | undefined>} */
const unfinished = () => pref(unfinishedPlace(), {});

/** @param {string} date */
const wasOnTime = (date) => date in pref(onTimePlace(), {});

/** @param {string} date */
export function resultOn(date) {
  return entries("versailles", "daily").find((entry) => entry.date === date);
}

/** The moves so far, as the server spells them, or undefined if the day was never begun. @param {string} date */
export function playedOn(date) {
  const played = resultOn(date)?.played ?? unfinished()[date];
  return typeof played === "string" ? played : undefined;
}

/** @param {string} date @param {string | undefined} played */
export function storePlayed(date, played) {
  setPref(unfinishedPlace(), { ...unfinished(), [date]: played });
  const onTime = played !== undefined && (date === today() || wasOnTime(date));
  setPref(onTimePlace(), { ...pref(onTimePlace(), {}), [date]: onTime || undefined });
}

/** @param {string} date @param {string} played @param {import("#wire/versailles").Score} score */
export async function keepResult(date, played, { points, most, won }) {
  // One that midnight cut in two still counts for its own day.
  const day = wasOnTime(date) && date === addDays(today(), -1) ? date : today();
  await keep({ id: date, game: "versailles", kind: "daily", date, day, points, most, won, played });
  if (!journal.trouble) storePlayed(date, undefined);
}

/** Today and the days before. @param {number} count */
export function latestDates(count) {
  return Array.from({ length: count }, (_, ago) => addDays(today(), -ago));
}
