/** @import { LiveGame } from "../../../client-protocol/js/src/index.js" */

/**
 * Stops the clock of a pausable game while its page is hidden. A pause that the player asked for stays.
 * @param {LiveGame} live
 * @param {AbortSignal} signal
 */
export function pauseWhileHidden(live, signal) {
  let paused = false;
  function follow() {
    if (document.hidden) {
      if (paused || !live.view?.pausable || live.view.status !== "playing") return;
      paused = true;
      live.send({ type: "pause" });
    } else if (paused) {
      paused = false;
      live.send({ type: "resume" });
    }
  }
  document.addEventListener("visibilitychange", follow, { signal });
  live.on("change", follow, signal);
}

/**
 * Whether a game could start in a page that nobody is looking at.
 * @param {LiveGame} live
 */
export const couldStartUnseen = ({ view, state }) =>
  document.hidden &&
  state !== "replaced" &&
  view?.you !== undefined &&
  (view.status === "waiting" || view.status === "countdown");
