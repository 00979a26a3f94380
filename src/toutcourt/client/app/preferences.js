// The device's own settings: language, theme, text size and sound.

import { choice, iconButton, toggle } from "../lib/controls.js";
import { language, loadLanguage, t } from "../lib/i18n.js";
import { pref, setPref } from "../lib/prefs.js";
import { redraw } from "../lib/redraw.js";
import { openSheet } from "../lib/sheet.js";
import { play } from "../lib/sound.js";
import { toastRefusal } from "../lib/toast.js";
import { applyAppearance } from "./appearance.js";
import { info } from "./games.js";

/** @param {string} code */
export function chooseLanguage(code) {
  loadLanguage(code)
    .then(() => setPref("language", code), toastRefusal)
    .then(redraw);
}

/** @param {boolean} on */
export function chooseSound(on) {
  change("sound", on);
  play("pop");
}

/** @param {string} name @param {unknown} value */
function change(name, value) {
  setPref(name, value);
  applyAppearance();
  redraw();
}

/** @param {string} name @param {string[]} values  The default first. */
function appearanceChoice(name, values) {
  return choice({
    name,
    label: t(`prefs.${name}`),
    value: pref(name, values[0]),
    options: values.map((value) => ({ value, label: t(`prefs.${name}.${value}`) })),
    onChange: (value) => change(name, value),
  });
}

export function soundToggle() {
  const value = pref("sound", true);
  return toggle({ name: "sound", label: t("prefs.sound"), value, onChange: chooseSound });
}

function preferences() {
  return [
    choice({
      name: "interface",
      label: t("prefs.language"),
      hint: t("prefs.language.hint"),
      value: language(),
      options: Object.entries(info.language_names).map(([value, label]) => ({ value, label })),
      onChange: chooseLanguage,
    }),
    appearanceChoice("theme", ["auto", "light", "dark"]),
    appearanceChoice("text", ["normal", "large", "huge"]),
    soundToggle(),
    toggle({
      name: "voice",
      label: t("prefs.voice"),
      hint: t("prefs.voice.hint"),
      value: pref("voice", true),
      onChange: (on) => change("voice", on),
    }),
  ];
}

export function openPreferences() {
  openSheet({ title: () => t("prefs.title"), render: preferences });
}

export function preferencesButton() {
  return iconButton("settings", t("prefs.title"), { onclick: openPreferences });
}
