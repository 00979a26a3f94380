// Which puzzle comes next, worked out from the journal.

import { entries, today } from "../../../client/progress/journal.js";

const [UP, DOWN] = [0.5, 1]; // in grades, so that a player settles where two puzzles in three are solved

export const OWN = "own";

/** When each position was last tried, and whether it was ever solved. */
export function attempts() {
  /** @type {Map<string, {at: number, day: string, solved: boolean}>} */
  const tried = new Map();
  for (const { position, at, day, solved } of entries("versailles", "puzzle"))
    tried.set(position, { at, day, solved: solved || tried.get(position)?.solved });
  return tried;
}

/** The player's own costly decisions that are still unsolved, the costliest first. */
export function ownPuzzles() {
  const tried = attempts();
  const unsolved = entries("versailles", "missed").filter(({ id }) => !tried.get(id)?.solved);
  return unsolved.sort((one, other) => other.cost - one.cost).map(({ id }) => id);
}

/** The grade that suits the player, from 1. @param {number} grades */
export function currentGrade(grades) {
  let level = 1;
  for (const { grade, solved } of entries("versailles", "puzzle"))
    if (grade) level = Math.max(1, Math.min(grades + UP, level + (solved ? UP : -DOWN)));
  return Math.floor(level);
}

/**
 * New ones come first, then failed ones, the oldest first.
 * @param {string[][]} byGrade
 * @param {string} series  A grade, `OWN`, or "" for the player's level with their own mistakes mixed in.
 * @param {string} [last]  The one just shown.
 * @returns {string | undefined}
 */
export function nextPuzzle(byGrade, series, last) {
  const tried = attempts();
  const dueOwn = ownPuzzles().filter((position) => tried.get(position)?.day !== today());
  /** @param {string[]} positions */
  const first = (positions) => {
    const wait = (/** @type {string} */ position) => {
      const { at = 0, solved = false } = tried.get(position) ?? {};
      return solved ? 2 * at : at;
    };
    return positions.filter((position) => position !== last).sort((one, other) => wait(one) - wait(other))[0];
  };
  if (series === OWN) return first(last ? dueOwn : ownPuzzles());
  const chosen = byGrade[Number(series) - 1];
  if (chosen) return first(chosen);
  const lastWasOwn = last && !byGrade.flat().includes(last);
  const level = currentGrade(byGrade.length) - 1;
  const nearest = [...byGrade.keys()].sort((one, other) => Math.abs(one - level) - Math.abs(other - level));
  return (!lastWasOwn && first(dueOwn)) || first(nearest.flatMap((index) => byGrade[index]));
}
