// La cour à Versailles, as the shell loads it: see `Game` in lib/game.js.

import { later } from "../../client/lib/later.js";

export { lesson, lobbyAdvice, settingsFields } from "./lobby.js";
export { createScreen } from "./screen.js";

export const pages = {
  rules: async () => (await later("versailles", import("./rules.js"))).rulesPage,
  solo: async () => (await later("versailles", import("./alone/solo.js"))).soloPage,
  puzzles: async () => (await later("versailles", import("./alone/puzzles.js"))).puzzlesPage,
  daily: async () => (await later("versailles", import("./alone/daily.js"))).dailyPage,
};
