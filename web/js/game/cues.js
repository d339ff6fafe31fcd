import { isTeam } from "../modes.js";
import { tick } from "../ui/dom.js";
import { cue } from "../ui/sound.js";
import { wakeLock } from "../ui/wake-lock.js";

/** @import { Game, LiveGame } from "../../../client-protocol/js/src/index.js" */

/** @param {Game} game Whether the viewer has won it, or solved it alone or in a team. */
export function hasWon(game) {
  const own = game.results?.find(({ seat }) => seat === game.you?.seat);
  if (own?.outcome === "solved") return own.place === 1 || isTeam(game);
  return own?.outcome === "won_by_default";
}

/**
 * Sounds a game's countdown, start and result, and keeps the screen on in between.
 * @param {LiveGame} live
 * @param {AbortSignal} signal
 */
export function followCues(live, signal) {
  const stayAwake = wakeLock(signal);
  /** @type {Game["status"] | undefined} */
  let before;
  let counted = 0;

  function follow() {
    const game = live.view;
    if (!game) return;
    const { status, starts_at = 0, you } = game;
    stayAwake(live.state !== "replaced" && (status === "countdown" || status === "playing"));
    const count = status === "countdown" ? Math.ceil((starts_at - live.now()) / 1000) : 0;
    if (you && count > 0 && count !== counted) cue("count");
    if (you && before === "countdown" && status === "playing") cue("go");
    if (you && before === "playing" && status === "finished") cue(hasWon(game) ? "won" : "ended");
    [before, counted] = [status, count];
  }
  live.on("change", follow, signal);
  tick(follow, signal);
}
