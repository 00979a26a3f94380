// Rolls whose word was missed come back in practice, on a Leitner schedule that is worked out from the journal.

/** @import {Round} from "./parts.js" */
import { randomText } from "../../../client/app/device.js";
import { entries, keep, opened, today } from "../../../client/progress/journal.js";

// A miss puts a roll in the first box, and each recall moves it to the next. These are the days that it waits in each.
const WAITS = [0, 1, 3, 7, 21];
const DAY_MS = 86_400_000;

/** @typedef {Pick<Round, "roll" | "rules">} Card */

/** The same whatever the order of the dice. @param {Card} card */
export function cardKey({ roll, rules }) {
  return [[...roll].sort().join(""), rules?.vowel, rules?.role, rules?.doubles].join();
}

/** A journal may come from a file. @param {any} entry */
function isCard({ roll, rules }) {
  const { vowel, role, doubles, ...unknown } = rules ?? {};
  const faces = `${roll} ${vowel ?? ""} ${role ?? ""} ${doubles ?? ""}${Object.keys(unknown)}`;
  return typeof roll === "string" && /^[B-DF-HJ-NP-TV-XZ]{3} ([AEIOU*] (easier|harder)| ) (once)?$/.test(faces);
}

/** Those that have waited long enough, the longest overdue first. @param {string} lang @returns {Card[]} */
export function dueCards(lang) {
  /** @type {Map<string, Card & {box: number, due: number}>} */
  const cards = new Map();
  for (const entry of entries("mot")) {
    if (entry.lang !== lang || !["missed", "recalled"].includes(entry.kind) || !isCard(entry)) continue;
    const { roll, rules } = entry;
    const [key, day] = [cardKey({ roll, rules }), Date.parse(entry.day)];
    const before = cards.get(key);
    // Two tabs may both have asked for it.
    if (entry.kind === "recalled" && !(before && before.due <= day)) continue;
    const box = before && entry.kind === "recalled" ? before.box + 1 : 0;
    cards.delete(key);
    if (box < WAITS.length) cards.set(key, { roll, rules, box, due: day + WAITS[box] * DAY_MS });
  }
  return [...cards.values()].filter(({ due }) => due <= Date.parse(today())).sort((a, b) => a.due - b.due);
}

/** @param {string} lang @param {Card} card @param {string} word  The one that was missed. */
export function noteMiss(lang, { roll, rules }, word, id = randomText(9)) {
  return keep({ id, game: "mot", kind: "missed", lang, roll, rules, word });
}

/** A word is missed unless the player's is as short as the well-known one. @param {string} lang @param {Round} round */
export async function noteRound(lang, round) {
  const { roll, rules, attempt } = round;
  if (!attempt?.solution.best_known) return;
  const { verdict, solution } = attempt;
  await opened;
  if (!verdict.accepted || verdict.length > Number(solution.known_length))
    noteMiss(lang, round, attempt.solution.best_known.word);
  else if (dueCards(lang).some((card) => cardKey(card) === cardKey(round)))
    keep({ id: randomText(9), game: "mot", kind: "recalled", lang, roll, rules });
}
