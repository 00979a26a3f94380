// The games that the server offers. Each one's code, styles, text and icons load when first needed.

import { get } from "../lib/api.js";
import { language, loadGameText } from "../lib/i18n.js";
import { loadArtIcons } from "../lib/icons.js";
import { loadStyles } from "../lib/later.js";

const LEFT_OUT = {
  settingsFields: () => [],
  profileFields: () => [],
  lobbyAdvice: () => [],
  lesson: () => [],
  pages: {},
};

/** @type {import("../lib/types.js").Info} */
export let info;

export async function loadInfo() {
  info = await get("api/info");
}

/** @type {Map<string, Promise<import("../lib/game.js").Game>>} */
const loading = new Map();

/** @param {string} name */
export function loadGame(name) {
  const game = loading.get(name) ?? fetchGame(name);
  loading.set(name, game);
  return game;
}

/** @param {string} name @returns {Promise<import("../lib/game.js").Game>} */
async function fetchGame(name) {
  try {
    const { icons } = info.games[name];
    const others = [loadStyles(`client/${name}/${name}.css`, name), loadGameText(name), icons && loadArtIcons(icons)];
    const [game] = await Promise.all([import(`../${name}/index.js`), ...others]);
    return { ...LEFT_OUT, ...game };
  } catch (error) {
    console.error(error);
    loading.delete(name);
    throw { code: "unreachable" };
  }
}

/** @param {string} game @param {{name: string}[]} seats */
export function botName(game, seats) {
  return info.games[game].bot_names.find((name) => seats.every((seat) => seat.name !== name)) ?? "Robot";
}

/** That of the interface's language if the game has it, else English, else its first. @param {string} game */
export function nearestDictionary(game) {
  const { dictionaries } = info.games[game];
  return [language(), "en"].find((code) => dictionaries.includes(code)) ?? dictionaries[0];
}

/** The ways to play it together. @param {string} game @returns {import("../lib/types.js").Mode[]} */
export function modesOf(game) {
  return info.games[game].real_dice ? ["phones", "shared", "referee"] : ["phones", "shared"];
}
