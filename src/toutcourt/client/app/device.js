// Who this device is, and what it remembers from one evening to the next.

import { pref, setPref } from "../lib/prefs.js";
import { info, nearestDictionary } from "./games.js";

const MOST_TABLES = 30;
// It tells a personal link from a one-time pass, which must not be kept.
const PERSONAL = "own-";

/** Not `crypto.randomUUID`, which pages served over plain HTTP lack. @param {number} bytes */
export function randomText(bytes) {
  const raw = String.fromCharCode(...crypto.getRandomValues(new Uint8Array(bytes)));
  return btoa(raw).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The secret that holds this device's seats. It never goes in a URL. */
export function token() {
  if (!pref("token", "")) setPref("token", randomText(24));
  return pref("token", "");
}

/** Latest first. @returns {string[]} */
export function knownTables() {
  return pref("tables", []);
}

/** @param {string} code */
export function rememberTable(code) {
  setPref("tables", [code, ...knownTables().filter((other) => other !== code)].slice(0, MOST_TABLES));
}

/** @param {string} code */
export function forgetTable(code) {
  setPref("tables", knownTables().filter((other) => other !== code));
}

export function newPersonalPass() {
  return PERSONAL + randomText(18);
}

/** The secret of this device's personal link to a table. @param {string} code */
export function personalPass(code) {
  return passes().find((pass) => pass.code === code)?.secret;
}

/** @param {string} code @param {string} secret */
export function keepPersonalPass(code, secret) {
  if (!secret.startsWith(PERSONAL)) return;
  setPref("passes", [{ code, secret }, ...passes().filter((pass) => pass.code !== code)].slice(0, MOST_TABLES));
}

/** @param {string} code */
export function forgetPersonalPass(code) {
  if (personalPass(code)) setPref("passes", passes().filter((pass) => pass.code !== code));
}

/** @returns {{code: string, secret: string}[]} */
function passes() {
  return pref("passes", []);
}

/** The settings last chosen here. Until one is chosen, the dictionary follows the interface.
 * @param {string} game @returns {Record<string, any>} */
export function savedSettings(game) {
  const rules = { language: nearestDictionary(game), ...pref(`rules.${game}`, {}) };
  return Object.fromEntries(Object.entries(rules).filter(([key]) => key in info.games[game].settings));
}

/** @param {string} game @param {Record<string, any>} changed */
export function saveSettings(game, changed) {
  setPref(`rules.${game}`, { ...pref(`rules.${game}`, {}), ...changed });
}

/** The level chosen in the game's menu, or "" for "At my level". @param {string} game @returns {string} */
export function chosenLevel(game) {
  const { levels, first_strength: scaled } = info.games[game];
  const chosen = String(pref(`level.${game}`, ""));
  if (levels.includes(chosen) || (scaled && /^([1-9]\d?|100)$/.test(chosen))) return chosen;
  return scaled ? "" : middleLevel(levels);
}

/** For a bot that joins a table of several, or stands in. @param {string} game */
export function botLevel(game) {
  return chosenLevel(game) || middleLevel(info.games[game].levels);
}

/** @param {string[]} levels */
const middleLevel = (levels) => (levels.includes("medium") ? "medium" : levels[0]);
