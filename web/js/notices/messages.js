import { dateText } from "../dates.js";
import { activeGames, isUnseen } from "../home/games.js";
import { go } from "../router.js";
import { offerText } from "../social/offer.js";
import { confirmFirst } from "../ui/dialog.js";
import { isolated } from "../words.js";
import { takeBot } from "./search.js";

/** @import { Client, Notice } from "../../../client-protocol/js/src/index.js" */

/**
 * @typedef {object} Banner
 * @property {string} text
 * @property {[label: string, run: () => unknown][]} actions The first is the likeliest.
 */

/** The most urgent first. */
export const URGENCY = [
  "matched",
  "challenge_accepted",
  "others_waiting",
  "challenge",
  "rematch",
  "bot_offer",
  "friend_request",
  "challenge_declined",
  "friend_accepted",
  "rank_passed",
];

/**
 * What a notice says, and what can be done about it.
 * @param {Client} client
 * @param {Notice} notice
 * @returns {Banner}
 */
export function bannerFor(client, notice) {
  const by = "by" in notice && notice.by ? isolated(notice.by.name) : "";
  const twist = "twist" in notice && notice.twist ? `, with a twist: ${notice.twist.name}` : "";
  /** @param {{id: string}} game */
  const play = ({ id }) => go(`/g/${id}`, { ready: true });
  switch (notice.type) {
    case "matched":
      return {
        text: `Match found${twist}.`,
        actions: [["Accept", () => play({ id: notice.game_id })]],
      };
    case "challenge":
    case "rematch": {
      const code = notice.invite_code;
      return {
        text: `${by} ${offerText(notice)}.`,
        actions: [
          ["Accept", () => client.acceptInvite(code).then(play)],
          ["Decline", () => client.post(`/v1/invites/${code}/decline`)],
        ],
      };
    }
    case "challenge_accepted":
    case "others_waiting":
      return {
        text: by ? `${by} accepted your challenge.` : "Others are waiting for you in a game.",
        actions: [["Open", () => openGame(client, notice.game_id)]],
      };
    case "challenge_declined":
      return { text: `${by} declined your challenge.`, actions: [] };
    case "bot_offer":
      return {
        text: "No rival yet. Play a bot instead?",
        actions: [["Play a bot", () => takeBot(client, notice).then(play)]],
      };
    case "friend_request":
      return {
        text: `${by} wants to be your friend.`,
        actions: [
          ["Accept", () => client.post(`/v1/friends/${notice.by.id}/accept`)],
          ["Decline", () => client.post(`/v1/friends/${notice.by.id}/decline`)],
        ],
      };
    case "friend_accepted":
      return { text: `${by} is now your friend.`, actions: [["View", () => go("/friends")]] };
    case "rank_passed": {
      const { leaderboard, date, old_rank, new_rank } = notice;
      const daily = leaderboard === "twist" ? "twist daily" : "daily";
      const where = date ? `the ${daily} of ${dateText(date)}` : `the ${leaderboard} leaderboard`;
      const address = `/leaderboards/${leaderboard}?view=around${date ? `&date=${date}` : ""}`;
      return {
        text: `${by || "Others have"} passed you on ${where}. You went from #${old_rank} to #${new_rank}.`,
        actions: [["View", () => go(address)]],
      };
    }
  }
}

/**
 * @param {Client} client
 * @param {string} id
 */
async function openGame(client, id) {
  const game = activeGames(await client.me()).find((it) => it.id === id);
  const open = () => go(`/g/${id}`);
  if (!game || !isUnseen(game)) return open();
  const text =
    "It costs you nothing if you stay away. If you join over 10 s late, it moves none of your ratings.";
  const words = { title: "The game started without you", text, yes: "Open it", no: "Stay away" };
  confirmFirst(words, undefined, open);
}
