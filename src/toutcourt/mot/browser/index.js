// Le Mot le Plus Court, as the shell loads it. See `Game` in lib/game.js.

import { dailyPage } from "./pages/daily.js";
import { practicePage } from "./pages/practice.js";
import { rulesPage } from "./pages/rules.js";
import { solverPage } from "./pages/solver.js";

export { lesson, lobbyAdvice, profileFields, settingsFields } from "./lobby.js";
export { createScreen } from "./screen.js";

export const pages = { rules: rulesPage, practice: practicePage, daily: dailyPage, solver: solverPage };
