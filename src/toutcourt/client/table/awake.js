// Keeping the screen on while a table is open.

import { silence, soundIsOn } from "../lib/sound.js";

const FRAME_MS = 5000;

/** @returns {() => void} Lets it sleep again. */
export function stayAwake() {
  const left = new AbortController();
  const { signal } = left;
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  /** @type {HTMLVideoElement | undefined} */
  let video;

  async function hold() {
    if (document.hidden || (lock && !lock.released)) return;
    // Plain HTTP has no wake lock, and a battery saver may refuse one.
    const granted = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (signal.aborted || (lock && !lock.released)) granted?.release();
    else if (granted) lock = granted;
    else if ((video ??= blankVideo(signal))) play(video);
  }

  hold();
  // Either ends whenever the page is hidden, and some browsers start one only during a touch.
  for (const name of ["visibilitychange", "click"]) document.addEventListener(name, hold, { signal });
  return () => {
    left.abort();
    lock?.release();
  };
}

/**
 * Safari counts only a video with sound, which needs a touch and stops other apps' music. So it
 * gets a silent track, and only while the game's own sound is on.
 * @param {HTMLVideoElement} video
 */
function play(video) {
  const stream = /** @type {MediaStream} */ (video.srcObject);
  if (navigator.vendor.startsWith("Apple")) {
    const track = stream.getAudioTracks()[0] ?? silence();
    if (track) stream.addTrack(track);
    video.muted = !track || !soundIsOn();
  }
  video.play().catch(() => {});
}

/**
 * Chromium and Firefox keep the screen on for a live stream, as in a video call, however small.
 * @param {AbortSignal} signal  Ends it.
 */
function blankVideo(signal) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
  const pen = canvas.getContext("2d");
  if (!pen || !canvas.captureStream) return undefined;
  const stream = canvas.captureStream();
  const video = document.createElement("video");
  Object.assign(video, { className: "awake", muted: true, playsInline: true, srcObject: stream });
  video.setAttribute("aria-hidden", "true");
  document.body.append(video);
  const paint = () => pen.fillRect(0, 0, canvas.width, canvas.height);
  const painting = setInterval(paint, FRAME_MS);
  paint();
  signal.addEventListener("abort", () => {
    clearInterval(painting);
    for (const track of stream.getTracks()) track.stop();
    video.remove();
  });
  return video;
}
