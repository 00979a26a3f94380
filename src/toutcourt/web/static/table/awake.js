/** Keep the screen on, where the browser allows it: over plain HTTP it does not.
 * @returns {() => void} Lets it sleep again. */
export function stayAwake() {
  /** @type {Promise<WakeLockSentinel | void> | undefined} */
  let lock;
  // The browser lets go whenever the page is hidden.
  const ask = () => {
    if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => {});
  };
  ask();
  document.addEventListener("visibilitychange", ask);
  return () => {
    document.removeEventListener("visibilitychange", ask);
    lock?.then((held) => held?.release());
  };
}
