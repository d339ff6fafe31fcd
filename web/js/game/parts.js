// Code that only some games need, and that a guest's first duel does not wait for.

import { loadTwists, twists } from "./layout.js";

/** @import { Game } from "../../../client-protocol/js/src/index.js" */

/**
 * Each is present before the screen of a game that needs it is built.
 * @type {{hints?: typeof import("./hints.js"), partners?: typeof import("./partners.js"),
 *   hosting?: typeof import("./hosting.js"), invitation?: typeof import("./invitation.js")}}
 */
export const parts = {};

export const loadHints = async () => (parts.hints = await import("./hints.js"));
const loadPartners = async () => (parts.partners = await import("./partners.js"));
const loadInviting = async () =>
  ([parts.hosting, parts.invitation] = await Promise.all([
    import("./hosting.js"),
    import("./invitation.js"),
  ]));

/**
 * @param {Game} game
 * @returns {(() => Promise<unknown>)[]} Each fetches a part that the game lacks.
 */
export function missingParts({ twist, dial, shared_board, status, seat_count, you }) {
  const invites = status === "waiting" && (you?.seat === 0 || seat_count > 2);
  return [
    twist && !twists && loadTwists,
    dial.hints_allowed && !parts.hints && loadHints,
    shared_board && !parts.partners && loadPartners,
    invites && !parts.invitation && loadInviting,
  ].flatMap((load) => load || []);
}
