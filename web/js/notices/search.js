import { go } from "../router.js";
import { toast } from "../ui/toast.js";

/** @import { Client, Game } from "../../../client-protocol/js/src/index.js" */

/**
 * This tab's place in the queue. The search goes on while the player looks around.
 * @type {{active: boolean, twist?: boolean, matchId?: string}} A match is remembered until it starts.
 */
export const search = { active: false };

export const queuePath = () => (search.twist ? "/queue?twist" : "/queue");

/** @param {string} gameId */
export function noteMatch(gameId) {
  search.active = false;
  search.matchId = gameId;
}

/**
 * The server puts a player whose rival did not accept back in the queue, and sends no word of it.
 * @param {Client} client
 */
export async function followReadyCheck(client) {
  const { matchId } = search;
  if (!matchId) return;
  const { ticket, game_id } = await client.get("/v1/queue");
  if (game_id || search.matchId !== matchId) return;
  search.matchId = undefined;
  search.active = Boolean(ticket);
  search.twist = Boolean(ticket?.twist);
  if (!ticket || location.pathname !== `/g/${matchId}`) return;
  toast("Your rival did not accept. Looking again.");
  go(queuePath(), { replace: true });
}

/**
 * @param {Client} client
 * @returns {Promise<Game | undefined>} The match, if one came first.
 */
export async function stopSearch(client) {
  const { game } = await client.post("/v1/queue/cancel");
  search.active = false;
  return game;
}

/**
 * Leaves the queue for a duel with a bot.
 * @param {Client} client
 * @param {{tier?: Game["tier"], bot_strength?: number}} wish
 */
export async function takeBot(client, { tier, bot_strength }) {
  const match = await stopSearch(client);
  return (
    match ??
    client.createGame({
      mode: "bot",
      tier,
      twist: search.twist || undefined,
      dial: { bot_strength },
    })
  );
}
