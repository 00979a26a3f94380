// The rolls of a game that this device's player missed, noted for later practice.

/** @import {Line} from "#wire/mot" */
/** @import {Round} from "./pages/parts.js" */
/** @import {Scene} from "./scene.js" */
import { answering, fold } from "./letters.js";
import { noteMiss } from "./pages/missed.js";

// Nobody could be expected to find a longer word in a race.
const LONGEST_TO_LEARN = 8;

/** A roll as this device's player had it, or else as whoever spoke did. @param {Scene} scene @param {Line} line
 * @returns {Round} */
export function roundOf({ state, onPhones, typist }, { consonants, vowel, seat, word }) {
  const role = state.roles[(onPhones ? typist : undefined) ?? seat ?? -1] ?? "normal";
  const once = state.options.doubles === "once" && new Set(consonants).size < consonants.length;
  const rules = { ...(vowel && role !== "normal" && { vowel, role }), ...(once && { doubles: "once" }) };
  return { roll: consonants, word: word ?? "", rules };
}

/** The roll that has just ended comes back in practice, unless the player had a word as short as the well-known one.
 * @param {Scene} scene @param {string} typed */
export function noteRoll(scene, typed) {
  const { line, view, state, typist, context: { room } } = scene;
  const { best_known: known, known_length: par } = view.result?.solutions[state.roles[typist]] ?? {};
  if (!line || !known || !par || par > LONGEST_TO_LEARN) return;
  const spoke = line.seat === typist;
  // A word that a rival was quicker to announce has not been judged, and gets the benefit of the doubt.
  const lit = answering(typed, scene.need()).filter((place) => place >= 0).length;
  const fits = spoke ? line.ending === "accepted" : lit >= (state.roles[typist] === "harder" ? 4 : 3);
  if (fits && fold(spoke ? (line.word ?? "") : typed).length <= par) return;
  noteMiss(state.options.language, roundOf(scene, line), known.word, `${room.code} ${room.number} ${state.rolls}`);
}
