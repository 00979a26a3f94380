// Progress and sizes, as a player reads them.

import { h } from "../../lib/dom.js";
import { language } from "../../lib/i18n.js";

/** Rounded down, so that it says 100% only of what is done. @param {number} share */
export function percent(share) {
  return new Intl.NumberFormat(language(), { style: "percent" }).format(Math.floor(share * 100) / 100);
}

/** Rounded up, since somebody may be paying for them. @param {number} bytes */
export function megabytes(bytes) {
  return new Intl.NumberFormat(language(), { style: "unit", unit: "megabyte" }).format(Math.ceil(bytes / 1e6));
}

/** @param {string} label @param {number} share */
export function progressBar(label, share) {
  const props = { role: "progressbar", "aria-label": label, "aria-valuenow": Math.floor(share * 100) };
  return h("div", { class: "site-bar", ...props }, h("i", { vars: { "--share": share } }));
}
