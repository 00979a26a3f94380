// Entering the words of seats that have no device, one after the other. The room may see this screen.

/** @import {Scene} from "./scene.js" */
import { button, iconButton } from "../../../client/lib/controls.js";
import { h } from "../../../client/lib/dom.js";
import { t } from "../../../client/lib/i18n.js";
import { afterRedraw } from "../../../client/lib/redraw.js";
import { seatBadge } from "../../../client/lib/seats.js";
import { keepInTab, readFromTab } from "../../../client/lib/tab-storage.js";
import { AS_TYPED, CARRYING_ON, offerFocus } from "../field.js";
import { MOST_TYPED } from "../letters.js";
import { HURRY_SECONDS } from "./draft.js";
import { rollKey } from "./scene.js";

/**
 * The words of one roll, by seat. The tab keeps them through a reload.
 * @typedef {object} Entry
 * @property {string} roll
 * @property {number | null} seat  Whose word the field holds. Null for the first seat that has given none.
 * @property {Record<number, Word>} words
 */
/** @typedef {{typed: string, given: string, passed?: boolean}} Word  The first two differ until it is handed in. */

const KEPT = "mot.entered";

/** @returns {HTMLInputElement | null} */
const field = () => document.querySelector(".all-entry input");

/** @returns {Entry | null} */
export const keptEntry = () => readFromTab(KEPT);

/** @param {Scene} scene @returns {Entry} */
function entryOf({ local: { entry }, context }) {
  const roll = rollKey(context);
  return entry?.roll === roll ? entry : { roll, seat: null, words: {} };
}

/** @param {Scene} scene @param {number} seat @returns {Word} */
const wordOf = (scene, seat) => entryOf(scene).words[seat] ?? { typed: "", given: "" };

/** What is typed and not handed in counts at the reveal. @param {Scene} scene @param {number} seat */
export function isUnconfirmed(scene, seat) {
  const { typed, given } = wordOf(scene, seat);
  return typed.trim() !== given.trim();
}

/** Whether this device entered no word for this seat. @param {Scene} scene @param {number} seat */
export const hasPassed = (scene, seat) => Boolean(wordOf(scene, seat).passed);

export const focusEntry = () => afterRedraw(() => field()?.focus());

/** @param {Scene} scene @param {number | null} seat @param {Entry["words"]} changed */
function keep(scene, seat, changed) {
  const { roll, words } = entryOf(scene);
  scene.local.entry = { roll, seat, words: { ...words, ...changed } };
  keepInTab(KEPT, scene.local.entry);
}

/** A word that awaits the network has been given. @param {Scene} scene @param {number} seat */
const hasAnswered = ({ view, local }, seat) => Boolean(view.handed[seat]) || local.sending.has(seat);

/** @param {Scene} scene */
export function chosenSeat(scene) {
  const { entered } = scene;
  const chosen = entryOf(scene).seat;
  return chosen !== null && entered.includes(chosen) ? chosen : entered.find((seat) => !hasAnswered(scene, seat));
}

/** @param {Scene} scene @param {number | null} seat @param {Entry["words"]} changed */
export function choose(scene, seat, changed = {}) {
  keep(scene, seat, changed);
  const input = field();
  if (input) input.value = seat === null ? "" : wordOf(scene, seat).typed;
  focusEntry();
  // Typing replaces a word that was handed in. Behind the mask, it would be added to it unseen.
  afterRedraw(() => seat !== null && !isUnconfirmed(scene, seat) && field()?.select());
}

/** Hand in the words that were typed and not confirmed. @param {Scene} scene */
export async function flushEntry(scene) {
  // Corrections go first, since the last missing word may end the roll.
  const { handed } = scene.view;
  for (const seat of [...scene.entered].sort((a, b) => handed[b] - handed[a])) {
    if (isUnconfirmed(scene, seat)) await handIn(scene, seat);
  }
}

/** The clock does not wait for players who share a phone, so in the last seconds the table is told what they typed.
 * @param {Scene} scene */
export function sendLastDrafts(scene) {
  const { view, context, local: { drafted }, left } = scene;
  if (view.stage !== "answer" || scene.halted || left === null || left > HURRY_SECONDS) return drafted.clear();
  for (const seat of scene.entered.filter((each) => !view.by_hand.includes(each) && !view.handed[each])) {
    const text = entryOf(scene).words[seat]?.typed;
    if (text === undefined || text === drafted.get(seat) || scene.local.sending.has(seat)) continue;
    drafted.set(seat, text);
    context.draft(seat, { type: "draft", text });
  }
}

/** It moves on at once, so that a quick typist's next word is not mixed with this one.
 * @param {Scene} scene @param {number} seat */
async function handIn(scene, seat) {
  const { entered, context, local, led } = scene;
  const word = wordOf(scene, seat);
  const next = entered.find((each) => each > seat && !hasAnswered(scene, each))
    ?? entered.find((each) => each !== seat && isUnconfirmed(scene, each)) ?? null;
  if (hasAnswered(scene, seat) && !isUnconfirmed(scene, seat)) return choose(scene, next);
  // A leader may look at it again. Players who share a screen may not look at each other's.
  const given = led ? word.typed : "";
  choose(scene, next, { [seat]: { typed: given, given, passed: !word.typed.trim() } });
  local.sending.add(seat);
  await context.act(seat, { type: "hand_in", word: word.typed }).catch((refusal) => {
    choose(scene, seat, { [seat]: word });
    throw refusal;
  }).finally(() => local.sending.delete(seat));
}

/** @param {Scene} scene */
export function entryForm(scene) {
  const { seats, local, context, language } = scene;
  const seat = chosenSeat(scene);
  if (seat === undefined) return h("p", { class: "all-wait all-entry" }, t("mot.all.entered"));
  const label = t("mot.all.word_of", { name: seats[seat].name });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const due = chosenSeat(scene);
    if (due !== undefined) handIn(scene, due).catch(context.redraw);
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    if (event.repeat) event.preventDefault();
    else onsubmit(event);
  };
  const oninput = () => {
    const due = chosenSeat(scene) ?? seat;
    keep(scene, due, { [due]: { ...wordOf(scene, due), typed: field()?.value ?? "" } });
    context.redraw();
  };
  const ref = (/** @type {HTMLInputElement} */ input) => {
    input.value = wordOf(scene, seat).typed;
    offerFocus(input);
  };
  const unmask = () => {
    local.unmasked = !local.unmasked;
    focusEntry();
  };
  return h(
    "form",
    { class: "all-entry", key: "entry", onsubmit },
    seatBadge(seats[seat]),
    h("input", {
      ...AS_TYPED,
      ...CARRYING_ON,
      class: ["mot-word", { masked: !local.unmasked }],
      lang: language,
      maxlength: MOST_TYPED,
      enterkeyhint: "next",
      "aria-label": label,
      placeholder: label,
      // A leader's quick second Enter passes over a team with no word. A player's would cost the next their turn.
      "data-repeats": scene.led,
      onkeydown,
      oninput,
      ref,
    }),
    iconButton("eye", t("mot.all.unmask"), { type: "button", "aria-pressed": local.unmasked, onclick: unmask }),
    button(null, t("mot.all.enter"), {}),
  );
}
