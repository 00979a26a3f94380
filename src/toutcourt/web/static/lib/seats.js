// A seat has a colour, an emblem and a name, always together.

import { h } from "./dom.js";
import { t } from "./i18n.js";
import { artIcon, icon } from "./icons.js";

const COLOURS = 12;
const EMBLEMS = 24;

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

/** Token, name and marks. It takes its size from the font. @param {import("./types.js").Seat} seat */
export function seatBadge(seat) {
  const mark = seat.bot ? "bot" : !seat.present && "away";
  return h(
    "span",
    { class: ["seat-badge", { away: mark === "away" }] },
    seatToken(seat.colour),
    h("bdi", { class: "seat-name" }, seat.name),
    mark && h("span", { class: "seat-mark", role: "img", "aria-label": t(`seat.${mark}`) }, icon(mark)),
  );
}
