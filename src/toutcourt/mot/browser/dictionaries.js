// The languages that have a dictionary, which need not be those of the interface.

import { info, nearestDictionary } from "../../client/app/games.js";
import { t } from "../../client/lib/i18n.js";

export function ownDictionary() {
  return nearestDictionary("mot");
}

export function dictionaryOptions() {
  return info.games.mot.dictionaries.map((value) => ({ value, label: t(`mot.language.${value}`) }));
}
