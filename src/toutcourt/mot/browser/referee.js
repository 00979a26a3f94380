// Entering the faces of real dice.

/** @import {Scene} from "./scene.js" */
import { h } from "../../client/lib/dom.js";
import { t } from "../../client/lib/i18n.js";
import { icon } from "../../client/lib/icons.js";
import { CONSONANTS, VOWEL_FACES } from "./letters.js";
import { button, send } from "./moves.js";
import { dice, shownFace, spokenFace } from "./pieces.js";

const DICE = 3;
// Two dice may show the same face.
const REPEATS = { "data-repeats": true };

/** @param {Scene} scene */
export function isEntering({ context, state }) {
  return context.mode === "referee" && context.isHost && state.phase === "roll";
}

/** @param {Scene} scene */
function isComplete({ local, view }) {
  return local.entered.length >= DICE + Number(view.next_has_vowel);
}

/** The faces of the die to enter next. @param {Scene} scene */
function faces({ local, view }) {
  return [...(local.entered.length >= DICE && view.next_has_vowel ? VOWEL_FACES : CONSONANTS)];
}

/** @param {Scene} scene @param {string} entered */
function enter({ local, context }, entered) {
  local.entered = entered;
  context.redraw();
}

/** @param {Scene} scene */
function start(scene) {
  const { entered } = scene.local;
  const seat = scene.mine.find((own) => scene.view.throwers.includes(own));
  if (seat === undefined || !isComplete(scene)) return;
  send(scene, "main", seat, { type: "roll", consonants: entered.slice(0, DICE), vowel: entered[DICE] ?? null });
}

/** @param {Scene} scene */
export function facePad(scene) {
  const { entered } = scene.local;
  const key = (/** @type {string} */ face) => {
    const press = () => enter(scene, entered + face);
    const control = { id: `face-${face}`, on: !isComplete(scene), press, label: spokenFace(face), look: "mot-number" };
    return button(scene, { ...control, props: { ...REPEATS, translate: "no" } }, shownFace(face));
  };
  const erase = {
    id: "erase",
    on: entered,
    press: () => enter(scene, entered.slice(0, -1)),
    label: t("mot.erase"),
    props: REPEATS,
  };
  return h(
    "div",
    { class: "mot-keys", role: "group", "aria-label": t("mot.faces") },
    faces(scene).map(key),
    button(scene, erase, icon("back")),
  );
}

/** The dice entered so far, and the button that puts them on the table. @param {Scene} scene */
export function enterDice(scene) {
  const { entered } = scene.local;
  const roll = {
    consonants: entered.slice(0, DICE).padEnd(DICE),
    vowel: scene.view.next_has_vowel ? (entered[DICE] ?? " ") : null,
  };
  const go = { id: "main", on: isComplete(scene), press: () => start(scene), look: "primary mot-main" };
  return [h("div", { class: "mot-entered" }, dice(roll)), button(scene, go, t("mot.start_roll"))];
}

/** @param {Scene} scene @param {string} key  In capitals. @returns {boolean} Whether it was used. */
export function enterKey(scene, key) {
  const { entered } = scene.local;
  if (key === "ENTER") start(scene);
  else if (key === "BACKSPACE") enter(scene, entered.slice(0, -1));
  else if (faces(scene).includes(key) && !isComplete(scene)) enter(scene, entered + key);
  else return false;
  return true;
}
