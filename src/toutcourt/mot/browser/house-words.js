// The words that this device adds to the dictionary: in its lobbies, in practice and in the daily.

import { savedSettings, saveSettings } from "../../client/app/device.js";
import { t } from "../../client/lib/i18n.js";
import { redraw } from "../../client/lib/redraw.js";
import { toast, toastRefusal } from "../../client/lib/toast.js";
import { fold } from "./letters.js";

// As in mot/lexicon/word_list.py.
export const MOST_HOUSE_WORDS = 1000;

/** @returns {string[]} */
export function houseWords() {
  return savedSettings("mot").added ?? [];
}

/** @param {string[]} added */
export function setHouseWords(added) {
  saveSettings("mot", { added });
  redraw();
}

/** What a control needs to keep a word, or to drop it again. @param {string} word */
export function keeping(word) {
  const others = () => houseWords().filter((own) => fold(own).join() !== fold(word).join());
  const kept = others().length < houseWords().length;
  function press() {
    if (!kept && others().length >= MOST_HOUSE_WORDS)
      return toastRefusal({ code: "too_many_words", details: { limit: MOST_HOUSE_WORDS } });
    setHouseWords(kept ? others() : [...others(), word]);
    toast(t(kept ? "mot.keep.dropped" : "mot.keep.done", { word }));
  }
  return { press, icon: kept ? "check" : "plus", text: t(kept ? "mot.keep.kept" : "mot.keep") };
}
