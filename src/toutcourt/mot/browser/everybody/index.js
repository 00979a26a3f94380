// Everybody answers, as ../variant.js loads it.

/** @import {Field} from "../../../client/lib/game.js" */
/** @import {Room} from "../../../client/lib/types.js" */
import { t } from "../../../client/lib/i18n.js";

export { createScreen } from "./screen.js";

const OF_THE_RACE = /^(target|bluff_guard|(count|grace|vote|buzz|silence|impossible|result)_seconds)$/;

/** @param {string} key @param {Field["kind"]} kind @param {Partial<Field>} more @returns {Field} */
function field(key, kind, more) {
  return { key, kind, label: t(`mot.all.set.${key}`), hint: t(`mot.all.set.${key}.hint`), ...more };
}

/** @param {Room} room @param {Field[]} race  The fields of the race, some of which hold here too. @returns {Field[]} */
export function settingsFields({ house, settings }, race) {
  const byTheClock = house.mode !== "referee" && (house.led ? settings.auto_roll : house.mode === "phones");
  return [
    ...race.filter(({ prominent }) => prominent),
    field("rolls", "number", { min: 1, max: 50, prominent: true, hint: undefined }),
    field("answer_seconds", "number", { min: 5, max: 600, step: 5, pace: true, prominent: true, hint: undefined }),
    field("hide_ranking", "toggle", { pace: true }),
    ...(house.led && house.mode !== "referee" ? [field("auto_roll", "toggle", { pace: true })] : []),
    ...(byTheClock ? [field("result_seconds", "number", { min: 2, max: 600, pace: true })] : []),
    ...race.filter(({ key, prominent }) => !prominent && !OF_THE_RACE.test(key)),
  ];
}
