// The controls of whoever leads the game. Refused words wait behind a tap, since the room may see this screen.

/** @import {Scene} from "./scene.js" */
import { button, lineForm, note } from "../../../client/lib/controls.js";
import { h } from "../../../client/lib/dom.js";
import { list, t } from "../../../client/lib/i18n.js";
import { confirmSheet, openSheet } from "../../../client/lib/sheet.js";
import { toastRefusal } from "../../../client/lib/toast.js";
import { AS_TYPED, offerFocus } from "../field.js";
import { fold, JOKER } from "../letters.js";
import { flushEntry, focusEntry, isUnconfirmed } from "./entry.js";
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
  const refused = refusedWords(context).length;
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
    refused > 0 && button("check", t("mot.all.refused", { count: refused }), { onclick: () => openRefused(scene) }),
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

/** A leader is told them all. Another host has those of its own seats, and those that players have shown.
 * @param {Scene["context"]} context @returns {{word: string, names: string[]}[]} */
function refusedWords({ room: { seats, house }, play: { view }, private: known, mine }) {
  if (!view.showing) return [];
  const name = (/** @type {[number, number | null]} */ [seat, member]) =>
    seats[seat].members.find(({ id }) => id === member)?.name ?? seats[seat].name;
  if (house.led) {
    return (known[LEADER]?.refused ?? []).map((/** @type {any} */ { word, writers }) => ({
      word,
      names: writers.map(name),
    }));
  }
  const own = mine.length > 1 ? mine.filter((seat) => known[seat]?.may_ask) : [];
  return [
    ...own.map((seat) => ({ word: known[seat].word, names: [seats[seat].name] })),
    ...view.showing.asked.map((word) => ({ word, names: [] })),
  ];
}

/** @param {Scene} scene */
function openRefused({ context, command, language, led }) {
  let isShown = !led;
  const show = () => {
    isShown = true;
    context.redraw();
  };
  const line = (/** @type {{word: string, names: string[]}} */ { word, names }) =>
    h(
      "li",
      { key: word + names.join() },
      h("p", null, h("b", { lang: language, translate: "no" }, word), h("span", { class: "soft" }, list(names))),
      button("check", t("mot.all.accept"), { onclick: () => command({ type: "allow", word }) }),
    );
  const render = () => {
    const words = refusedWords(context);
    if (!words.length) return h("p", null, t("mot.all.refused.none"));
    if (!isShown)
      return [
        note("warning", t("mot.all.refused.private")),
        button("eye", t("mot.all.refused.show"), { onclick: show }),
      ];
    return [
      h("p", { class: "soft" }, t("mot.all.refused.about")),
      h("ul", { class: "all-refused plain-list" }, words.map(line)),
    ];
  };
  openSheet({ title: t("mot.all.refused.title"), render });
}
