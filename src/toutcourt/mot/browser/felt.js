//# allFunctionsCalledOnLoad
// The middle of the table: the dice, then the countdown or what came of it.

/** @import {Line, Result} from "#wire/mot" */
/** @import {Role} from "./types.js" */
/** @import {Scene} from "./scene.js" */
import { h } from "../../client/lib/dom.js";
import { list, t } from "../../client/lib/i18n.js";
import { icon } from "../../client/lib/icons.js";
import { seatClass } from "../../client/lib/seats.js";
import { facesOf, JOKER } from "./letters.js";
import { dice, hiddenTiles, minutes, numeral, revealedTiles, ring, spokenFace, verbatim } from "./pieces.js";
import { countOf, timeLeft } from "./scene.js";
import { bestWords, definition, endingText, pointsText, praise, quoted, verdictLine, wordsOnCard } from "./verdicts.js";

const FULL = { total: 60, left: 60, running: false };
// Beyond these, a kind of player goes by its name, and a vote by its tally.
const LONGEST_NAMES = 24;
const MOST_VOTERS_NAMED = 5;

/** @param {Scene} scene */
export function felt(scene) {
  const { line, view, state } = scene;
  return h(
    "div",
    {
      class: ["mot-felt", {
        settled: line,
        "with-vowel": state.rolls ? state.vowel : view.next_has_vowel,
        searching: !line && !state.claim && !view.buzz && !scene.local.pad,
      }],
      tabindex: 0,
      role: "group",
      "aria-label": t("mot.table"),
    },
    h("div", { class: "mot-throw" }, tableDice(scene), !line && state.vowel && needs(scene)),
    line && view.result
      ? outcome(scene, line, view.result)
      : h("div", { class: "mot-clock" }, clock(scene), fallen(scene)),
  );
}

/** @param {Scene} scene */
function tableDice(scene) {
  const { state, local, line, typist, onPhones } = scene;
  if (!state.rolls) return dice({ consonants: "???", vowel: scene.view.next_has_vowel ? "?" : null });
  const typing = onPhones && !line && typist !== undefined;
  const seat = typing ? typist : (state.claim?.seat ?? typist);
  return dice(scene.need(seat), {
    key: state.rolls,
    word: (line ? line.word : local.words[seat]) ?? "",
    tumbling: local.tumbling,
    vowelIsIdle: typing && state.roles[seat] === "normal",
  });
}

/** What a word must hold: for the one player of this device, or else for each kind of player.
 * @param {Scene} scene */
export function needTexts({ state, onPhones, typist, name }) {
  const vowel = state.vowel === JOKER ? spokenFace(JOKER) : state.vowel;
  const need = (/** @type {Role} */ role) =>
    t(`mot.need.${role}`, { vowel, consonants: [...state.consonants].join(", ") });
  if (onPhones && typist !== undefined) return [t("mot.need.mine", { need: need(state.roles[typist]) })];
  return rolesAt(state.roles).map((role) => {
    const names = list([...state.roles.keys()].filter((seat) => state.roles[seat] === role).map(name));
    const group = t(role === "normal" ? "mot.need.others" : `mot.role.${role}`);
    return t("mot.need.theirs", { names: names.length > LONGEST_NAMES ? group : names, need: need(role) });
  });
}

/** @param {Role[]} roles */
function rolesAt(roles) {
  return /** @type {Role[]} */ (["easier", "harder", "normal"]).filter((role) => roles.includes(role));
}

/** @param {Scene} scene */
function needs(scene) {
  return h(
    "ul",
    { class: "mot-needs plain-list" },
    needTexts(scene).map((text) => h("li", null, verbatim(text, facesOf(scene.need())))),
  );
}

/** @param {Scene} scene */
function clock(scene) {
  const { state, seats, view } = scene;
  const time = timeLeft(scene);
  if (!state.claim) {
    if (scene.local.airborne)
      return h("div", { class: "mot-caller", key: "room for the clock" }, h("div", { class: "mot-ring" }));
    const searching = state.phase === "search";
    const label = searching ? t("mot.roll_number", { number: state.rolls }) : t("mot.race_to", state.options);
    const left = searching && time && !scene.context.replay && minutes(time.left);
    const face = [
      h("small", null, state.finalists.length ? t("mot.tie_break") : label),
      left ? h("b", null, left) : icon("dice"),
    ];
    return h(
      "div",
      { class: "mot-caller", key: "quiet" },
      ring(["quiet", { ending: searching && time && time.left <= 10 }], time ?? FULL, face),
    );
  }
  const { seat, letters } = state.claim;
  const count = state.phase === "countdown" ? countOf(scene) : 0;
  return h(
    "div",
    {
      class: ["mot-caller claimed", seatClass(seats[seat].colour)],
      key: `${state.rolls} ${seat} ${letters}`,
      "data-count": count,
    },
    ring(
      { stop: !count, held: view.buzz },
      time ?? FULL,
      count ? numeral(count) : h("b", { class: "mot-stop" }, t("mot.stop")),
    ),
    h(
      "div",
      { class: "mot-claim" },
      scene.badge(seat),
      letters ? hiddenTiles(letters) : h("b", { class: "mot-stamp" }, t("mot.impossible")),
    ),
  );
}

/** @param {Scene} scene */
function fallen({ local, seats }) {
  if (!local.fallen) return null;
  const { seat, count } = local.fallen;
  const props = { class: ["mot-fallen", seatClass(seats[seat].colour)], key: `fallen ${seat} ${count}` };
  return h("div", props, ring(null, FULL, h("b", { class: "mot-numeral" }, count)));
}

/** @param {Scene} scene @param {Line} line @param {Result} result */
function outcome(scene, line, result) {
  const { state, local, view } = scene;
  const { language } = state.options;
  const isOnTheCard = rolesShown(scene).some((role, _, roles) => {
    const answers = result.solutions[role];
    const shown = answers ? wordsOnCard(answers, result.listed, roles.length > 1) : [];
    return shown.some(({ word }) => word === result.verdict?.word);
  });
  const good = line.seat === null ? null : line.points[line.seat] > 0;
  return h(
    "div",
    { class: ["mot-outcome", { unveiling: local.unveiling }], key: `${state.rolls} ${line.ending}` },
    h(
      "div",
      { class: "mot-shown" },
      revealedTiles(line.word, result.length, scene.need(line.seat ?? 0)),
      line.ending === "impossible" && h("b", { class: "mot-stamp" }, t("mot.impossible")),
    ),
    h(
      "div",
      { class: "mot-reasons" },
      verdictLine(good, verbatim(endingText(line, result), quoted(line, result))),
      good && !isOnTheCard && definition(result.verdict, language),
      h("p", { class: "mot-why" }, pointsText(scene, line), " ", bravo(scene)),
    ),
    view.ballot ? ballot(scene, view.ballot) : h("div", { class: "mot-bests" }, solutions(scene, result)),
  );
}

/** For a person whose word beats one on show. @param {Scene} scene */
export function bravo({ line, view: { result }, seats, state }) {
  if (line?.ending !== "accepted" || line.seat === null || !result || seats[line.seat].bot) return null;
  const text = praise(result.length, result.solutions[state.roles[line.seat]]);
  return text && h("b", { class: "mot-bravo" }, text);
}

/** @param {Scene} scene */
function rolesShown({ state, onPhones, typist }) {
  return onPhones && typist !== undefined ? [state.roles[typist]] : rolesAt(state.roles);
}

/** @param {Scene} scene @param {Result} result */
function solutions(scene, result) {
  const roles = rolesShown(scene);
  // The week's word would fill every role's row.
  const isShared = roles.length > 1 && result.listed;
  return (isShared ? roles.slice(0, 1) : roles).map((role) => {
    const answers = result.solutions[role];
    const heading = roles.length > 1 && !isShared ? t(`mot.role.${role}`) : "";
    const how = { heading, listed: result.listed, onlyOne: roles.length > 1 };
    return answers && bestWords(answers, scene.state.options.language, how);
  });
}

/** @param {Scene} scene @param {NonNullable<Scene["view"]["ballot"]>} ballot */
function ballot(scene, { voters, votes }) {
  const cast = Object.values(votes);
  const yes = cast.filter(Boolean).length;
  const time = timeLeft(scene);
  const voter = (/** @type {number} */ seat) => {
    const label = t(votes[seat] ? "mot.vote_yes" : "mot.vote_no");
    const mark = h(
      "span",
      { role: "img", "aria-label": label, class: "mot-mark" },
      icon(votes[seat] ? "check" : "close"),
    );
    return h("li", { class: votes[seat] ? "good" : "bad" }, scene.badge(seat), mark);
  };
  return h(
    "div",
    { class: "mot-ballot surface" },
    h(
      "p",
      null,
      t("mot.votes", { yes, no: cast.length - yes, needed: majority(voters.length) }),
      time && h("b", null, minutes(time.left)),
    ),
    voters.length <= MOST_VOTERS_NAMED
      && h("ul", { class: "plain-list" }, voters.filter((seat) => seat in votes).map(voter)),
  );
}

/** @param {number} voters */
export function majority(voters) {
  return Math.floor(voters / 2) + 1;
}
