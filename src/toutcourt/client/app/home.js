import { get, isSite } from "../lib/api.js";
import { button, card, fileButton, iconButton, lineForm } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { explain, language, optional, t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { later } from "../lib/later.js";
import { pref } from "../lib/prefs.js";
import { redraw } from "../lib/redraw.js";
import { toastRefusal } from "../lib/toast.js";
import { cover, gameFacts } from "./cover.js";
import { info } from "./games.js";
import { myTables } from "./my-tables.js";
import { navigate } from "./navigation.js";
import { openRecordFile } from "./opening.js";
import { chooseLanguage, preferencesButton } from "./preferences.js";
import { site } from "./site.js";

const CODE_DIGITS = 8;
// What the digits' keys give without Shift, on French keyboards and then on Belgian and Apple ones.
const UNSHIFTED = ["à&é\"'(-è_ç", "à&é\"'(§è!ç"];

/** Loaded only on a device that has a journal. @type {typeof import("../progress/today.js") | undefined} */
let today;

/** It lies on the game's picture, and so takes no room. @param {string} game */
function dailyLink(game) {
  const { done, current = 0 } = today?.challenge(game) ?? {};
  const told = [
    t("page.daily"),
    current && t("home.daily.streak", { count: current }),
    t(done ? "home.daily.done" : "home.daily.open"),
  ];
  const streak = current > 0 && [" ", h("b", null, icon("flame"), current)];
  const named = { "aria-label": told.filter(Boolean).join(", "), "aria-describedby": `title-${game}` };
  return h(
    "a",
    { class: ["daily-link", { done }], href: `#/${game}/daily`, "data-overlay": true, ...named },
    h("span", null, icon(done ? "check" : "calendar"), told[0], streak),
  );
}

function switchPersonButton() {
  const change = () => later("", import("../progress/people-sheet.js")).then((it) => it.openPeople(), toastRefusal);
  const label = t("home.playing", { name: pref("name", "") || t("seat.player") });
  return pref("sharing", false) && button("people", label, { class: "who-plays", onclick: change });
}

/** @param {string} game */
function gameCard(game) {
  const link = h(
    "a",
    { class: "game-card surface", href: `#/${game}` },
    cover(game),
    h(
      "div",
      { class: "game-card-text" },
      h("h2", { id: `title-${game}`, lang: optional(`game.${game}.lang`) }, t(`game.${game}`)),
      h("p", { class: "soft" }, t(`game.${game}.pitch`)),
      gameFacts(game),
      h("span", { class: "game-card-go" }, icon("play")),
    ),
  );
  return h("div", { class: "game-place" }, link, "daily" in info.games[game].pages && dailyLink(game));
}

function masthead() {
  const { languages, language_names } = info;
  const next = languages[(languages.indexOf(language()) + 1) % languages.length];
  const swap = { class: "quiet", lang: next, onclick: () => chooseLanguage(next) };
  return h(
    "header",
    { class: "masthead" },
    h("h1", { tabindex: -1, lang: "fr" }, "Tout Court"),
    button(null, language_names[next], swap),
    iconButton("chart", t("progress.title"), { href: "#/progress" }),
    preferencesButton(),
  );
}

/** The code in what was typed or pasted, which may be a whole link. @param {string} typed */
function codeIn(typed) {
  const text = typed.normalize("NFKC");
  const linked = text.match(/#\/t\/(\d+)/)?.[1];
  const signs = [...text.replace(/[\s.]/g, "")];
  // A hyphen is a 6 on those keyboards, unless the code is whole without it.
  const unparted = signs.filter((sign) => sign !== "-");
  return linked ?? (unparted.length >= CODE_DIGITS ? unparted : signs).map(digitFor).join("");
}

/** @param {string} sign */
function digitFor(sign) {
  const digit = Math.max(...UNSHIFTED.map((row) => row.indexOf(sign.toLowerCase())));
  return digit < 0 ? sign : String(digit);
}

/** Show the digit that is printed on the key, on any layout. @param {KeyboardEvent} event */
function typeDigit(event) {
  const digit = /^Digit(\d)$/.exec(event.code)?.[1];
  if (!digit || /^[\d-]$/.test(event.key) || event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  const field = /** @type {HTMLInputElement} */ (event.target);
  field.setRangeText(digit, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
}

/** @returns {import("./navigation.js").View} */
export function homePage() {
  const tables = myTables();
  if (pref("person", "")) import("../progress/today.js").then((loaded) => (today = loaded)).then(redraw, () => {});
  /** @type {{join?: unknown, record?: unknown}} */
  const problems = {};

  /** @param {"join" | "record"} where @param {Promise<unknown>} work */
  const attempt = (where, work) =>
    work.then(() => undefined, (refusal) => refusal).then((refusal) => {
      problems[where] = refusal;
      redraw();
    });

  /** @param {"join" | "record"} where */
  const problem = (where) =>
    Boolean(problems[where]) && h("p", { class: "problem", role: "alert" }, explain(problems[where]));

  /** @param {string} typed */
  async function join(typed) {
    const code = codeIn(typed);
    if (code.length !== CODE_DIGITS || /\D/.test(code)) {
      throw { code: "bad_code", details: { digits: CODE_DIGITS } };
    }
    await get(`api/tables/${code}`);
    navigate(`#/t/${code}${typed.match(/\?pass=[\w-]+/)?.[0] ?? ""}`);
  }

  const joinCard = () =>
    card(
      "join",
      t("home.join"),
      lineForm(
        {
          id: "code",
          class: "field code-field",
          inputmode: "numeric",
          placeholder: "0000 0000",
          "aria-label": t("invite.code"),
          onkeydown: typeDigit,
        },
        button(null, t("home.join.go"), { class: "primary" }),
        (field) => attempt("join", join(field.value)),
      ),
      problem("join"),
    );

  // On a phone the two cards fill the screen, and whoever came for a table should not have to scroll.
  function shortcuts() {
    const toCode = { onclick: () => document.getElementById("code")?.focus() };
    const buttons = [switchPersonButton(), !isSite && button("qr", t("home.have_code"), toCode), tables.resumeButton()];
    return buttons.some(Boolean) && h("div", { class: "button-row shortcuts" }, buttons);
  }

  const render = () =>
    h(
      "div",
      { class: "home" },
      masthead(),
      h(
        "main",
        { class: "home-grid" },
        site?.homeNotices(),
        shortcuts(),
        Object.keys(info.games).map(gameCard),
        !isSite && joinCard(),
        tables.render(
          fileButton(t("home.open_record"), (file) => attempt("record", openRecordFile(file))),
          problem("record"),
        ),
        site?.deviceCard(tables.refresh),
      ),
      h("footer", { class: "centred" }, button(null, t("credits.title"), { class: "quiet", href: "#/credits" })),
    );

  return { render, title: () => "", destroy: tables.destroy };
}
