// The questions that open over the felt. They never cover a control, so no late tap lands on one.

/** @import {Child} from "./types.js" */
/** @import {Pad, Scene} from "./scene.js" */
import { h } from "../../client/lib/dom.js";
import { t } from "../../client/lib/i18n.js";
import { icon } from "../../client/lib/icons.js";
import { seatClass } from "../../client/lib/seats.js";
import { majority } from "./felt.js";
import { range, SHORTEST } from "./letters.js";
import {
  announce,
  button,
  highest,
  impossibleButton,
  moreNumbersButton,
  numberButton,
  send,
  showPad,
} from "./moves.js";
import { dice, verbatim } from "./pieces.js";

const LAST_AFTER_A_BUZZ = 11;

/** @param {Scene} scene */
export function pad(scene) {
  const { local, view, mine } = scene;
  if (local.pad) return PADS[local.pad.kind](scene, local.pad);
  return view.buzz && mine.includes(view.buzz.seat) && buzzPad(scene, view.buzz);
}

/** @param {Scene} scene @param {string} kind @param {string} label @param {...Child} content */
function frame({ local }, kind, label, ...content) {
  // The focus stays in the word field, or the phone's keyboard would close.
  const ref = (/** @type {HTMLElement} */ element) =>
    document.activeElement === local.field || element.focus({ preventScroll: true });
  return h("div", {
    class: "mot-pad surface",
    key: kind,
    "data-overlay": true,
    role: "group",
    "aria-label": label,
    tabindex: -1,
    ref,
  }, content);
}

/** @param {Scene} scene @param {string} kind @param {string} text @param {...Child} answers */
function question(scene, kind, text, ...answers) {
  const cancel = button(scene, { id: "cancel", press: () => showPad(scene, null) }, t("mot.cancel"));
  return frame(
    scene,
    kind,
    text,
    h("p", null, verbatim(text, [scene.state.word])),
    h("div", { class: "mot-extras" }, cancel, answers),
  );
}

/** @type {Record<Pad["kind"], (scene: Scene, pad: Pad) => Child>} */
const PADS = {
  numbers(scene, { seat, letters = SHORTEST }) {
    const close = button(
      scene,
      { id: "cancel", press: () => showPad(scene, null), label: t("mot.cancel") },
      icon("close"),
    );
    const numbers = range(letters, highest(scene, seat)).map((number) => numberButton(scene, seat, number));
    return frame(scene, "numbers", t("mot.more_numbers"), h("div", { class: "mot-keys" }, numbers, close));
  },

  large(scene, { seat, letters = SHORTEST, armed = false }) {
    const press = () => announce(scene, seat, letters, { confirmed: true });
    const yes = button(scene, { id: "confirm", on: armed, press, look: "primary" }, t("mot.announce_n", { letters }));
    return question(scene, "large", t("mot.large", { letters }), yes);
  },

  concede(scene, { seat }) {
    const press = () => send(scene, "concede", seat, { type: "concede" });
    const yes = button(scene, { id: "confirm", press, look: "primary" }, t("mot.concede_yes"));
    return question(scene, "concede", t("mot.concede_sure", { word: scene.state.word }), yes);
  },

  hands(scene, { seat }) {
    const voters = scene.seats.filter(({ bot, waiting }) => !bot && !waiting).length;
    const answer = (/** @type {boolean} */ accepted) => {
      const id = accepted ? "vote-yes" : "vote-no";
      const press = () => send(scene, id, seat, { type: "show_of_hands", accepted });
      return button(scene, { id, press, look: { primary: accepted } }, t(accepted ? "mot.vote_yes" : "mot.vote_no"));
    };
    const text = t("mot.hands", { word: scene.state.word, needed: majority(voters), voters });
    return question(scene, "hands", text, answer(false), answer(true));
  },
};

/** @param {Scene} scene @param {NonNullable<Scene["view"]["buzz"]>} buzz */
function buzzPad(scene, { seat, until }) {
  const holder = scene.seats[seat];
  const left = until && Math.max(0, Math.ceil(until - scene.context.now()));
  const cancel = button(scene, { id: "cancel", press: () => giveWay(scene, seat) }, t("mot.cancel"));
  return frame(
    scene,
    "buzz",
    t("mot.status.buzzed", { name: holder.name }),
    h(
      "div",
      { class: ["mot-floor", seatClass(holder.colour)] },
      scene.badge(seat),
      dice(scene.need(seat)),
      left !== null && h("b", null, icon("clock"), ` ${left}`),
    ),
    h(
      "div",
      { class: "mot-keys five" },
      range(SHORTEST, LAST_AFTER_A_BUZZ).map((letters) => numberButton(scene, seat, letters)),
      moreNumbersButton(scene, seat, LAST_AFTER_A_BUZZ),
    ),
    h("div", { class: "mot-extras" }, impossibleButton(scene, seat), cancel),
  );
}

/** @param {Scene} scene @param {number} seat */
export function giveWay(scene, seat) {
  send(scene, "cancel", seat, { type: "yield" });
}
