// A run is a practice game that is played in order to become a ghost.

import { twistLike } from "../modes.js";
import { remembered } from "../storage.js";

/** @import { NewGame, Player, Tier, Twist } from "../../../client-protocol/js/src/index.js" */
/** @typedef {Pick<import("../router.js").Visit, "client" | "go">} Caller */

const RUN = "ghost.run";

/**
 * @param {Caller} caller
 * @param {Partial<NewGame>} settings
 * @param {Player} [to] Who is to get the ghost.
 */
export async function startGhostRun({ client, go }, settings, to) {
  const { id } = await client.createGame({ ...settings, mode: "practice" });
  remembered.set(RUN, { id, to });
  go(`/g/${id}`);
}

/**
 * Starts a run on a new puzzle like a ghost's.
 * @param {Caller} caller
 * @param {{tier: Tier, twist?: Twist}} ghost
 * @param {Player} to
 */
export const answerGhost = (caller, { tier, twist }, to) =>
  startGhostRun(caller, { tier, twist: twistLike(twist) }, to);

/**
 * @param {string} gameId
 * @returns {{to?: Player} | undefined} Whether the game is this device's latest run.
 */
export function ghostRun(gameId) {
  const run = remembered.get(RUN);
  return run?.id === gameId ? run : undefined;
}
