// Each person's daily challenges: those under way are in the preferences, and finished ones in the journal.
// Every tab shares them, so a page keeps no copy, and reads one again each time that it needs it.

/** @import {Round} from "./parts.js" */
import { get } from "../../../client/lib/api.js";
import { pref, setPref } from "../../../client/lib/prefs.js";
import { addDays } from "../../../client/progress/days.js";
import { entries, journal, keep, today, whoPlays } from "../../../client/progress/journal.js";
import { BEST_POINTS, pointsOf } from "./parts.js";

const MOST_UNDER_WAY = 30;
const ROLLS_A_DAY = 10;

/**
 * @typedef {object} Day
 * @property {string} date
 * @property {number} at  The roll on show; -1 before the first.
 * @property {Round[]} rounds
 * @property {string} [started]  The date on which it was. Older clients did not say: it was always its own.
 * @property {string} [credited]  The date for which it counts, once it is finished.
 */

/** @typedef {{date: string, points: number, most: number, house_points: number, marks: string, rolls: string[], words: string[]}} Finished */

/** @param {number} days */
export function daysAgo(days) {
  return addDays(today(), -days);
}

/** The latest, the one before, and a list of the rest. The first person's are where older clients put them.
 * @param {string} lang */
function places(lang) {
  const base = whoPlays() === "first" ? `mot.daily.${lang}` : `mot.daily.${lang}.of.${whoPlays()}`;
  return [base, `${base}.earlier`, `${base}.rest`];
}

/** @param {string} lang @returns {Day[]} */
function storedDays(lang) {
  const found = places(lang).flatMap((place) => pref(place, /** @type {any} */ (null)));
  return found.filter((day) => typeof day?.date === "string" && day.at >= 0 && Array.isArray(day.rounds));
}

/** @param {string} lang @param {Day[]} days */
function storeDays(lang, days) {
  const [latest, earlier, ...rest] = days.slice(0, MOST_UNDER_WAY).sort((a, b) => b.date.localeCompare(a.date));
  places(lang).forEach((place, index) => setPref(place, [latest, earlier, rest][index]));
}

/** @param {Day} day */
const isOver = ({ at, rounds }) => at >= rounds.length;

/** @param {string} lang @returns {Finished[]} */
export function finishedDays(lang) {
  // A journal may come from a file.
  const areTexts = (/** @type {unknown} */ all) => Array.isArray(all) && all.every((each) => typeof each === "string");
  const whole = (/** @type {any} */ day) => day.lang === lang && areTexts(day.rolls) && areTexts(day.words);
  return /** @type {any[]} */ (entries("mot", "daily").filter(whole));
}

/** @param {string} lang @param {string} date */
export function finishedDay(lang, date) {
  return finishedDays(lang).find((day) => day.date === date);
}

/** @param {string} lang */
export function daysUnderWay(lang) {
  return storedDays(lang).filter((day) => !isOver(day) && !finishedDay(lang, day.date));
}

/** @param {string} lang @param {Day} day */
export function storeDay(lang, day) {
  // One that midnight cut in two still counts for its own day.
  const onTime = day.date === daysAgo(1) && (day.started ?? day.date) === day.date;
  if (isOver(day)) day.credited = onTime ? day.date : today();
  storeDays(lang, [day, ...storedDays(lang).filter(({ date }) => date !== day.date)]);
  fileFinished(lang);
}

/** A friend's challenge may be today's, which is then not played twice. @param {string} lang @param {Round[]} rounds */
export async function creditIfToday(lang, rounds) {
  if (rounds.length !== ROLLS_A_DAY || rounds.some(({ rules }) => rules?.role || rules?.doubles)) return;
  const [date, person] = [today(), whoPlays()];
  const daily = await get(`api/daily?${new URLSearchParams({ lang, date })}`).catch(() => null);
  const isSame = String(daily?.rolls) === String(rounds.map(({ roll }) => roll));
  const isBegun = finishedDay(lang, date) || storedDays(lang).some((day) => day.date === date);
  if (isSame && !isBegun && person === whoPlays()) storeDay(lang, { date, at: rounds.length, rounds, started: date });
}

/** Move finished days to the journal. They stay here too until it has stored them. @param {string} lang */
export async function fileFinished(lang) {
  const [over, person] = [storedDays(lang).filter(isOver), whoPlays()];
  if (!over.length) return;
  await Promise.all(over.map((day) => keep(deedOf(lang, day))));
  if (!journal.trouble && person === whoPlays())
    storeDays(lang, storedDays(lang).filter((day) => !over.some(({ date }) => date === day.date)));
}

/** @param {string} lang @param {Day} day */
function deedOf(lang, { date, rounds, credited }) {
  return {
    id: `${lang} ${date}`,
    game: "mot",
    kind: "daily",
    lang,
    date,
    points: pointsOf(rounds),
    most: BEST_POINTS * rounds.length,
    house_points: pointsOf(rounds, "house_points"),
    marks: rounds.map(({ attempt }) => attempt?.mark).join(""),
    rolls: rounds.map(({ roll }) => roll),
    words: rounds.map(({ word }) => word),
    ...(credited ? { day: credited } : { day: date, at: Math.min(Date.now(), Date.parse(`${date}T12:00`)) }),
  };
}

/** Today, unless midnight came in the middle of a challenge. @param {string} lang */
export function dateToOpen(lang) {
  const days = daysUnderWay(lang);
  const cutShort = days.find(({ date, started }) => date === daysAgo(1) && (started ?? date) === date);
  return cutShort && !finishedDay(lang, today()) && !days.some(({ date }) => date === today())
    ? cutShort.date
    : today();
}
