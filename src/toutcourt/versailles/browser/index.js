// La cour à Versailles, as the shell loads it: see `Game` in lib/game.js.

import { rulesPage } from "./rules.js";

export { lesson, lobbyAdvice, settingsFields } from "./lobby.js";
export { createScreen } from "./screen.js";

export const pages = { rules: rulesPage };
