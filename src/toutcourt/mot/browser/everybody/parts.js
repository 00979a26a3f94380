// The small pieces that the board and a player's hand both show.

/** @import {Verdict} from "#wire/mot" */
/** @import {Child, Need} from "../types.js" */
/** @import {Scene} from "./scene.js" */
import { h } from "../../../client/lib/dom.js";
import { t } from "../../../client/lib/i18n.js";
import { icon } from "../../../client/lib/icons.js";
import { answering, facesOf, fold, JOKER } from "../letters.js";
import { dice, ring, tiles } from "../pieces.js";
import { noneOf } from "../verdicts.js";
import { BEST } from "./scene.js";

const LAST_SECONDS = 10;

/** @param {number} points */
export const coin = (points) => h("b", { class: ["mot-coin", { small: points !== BEST }] }, `+${points}`);

/** @param {Scene} scene */
export const rollCount = ({ view }) => t("mot.all.roll", { roll: view.roll, rolls: view.rolls });

/** The rules in three pictures, before the first roll. @param {Scene} scene */
export function introduction({ language }) {
  const roll = { consonants: "CHT" };
  /** @param {string} name @param {...Child} picture */
  const rule = (name, ...picture) =>
    h(
      "li",
      null,
      h("div", { class: "all-picture", "aria-hidden": true }, picture),
      h("p", null, t(`mot.all.how.${name}`)),
    );
  return h(
    "div",
    { class: "all-introduction", key: "ready", ...scrolling(t("mot.variant.everybody")) },
    h("h2", null, t("mot.variant.everybody")),
    h(
      "ol",
      { class: "plain-list" },
      rule("write", dice(roll)),
      rule("right", tiles(language === "fr" ? "chaton" : "catch", roll), coin(1)),
      rule("shortest", tiles("chat", roll), coin(BEST)),
    ),
  );
}

/** @param {string} label */
export const scrolling = (label) => ({ "data-scrolls": true, tabindex: 0, role: "group", "aria-label": label });

/** @param {Scene} scene */
export function timer({ view, left, halted }) {
  if (left === null || view.deadline === null) return null;
  const sweep = { total: view.deadline - view.since, left, running: !halted };
  const face = left > 0 ? h("b", null, Math.ceil(left)) : icon("edit");
  return ring(["quiet", { ending: left <= LAST_SECONDS }], sweep, face);
}

/** What a word must hold, for one seat or for the room. @param {Scene} scene @param {number} [seat] */
export function task({ view, left }, seat) {
  if (left === 0) return t("mot.all.time_up");
  if (view.called) return t("mot.all.last_call");
  const role = seat === undefined ? "normal" : view.roles[seat];
  return t(`mot.all.task.${view.listed && role === "normal" ? "listed" : role}`);
}

/** @param {Scene} scene */
export function answeredCount({ view, context }) {
  if (context.replay) return "";
  const sum = (/** @type {number[]} */ counts) => counts.reduce((total, count) => total + count, 0);
  return sum(view.writers) ? t("mot.all.answered", { count: sum(view.handed), of: sum(view.writers) }) : "";
}

/** @param {string} word @param {string | null | undefined} reason @param {Need} need */
export function whyRefused(word, reason, need) {
  if (!reason || reason === "wrong_length") return t("mot.all.result.refused");
  if (!reason.startsWith("missing")) return `${t(`verdict.${reason}`, { word })}.`;
  const faces = lacking(word, need);
  if (!faces.length) return t("mot.all.result.lacks", { word });
  return `${t(`verdict.${reason}`, { word, missing: noneOf(faces) })}.`;
}

/** The faces that a word lacks altogether or, failing those, one that it has too few of.
 * @param {string} word @param {Need} need */
function lacking(word, need) {
  const places = answering(word, need);
  if (need.role === "easier") {
    // Any one consonant may be left out, so only the vowel can be to blame by itself.
    const unused = places.slice(0, need.consonants.length).filter((place) => place < 0);
    return unused.length <= 1 && need.vowel ? [need.vowel] : [];
  }
  const due = need.role === "normal" ? [...need.consonants] : facesOf(need);
  const unanswered = [...new Set(due.filter((_, at) => places[at] < 0))];
  const letters = new Set(fold(word));
  const absent = unanswered.filter((face) => face !== JOKER && !letters.has(face));
  return absent.length ? absent : unanswered.slice(0, 1);
}

/** With no word to teach either, the dice were to blame. @param {Scene} scene */
export function nobodyText({ view }) {
  return t(view.showing?.taught || new Set(view.roles).size > 1 ? "mot.all.nobody" : "mot.all.nobody.could");
}

/** A word in which the dice's letters stand out. @param {string} word @param {Need} need */
export function marked(word, need) {
  const places = answering(word, need);
  let place = 0;
  return [...word.normalize("NFC")].map((sign) => {
    const isLit = fold(sign).map(() => places.includes(place++)).includes(true);
    return isLit ? h("mark", null, sign) : sign;
  });
}

/** "from venir", where a word is a form of another. @param {Verdict} verdict */
export function origin({ lemma, form }) {
  if (!lemma) return null;
  return h("p", { class: "all-origin" }, t("mot.all.from", { lemma }), form && ` (${t(`form.${form}`)})`);
}
