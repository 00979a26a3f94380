// The reveal: the words climb from the longest to the shortest, and then one is taught.

/** @import {Found} from "#wire/mot" */
/** @import {Scene} from "./scene.js" */
import { h } from "../../../client/lib/dom.js";
import { t } from "../../../client/lib/i18n.js";
import { icon } from "../../../client/lib/icons.js";
import { seatBadge, seatToken } from "../../../client/lib/seats.js";
import { fold } from "../letters.js";
import { hiddenTiles, tiles } from "../pieces.js";
import { coin, marked, nobodyText, origin } from "./parts.js";
import { BEST } from "./scene.js";

// What fits on a projector of 4 by 3. Whatever is left out is counted.
const MOST_WINNING_WORDS = 6;
const NAMES_A_LINE = [4, 2, 1];
const EMS = { width: 22, height: 21, tier: 3.9, names: 1.6, tile: 5.5 };
const LETTERS_A_TIER = 56;
const LETTERS_A_CHIP = 6;
const MOST_TOKENS = 3;

/** Every tier keeps its place while it waits, so nothing moves as the show goes on. @param {Scene} scene */
export function podium(scene) {
  const { tiers, beat } = scene;
  const [winners, ...others] = tiers;
  const look = (/** @type {number} */ index) => ({ waiting: beat < tiers.length - index });
  if (!winners.length) return h("p", { class: "all-nobody" }, nobodyText(scene));
  return h(
    "ol",
    { class: "all-podium plain-list" },
    h("li", { class: ["all-tier best", look(0)] }, label(winners, BEST), winningWords(scene, winners)),
    others.map((tier, index) =>
      h("li", { class: ["all-tier", look(index + 1)] }, label(tier, 1), otherWords(scene, tier))
    ),
  );
}

/** @param {Found[]} tier @param {number} points */
function label(tier, points) {
  const [least, most] = [tier[0].letters, tier[tier.length - 1].letters];
  // Winning words differ in length only where roles do.
  const range = least < most && (points === BEST ? `–${most}` : "+");
  const length = h(
    "p",
    null,
    h("b", { class: { range: points === BEST && range } }, least, range),
    " ",
    t("mot.all.letters"),
  );
  return h("div", { class: "all-label" }, length, coin(points));
}

/** @param {number} count */
const more = (count) => count > 0 && h("span", { class: "all-more" }, t("mot.all.more_words", { count }));

/** On a board, the columns that give the largest tiles in the room that the other tiers leave.
 * @param {Found[]} words @param {number} tiers */
function layoutOf(words, tiers) {
  const height = EMS.height - EMS.tier * (tiers - 1);
  const longest = Math.max(...words.map(({ letters }) => letters));
  const layouts = NAMES_A_LINE.map((names, index) => {
    const across = index + 1;
    const rows = Math.ceil(words.length / across);
    const lines = rows === 1 ? 2 : 1;
    const tile = Math.min(EMS.tile, height / rows - lines * EMS.names - 1, EMS.width / across / longest);
    return { across, tile, lines, names: lines * names };
  });
  return layouts.reduce((best, each) => (each.tile > best.tile ? each : best));
}

/** @param {Scene} scene @param {Found[]} tier */
function winningWords(scene, tier) {
  const shown = tier.slice(0, MOST_WINNING_WORDS);
  const { across, tile, lines, names } = layoutOf(shown, scene.tiers.length);
  const entry = (/** @type {Found} */ { word, letters, seats }) =>
    h(
      "div",
      { class: "all-winner", key: `${word} ${letters}` },
      word ? tiles(word, scene.need(seats[0])) : [hiddenTiles(letters), unshown("visually-hidden")],
      h(
        "p",
        { class: ["all-names", { "on-one-line": lines === 1 }] },
        seats.slice(0, names).map((seat) => winner(scene, seat)),
        seats.length > names && h("span", { class: "all-more" }, `+${seats.length - names} `, icon("people")),
      ),
    );
  const vars = { "--words": across, "--board-tile": `${tile}em` };
  return h(
    "div",
    { class: ["all-winners", { several: shown.length > 2 }], vars },
    shown.map(entry),
    more(tier.length - shown.length),
  );
}

/** A role says why a longer word wins too. @param {Scene} scene @param {number} seat */
function winner({ seats, view: { roles } }, seat) {
  const role = roles[seat] !== "normal" && h("i", { class: "all-more" }, t(`mot.role.${roles[seat]}`));
  return [seatBadge({ ...seats[seat], present: true }), role];
}

/** @param {string} [look] */
const unshown = (look) => h("i", { class: look }, t("mot.all.unshown"));

/** @param {Scene} scene @param {Found[]} tier */
function otherWords(scene, tier) {
  let room = LETTERS_A_TIER * (scene.tiers.length > 2 ? 1 : 3);
  const shown = tier.filter(({ letters }, index) => (room -= letters + LETTERS_A_CHIP) >= 0 || !index);
  const chip = (/** @type {Found} */ { word, seats }) => {
    const names = seats.map((seat) => scene.seats[seat].name).join(", ");
    const who = seats.length > MOST_TOKENS
      ? `×${seats.length}`
      : seats.map((seat) => seatToken(scene.seats[seat].colour));
    return h(
      "span",
      { class: "all-chip" },
      word ? h("b", { lang: scene.language, translate: "no" }, marked(word, scene.need(seats[0]))) : unshown(),
      // A rude word earns its writer no attention.
      word && h("span", { class: "all-who", role: "img", "aria-label": names }, who),
    );
  };
  return h("p", { class: "all-chips" }, shown.map(chip), more(tier.length - shown.length));
}

/** @param {Scene} scene */
export function lesson(scene) {
  const { view, beat, tiers, language } = scene;
  const word = view.showing?.taught;
  if (!word) return null;
  const isNew = !view.showing?.found.some((each) => fold(each.word ?? "").join() === fold(word.word).join());
  return h(
    "section",
    { class: ["all-lesson surface", { waiting: beat <= tiers.length }] },
    h("h3", null, icon("hint"), t(view.listed ? "mot.week.word" : isNew ? "mot.all.taught.new" : "mot.all.taught")),
    h(
      "p",
      { class: "all-headword", lang: language, translate: "no", vars: { "--n": word.word.length } },
      marked(word.word, scene.need()),
    ),
    origin(word),
    h("p", { class: "all-meaning", lang: language }, word.definitions[0]),
  );
}
