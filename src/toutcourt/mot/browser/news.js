//# allFunctionsCalledOnLoad
// What has just happened, in words for the log and the screen reader, and in sound and motion.

/** @import {GameNews, GameStep} from "#wire/mot" */
/** @import {Scene} from "./scene.js" */
import { announce } from "../../client/lib/announce.js";
import { h } from "../../client/lib/dom.js";
import { isolate, list, t } from "../../client/lib/i18n.js";
import { celebrate, fly, reducedMotion } from "../../client/lib/motion.js";
import { play, speak } from "../../client/lib/sound.js";
import { needTexts } from "./felt.js";
import { spokenRoll } from "./pieces.js";
import { statusText } from "./status.js";
import { endingText, pointsText } from "./verdicts.js";

// In milliseconds. The first two match the animations in css/felt.css.
const UNVEILING = 700;
const FALLING = 650;
const LANDING = 350;
const FLIGHT = 500;
const LINGERING = 2600;
const REACTION = 900;

/** A piece of news, or a step that was undone. @param {Scene} scene @param {GameNews | GameStep} item @returns {string | null} */
export function describe({ name, context, view }, item) {
  switch (item.type) {
    case "rolled":
      return t("mot.log.rolled", { faces: spokenRoll({ consonants: item.consonants, vowel: item.vowel }) });
    case "announce":
      return t("mot.log.announce", { letters: item.letters, name: name(item.seat) });
    case "impossible":
      return t("mot.log.impossible", { name: name(item.seat) });
    case "reveal":
      if (item.word && view.veils) return t("mot.log.veiled", { name: name(item.seat) });
      return t(item.word ? "mot.log.reveal" : "mot.log.no_reveal", { word: item.word, name: name(item.seat) });
    case "buzzed":
      return t(context.mode === "referee" ? "mot.log.tapped" : "mot.log.buzzed", { name: name(item.seat) });
    case "gave_up":
      return t("mot.log.gave_up", { name: name(item.seat) });
    case "ruled":
      return t(`mot.log.${item.withdrawn ? "withdrawn" : item.accepted ? "table_accepts" : "table_refuses"}`);
    case "joined":
      return t("mot.log.joined", { name: item.name });
    case "roll_ended": {
      const gains = item.points.flatMap((gain, seat) => (gain ? [`${isolate(name(seat))} +${gain}`] : []));
      return [t(`mot.log.${item.ending === "impossible" ? "unopposed" : item.ending}`), gains.join(", ")].join(" ")
        .trim();
    }
    case "table_ruled":
      return t(item.overruled ? "mot.log.overruled" : "mot.log.upheld");
    case "tie_break":
      return t("mot.status.tie_break", { names: list(item.seats.map(name)) });
    case "won":
      return t("mot.status.won", { name: name(item.seat) });
  }
  return null;
}

/** The screen asks an open vote's question by itself. @param {Scene} scene */
export function situation(scene) {
  const { state: { phase }, view } = scene;
  const isRacing = phase !== "roll" && phase !== "over";
  const parts = isRacing ? [ownTotal(scene), diceText(scene)] : [verdictText(scene)];
  return [...parts, !view.ballot && statusText(scene)].filter(Boolean).join(" ");
}

/** @param {Scene} scene */
function ownTotal({ mine, state, typist }) {
  return mine.length === 1 ? t("mot.log.total", { count: state.scores[typist] }) : "";
}

/** @param {Scene} scene */
function diceText(scene) {
  const needs = scene.state.vowel ? needTexts(scene) : [];
  return [t("mot.log.rolled", { faces: spokenRoll(scene.need()) }), ...needs].join(" ");
}

/** @param {Scene} scene */
function verdictText(scene) {
  const { line, view } = scene;
  if (!line || !view.result) return "";
  return `${endingText(line, view.result)}. ${pointsText(scene, line)} ${ownTotal(scene)}`.trim();
}

/** @typedef {(milliseconds: number, then: () => void) => void} Later  Dropped when the roll changes. */

/** @param {Scene} scene @param {GameNews[]} news @param {Later} later */
export function perform(scene, news, later) {
  const { local } = scene;
  const interrupts = news.some((item) => item.type === "interrupted");
  for (const item of news) {
    const text = describe(scene, item) ?? "";
    switch (item.type) {
      case "rolled":
        throwDice(scene, later);
        announce(diceText(scene), { urgent: true });
        break;
      case "announce":
      case "impossible":
        play(interrupts ? "interrupt" : "pop");
        speak(item.type === "announce" ? String(item.letters) : t("mot.impossible").toLowerCase());
        announce(text, { urgent: true });
        break;
      case "interrupted":
        knockOff(scene, item.seat, later);
        break;
      case "expired":
        if (scene.state.claim) stop();
        break;
      case "roll_ended":
        unveil(scene, later);
        break;
      case "won":
        local.lingering = true;
        later(LINGERING, () => crown(scene));
        announce(text);
        break;
      default:
        announce(text);
    }
  }
}

/** @param {Scene} scene @param {Later} later */
function throwDice({ local }, later) {
  play("dice");
  local.tumbling = true;
  local.airborne = !reducedMotion();
  later(LANDING, () => (local.airborne = false));
  local.sudden = true;
  later(REACTION, () => (local.sudden = false));
}

function stop() {
  play("stop");
  speak(t("mot.stop").toLowerCase());
  announce(t("mot.stop"), { urgent: true });
}

/** @param {Scene} scene @param {number} seat @param {Later} later */
function knockOff({ local }, seat, later) {
  if (reducedMotion()) return;
  const fallen = (local.fallen = { seat, count: Math.max(1, local.count) });
  later(FALLING, () => local.fallen === fallen && (local.fallen = null));
}

/** The tiles turn, then the verdict falls, then the points fly. @param {Scene} scene @param {Later} later */
function unveil(scene, later) {
  const { line, local } = scene;
  if (!line) return;
  local.unveiling = local.settling = true;
  announce(verdictText(scene));
  later(UNVEILING, () => {
    if (line.seat !== null) play(line.points[line.seat] ? "good" : "bad");
    flyPoints(line.points);
  });
  later(UNVEILING + (reducedMotion() ? 0 : FLIGHT), () => {
    local.settling = false;
    if (line.seat !== null) play("coin");
  });
}

/** Every place is measured before a coin is added, or each coin would force a layout. @param {number[]} points */
function flyPoints(points) {
  const place = (/** @type {string} */ selector) => document.querySelector(selector)?.getClientRects()[0];
  const word = place(".mot-shown");
  const totals = points.map((gain, seat) => (gain ? place(`.mot-score[data-seat="${seat}"] .mot-total`) : undefined));
  totals.forEach((total, seat) =>
    fly(word, total, h("b", { class: "mot-coin" }, `+${points[seat]}`), { duration: FLIGHT, scale: 0.5 })
  );
}

/** @param {Scene} scene */
function crown({ local, context, mine }) {
  local.lingering = false;
  const { outcome } = context.play;
  // A screen whose players have all lost has nothing to celebrate.
  if (!outcome || (mine.length && !mine.some((seat) => outcome.winners.includes(seat)))) return;
  play("win");
  celebrate();
}
