//# allFunctionsCalledOnLoad
// Motion that explains. It is drawn on a layer of its own, and nothing waits for it.

import { h, patch } from "./dom.js";
import { reducedMotion } from "./redraw.js";
import { seatClass } from "./seats.js";

const CONFETTI = 48;

export { reducedMotion };

/** @param {import("./dom.js").Child} nodes @param {string} className */
export function onEffectsLayer(nodes, className) {
  const holder = Object.assign(document.createElement("div"), { className });
  patch(holder, nodes);
  document.getElementById("effects")?.append(holder);
  return holder;
}

/** @param {DOMRect} box @param {number} scale */
function over(box, scale) {
  const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
  return `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${scale})`;
}

/**
 * Carry a node from the centre of one place to the centre of another, where it is `scale` as large.
 * @param {DOMRect | undefined} from
 * @param {DOMRect | undefined} to
 * @param {import("./dom.js").Child} node
 */
export async function fly(from, to, node, { duration = 500, delay = 0, scale = 1 } = {}) {
  if (!from || !to || reducedMotion() || document.hidden) return;
  const path = { transform: [over(from, 1), over(to, scale)] };
  const holder = onEffectsLayer(node, "flying");
  const timing = { duration, delay, easing: "cubic-bezier(.4, 0, .2, 1)" };
  await holder.animate(path, { ...timing, fill: "both" }).finished.catch(() => {});
  holder.remove();
}

/** Confetti. */
export function celebrate() {
  if (reducedMotion() || document.hidden) return;
  const pieces = Array.from({ length: CONFETTI }, (_, index) => {
    const vars = { "--x": Math.random(), "--drift": Math.random() - 0.5, "--wait": Math.random() };
    return h("i", { class: seatClass(index), vars });
  });
  const holder = onEffectsLayer(pieces, "confetti");
  setTimeout(() => holder.remove(), 4000);
}
