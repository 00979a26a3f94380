// The screen of Everybody answers: a board for the room, or one player's hand.

/** @import {GameNews, GameStep} from "#wire/mot" */
/** @import {Screen} from "../types.js" */
/** @import {Context, Local, Scene} from "./scene.js" */
import { announce } from "../../../client/lib/announce.js";
import { h } from "../../../client/lib/dom.js";
import { keepFocus } from "../../../client/lib/focus.js";
import { list, t } from "../../../client/lib/i18n.js";
import { celebrate } from "../../../client/lib/motion.js";
import { play } from "../../../client/lib/sound.js";
import { spokenRoll } from "../pieces.js";
import { board } from "./board.js";
import { createDraft } from "./draft.js";
import { ending, ownResult, standingText, winnersOf, winnersText } from "./ending.js";
import { keptEntry, sendLastDrafts } from "./entry.js";
import { answerText, hand, hasVerdict, resultText } from "./hand.js";
import { nobodyText, rollCount } from "./parts.js";
import { sceneOf } from "./scene.js";

const MARGIN_MS = 10;
const TICKS = 5;
// Never a button, which a second Enter would press.
const NEXT_IN_FOCUS = [".all-handed p", ".all-hand .mot-word", ".all-heading h2", ".all-crown h2"];

/** @param {Context} context @returns {Screen} */
export function createScreen(context) {
  /** @type {Local} */
  const local = {
    tumbling: false,
    live: true,
    entry: keptEntry(),
    sending: new Set(),
    drafted: new Map(),
    unmasked: false,
    draft: createDraft(context),
  };
  const current = () => sceneOf(context, local);
  let ticker = 0;
  let heard = "";
  /** @type {string | undefined} */
  let toldOf;
  /** @type {string | undefined} */
  let toldStanding;

  /** Thirty phones that chime at once would drown the teacher. @param {string} name */
  function sound(name) {
    const { led, seat } = current();
    if (!led || seat === undefined) play(name);
  }

  /** What time alone brings: the last seconds, and each step of the show. @param {Scene} scene */
  function keepTime(scene) {
    const { view, left, beat, tiers, halted } = scene;
    const count = Math.ceil(left ?? 0);
    const moment = `${view.roll} ${view.stage} ${view.stage === "answer" ? count : beat}`;
    if (heard && moment !== heard && !halted) {
      if (view.stage === "answer" && count > 0 && count <= TICKS) sound("tick");
      if (view.stage === "words" && beat <= tiers.length) sound(beat < tiers.length ? "pop" : "coin");
    }
    heard = moment;
    clearTimeout(ticker);
    const { showing } = view;
    const waits = [
      left && !halted ? left % 1 || 1 : Infinity,
      showing && beat <= tiers.length ? showing.since + beat * showing.beat - context.now() : Infinity,
    ];
    if (Math.min(...waits) < Infinity) ticker = setTimeout(context.redraw, Math.min(...waits) * 1000 + MARGIN_MS);
  }

  /** Once the show is over, and again if a word is then accepted. @param {Scene} scene */
  function tellVerdicts(scene) {
    const scoring = shownScoring(scene);
    const isNew = scoring && toldOf !== undefined && scoring !== toldOf;
    if (isNew && !scene.halted && !context.replay) announce(told(scene));
    toldOf = scoring;
  }

  /** @param {Scene} scene */
  function tellStanding(scene) {
    const standing = shownStanding(scene);
    const isNew = toldStanding !== undefined && standing !== toldStanding;
    if (isNew && !scene.halted && !context.replay) announce(standing);
    toldStanding = standing;
  }

  return {
    render() {
      const scene = current();
      const { view, seat } = scene;
      if (seat !== undefined) local.draft.follow(seat, context.private[seat]);
      sendLastDrafts(scene);
      keepTime(scene);
      tellVerdicts(scene);
      tellStanding(scene);
      keepFocus(".mot", NEXT_IN_FOCUS);
      const props = { class: "mot", "data-stage": view.stage, "data-roll": view.roll };
      return h(
        "div",
        props,
        view.stage === "over" ? ending(scene) : seat === undefined ? board(scene) : hand(scene, seat),
      );
    },
    onNews(news, { catchingUp }) {
      if (catchingUp) return void (local.tumbling = false);
      const scene = current();
      for (const item of news) {
        if (item.type === "rolled") {
          Object.assign(local, { tumbling: true, live: true });
          sound("dice");
          announce(describe(item) ?? "");
        } else if (item.type === "scored") {
          Object.assign(local, { tumbling: false, live: !item.again });
        } else if (item.type === "ended") {
          sound("win");
          announce(winnersText(scene));
          if (scene.seat !== undefined) announce(ownResult(scene, scene.seat));
          if (scene.seat === undefined || !scene.view.scores || winnersOf(scene).includes(scene.seat)) celebrate();
        }
      }
    },
    situation() {
      const scene = current();
      [toldOf, toldStanding] = [shownScoring(scene), shownStanding(scene)]; // or they would be told twice
      return situation(scene);
    },
    wantsMe() {
      const { view, seat } = current();
      return view.stage === "answer" && seat !== undefined && context.private[seat]?.handed === false;
    },
    describe,
    destroy() {
      clearTimeout(ticker);
      local.draft.destroy();
    },
  };
}

/** @param {Scene} scene */
function situation(scene) {
  const { view, seat } = scene;
  if (view.stage === "over") return winnersText(scene);
  if (view.stage !== "answer") return shownScoring(scene) ? `${told(scene)} ${shownStanding(scene)}`.trim() : "";
  const dice = `${rollCount(scene)}. ${t("mot.all.told.rolled", { faces: spokenRoll(scene.need()) })}`;
  return seat === undefined ? dice : `${dice} ${answerText(scene, seat)}`.trim();
}

/** The device's seat, unless it only plays from the next roll. @param {Scene} scene */
const seatInRoll = ({ seat, view }) => (seat !== undefined && seat < view.roles.length ? seat : undefined);

/** Names the scoring that is on show. Empty until all of it is, with this device's own verdict. @param {Scene} scene */
function shownScoring(scene) {
  const { view: { showing, stage, roll }, beat, tiers } = scene;
  const seat = seatInRoll(scene);
  const isShown = showing && stage !== "over" && beat > tiers.length && (seat === undefined || hasVerdict(scene, seat));
  return isShown ? `${roll} ${showing.allowed}` : "";
}

/** @param {Scene} scene */
const shownStanding = (scene) => (scene.view.stage === "ranking" && shownScoring(scene) ? standingText(scene) : "");

/** The show in a sentence or two, for a screen reader. @param {Scene} scene */
function told(scene) {
  const words = scene.tiers[0].flatMap(({ word }) => word ?? []);
  const best = words.length ? t("mot.all.told.best", { words: list(words) }) : "";
  const nobody = scene.tiers[0].length ? "" : nobodyText(scene);
  const seat = seatInRoll(scene);
  const { taught, allowed } = scene.view.showing ?? {};
  const meaning = taught?.definitions[0] ?? "";
  const lesson = taught && !allowed
    && (list(words) === taught.word ? meaning : t("mot.all.told.taught", { word: taught.word, meaning }));
  return [seat !== undefined && resultText(scene, seat), best || nobody, lesson].filter(Boolean).join(" ").trim();
}

/** @param {GameNews | GameStep} item */
function describe(item) {
  switch (item.type) {
    case "rolled":
      return t("mot.all.told.rolled", { faces: spokenRoll(item) });
    case "joined":
      return t("mot.all.told.joined", { name: item.name });
    case "scored":
      if (item.shortest === null) return t("mot.all.nobody");
      return t("mot.all.told.scored", { count: item.right, letters: item.shortest });
    case "allowed":
      return t("mot.all.told.allowed", { word: item.word });
    case "called":
    case "opened":
      return t("mot.all.told.closed");
    case "ended":
      return t("mot.all.told.ended");
  }
  return null;
}
