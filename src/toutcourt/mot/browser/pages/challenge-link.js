// The text of a challenge's link: see docs/word-game.md. Anybody can write one, so it holds nothing but dice and
// plain letters, and no points: the device that opens it grades the words itself.

/** @import {Round} from "./parts.js" */
import { info } from "../../../client/app/games.js";
import { fold } from "../letters.js";

export const MOST_ROLLS = 10;

const VERSION = 1;
const LONGEST_CODE = 600;
const ROUND = /^([B-DF-HJ-NP-TV-XZ]{3})(?:([AEIOU*])([eh]))?(1?):([a-z]{3,30})?$/;

/** @typedef {{lang: string, rounds: Round[]}} Challenge */

/** @param {Round} round */
function rollText({ roll, rules }) {
  return roll + (rules?.vowel ? rules.vowel + rules.role?.[0] : "") + (rules?.doubles === "once" ? "1" : "");
}

/** What a challenge and its answers have in common. @param {Challenge} challenge */
export function challengeId({ lang, rounds }) {
  return [lang, ...rounds.map(rollText)].join(";");
}

/** The letters that count, or nothing if they can be no word. @param {string} word */
export function plainWord(word) {
  const letters = fold(word).join("").toLowerCase();
  return /^[a-z]{3,30}$/.test(letters) && !/\d/.test(word) ? letters : "";
}

/** 32-bit FNV-1a, which tells a link that was cut or mistyped. @param {string} text */
function checksum(text) {
  const hash = [...text].reduce((sum, sign) => Math.imul(sum ^ sign.charCodeAt(0), 0x1000193), 0x811c9dc5);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/** @param {Challenge} challenge */
export function writeChallenge({ lang, rounds }) {
  const text = [lang, ...rounds.map((round) => `${rollText(round)}:${plainWord(round.word)}`)].join(";");
  const hidden = btoa(text).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${VERSION}.${hidden}.${checksum(hidden)}`;
}

/** @param {string} code @returns {Challenge | "damaged" | "newer"} */
export function readChallenge(code) {
  if (Number(/^(\d{1,3})\./.exec(code)?.[1]) > VERSION) return "newer";
  // The rest of a message often sticks to the end of a link.
  const parts = code.length <= LONGEST_CODE && /^1\.([\w-]+)\.([0-9a-f]{8})(?![0-9a-z])/.exec(code);
  if (!parts || checksum(parts[1]) !== parts[2] || parts[1].length % 4 === 1) return "damaged";
  const [lang, ...texts] = atob(parts[1].replaceAll("-", "+").replaceAll("_", "/")).split(";");
  const rounds = texts.flatMap(readRound);
  const isWhole = rounds.length === texts.length && rounds.length > 0 && rounds.length <= MOST_ROLLS;
  return isWhole && info.games.mot.dictionaries.includes(lang) ? { lang, rounds } : "damaged";
}

/** @param {string} text @returns {Round[]} */
function readRound(text) {
  const [whole, roll, vowel, role, once, word = ""] = ROUND.exec(text) ?? [];
  if (!whole) return [];
  /** @type {Round["rules"]} */
  const rules = vowel ? { vowel, role: role === "e" ? "easier" : "harder" } : {};
  return [{ roll, word, rules: once ? { ...rules, doubles: "once" } : rules }];
}
