// The tables that were last seen in play, so that the home page can offer one before any answer has come.

import { pref, setPref } from "../lib/prefs.js";
import { knownTables } from "./device.js";

/** Latest first. */
export function unfinishedTables() {
  /** @type {string[]} */
  const unfinished = pref("unfinished", []);
  return knownTables().filter((code) => unfinished.includes(code));
}

/** @param {{code: string, phase: string}} table */
export function noteUnfinished({ code, phase }) {
  const others = unfinishedTables().filter((other) => other !== code);
  setPref("unfinished", phase === "playing" ? [code, ...others] : others);
}
