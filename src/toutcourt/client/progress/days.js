// Dates and streaks. A date is the local one, such as "2027-01-31", so summer time cannot stretch a day.

/** @import {Entry} from "./journal.js" */

const DAY_MS = 86_400_000;

/** @param {string} date @param {number} days */
export function addDays(date, days) {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** @param {unknown} text */
export function isDate(text) {
  return typeof text === "string" && /^[1-9]\d{3}-\d\d-\d\d$/.test(text)
    && Boolean(new Date(text).toJSON()?.startsWith(text));
}

/** @typedef {Pick<Entry, "day" | "at" | "offset">} Moment */

/** Flying east loses hours, and across the date line a whole date. One missing date is forgiven then,
 * or while the clock that was left behind still shows it.
 * @param {Moment} earlier @param {Moment} later */
function follows(earlier, later) {
  if (later.day <= addDays(earlier.day, 1)) return true;
  const hoursLost = (later.offset - earlier.offset) / 60;
  // One hour is only summer time.
  if (hoursLost <= 1 || later.day > addDays(earlier.day, 2)) return false;
  return hoursLost > 12 || later.at + earlier.offset * 60_000 < Date.parse(later.day);
}

/**
 * Days in a row with a challenge finished on its own date. A date counts once, however often it is lived.
 * @param {Entry[]} dailies @param {string} today
 */
export function streaks(dailies, today) {
  const onTime = dailies.filter(({ date, day }) => date === day);
  onTime.sort((a, b) => a.day.localeCompare(b.day) || a.at - b.at);
  let [run, best] = [0, 0];
  /** @type {Entry | undefined} */
  let last;
  for (const entry of onTime) {
    if (entry.day !== last?.day) run = last && follows(last, entry) ? run + 1 : 1;
    best = Math.max(best, run);
    last = entry;
  }
  const now = { day: today, at: Date.now(), offset: -new Date().getTimezoneOffset() };
  return { current: last && follows(last, now) ? run : 0, best };
}
