// The controls of whoever leads the game.

/** @import {Scene} from "./scene.js" */
import { button, lineForm } from "../../../client/lib/controls.js";
import { h } from "../../../client/lib/dom.js";
import { t } from "../../../client/lib/i18n.js";
import { confirmSheet } from "../../../client/lib/sheet.js";
import { toastRefusal } from "../../../client/lib/toast.js";
import { AS_TYPED, offerFocus } from "../field.js";
import { fold, JOKER } from "../letters.js";
import { flushEntry, focusEntry, isUnconfirmed } from "./entry.js";
import { refusedButton } from "./refused.js";
import { LEADER } from "./scene.js";

/** @param {Scene} scene */
export function leaderControls(scene) {
  if (!scene.context.isHost) return null;
  const controls = scene.view.stage === "answer" ? duringRoll(scene) : betweenRolls(scene);
  return h("div", { class: "all-lead", role: "group", "aria-label": t("mot.all.lead") }, controls);
}

/** @param {Scene} scene */
function duringRoll(scene) {
  const { view, left, seat, entered } = scene;
  const isDue = left === 0 || view.handed.every((count, at) => count === view.writers[at] || isUnconfirmed(scene, at));
  /** The last answer may end the roll at the same moment: the table shows as much. @param {"end_roll" | "more_time"} type */
  const unlessOver = (type) =>
    scene.context.act(LEADER, { type }, { quiet: true })
      .catch((refusal) => refusal.code === "not_due" || toastRefusal(refusal));
  const end = () => {
    // Words on paper can wait for the reveal, so the one that is being typed stays in its field.
    if (isDue || entered.some((each) => !view.by_hand.includes(each)))
      return flushEntry(scene).then(() => unlessOver("end_roll"), () => {});
    if (entered.length) focusEntry();
    return unlessOver("end_roll");
  };
  return [
    button("clock", t("mot.all.more_time"), { key: "more", onclick: () => unlessOver("more_time") }),
    button(null, t(isDue ? "mot.all.reveal" : "mot.all.end_roll"), {
      key: "end",
      class: { primary: seat === undefined },
      onclick: end,
      "aria-disabled": view.called && !isDue,
    }),
  ];
}

/** @param {Scene} scene */
export function rankingSwitch({ context }) {
  const hidden = context.room.settings.hide_ranking;
  const onclick = () => context.send({ type: "configure", settings: { hide_ranking: !hidden } });
  return button("eye", t(hidden ? "mot.all.show_ranking" : "mot.all.hide_ranking"), { class: "quiet", onclick });
}

/** @param {Scene} scene */
function betweenRolls(scene) {
  const { view, context, command, left, seat } = scene;
  const finish = () =>
    confirmSheet(
      { title: t("mot.all.finish"), text: t("mot.all.finish.text", { count: view.roll }), yes: t("mot.all.finish") },
      () => command({ type: "finish" }),
    );
  const label = t(view.stage === "ready" ? "mot.all.next.first" : `mot.all.next.${view.next}`);
  const next = button(view.next === "roll" ? "dice" : "next", left === null ? label : `${label} · ${Math.ceil(left)}`, {
    key: "next",
    class: "primary",
    // Enter or the space bar then leads the whole game.
    ref: seat === undefined && offerFocus,
    onclick: () => command({ type: "next" }),
  });
  return [
    seat === undefined && rankingSwitch(scene),
    view.stage !== "ready" && view.next !== "end"
    && button("flag", t("mot.all.finish"), { class: "quiet", onclick: finish }),
    refusedButton(scene),
    context.mode === "referee" && view.next === "roll" ? realDice(scene, label) : next,
  ];
}

/** @param {Scene} scene @param {string} label */
function realDice({ view, command }, label) {
  const hint = t(view.next_has_vowel ? "mot.all.faces.vowel" : "mot.all.faces");
  const props = { ...AS_TYPED, autocapitalize: "characters", maxlength: 12, "aria-label": hint, placeholder: hint };
  return lineForm({ ...props, ref: offerFocus }, button("dice", label, { class: "primary" }), ({ value }) => {
    const faces = fold(value).join("");
    const vowel = value.includes(JOKER) ? JOKER : faces.match(/[AEIOU]/)?.[0];
    return command({ type: "next", consonants: faces.replace(vowel ?? "", ""), vowel }).then(() => true, () => false);
  });
}
