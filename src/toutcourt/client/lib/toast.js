import { explain } from "./i18n.js";

const LEAST_MS = 2500;
const MS_A_LETTER = 45;

let timer = 0;

/** One line that shows for long enough to be read, and takes no taps. @param {string} text */
export function toast(text) {
  // An open dialog covers the page and makes it inert, so each has a place for toasts.
  const places = [...document.querySelectorAll("#toasts, dialog[open] .toasts")];
  const line = Object.assign(document.createElement("p"), { className: "toast", textContent: text });
  for (const old of document.querySelectorAll(".toast")) old.remove();
  (places.find((place) => place.closest("dialog")) ?? places[0]).append(line);
  clearTimeout(timer);
  timer = setTimeout(() => line.remove(), LEAST_MS + MS_A_LETTER * text.length);
}

/** @param {unknown} refusal */
export function toastRefusal(refusal) {
  toast(explain(refusal));
}
