// La cour à Versailles, as the shell loads it: see `Game` in lib/game.js.

import { later } from "../lib/later.js";

export { lesson, lobbyAdvice, settingsFields } from "./lobby.js";
export { createScreen } from "./screen.js";

export const pages = {
  rules: async () => (await later("versailles", import("./rules.js"))).rulesPage,
};
