// The languages that have a dictionary, which need not be those of the interface.

import { language, t } from "../../client/lib/i18n.js";

const DICTIONARIES = ["fr", "en"];

/** That of the interface's language if there is one, else English. */
export function ownDictionary() {
  return DICTIONARIES.includes(language()) ? language() : "en";
}

export function dictionaryOptions() {
  return DICTIONARIES.map((value) => ({ value, label: t(`mot.language.${value}`) }));
}
