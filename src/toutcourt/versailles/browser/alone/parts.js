// What the pages for one player have in common.

import { button, caption } from "../../../client/lib/controls.js";
import { h } from "../../../client/lib/dom.js";
import { explain, t } from "../../../client/lib/i18n.js";
import { redraw } from "../../../client/lib/redraw.js";

/** @import {Child} from "../types.js" */

/** Loads one thing at a time, and offers to try again when that fails. */
export class Loader {
  busy = false;
  /** @type {{refusal: any, retry: () => void} | null} */
  failure = null;
  #latest = 0;

  /** @template T @param {() => Promise<T>} work @param {(result: T) => void} then  Not if another load has begun. */
  async load(work, then) {
    const ticket = ++this.#latest;
    [this.busy, this.failure] = [true, null];
    redraw();
    try {
      const result = await work();
      if (ticket === this.#latest) then(result);
    } catch (refusal) {
      if (ticket === this.#latest) this.failure = { refusal, retry: () => this.load(work, then) };
    }
    if (ticket === this.#latest) this.busy = false;
    redraw();
  }

  cancel() {
    this.#latest += 1;
  }

  /** Nothing once all is loaded. */
  render(waiting = t("shell.loading")) {
    if (!this.failure) return this.busy && h("p", { class: "pondering", role: "status" }, waiting);
    const { refusal, retry } = this.failure;
    return [
      h("p", { class: "problem", role: "alert" }, explain(refusal)),
      !refusal?.code?.startsWith("not_") && button("again", t("shell.retry"), { onclick: retry }),
    ];
  }
}

/** A line of a list, which leads somewhere.
 * @param {Child} sign @param {{label: string, hint?: string}} texts @param {Child} figure
 * @param {import("../../../client/lib/dom.js").Props} props */
export function row(sign, texts, figure, props) {
  const all = { ...props, class: ["menu-item", props.class] };
  const parts = [h("span", { class: "token" }, sign), caption(texts), h("b", null, figure)];
  return h("li", null, h(props.href ? "a" : "button", all, parts));
}

/** @param {...Child} children */
export function column(...children) {
  return h("div", { class: "versailles by-myself stack" }, children);
}

/** Make a reload come back here, with no new page in the history. @param {string} hash */
export function pinAddress(hash) {
  history.replaceState(history.state, "", hash);
}
