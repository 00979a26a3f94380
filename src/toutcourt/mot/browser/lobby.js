// What the lobby lets a table set for the word game, and the guided round's own table.

/** @import {Field} from "../../client/lib/game.js" */
/** @import {Message, Room} from "../../client/lib/types.js" */
import { t } from "../../client/lib/i18n.js";
import { dictionaryOptions, ownDictionary } from "./dictionaries.js";
import { houseWords, MOST_HOUSE_WORDS, setHouseWords } from "./house-words.js";
import { variantOf } from "./variant.js";
import { weekField } from "./week-field.js";
import { WORD_LIST } from "./word-list.js";

const MOST_AROUND_A_SCREEN = 8;

/** The lobby saves the table's list as the device's, which must not lose a word that it kept since the table opened.
 * @type {typeof WORD_LIST} */
const ADDED = {
  ...WORD_LIST,
  control(control, of) {
    const onChange = async (/** @type {string[]} */ words) => {
      const kept = houseWords().filter((word) => !control.value.includes(word));
      await control.onChange(words);
      setHouseWords([...new Set([...houseWords(), ...kept])].slice(-MOST_HOUSE_WORDS));
    };
    return WORD_LIST.control({ ...control, onChange }, of);
  },
};

/** @param {string} key @param {Field["kind"]} kind @param {Partial<Field>} [more] @returns {Field} */
function field(key, kind, more) {
  return { key, kind, label: t(`mot.set.${key}`), hint: t(`mot.set.${key}.hint`), ...more };
}

/** @param {string} key @param {string[]} values */
function choice(key, values) {
  return field(key, "choice", { options: values.map((value) => ({ value, label: t(`mot.${key}.${value}`) })) });
}

/** @param {string} key @param {number} min @param {number} max */
function pace(key, min, max, step = 1) {
  return field(key, "number", { min, max, step, pace: true });
}

/** @param {Room} room @returns {Field[]} */
export function settingsFields(room, key = "") {
  const race = raceFields(room);
  const fields = variantOf(room)?.settingsFields(room, race) ?? race;
  return room.house.mode === "referee" ? fields : [...fields, weekField(room, key)];
}

/** @param {Room} room @returns {Field[]} */
function raceFields({ house: { mode } }) {
  return [
    { ...choice("variant", ["race", "everybody"]), prominent: true },
    field("language", "choice", { options: dictionaryOptions(), prominent: true, hint: undefined }),
    field("target", "number", { min: 1, max: 999 }),
    ...(mode === "referee" ? [] : [choice("dice", ["printed", "gentle"])]),
    choice("doubles", ["each", "once"]),
    field("bluff_guard", "toggle"),
    field("proper_nouns", "toggle"),
    choice("vocabulary", ["all", "child"]),
    field("added", "words", { max: MOST_HOUSE_WORDS, custom: ADDED }),
    field("banned", "words", { max: MOST_HOUSE_WORDS, custom: WORD_LIST }),
    pace("count_seconds", 0.5, 10, 0.25),
    ...(mode === "phones"
      ? [pace("grace_seconds", 0, 120), pace("result_seconds", 2, 600), pace("vote_seconds", 5, 600)]
      : []),
    ...(mode === "shared" ? [pace("buzz_seconds", 1, 60)] : []),
    pace("silence_seconds", 5, 600, 5),
    ...(mode === "referee" ? [] : [pace("impossible_seconds", 0, 120)]),
    pace("bot_pace", 0.25, 10, 0.25),
  ];
}

/** @returns {Field[]} */
export function profileFields() {
  return [choice("role", ["easier", "normal", "harder"]), pace("extra_seconds", 0, 120)];
}

/** @param {Room} room */
export function lobbyAdvice({ seats, settings, house }) {
  if (settings.variant === "everybody") return [];
  const people = seats.filter((seat) => !seat.bot).length;
  const advice = {
    bluff: seats.length === 2 && people === 2 && !settings.bluff_guard,
    dice: people >= 3 && settings.dice === "printed" && house.mode !== "referee",
    vowel: seats.some((seat) => seat.profile.role !== "normal"),
    crowd: house.mode === "shared" && people > MOST_AROUND_A_SCREEN,
  };
  return Object.entries(advice).flatMap(([name, applies]) => (applies ? [t(`mot.advice.${name}`)] : []));
}

/** @returns {Message[]} */
export function lesson() {
  return [
    { type: "configure", settings: { lesson: true, language: ownDictionary(), dice: "gentle" } },
    { type: "add_bot", level: "easy", name: t("mot.lesson.bot") },
  ];
}
