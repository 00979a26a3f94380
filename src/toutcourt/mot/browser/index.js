// Le Mot le Plus Court, as the shell loads it. See `Game` in lib/game.js.

import { later } from "../../client/lib/later.js";

export { earlierControl } from "./afterwards.js";
export { lesson, lobbyAdvice, profileFields, settingsFields } from "./lobby.js";
export { createScreen, hasPresets, prepare } from "./variant.js";

export const pages = {
  rules: async () => (await later("mot", import("./pages/rules.js"))).rulesPage,
  practice: async () => (await later("mot", import("./pages/practice.js"))).practicePage,
  daily: async () => (await later("mot", import("./pages/daily.js"))).dailyPage,
  solver: async () => (await later("mot", import("./pages/solver.js"))).solverPage,
  worksheets: async () => (await later("mot", import("./pages/worksheets.js"))).worksheetsPage,
};
