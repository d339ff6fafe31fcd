import { dateText } from "../dates.js";
import { modeOf } from "../modes.js";
import { go } from "../router.js";
import { isolated, tierName } from "../words.js";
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
  "challenge",
  "rematch",
  "bot_offer",
  "friend_request",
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
      const wish = notice.type === "rematch" ? "wants a rematch" : challengeText(notice);
      return {
        text: `${by} ${wish}${twist}.`,
        actions: [
          ["Accept", () => client.acceptInvite(code).then(play)],
          ["Decline", () => client.post(`/v1/invites/${code}/decline`)],
        ],
      };
    }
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
          ["Decline", () => client.post(`/v1/friends/${notice.by.id}/remove`)],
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

/** @param {Extract<Notice, {type: "challenge"}>} challenge */
function challengeText(challenge) {
  return `${modeOf(challenge).invite.challenge(challenge.rated)} (${tierName(challenge.tier)})`;
}
