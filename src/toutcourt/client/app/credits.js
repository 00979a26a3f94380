import { isSite } from "../lib/api.js";
import { button, caption } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { has, t } from "../lib/i18n.js";
import { pageFrame } from "./frames.js";
import { info } from "./games.js";

/** @param {string} title @param {string} text @param {import("../lib/dom.js").Child} [more] */
function section(title, text, more) {
  return h("section", { class: "card stack" }, h("h2", null, title), h("p", null, text), more);
}

/** The works that a game draws on. @param {string} game */
function sources(game) {
  const items = Object.entries(info.games[game].sources).map(([label, hint]) =>
    h("li", null, caption({ label, hint }))
  );
  const list = h("ul", { class: "plain-list stack" }, items);
  return items.length > 0 && section(t(`credits.${game}.sources`), t(`credits.${game}.sources.text`), list);
}

/** @returns {import("./navigation.js").View} */
export function creditsPage() {
  const games = Object.keys(info.games);
  const render = () =>
    pageFrame(
      t("credits.title"),
      "#/",
      games.map((game) => has(`credits.${game}`) && section(t(`game.${game}`), t(`credits.${game}`))),
      section("Tout Court", t("credits.adaptation"), h("p", null, t("credits.privacy"))),
      isSite && button("book", t("credits.licences"), { href: "licences.txt", download: "" }),
      games.map(sources),
    );
  return { render, title: () => t("credits.title") };
}
