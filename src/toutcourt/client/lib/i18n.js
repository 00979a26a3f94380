// The interface's language, which is the device's choice and not the dictionary's.

import { get, isSite } from "./api.js";
import { pref } from "./prefs.js";

// The blocks of Hebrew, Arabic and the other right-to-left scripts, and the marks that turn text round.
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202b\u202e\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

let current = "en";
let plurals = new Intl.PluralRules(current);
let numbers = new Intl.NumberFormat(current);
let lists = new Intl.ListFormat(current);
/** @type {Record<string, string | {one: string, other: string}>} */
let catalogue = {};
/** Those whose text is wanted. The shell's own is that of no game. */
const games = new Set([""]);

export function language() {
  return current;
}

/** @param {string[]} spoken */
export function preferredLanguage(spoken) {
  const wanted = [pref("language", ""), ...navigator.languages].map((tag) => tag.split("-")[0]);
  return wanted.find((code) => spoken.includes(code)) ?? "en";
}

/** @param {string} game */
export async function loadGameText(game) {
  games.add(game);
  const code = current;
  const text = await get(`i18n/${code}.json?game=${game}`);
  if (code === current) Object.assign(catalogue, text);
}

/** @param {string} code */
export async function loadLanguage(code) {
  const texts = [];
  // One after another, so that a game that loads meanwhile is not missed.
  for (const game of games) texts.push(await get(`i18n/${code}.json?game=${game}`));
  catalogue = Object.assign({}, ...texts);
  current = document.documentElement.lang = code;
  plurals = new Intl.PluralRules(code);
  lists = new Intl.ListFormat(code === "en" ? "en-GB" : code);
  numbers = new Intl.NumberFormat(code, { useGrouping: /** @type {any} */ ("min2") });
}

/** @param {string} key */
export function has(key) {
  return key in catalogue;
}

/** A text that a game may leave out. @param {string} key */
export function optional(key) {
  return has(key) ? t(key) : undefined;
}

/** `count` picks the plural. @param {string} key @param {Record<string, unknown>} [values] */
export function t(key, values = {}) {
  // A text that speaks of a server has other words on the static site.
  const message = (isSite ? catalogue[`on_site.${key}`] : undefined) ?? catalogue[key];
  if (message === undefined) {
    console.error(`No text for ${key}`);
    return key;
  }
  const text = typeof message === "string" ? message : message[pluralForm(values.count)];
  return text.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    if (value === undefined) console.error(`No value for ${name} in ${key}`);
    return typeof value === "number" ? numbers.format(value) : isolate(String(value ?? ""));
  });
}

/** @param {unknown} count */
function pluralForm(count) {
  return plurals.select(Number(count)) === "one" ? "one" : "other";
}

/** "Ana, Bo and Cy". @param {string[]} names */
export function list(names) {
  return lists.format(names.map(isolate));
}

/** What `bdi` does, for plain text: a right-to-left name cannot reorder the words round it. @param {string} text */
export function isolate(text) {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** Why something was refused, in words. @param {any} refusal */
export function explain(refusal) {
  const precise = `error.${refusal?.code}.${refusal?.details?.kind}`;
  if (has(precise)) return t(precise, refusal.details);
  if (has(`error.${refusal?.code}`)) return t(`error.${refusal.code}`, refusal.details ?? {});
  if (!refusal?.code) console.error(refusal);
  return refusal?.message ?? t("error.unreachable");
}
