//# allFunctionsCalledOnLoad
// The device's speaker and voice: whether they may be used, and using them.

import { language } from "./i18n.js";
import { pref } from "./prefs.js";
import { redraw } from "./redraw.js";
import { playInto, SOUNDS } from "./synth.js";

/** @type {AudioContext | undefined} */
let audio;

export function soundIsOn() {
  return pref("sound", true);
}

/** Browsers keep a page silent until somebody has touched it. */
export function soundIsBlocked() {
  return audio?.state !== "running";
}

export function unlockSoundOnTouch() {
  const unlock = () => {
    chooseSession();
    if (!audio) {
      audio = new AudioContext();
      audio.onstatechange = redraw;
      tuneUp(audio);
      // Voices load on first use, and Safari speaks only if it first did so during a touch.
      globalThis.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
    }
    if (audio.state !== "running") audio.resume().catch(() => {});
  };
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, unlock, true);
  // After the tap as well, which may have turned the sound on or off.
  addEventListener("click", () => setTimeout(chooseSession), true);
}

/** An iPhone's silent switch mutes all but "playback", which stops other apps' music: so only while sound is on. */
function chooseSession() {
  const session = /** @type {{audioSession?: {type: string}}} */ (navigator).audioSession;
  const type = soundIsOn() ? "playback" : "ambient";
  if (session && session.type !== type) session.type = type;
}

/** The first sound of each kind is slow to make, so it is not left to a roll. @param {AudioContext} audio */
function tuneUp(audio) {
  const nowhere = new GainNode(audio);
  playInto(nowhere, [...SOUNDS.place, ...SOUNDS.bad]);
}

/** A sound track with nothing on it, once the page has been touched. */
export function silence() {
  return audio?.createMediaStreamDestination().stream.getAudioTracks()[0];
}

/** @param {string} name  A key of `SOUNDS`. */
export function play(name) {
  if (!(name in SOUNDS)) console.error(`No sound called ${name}`);
  if (audio && !soundIsBlocked() && soundIsOn()) playInto(audio.destination, SOUNDS[name] ?? []);
}

/**
 * Say it now, if the device has a voice of its own: a remote one is late, and calls another host.
 * @param {string} text
 * @returns {boolean} Whether it is being said.
 */
export function speak(text) {
  if (!soundIsOn() || !pref("voice", true) || soundIsBlocked()) return false;
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const voice = voices.find((each) => each.localService && each.lang.startsWith(language()));
  if (!voice) return false;
  speechSynthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(text);
  speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 1.2 }));
  return true;
}
