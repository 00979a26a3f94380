// Records and results, worked out from one person's entries for one game.

/** @import {Entry} from "./journal.js" */
/** @typedef {{name: string, level: string | null, won: number, drawn: number, lost: number}} Rival */

const BAND = 10;

/** Oldest first, each with its latest ending. @param {Entry[]} entries @returns {Entry[]} */
export function gamesPlayed(entries) {
  const corrections = new Map(entries.filter(({ kind }) => kind === "correction").map((it) => [it.of, it]));
  return entries.filter(({ kind }) => kind === "game").map((game) => {
    const { result, score, opponents } = corrections.get(game.id) ?? game;
    return { ...game, result, score, opponents };
  });
}

/** @param {Entry[]} entries @param {(entry: Entry) => unknown} value @returns {Entry | undefined} */
function highest(entries, value) {
  const scored = entries.filter((entry) => Number.isFinite(value(entry)));
  return scored.reduce((best, entry) => (Number(value(entry)) > Number(value(best)) ? entry : best), scored[0]);
}

/** @param {Entry[]} entries */
export function records(entries) {
  const of = (/** @type {string} */ kind) => entries.filter((entry) => entry.kind === kind);
  const wins = (/** @type {Entry[]} */ games) => games.filter(({ result }) => result === "won").length;
  const games = gamesPlayed(entries);
  const against = games.filter(({ opponents }) => opponents.length);
  const alone = games.filter(({ opponents }) => !opponents.length);
  let [run, longestRun] = [0, 0];
  for (const { result } of against) longestRun = Math.max(longestRun, run = result === "won" ? run + 1 : 0);
  return {
    played: against.length,
    won: wins(against),
    longestRun,
    bestGame: highest(against, ({ score }) => score),
    playedAlone: alone.length,
    wonAlone: wins(alone),
    bestAlone: highest(alone, ({ score }) => score),
    bestDaily: highest(of("daily"), ({ points, most }) => points / most),
    puzzles: of("puzzle").filter(({ solved }) => solved).length,
  };
}

/** Bots go by level, since their names are only dress, and numbered levels by tens: "41" stands for 41 to 50.
 * @param {unknown} level */
function band(level) {
  return /^\d+$/.test(String(level)) ? String(Math.floor((Number(level) - 1) / BAND) * BAND + 1) : String(level);
}

/** Two who both lost to a third have drawn. @param {Entry} game @param {{won?: boolean}} opponent
 * @returns {"won" | "drawn" | "lost"} */
function resultAgainst({ result, opponents }, { won }) {
  if (won === undefined) return result;
  if (result === "lost") return won ? "lost" : "drawn";
  const iWon = result === "won" || opponents.some((/** @type {{won?: boolean}} */ other) => other.won);
  return iWon && !won ? "won" : "drawn";
}

/** The most often met first. @param {Entry[]} entries @returns {Rival[]} */
export function rivals(entries) {
  /** @type {Map<string, Rival>} */
  const found = new Map();
  for (const game of gamesPlayed(entries)) {
    for (const opponent of game.opponents) {
      const level = opponent.level ? band(opponent.level) : null;
      const key = level ? `bot ${level}` : `person ${opponent.name.toLowerCase()}`;
      const rival = found.get(key) ?? { name: opponent.name, level, won: 0, drawn: 0, lost: 0 };
      rival[resultAgainst(game, opponent)]++;
      found.set(key, rival);
    }
  }
  const met = (/** @type {Rival} */ { won, drawn, lost }) => won + drawn + lost;
  return [...found.values()].sort((a, b) => met(b) - met(a));
}
