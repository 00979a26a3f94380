// What the home page shows of the journal, once there is one.

import { redraw } from "../lib/redraw.js";
import { streaks } from "./days.js";
import { entries, today } from "./journal.js";

// A timer set for midnight would miss a sleeping phone and a change of time zone.
const CHECK_MS = 10_000;

/** @param {string} game */
export function challenge(game) {
  const dailies = entries(game, "daily");
  return { done: dailies.some(({ date }) => date === today()), ...streaks(dailies, today()) };
}

let shown = today();

function check() {
  if (shown !== today()) redraw();
  shown = today();
}

setInterval(check, CHECK_MS);
document.addEventListener("visibilitychange", check);
