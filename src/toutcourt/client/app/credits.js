import { caption } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { pageFrame } from "./frames.js";
import { GAMES } from "./games.js";

// The main ones of mot/data/CREDITS.md.
const WORD_SOURCES = {
  Grammalecte: "Dicollecte · MPL 2.0",
  Wiktionnaire: "fr.wiktionary.org · CC BY-SA 4.0",
  "Lexique 3.83": "Boris New, Christophe Pallier et al. · CC BY-SA 4.0",
  SCOWL: "Kevin Atkinson",
  "WordNet 3.0": "Princeton University",
  "word-list": "Sindre Sorhus · MIT",
  wordfreq: "Robyn Speer · CC BY-SA 4.0",
  Wikipedia: "wikipedia.org · CC BY-SA 4.0",
  GeoNames: "geonames.org · CC BY 4.0",
};

/** @param {string} title @param {string} text @param {import("../lib/dom.js").Child} [more] */
function section(title, text, more) {
  return h("section", { class: "card stack" }, h("h2", null, title), h("p", null, text), more);
}

function wordSources() {
  const items = Object.entries(WORD_SOURCES).map(([label, hint]) => h("li", null, caption({ label, hint })));
  return h("ul", { class: "plain-list stack" }, items);
}

/** @returns {import("./navigation.js").View} */
export function creditsPage() {
  const render = () =>
    pageFrame(
      t("credits.title"),
      "#/",
      Object.keys(GAMES).map((game) => section(t(`game.${game}`), t(`credits.${game}`))),
      section("Tout Court", t("credits.adaptation"), h("p", null, t("credits.privacy"))),
      section(t("credits.words"), t("credits.words.text"), wordSources()),
    );
  return { render, title: () => t("credits.title") };
}
