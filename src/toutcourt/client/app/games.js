// The games that this client can show. Each one's code and styles load when first needed.

import { get } from "../lib/api.js";

/**
 * A printed variant, which its game's menu offers by name.
 * @typedef {object} Variant
 * @property {string} icon
 * @property {import("../lib/types.js").Mode} [mode]  Its lobby's. With none, it starts at once for one player.
 * @property {Record<string, unknown>} [settings]  For this table only.
 * @property {{key: string, value: string}} [help]  What it sets in the profile of the players whom it helps.
 */

/** What is known of a game before it loads: its pages, each with an icon, its variants, its bots' names, and
 * whether everybody plays at once.
 * @type {Record<string, {pages: Record<string, string>, variants: Record<string, Variant>, bots: string[], race: boolean}>} */
export const GAMES = {
  mot: {
    pages: { rules: "book", practice: "target", daily: "calendar", solver: "search" },
    variants: { vowel_die: { icon: "smile", mode: "shared", help: { key: "role", value: "easier" } } },
    bots: ["Colette", "Molière", "Sand", "Hugo", "Woolf", "Perec", "Austen", "Verne"],
    race: true,
  },
  versailles: {
    pages: { rules: "book" },
    variants: { solo: { icon: "person" }, blitz: { icon: "clock", mode: "phones", settings: { rounds: 4 } } },
    bots: ["Colbert", "Sévigné", "Lully", "Ninon", "Vauban", "Racine"],
    race: false,
  },
};

/** @type {import("../lib/types.js").Info} */
export let info;

export async function loadInfo() {
  info = await get("api/info");
}

/** @type {Map<string, Promise<import("../lib/types.js").Game>>} */
const loading = new Map();

/** @param {string} name */
export function loadGame(name) {
  const game = loading.get(name) ?? fetchGame(name);
  loading.set(name, game);
  return game;
}

/** @param {string} name @returns {Promise<import("../lib/types.js").Game>} */
async function fetchGame(name) {
  const link = document.createElement("link");
  const styled = new Promise((onload, onerror) => {
    const href = `client/${name}/${name}.css`;
    link.dataset.game = name;
    link.media = document.documentElement.dataset.game === name ? "all" : "not all";
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
  try {
    return (await Promise.all([import(`../${name}/index.js`), styled]))[0];
  } catch (error) {
    console.error(error);
    throw { code: "unreachable" };
  }
}

/** @param {string} game @param {{name: string}[]} seats */
export function botName(game, seats) {
  return GAMES[game].bots.find((name) => seats.every((seat) => seat.name !== name)) ?? "Robot";
}
