// Entering the words of seats that have no device, one after the other. The room may see this screen.

/** @import {Scene} from "./scene.js" */
import { button, iconButton } from "../../../client/lib/controls.js";
import { h } from "../../../client/lib/dom.js";
import { t } from "../../../client/lib/i18n.js";
import { afterRedraw } from "../../../client/lib/redraw.js";
import { seatBadge } from "../../../client/lib/seats.js";
import { keepInTab, readFromTab } from "../../../client/lib/tab-storage.js";
import { AS_TYPED, offerFocus } from "../field.js";
import { MOST_TYPED } from "../letters.js";
import { rollKey } from "./scene.js";

const HALF_TYPED = "mot.entry";

/** @returns {HTMLInputElement | null} */
const field = () => document.querySelector(".all-entry input");

/** What the tab kept, so that a reload loses neither a word nor whose it is.
 * @param {Scene} scene @returns {{seat: number, text: string} | null} */
function halfTyped(scene) {
  const kept = readFromTab(HALF_TYPED);
  return kept?.roll === rollKey(scene.context) && scene.entered.includes(kept.seat) ? kept : null;
}

/** @param {Scene} scene */
function current(scene) {
  const { entered, view, local } = scene;
  return local.chosen ?? halfTyped(scene)?.seat ?? entered.find((seat) => !view.handed[seat]);
}

/** @param {Scene} scene @param {number | null} seat */
export function choose({ local }, seat) {
  local.chosen = seat;
  keepInTab(HALF_TYPED, null);
  const input = field();
  if (input) input.value = "";
  afterRedraw(() => field()?.focus());
}

/** Hand in a word that was typed and not confirmed. @param {Scene} scene */
export async function flushEntry(scene) {
  if (field()?.value.trim()) await handIn(scene);
}

/** It moves on at once, so that a quick typist's next word is not mixed with this one. @param {Scene} scene */
function handIn(scene) {
  const { entered, view, context, local } = scene;
  const seat = current(scene);
  if (seat === undefined) return;
  const word = field()?.value ?? "";
  choose(scene, entered.find((each) => each > seat && !view.handed[each]) ?? null);
  return context.act(seat, { type: "hand_in", word }).catch((refusal) => {
    local.chosen = seat;
    throw refusal;
  });
}

/** @param {Scene} scene */
export function entryForm(scene) {
  const { seats, local, context, language } = scene;
  const seat = current(scene);
  if (seat === undefined) return h("p", { class: "all-wait all-entry" }, t("mot.all.entered"));
  const label = t("mot.all.word_of", { name: seats[seat].name });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    handIn(scene)?.catch(context.redraw);
  };
  // Each Enter counts, however quick: one with no word passes over a team that has none.
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    if (event.repeat) event.preventDefault();
    else onsubmit(event);
  };
  const oninput = () => keepInTab(HALF_TYPED, { roll: rollKey(context), seat: current(scene), text: field()?.value });
  const ref = (/** @type {HTMLInputElement} */ input) => {
    input.value = halfTyped(scene)?.text ?? "";
    offerFocus(input);
  };
  const unmask = () => {
    local.unmasked = !local.unmasked;
    afterRedraw(() => field()?.focus());
  };
  return h(
    "form",
    { class: "all-entry", key: "entry", onsubmit },
    seatBadge(seats[seat]),
    h("input", {
      ...AS_TYPED,
      class: ["mot-word", { masked: !local.unmasked }],
      lang: language,
      maxlength: MOST_TYPED,
      enterkeyhint: "next",
      "aria-label": label,
      placeholder: label,
      "data-repeats": true,
      onkeydown,
      oninput,
      ref,
    }),
    iconButton("eye", t("mot.all.unmask"), { type: "button", "aria-pressed": local.unmasked, onclick: unmask }),
    button(null, t("mot.all.enter"), {}),
  );
}
