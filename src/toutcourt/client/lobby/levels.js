// A bot's level: one of the game's names for one, or a strength from 1 to 100.

import { info } from "../app/games.js";
import { choice } from "../lib/controls.js";
import { t } from "../lib/i18n.js";
import { pref } from "../lib/prefs.js";
import { fieldControl } from "./fields.js";

/** @param {string} level  "" is the player's own. */
export function levelName(level) {
  return Number(level) ? t("rating.strength", { strength: level }) : t(level ? `level.${level}` : "rating.mine");
}

/** @param {string} game @param {string} value @param {(level: string) => void} onChange
 * @param {number} [mine]  The player's own strength, where that is a choice. */
export function levelControls(game, value, onChange, mine) {
  const { levels, strengths, first_strength: scaled } = info.games[game];
  const options = [...(mine ? [""] : []), ...levels].map((value) => ({ value, label: levelName(value) }));
  const texts = { label: t("rating.exact"), hint: t("rating.exact.hint") };
  return [
    options.length > 1 && choice({ name: "level", label: t("seat.level"), value, options, onChange }),
    Boolean(scaled) && fieldControl(
      { key: "strength", kind: "number", min: 1, max: 100, ...texts },
      strengths[value] ?? (Number(value) || mine),
      (strength) => onChange(String(strength)),
    ),
  ];
}

/** The journal is loaded only once somebody has put something in it.
 * @param {string} game @returns {Promise<number | undefined>} */
export async function ownStrength(game) {
  const first = info.games[game].first_strength ?? undefined;
  if (!first || !pref("person", "")) return first;
  return import("../progress/level.js").then(({ myStrength }) => myStrength(game), () => first);
}
