// A seat has a colour, an emblem and a name, always together.

import { h } from "./dom.js";
import { t } from "./i18n.js";
import { artIcon, icon } from "./icons.js";

const COLOURS = 12;
const EMBLEMS = 24;
const LETTERS_SEEN = 5;

/** A class that sets `--seat` and `--on-seat`. @param {number} colour */
export function seatClass(colour) {
  return `seat-${colour % COLOURS}`;
}

/** The emblem alone, in the colour of the text. @param {number} colour */
export function emblem(colour) {
  return artIcon(`emblem-${colour % EMBLEMS}`);
}

/** The emblem on a disc of the seat's colour. @param {number} colour */
export function seatToken(colour) {
  return h("span", { class: ["seat-token", seatClass(colour)] }, emblem(colour));
}

/**
 * Token, name and marks. It takes its size from the font.
 * @param {import("./types.js").Seat} seat
 * @param {string} [label]  Shown for the name, as from `shortNames`. A screen reader still says the name.
 */
export function seatBadge(seat, label = seat.name) {
  const spoken = label !== seat.name && { role: "img", "aria-label": seat.name };
  const mark = seat.bot ? "bot" : !seat.present && "away";
  return h(
    "span",
    { class: ["seat-badge", { away: mark === "away" }] },
    seatToken(seat.colour),
    h("bdi", { class: "seat-name", translate: "no", ...spoken }, label),
    mark && h("span", { class: "seat-mark", role: "img", "aria-label": t(`seat.${mark}`) }, icon(mark)),
  );
}

/**
 * Names for places that cut them short: the first five characters of each tell it from the others.
 * Marie-Christine and Marie-Claire become M.-Christine and M.-Claire. A name that needs no help is left alone.
 * @param {string[]} names
 */
export function shortNames(names) {
  const looks = names.map(lookOf);
  const labels = names.map((name, index) => {
    const shared = looks.map((other, each) => (each === index ? 0 : sharedStart(looks[index], other)));
    return shorten(charactersOf(name), Math.max(...shared));
  });
  const starts = labels.map((label) => lookOf(label).slice(0, LETTERS_SEEN).join(""));
  const clashes = (/** @type {string} */ start) => starts.indexOf(start) !== starts.lastIndexOf(start);
  return labels.map((label, index) => (clashes(starts[index]) ? `${index + 1}·${names[index]}` : label));
}

/** @param {string[]} name @param {number} shared  How many of its first characters another name has too. */
function shorten(name, shared) {
  if (shared < LETTERS_SEEN) return name.join("");
  // An initial, its stop and a separator leave space for one shared letter before the one that differs.
  const gap = [shared, shared - 1, shared - 2].find((place) => place + 1 < name.length && /[\s-]/.test(name[place]));
  if (gap) return `${name[0]}.${name.slice(gap).join("")}`;
  return shared === name.length ? name.join("") : `${name[0]}${name[1]}…${name.slice(shared - 1).join("")}`;
}

/** Accents, skin tones and joined emoji stay with their character. @param {string} text @returns {string[]} */
function charactersOf(text) {
  return text.match(/\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}]|\u200d.)*/gsu) ?? [];
}

/** Case and accents do not tell names apart at a glance. @param {string} text */
function lookOf(text) {
  return charactersOf(text).map((character) => character.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase());
}

/** @param {string[]} first @param {string[]} second */
function sharedStart(first, second) {
  const place = first.findIndex((character, index) => character !== second[index]);
  return place < 0 ? first.length : place;
}
