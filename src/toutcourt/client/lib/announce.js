//# allFunctionsCalledOnLoad
// Speech for screen readers, spaced out so that a busy table does not flood them.

const GAP_MS = 1200;
const MOST_WAITING = 4;
const KEPT_MS = 20_000;

/** @type {string[]} */
let waiting = [];
let resting = false;

/** Urgent text interrupts, and drops what was waiting. @param {string} text */
export function announce(text, { urgent = false } = {}) {
  if (urgent) {
    waiting = [];
    say("announce-urgent", text);
  } else if (text && waiting.at(-1) !== text) {
    waiting = [...waiting, text].slice(-MOST_WAITING);
    if (!resting) {
      resting = true;
      queueMicrotask(flush);
    }
  }
}

function flush() {
  resting = waiting.length > 0;
  if (!resting) return;
  say("announce", waiting.splice(0).map(asSentence).join(" "));
  setTimeout(flush, GAP_MS);
}

/** A heading has no full stop, and would run into the next line. @param {string} text */
export const asSentence = (text) => text.replace(/[\p{L}\d]$/u, "$&.");

/** @param {string} id @param {string} text */
function say(id, text) {
  // A new node each time, or the same words twice would be said once.
  const line = Object.assign(document.createElement("p"), { textContent: text });
  document.getElementById(id)?.replaceChildren(line);
  // Or it could be browsed to long after: on another page, or once the names in it are erased.
  setTimeout(() => line.remove(), KEPT_MS);
}
