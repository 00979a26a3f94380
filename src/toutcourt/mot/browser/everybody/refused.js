// The words that were refused. They wait behind a tap, since the room may see this screen.

/** @import {Context, Scene} from "./scene.js" */
import { button, note } from "../../../client/lib/controls.js";
import { h } from "../../../client/lib/dom.js";
import { list, t } from "../../../client/lib/i18n.js";
import { afterRedraw } from "../../../client/lib/redraw.js";
import { closeSheet, openSheet } from "../../../client/lib/sheet.js";
import { offerFocus } from "../field.js";
import { fold } from "../letters.js";
import { whyRefused } from "./parts.js";
import { LEADER, needOf } from "./scene.js";

/** @typedef {{word: string, names: string[], mayAccept: boolean, why?: string, seat?: number}} Refused */

/** @param {Scene} scene */
export function refusedButton(scene) {
  const count = refusedWords(scene.context).length;
  return count > 0 && button("check", t("mot.all.refused", { count }), { onclick: () => openRefused(scene) });
}

/** A leader is told all that it could accept. A shared device has its own seats' mistakes, since they have no
 * other screen, and a host those that players have shown. @param {Context} context @returns {Refused[]} */
function refusedWords({ room: { seats, house }, play: { view }, private: known, mine, isHost }) {
  if (!view.showing) return [];
  const name = (/** @type {[number, number | null]} */ [seat, member]) =>
    seats[seat].members.find(({ id }) => id === member)?.name ?? seats[seat].name;
  if (house.led) {
    const words = known[LEADER]?.refused ?? [];
    return words.map((/** @type {any} */ { word, writers }) => ({ word, names: writers.map(name), mayAccept: true }));
  }
  const own = mine.length > 1 ? mine.filter((seat) => known[seat]?.accepted === false) : [];
  return [
    ...own.map((seat) => {
      const { word, reason, may_ask } = known[seat];
      const why = whyRefused(word, reason, needOf(view, seat));
      return { word, names: [seats[seat].name], mayAccept: may_ask, why, seat };
    }),
    ...(isHost ? view.showing.asked : []).map((word) => ({ word, names: [], mayAccept: true })),
  ];
}

/** The host accepts a word. Another player may show it, and ask. @param {Context} context @param {string} word
 * @param {number} [seat]  Its writer's. */
export function acceptButton({ act, isHost, play }, word, seat) {
  if (isHost || seat === undefined)
    return button("check", t("mot.all.accept"), { onclick: () => act(LEADER, { type: "allow", word }) });
  const isAsked = play.view.showing?.asked.some((each) => fold(each).join() === fold(word).join());
  const onclick = () => act(seat, { type: "appeal" });
  return button(null, t(isAsked ? "mot.all.asked" : "mot.all.ask"), { onclick, "aria-disabled": isAsked });
}

function makeWay() {
  closeSheet();
  offerFocus(document.querySelector(".mot-word"));
}

/** @param {Scene} scene */
function openRefused({ context, language, led }) {
  let isShown = !led;
  const show = () => {
    isShown = true;
    context.redraw();
  };
  const line = (/** @type {Refused} */ { word, names, mayAccept, why, seat }) =>
    h(
      "li",
      { key: word + names.join() },
      h(
        "p",
        null,
        h("b", { lang: language, translate: "no" }, word),
        h("span", { class: "soft" }, list(names)),
        why && h("span", null, why),
      ),
      mayAccept && acceptButton(context, word, seat),
    );
  const render = () => {
    // The clock may have begun the next roll behind it.
    if (!context.play.view.showing) afterRedraw(makeWay);
    const words = refusedWords(context);
    if (!words.length) return h("p", null, t("mot.all.refused.none"));
    if (!isShown)
      return [
        note("warning", t("mot.all.refused.private")),
        button("eye", t("mot.all.refused.show"), { onclick: show }),
      ];
    return [
      context.isHost && words.every(({ mayAccept }) => mayAccept)
      && h("p", { class: "soft" }, t("mot.all.refused.about")),
      h("ul", { class: "all-refused plain-list" }, words.map(line)),
    ];
  };
  openSheet({ title: t("mot.all.refused.title"), render });
}
