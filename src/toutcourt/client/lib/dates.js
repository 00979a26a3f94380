// Dates in words, in the interface's language and the device's region.

import { language } from "./i18n.js";

/** @type {Map<string, Intl.DateTimeFormat>} */
const formats = new Map();

/** @param {string | Date} date  A day as `2027-01-31`, or a moment, whose day is the device's.
 * @param {Intl.DateTimeFormatOptions} [style] */
export function sayDate(date, style = { dateStyle: "long" }) {
  const locale = navigator.languages.find((tag) => tag.startsWith(language())) ?? language();
  const options = typeof date === "string" ? { ...style, timeZone: "UTC" } : style;
  const key = locale + JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(locale, options);
  formats.set(key, format);
  const text = format.format(new Date(date));
  // Intl has no ordinal for the first of a French month.
  return language() === "fr" ? text.replace(/^1$|\b1(?=\s\p{L})/u, "1er") : text;
}
