// A game's menu, and the pages that the game draws itself.

import { download, isSite } from "../lib/api.js";
import { button, card, choice, fold, menuItem } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { language, optional, t } from "../lib/i18n.js";
import { pref, setPref } from "../lib/prefs.js";
import { redraw } from "../lib/redraw.js";
import { openSheet } from "../lib/sheet.js";
import { awaited } from "../lib/taps.js";
import { toastRefusal } from "../lib/toast.js";
import { levelControls, levelName, ownStrength } from "../lobby/levels.js";
import { cover, gameFacts } from "./cover.js";
import { chosenLevel } from "./device.js";
import { pageFrame, pageHead, waitingFrame } from "./frames.js";
import { info, loadGame, modesOf } from "./games.js";
import { navigate } from "./navigation.js";
import { openLesson, openLobby, openOnTv, openVariant, playAgainstBot } from "./opening.js";
import { site } from "./site.js";

/** @typedef {import("./navigation.js").View} View */

/** @param {string} game */
function openPrinting(game) {
  const chosen = { paper: /-(US|CA)$/.test(navigator.language) ? "letter" : "a4", ink: "colour" };
  /** @param {"paper" | "ink"} name @param {string[]} values */
  const pick = (name, values) =>
    choice({
      name,
      label: t(`printable.${name}`),
      value: chosen[name],
      options: values.map((value) => ({ value, label: t(`printable.${value}`) })),
      onChange: (value) => {
        chosen[name] = value;
        redraw();
      },
    });
  const pdf = () => download(`api/print/${game}.pdf?${new URLSearchParams({ lang: language(), ...chosen })}`);
  openSheet({
    title: t("page.print"),
    render: () => [
      h("p", null, t("printable.about")),
      pick("paper", ["a4", "letter"]),
      pick("ink", ["colour", "saving"]),
      button("download", t("printable.download"), { class: "primary", ...pdf() }),
    ],
  });
}

/** @param {string} game @returns {View} */
export function gameMenuPage(game) {
  const { levels, settings, pages, variants, printable, own_button: featured } = info.games[game];
  let busy = false;
  /** @type {number | undefined} */
  let mine;
  ownStrength(game).then((strength) => (mine = strength)).then(redraw);
  // Fetched while the player chooses, so that the game opens at once. A failure shows there.
  loadGame(game).catch(() => {});

  /** @param {() => Promise<void>} open */
  const opener = (open) => () => {
    if (busy) return;
    busy = true;
    redraw();
    // Some ways read the journal before they ask for a table.
    awaited(open()).catch((refusal) => {
      busy = false;
      toastRefusal(refusal);
      redraw();
    });
  };

  /** @param {string} way @param {string} icon @param {() => Promise<void>} open */
  const way = (way, icon, open) => menuItem(icon, t(`way.${way}`), { onclick: opener(open) }, t(`way.${way}.hint`));

  const alone = (quickRules = optional(`game.${game}.quick_play`)) => [
    levels.length > 0
    && button("play", t("way.bot"), { class: "primary large", onclick: opener(() => playAgainstBot(game)) }),
    quickRules && h("p", { class: "soft centred" }, quickRules),
    featured && featured in pages && button(pages[featured], t(`page.${featured}`), { href: `#/${game}/${featured}` }),
    "lesson" in settings && button("learn", t("page.learn"), { href: `#/${game}/learn` }),
    levels.length > 0 && fold(t("way.bot.options", { level: levelName(chosenLevel(game)) }), botOptions()),
  ];

  /** @param {string} level */
  function chooseLevel(level) {
    setPref(`level.${game}`, level);
    redraw();
  }

  const botOptions = () => [
    levelControls(game, chosenLevel(game), chooseLevel, mine),
    h(
      "label",
      { class: "setting inline name-setting" },
      h("span", { class: "setting-label" }, t("join.name")),
      h("input", {
        class: "field",
        maxlength: 24,
        autocomplete: "nickname",
        placeholder: t("seat.player"),
        value: pref("name", ""),
        oninput: (/** @type {any} */ event) => setPref("name", event.target.value.trim()),
      }),
    ),
  ];

  /** @param {string} name */
  function variant(name) {
    const { icon, mode } = variants[name];
    const hint = mode === "led" ? optional(`variant.${name}.hint`) : undefined;
    return menuItem(icon, t(`variant.${name}`), { onclick: opener(() => openVariant(game, name)) }, hint);
  }

  const together = () => [
    !isSite && way("phones", "phone", () => openLobby(game, "phones")),
    !isSite && way("tv", "tv", () => openOnTv(game)),
    way("shared", "people", () => openLobby(game, "shared")),
    modesOf(game).includes("referee") && way("referee", "dice", () => openLobby(game, "referee")),
    Object.keys(variants).map((name) => variants[name].mode === "led" && variant(name)),
    site?.serverItem(`#/${game}`),
  ];

  const extras = () => [
    ...Object.entries(pages).map(([page, icon]) =>
      page !== featured && menuItem(icon, t(`page.${page}`), { href: `#/${game}/${page}` })
    ),
    ...Object.keys(variants).map((name) => variants[name].mode !== "led" && variant(name)),
    printable && menuItem("print", t("page.print"), { onclick: () => openPrinting(game) }),
  ];

  const more = () => extras().some(Boolean) && card("more", t("page.more"), h("div", { class: "link-grid" }, extras()));

  const render = () =>
    h(
      "div",
      { class: "page wide" },
      pageHead(t(`game.${game}`), "#/"),
      h(
        "main",
        { class: ["columns", { busy }] },
        h(
          "section",
          { class: "game-card surface" },
          cover(game),
          h(
            "div",
            { class: "game-intro stack" },
            h("div", null, h("p", null, t(`game.${game}.pitch`)), gameFacts(game)),
            alone(),
          ),
        ),
        h("div", { class: "stack" }, card("together", t("way.together"), h("div", null, together())), more()),
      ),
    );

  return { render, title: () => t(`game.${game}`), game: () => game };
}

/** @param {string} game @param {string} name @param {URLSearchParams} params @returns {View} */
export function gameOwnPage(game, name, params) {
  /** @type {import("../lib/types.js").Page | undefined} */
  let page;
  /** @type {unknown} */
  let refusal;
  let left = false;
  loadGame(game)
    .then(({ pages }) => pages[name]())
    .then((open) => void (left || (page = open({ redraw, navigate, params }))))
    .catch((reason) => (refusal = reason))
    .then(redraw);
  const title = () => page?.title?.() ?? t(`page.${name}`);
  return {
    render:
      () => (refusal ? waitingFrame(refusal) : page?.screen?.() ?? pageFrame(title(), `#/${game}`, page?.render())),
    title,
    game: () => game,
    destroy() {
      left = true;
      page?.destroy?.();
    },
  };
}

/** @param {string} game @returns {View} */
export function lessonPage(game) {
  /** @type {unknown} */
  let refusal;
  openLesson(game).catch((reason) => {
    refusal = reason;
    redraw();
  });
  return { render: () => waitingFrame(refusal), title: () => t("page.learn"), game: () => game };
}
