// What a first game does not need loads when it is asked for, to keep the first load small.

import { loadGameText } from "./i18n.js";

/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/**
 * A module, once the `later.css` and the `later_*.json` texts of its game have come too.
 * @template T @param {string} game  "" for the shell. @param {Promise<T>} module @returns {Promise<T>}
 */
export async function later(game, module) {
  const rest = loading.get(game) ?? Promise.all([
    loadStyles(`client/${game || "css"}/later.css`, game),
    loadGameText(`${game}-later`),
  ]);
  loading.set(game, rest);
  try {
    return (await Promise.all([module, rest]))[0];
  } catch (error) {
    console.error(error);
    loading.delete(game);
    throw { code: "unreachable" };
  }
}

/** A game's styles apply only while that game is shown. @param {string} href @param {string} game */
export function loadStyles(href, game) {
  const link = document.createElement("link");
  if (game) {
    link.dataset.game = game;
    link.media = document.documentElement.dataset.game === game ? "all" : "not all";
  }
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}
