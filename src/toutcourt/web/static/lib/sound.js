// Every sound is synthesised here, so there is nothing to download.

import { language } from "./i18n.js";
import { pref } from "./prefs.js";
import { redraw } from "./redraw.js";

/** @typedef {[start: number, hertz: number, seconds: number, wave: OscillatorType | "knock", glideTo?: number]} Note */

/** @param {number[]} pitches @param {number} gap @param {number} seconds @returns {Note[]} */
const tune = (pitches, gap, seconds) =>
  pitches.map((hertz, index) => [index * gap, hertz, seconds, "triangle"]);

/** @type {Record<string, Note[]>} */
const SOUNDS = {
  dice: [0, 0.07, 0.16, 0.22, 0.31, 0.36, 0.44].map((at, n) => [at, 2600 - ((n * 530) % 1300), 0.05, "knock"]),
  place: [[0, 900, 0.06, "knock"], [0, 190, 0.09, "sine", 110]],
  tick: [[0, 1900, 0.03, "knock"], [0, 880, 0.07, "sine"]],
  stop: [[0, 220, 0.5, "triangle"], [0, 330, 0.5, "triangle"], [0, 700, 0.08, "knock"]],
  interrupt: [[0, 380, 0.16, "triangle", 1100], [0.13, 1400, 0.06, "knock"]],
  good: tune([523, 659, 784], 0.08, 0.3),
  bad: [[0, 233, 0.2, "triangle"], [0.17, 175, 0.4, "triangle", 150]],
  coin: [[0, 1568, 0.09, "sine"], [0.07, 2093, 0.35, "sine"]],
  turn: [[0, 659, 0.35, "sine"], [0.13, 988, 0.55, "sine"]],
  pop: [[0, 500, 0.09, "sine", 950]],
  win: [...tune([392, 523, 659, 784], 0.12, 0.3), [0.52, 659, 1, "triangle"], [0.52, 1047, 1, "triangle"]],
  lose: tune([392, 370, 349, 262], 0.26, 0.55),
};

const LEAD_SECONDS = 0.04;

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
}

/** The first note of each kind is slow to make, so it is not left to a roll. @param {AudioContext} audio */
function tuneUp(audio) {
  const nowhere = new GainNode(audio);
  for (const note of [...SOUNDS.place, ...SOUNDS.interrupt]) strike(audio, nowhere, 0, note);
}

/** @param {string} name  A key of `SOUNDS`. */
export function play(name) {
  if (!(name in SOUNDS)) console.error(`No sound called ${name}`);
  if (!audio || soundIsBlocked() || !soundIsOn()) return;
  const context = audio;
  // A note at a time, each in a task of its own, so that no frame waits for a whole sound.
  const start = context.currentTime + LEAD_SECONDS;
  for (const note of SOUNDS[name] ?? []) setTimeout(() => strike(context, context.destination, start, note), note[0] * 1000 + 20);
}

/** @param {AudioContext} audio @param {AudioNode} output @param {number} from @param {Note} note */
function strike(audio, output, from, [start, hertz, seconds, wave, glideTo]) {
  const at = Math.max(audio.currentTime, from + start);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, at);
  envelope.gain.linearRampToValueAtTime(wave === "knock" ? 0.9 : 0.22, at + 0.004);
  envelope.gain.exponentialRampToValueAtTime(0.001, at + seconds);
  envelope.connect(output);
  let source;
  if (wave === "knock") {
    source = new AudioBufferSourceNode(audio, { buffer: noise(audio) });
    source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: hertz, Q: 4 })).connect(envelope);
  } else {
    source = new OscillatorNode(audio, { type: wave });
    source.frequency.setValueAtTime(hertz, at);
    source.frequency.exponentialRampToValueAtTime(glideTo ?? hertz, at + seconds);
    source.connect(envelope);
  }
  source.start(at);
  source.stop(at + seconds);
}

/** @type {AudioBuffer | undefined} */
let hiss;

/** @param {AudioContext} audio */
function noise(audio) {
  if (!hiss) {
    hiss = audio.createBuffer(1, audio.sampleRate / 10, audio.sampleRate);
    hiss.copyToChannel(new Float32Array(hiss.length).map(() => Math.random() * 2 - 1), 0);
  }
  return hiss;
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
