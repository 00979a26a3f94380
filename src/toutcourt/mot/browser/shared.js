// The controls of a screen that several people share, or with which one of them referees.

/** @import {Scene} from "./scene.js" */
import { h } from "../../client/lib/dom.js";
import { t } from "../../client/lib/i18n.js";
import { icon } from "../../client/lib/icons.js";
import { seatClass, seatToken } from "../../client/lib/seats.js";
import { disputeButtons } from "./disputes.js";
import { wordForm } from "./field.js";
import { SHORTEST } from "./letters.js";
import { announce, button, draft, highest, reveal, send, thrower } from "./moves.js";
import { giveWay } from "./pads.js";
import { enterDice, enterKey, facePad, isEntering } from "./referee.js";

// The first ones are far apart, and in the same places on QWERTY and AZERTY keyboards.
const KEYS = "SLVPENTKDJXOCURIGBFHYAZQ";
const MOST_ACROSS = 4;

/** @param {Scene} scene */
export function sharedControls(scene) {
  const seat = revealer(scene);
  const area = seat !== undefined ? spokenWord(scene, seat) : isEntering(scene) ? facePad(scene) : buzzers(scene);
  return [h("div", { class: "mot-area" }, area), h("div", { class: "mot-extras" }, actions(scene))];
}

/** @param {Scene} scene */
function revealer({ state, mine }) {
  return state.phase === "reveal" ? mine.find((seat) => seat === state.claim?.seat) : undefined;
}

/** @param {Scene} scene */
function actions(scene) {
  const { state, mine, view, context } = scene;
  const seat = revealer(scene);
  if (seat !== undefined)
    return button(scene, { id: "no-word", press: () => reveal(scene, seat, "") }, t("mot.no_word"));
  if (state.phase === "roll" || state.phase === "over") {
    const roll = { id: "main", on: canThrow(scene), press: () => throwDice(scene), look: "primary mot-main" };
    return [
      disputeButtons(scene),
      isEntering(scene) ? enterDice(scene) : button(scene, roll, icon("dice"), t("mot.roll")),
    ];
  }
  const press = () => {
    const seats = context.isHost ? mine.slice(0, 1) : scene.playing;
    for (const own of seats) send(scene, `give-up ${own}`, own, { type: "give_up" });
  };
  return button(
    scene,
    { id: "give-up", on: state.phase === "search" && !view.buzz && !scene.local.sudden, press },
    icon("flag"),
    t("mot.give_up_all"),
  );
}

/** @param {Scene} scene */
function canThrow(scene) {
  return scene.context.mode === "shared" && thrower(scene) !== undefined;
}

/** @param {Scene} scene */
function throwDice(scene) {
  send(scene, "main", thrower(scene) ?? 0, { type: "roll" });
}

/** @param {Scene} scene @param {number} seat */
function spokenWord(scene, seat) {
  const { local, context } = scene;
  const value = local.words[seat] ?? "";
  // Not `value`: Enter may come before the last letters are drawn.
  const show = () => local.words[seat]?.trim() && reveal(scene, seat);
  const field = {
    label: t("mot.word_of", { name: scene.name(seat) }),
    value,
    dictionary: scene.state.options.language,
    onText(/** @type {string} */ text) {
      draft(scene, seat, text);
      local.words[seat] = text;
      context.redraw();
    },
    onEnter: show,
    ref: (/** @type {HTMLInputElement} */ input) => (local.field = input).focus({ preventScroll: true }),
  };
  return wordForm(
    field,
    button(scene, { id: "main", on: value.trim(), press: show, look: "primary mot-main" }, t("mot.show")),
  );
}

/** @param {Scene} scene @param {number} seat */
function buzz(scene, seat) {
  // The first finger down wins, without waiting for the server to say so.
  const taken = scene.local.sent.startsWith("buzz");
  if (!taken && !scene.halted && scene.view.buzzers.includes(seat)) send(scene, `buzz-${seat}`, seat, { type: "buzz" });
}

/** @param {Scene} scene */
function buzzers(scene) {
  const { mine, seats, view, local } = scene;
  const buzzer = (/** @type {number} */ seat, /** @type {number} */ index) => {
    const { name, colour } = seats[seat];
    const [id, shown] = [`buzz-${seat}`, scene.label(seat)];
    return h(
      "button",
      {
        key: id,
        class: ["mot-buzzer", seatClass(colour), { down: view.buzz?.seat === seat || local.sent === id }],
        "data-move": id,
        "aria-label": t("mot.buzz_key", { name: shown, key: KEYS[index] }),
        title: shown === name ? null : name,
        "aria-disabled": scene.halted || !view.buzzers.includes(seat),
        // A click needs the finger to lift, and a second finger on the screen cancels it.
        onpointerdown: () => buzz(scene, seat),
        onclick: (/** @type {MouseEvent} */ event) => event.detail === 0 && buzz(scene, seat),
      },
      seatToken(colour),
      h("bdi", { class: "seat-name", translate: "no" }, shown),
      " ",
      h("kbd", { translate: "no" }, KEYS[index]),
    );
  };
  const rows = Math.ceil(mine.length / (mine.length === 4 ? 2 : MOST_ACROSS));
  const vars = { "--across": mine.length > 12 ? 6 : Math.ceil(mine.length / rows) };
  const props = {
    class: ["mot-buzzers", { many: mine.length > 8 }],
    role: "group",
    "aria-label": t("mot.buzzers"),
    vars,
  };
  return h("div", props, mine.map(buzzer));
}

/** A letter buzzes, a digit gives the number, and Enter throws.
 * @param {Scene} scene @param {KeyboardEvent} event @returns {boolean} Whether the key was used. */
export function sharedKey(scene, event) {
  const { view, mine } = scene;
  const letter = event.key.toUpperCase();
  const onControl = event.target instanceof Element && event.target.closest("button, a, summary");
  if (event.key === "Enter" && onControl) return false;
  if (isEntering(scene)) return enterKey(scene, letter);
  if (event.key === "Enter" && canThrow(scene)) throwDice(scene);
  else if (view.buzz && mine.includes(view.buzz.seat)) return numberKey(scene, view.buzz.seat, event);
  else if (letter.length === 1 && KEYS.slice(0, mine.length).includes(letter)) buzz(scene, mine[KEYS.indexOf(letter)]);
  else return false;
  return true;
}

/** @param {Scene} scene @param {number} seat @param {KeyboardEvent} event */
function numberKey(scene, seat, event) {
  // By its place, since a French keyboard needs Shift for digits. Zero is ten.
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
  const letters = digit ? Number(digit) || 10 : 0;
  if (event.key === "Escape") giveWay(scene, seat);
  else if (letters >= SHORTEST && letters <= highest(scene, seat)) announce(scene, seat, letters);
  else return false;
  return true;
}
