// Text that was typed in a `lineForm` and not sent yet, so that moving on does not drop it.

import { redraw } from "./redraw.js";

/** A name that the page filled in by itself was not typed. @type {WeakSet<HTMLFormElement>} */
const edited = new WeakSet();
/** Whether each form's text is accepted, while it is on its way. @type {WeakMap<HTMLFormElement, Promise<boolean>>} */
const sending = new WeakMap();

/** @param {HTMLFormElement} form */
export function noteTyping(form) {
  edited.add(form);
  redraw();
}

/** @param {HTMLFormElement} form @param {unknown} result  False if the text is refused, or a promise of that. */
export function noteSending(form, result) {
  edited.delete(form);
  const answer = Promise.resolve(result).then((accepted) => {
    if (sending.get(form) === answer) sending.delete(form);
    if (accepted === false) noteTyping(form);
    return accepted !== false;
  });
  sending.set(form, answer);
}

/** The forms in this part of the page that hold unsent text. @param {ParentNode | null} within */
export function unsentForms(within) {
  return formsIn(within).filter((form) => edited.has(form) && form.querySelector("input")?.value.trim());
}

/** Send all of it, and say whether all was accepted. @param {ParentNode} within */
export async function sendTyped(within) {
  // A number is sent when its field loses the focus, which a tap on an iPhone does not take away.
  if (document.activeElement?.matches("[type=number]")) /** @type {HTMLElement} */ (document.activeElement).blur();
  for (const form of formsIn(within)) {
    let accepted = await (sending.get(form) ?? true);
    if (accepted && unsentForms(within).includes(form)) {
      form.requestSubmit();
      accepted = await (sending.get(form) ?? false);
    }
    if (!accepted) {
      form.closest("details")?.setAttribute("open", "");
      form.querySelector("input")?.focus();
      return false;
    }
  }
  return true;
}

/** @param {ParentNode | null} within @returns {HTMLFormElement[]} */
function formsIn(within) {
  return [.../** @type {Iterable<HTMLFormElement>} */ (within?.querySelectorAll(".line-form") ?? [])];
}
