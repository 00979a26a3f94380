import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { pageFrame } from "./frames.js";
import { GAMES } from "./games.js";

/** @param {string} title @param {...string} keys */
function section(title, ...keys) {
  return h("section", { class: "card stack" }, h("h2", null, title), keys.map((key) => h("p", null, t(key))));
}

/** @returns {import("./navigation.js").View} */
export function creditsPage() {
  const render = () =>
    pageFrame(
      t("credits.title"),
      "#/",
      Object.keys(GAMES).map((game) => section(t(`game.${game}`), `credits.${game}`)),
      section(t("credits.words"), "credits.words.text"),
      section("Tout Court", "credits.adaptation", "credits.privacy"),
    );
  return { render, title: () => t("credits.title") };
}
