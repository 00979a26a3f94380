//# allFunctionsCalledOnLoad
// An unseen patch over the spot that was just tapped. Being a real element, it also keeps a second
// tap from focusing a field, opening a menu or selecting text.
//
// It stays in the page and only its transform changes, so a tap costs no layout or paint.

/** @typedef {{x: number, y: number, box?: DOMRect}} Tap  `box` is that of the control, if it was one. */

// How far a finger strays between two taps, and how far past a control's edge: not onto a neighbour.
const REACH = 40;
const PAST_THE_EDGE = 6;
const SIZE = 2 * REACH;

const sheet = /** @type {HTMLDialogElement} */ (document.getElementById("sheet"));
const shield = Object.assign(document.createElement("div"), { className: "shield" });
shield.style.setProperty("--size", `${SIZE}px`);

/** @type {{left: number, top: number, right: number, bottom: number} | null} */
let area = null;

/** @param {Tap} tap */
export function raiseShield({ x, y, box }) {
  const left = Math.max(x - REACH, box ? box.left - PAST_THE_EDGE : 0);
  const top = Math.max(y - REACH, box ? box.top - PAST_THE_EDGE : 0);
  const right = Math.min(x + REACH, box ? box.right + PAST_THE_EDGE : innerWidth);
  const bottom = Math.min(y + REACH, box ? box.bottom + PAST_THE_EDGE : innerHeight);
  area = { left, top, right, bottom };
  shield.style.transform = `translate(${left}px, ${top}px) scale(${(right - left) / SIZE}, ${(bottom - top) / SIZE})`;
  if (sheet.open || !shield.isConnected) putOnTop();
}

export function lowerShield() {
  area = null;
  shield.style.transform = "";
}

/** @param {number} x @param {number} y */
export function shieldCovers(x, y) {
  return area !== null && x >= area.left && x < area.right && y >= area.top && y < area.bottom;
}

/** An open sheet makes all else inert, and only a popover lies above its backdrop. */
function putOnTop() {
  (sheet.open ? sheet : document.body).append(shield);
  if (!sheet.open) return shield.removeAttribute("popover");
  shield.setAttribute("popover", "manual");
  shield.showPopover?.();
}

putOnTop();
new MutationObserver(putOnTop).observe(sheet, { attributeFilter: ["open"] });
