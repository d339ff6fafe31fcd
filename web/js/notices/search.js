import { go } from "../router.js";
import { toast } from "../ui/toast.js";

/** @import { Client, Game } from "../../../client-protocol/js/src/index.js" */
/** @import { Ticket } from "../replies.js" */

/**
 * The player's place in the queue. The search goes on while they look around. A match is remembered
 * until it ends, because a player whose rival backs out is put back in the queue without a word.
 * @type {{active: boolean, twist?: boolean, matchId?: string}}
 */
export const search = { active: false };

/** Counts what has been noted, so that a slow reply does not replace something newer. */
let version = 0;

export const queuePath = () => (search.twist ? "/queue?twist" : "/queue");

/** @param {{ticket?: Ticket, game_id?: string}} status As from `GET /v1/queue`. */
export function noteSearch({ ticket, game_id }) {
  if (search.active !== Boolean(ticket) || search.matchId !== game_id) version++;
  Object.assign(search, { active: Boolean(ticket), matchId: game_id });
  if (ticket) search.twist = Boolean(ticket.twist);
}

/** @param {Client} client */
export async function checkSearch(client) {
  const [asked, { matchId }] = [version, search];
  const status = await client.get("/v1/queue");
  if (asked !== version) return;
  noteSearch(status);
  if (!status.ticket || location.pathname !== `/g/${matchId}`) return;
  toast("Your rival did not accept. Looking again.");
  go(queuePath(), { replace: true });
}

/**
 * @param {Client} client
 * @returns {Promise<Game | undefined>} The match, if one came first.
 */
export async function stopSearch(client) {
  const { game } = await client.post("/v1/queue/cancel");
  noteSearch({ game_id: game?.id });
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
      dial: { bot_strength, rival_view: "cells" },
    })
  );
}
