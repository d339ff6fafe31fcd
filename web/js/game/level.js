import { LEVELS } from "../levels.js";
import { TIERS } from "../words.js";

/** @import { Client, Tier } from "../../../client-protocol/js/src/index.js" */

/**
 * The tier of the player's level. A visitor is a beginner, and stays a visitor.
 * @param {Client} client
 */
export const ownTier = async (client) =>
  LEVELS[client.player ? (await client.me()).level : "beginner"].tier;

/**
 * The player's own tier, if a game's is harder. An offer can be done without, so this never fails.
 * @param {Client} client
 * @param {Tier} tier
 */
export async function easierTier(client, tier) {
  const own = await ownTier(client).catch(() => tier);
  const order = Object.keys(TIERS);
  return order.indexOf(own) < order.indexOf(tier) ? own : undefined;
}
