// "Challenge a friend": making the link, playing its rolls, and both results.

/** @import {Graded} from "#wire/mot" */
/** @import {Page, PageContext} from "../../../client/lib/types.js" */
/** @import {Challenge} from "./challenge-link.js" */
/** @import {Round} from "./parts.js" */
import { info } from "../../../client/app/games.js";
import { isSite } from "../../../client/lib/api.js";
import { button, note } from "../../../client/lib/controls.js";
import { h } from "../../../client/lib/dom.js";
import { t } from "../../../client/lib/i18n.js";
import { pref, setPref } from "../../../client/lib/prefs.js";
import { openSheet } from "../../../client/lib/sheet.js";
import { entries, journal, keep, opened, whoPlays } from "../../../client/progress/journal.js";
import { linkToCopy } from "../../../client/table/invitation.js";
import { dice, writtenRoll } from "../pieces.js";
import { challengeId, MOST_ROLLS, plainWord, readChallenge, writeChallenge } from "./challenge-link.js";
import { creditIfToday, finishedDays } from "./days.js";
import { noteRound } from "./missed.js";
import {
  createAsker,
  pointsOf,
  progress,
  recallDictionary,
  roundView,
  SHARED,
  tellGrade,
  throwRoll,
  withHouseWords,
} from "./parts.js";
import { recap, scored, taught } from "./recap.js";

/** So that an answer can be compared with these words. @param {Challenge} challenge @param {boolean} sent */
function keepWords(challenge, sent) {
  const words = challenge.rounds.map(({ word }) => word);
  return keep({ id: challengeId(challenge), game: "mot", kind: "challenge", words, sent });
}

/** The last ten of these rolls, with the words played.
 * @param {string} lang @param {Round[]} played @param {{answer?: boolean, look?: string}} [how] */
export function challengeButton(lang, played, { answer = false, look = "" } = {}) {
  const challenge = { lang, rounds: played.slice(-MOST_ROLLS) };
  const title = t(answer ? "mot.challenge.answer" : "mot.challenge.send");
  function onclick() {
    const home = isSite ? location.origin + location.pathname : info.address.replace(/\/?$/, "/");
    keepWords(challenge, true);
    openSheet({
      title,
      render: () => [
        h(
          "p",
          null,
          t(answer ? "mot.challenge.answer.about" : "mot.challenge.about", { count: challenge.rounds.length }),
        ),
        linkToCopy(`${home}#/mot/practice?challenge=${writeChallenge(challenge)}`),
        !isSite && info.local && note("info", t("invite.local")),
      ],
    });
  }
  return button("flag", title, { class: look, onclick });
}

/** @param {PageContext} context @param {string} code @returns {Page} */
export function challengePage(context, code) {
  const challenge = readChallenge(code);
  const title = () => t("mot.challenge");
  if (typeof challenge !== "string") return { title, ...duel(context, challenge) };
  const why = () => h("p", { class: "mot-lead", role: "alert" }, t(`mot.challenge.${challenge}`));
  return { title, render: () => h("div", { class: "mot-alone stack" }, why(), toPractice()) };
}

const toPractice = () => button(null, t("mot.challenge.practise"), { href: "#/mot/practice" });

/** This person's words for these rolls, from a challenge or a daily.
 * @param {Challenge} challenge @returns {{words: string[], sent?: boolean} | undefined} */
function alreadyPlayed(challenge) {
  const { lang, rounds } = challenge;
  const id = challengeId(challenge);
  /** @type {any} */
  const found = entries("mot", "challenge").find((entry) => entry.id === id)
    ?? finishedDays(lang).find(({ rolls }) => [lang, ...rolls].join(";") === id);
  return found?.words?.length === rounds.length ? found : undefined;
}

/** @param {PageContext} context @param {Challenge} challenge @returns {Page} */
function duel({ redraw }, challenge) {
  const { lang, rounds: theirs } = challenge;
  recallDictionary(lang);
  const asker = createAsker(redraw);
  const id = challengeId(challenge);
  let isOpen = false;
  /** Mine, then theirs, once asked for. @type {Graded[] | null} */
  let grades = null;
  /** @type {string[] | undefined} */
  let gradedWords;

  const place = () => `mot.challenge.of.${whoPlays()}`;

  /** It is read anew each time, since another tab may be playing it too. @returns {{id: string, at: number, rounds: Round[]}} */
  function stored() {
    const run = pref(place(), /** @type {any} */ (null));
    return run?.id === id ? run : { id, at: -1, rounds: theirs.map((round) => ({ ...round, word: "" })) };
  }

  /** @param {number} at  The roll that was on show. @param {(run: ReturnType<typeof stored>) => void} edit */
  function change(at, edit) {
    const run = stored();
    if (run.at === at) {
      edit(run);
      setPref(place(), run);
    }
    redraw();
  }

  /** @param {ReturnType<typeof stored>} run */
  function advance(run) {
    if (run.at + 1 === run.rounds.length) {
      const from = place();
      // Once the journal has the words, erasing it must leave no copy here.
      keepWords({ lang, rounds: run.rounds }, false).then(() => journal.trouble || setPref(from, null));
      creditIfToday(lang, run.rounds);
      return;
    }
    run.at += 1;
    throwRoll(run.rounds[run.at].roll);
  }

  /** @param {ReturnType<typeof stored>} run */
  function playing({ at, rounds }) {
    /** @param {Partial<Round>} written */
    const write = (written) =>
      change(at, (run) => {
        if (run.rounds[at].attempt) return;
        Object.assign(run.rounds[at], written);
        if (!written.attempt) return;
        tellGrade(written.attempt);
        noteRound(lang, run.rounds[at]);
      });
    const page = {
      key: at,
      next: t(at + 1 < rounds.length ? "mot.alone.next" : "mot.challenge.finish"),
      onText: (/** @type {string} */ word) => write({ word }),
      onAnswer: (/** @type {string} */ word) =>
        asker.busy || asker.grade([{ ...rounds[at], word }], SHARED, ([attempt]) => write({ word, attempt })),
      onNext: () => change(at, advance),
    };
    return [null, null, progress(rounds, at), roundView(rounds[at], page)];
  }

  function content() {
    const played = alreadyPlayed(challenge);
    if (played) {
      const mine = theirs.map((round, index) => ({ ...round, word: played.words[index] }));
      if (String(gradedWords) !== String(played.words)) {
        [gradedWords, grades] = [played.words, null];
        asker.grade([...mine, ...theirs], SHARED, (all) => (grades = all));
      }
      const isOwn = played.sent && mine.every(({ word }, index) => plainWord(word) === theirs[index].word);
      return grades && results({ lang, rounds: mine }, grades, Boolean(isOwn));
    }
    const run = stored();
    if (run.at >= 0) return playing(run);
    return [
      h("div", { class: "mot-mat" }, dice({ consonants: "???" })),
      h("p", { class: "mot-lead" }, t("mot.challenge.intro", { count: theirs.length })),
      h("p", { class: "soft centred" }, t("mot.challenge.rules", { language: t(`mot.language.${lang}`) })),
      h("button", { class: "button primary large", onclick: () => change(-1, advance) }, t("mot.alone.start")),
    ];
  }

  opened.then(() => (isOpen = true)).then(redraw);
  return {
    render: () => h("div", { class: "mot-alone stack" }, isOpen && content(), asker.render()),
    destroy: asker.cancel,
  };
}

/** Never the link's own letters: only the dictionary's spelling of a word that it offers. @param {Graded} graded */
function theirWord({ verdict, points }) {
  return !points ? "—" : verdict.offered ? verdict.word : t("mot.letters", { count: verdict.length });
}

/** @param {Challenge} mine @param {Graded[]} grades  Mine, then theirs. @param {boolean} isOwn */
function results({ lang, rounds }, grades, isOwn) {
  const sides = [grades.slice(0, rounds.length), grades.slice(rounds.length)];
  const [own, other] = sides.map((side) => side.map((attempt) => ({ attempt })));
  const [points, theirPoints] = [pointsOf(own), pointsOf(other)];
  const outcome = isOwn ? "own" : points > theirPoints ? "won" : points < theirPoints ? "lost" : "drawn";
  const ref = (/** @type {HTMLElement} */ heading) => heading.focus({ preventScroll: true });
  const score = (/** @type {string} */ who, /** @type {number} */ count) =>
    h("p", null, t(`mot.challenge.${who}`), " ", h("b", null, count));
  const names = [t("mot.challenge.you"), t("mot.challenge.friend")];
  const row = (/** @type {Round} */ { roll, rules, word }, /** @type {number} */ index) => {
    const [yours, theirs] = sides.map((side) => side[index]);
    return {
      roll: writtenRoll({ consonants: roll, ...rules }),
      played: [scored(word, yours.points, names[0]), scored(theirWord(theirs), theirs.points, names[1])],
      lesson: taught(yours.solution, lang),
    };
  };
  return [
    h("h2", { class: "mot-score-of-the-day", tabindex: -1, ref }, t(`mot.challenge.${outcome}`)),
    h("div", { class: "mot-duel" }, score("you", points), score("friend", theirPoints)),
    withHouseWords(points, pointsOf(own, "house_points")),
    challengeButton(lang, rounds, { answer: !isOwn, look: "primary large" }),
    h(
      "div",
      { class: "card" },
      h("p", { class: "mot-sides", "aria-hidden": true }, names.map((name) => h("span", null, name))),
      recap(rounds.map(row)),
    ),
    toPractice(),
  ];
}
