/**
 * Gives a switch that keeps the screen on.
 * @param {AbortSignal} signal Turns it off.
 * @returns {(wanted: boolean) => void}
 */
export function wakeLock(signal) {
  let wanted = false;
  /** @type {Promise<WakeLockSentinel | void> | undefined} */
  let held;

  function follow() {
    // A browser takes the lock from a hidden page, and may refuse it to save the battery.
    if (wanted && !document.hidden && !signal.aborted) {
      held ??= navigator.wakeLock?.request("screen").catch(() => {});
    } else {
      held?.then((lock) => lock?.release());
      held = undefined;
    }
  }
  document.addEventListener("visibilitychange", follow, { signal });
  signal.addEventListener("abort", follow);
  return (value) => {
    wanted = value;
    follow();
  };
}
