import { modeOf } from "../modes.js";
import { tierName } from "../words.js";

/** @import { Invite } from "../../../client-protocol/js/src/index.js" */

/**
 * What follows the name of a player who sent a challenge or offered a rematch.
 * @param {Partial<Invite>} offer An invite, or its notice.
 */
export function offerText({ previous_game_id, mode = "friend", rated = false, tier, twist }) {
  const wish = previous_game_id ? "wants a rematch" : modeOf({ mode }).invite.challenge(rated);
  return `${wish}${tier ? ` (${tierName(tier)})` : ""}${twist ? `, with a twist: ${twist.name}` : ""}`;
}
