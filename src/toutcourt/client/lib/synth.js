// Every sound is synthesised here, so there is nothing to download.

/** @typedef {[start: number, hertz: number, seconds: number, wave: OscillatorType | "knock", glideTo?: number]} Note */

/** @param {number[]} pitches @param {number} gap @param {number} seconds @returns {Note[]} */
const tune = (pitches, gap, seconds) => pitches.map((hertz, index) => [index * gap, hertz, seconds, "triangle"]);

/** @type {Record<string, Note[]>} */
export const SOUNDS = {
  dice: [0, 0.07, 0.16, 0.22, 0.31, 0.36, 0.44].map((at, n) => [at, 2600 - ((n * 530) % 1300), 0.045, "knock"]),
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
const TONE_VOLUME = 0.22;
const KNOCK_VOLUME = 0.9;

/** @param {AudioNode} output @param {Note[]} notes */
export function playInto(output, notes) {
  const from = output.context.currentTime + LEAD_SECONDS;
  const knocks = notes.filter((note) => note[3] === "knock");
  if (knocks.length) knock(output, from, knocks);
  for (const [start, hertz, seconds, type, glideTo = hertz] of notes) {
    if (type === "knock") continue;
    const at = from + start;
    const tone = new OscillatorNode(output.context, { type });
    tone.frequency.setValueAtTime(hertz, at).exponentialRampToValueAtTime(glideTo, at + seconds);
    const envelope = new GainNode(output.context, { gain: 0 });
    strike(envelope, at, seconds, TONE_VOLUME);
    tone.connect(envelope).connect(output);
    tone.start(at);
    tone.stop(at + seconds);
  }
}

/** Bursts of filtered noise. They never overlap, so one set of nodes makes them all.
 * @param {AudioNode} output @param {number} from @param {Note[]} knocks */
function knock(output, from, knocks) {
  const { context } = output;
  const source = new AudioBufferSourceNode(context, { buffer: noise(context), loop: true });
  const filter = new BiquadFilterNode(context, { type: "bandpass", Q: 4 });
  const envelope = new GainNode(context, { gain: 0 });
  source.connect(filter).connect(envelope).connect(output);
  source.start(from);
  for (const [start, hertz, seconds] of knocks) {
    filter.frequency.setValueAtTime(hertz, from + start);
    strike(envelope, from + start, seconds, KNOCK_VOLUME);
  }
  source.stop(from + Math.max(...knocks.map(([start, , seconds]) => start + seconds)));
}

/** @param {GainNode} envelope @param {number} at @param {number} seconds @param {number} volume */
function strike({ gain }, at, seconds, volume) {
  gain.setValueAtTime(0, at).linearRampToValueAtTime(volume, at + 0.004).exponentialRampToValueAtTime(
    0.001,
    at + seconds,
  );
}

/** @type {AudioBuffer | undefined} */
let hiss;

/** @param {BaseAudioContext} audio */
function noise(audio) {
  if (!hiss) {
    hiss = audio.createBuffer(1, audio.sampleRate / 10, audio.sampleRate);
    hiss.copyToChannel(new Float32Array(hiss.length).map(() => Math.random() * 2 - 1), 0);
  }
  return hiss;
}
