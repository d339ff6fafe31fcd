import { dateText, timeText } from "../dates.js";
import { answerGhost } from "../ghosts/run.js";
import { activeGames, isUnseen } from "../home/games.js";
import { go } from "../router.js";
import { offerText } from "../social/offer.js";
import { confirmFirst } from "../ui/dialog.js";
import { clockText, counted, isolated } from "../words.js";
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
  "club_party",
  "arena_starting",
  "bot_offer",
  "ghost_challenge",
  "streak_in_danger",
  "ghost_result",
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
        text: notice.arena_id ? "Your next arena game is ready." : `Match found${twist}.`,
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
    case "club_party":
      return {
        text: `${by} opened a party for your club.`,
        actions: [["Join", () => client.acceptInvite(notice.invite_code).then(play)]],
      };
    case "arena_starting": {
      const when =
        notice.starts_at > client.now() ? `starts at ${timeText(notice.starts_at)}` : "has started";
      return {
        text: `The arena ${isolated(notice.name)} ${when}.`,
        actions: [["Open", () => go(`/arenas/${notice.arena_id}`)]],
      };
    }
    case "ghost_challenge":
      return {
        text: `${by} sent you a ghost to race.`,
        actions: [["Open", () => go(`/ghosts/${notice.ghost_code}`)]],
      };
    case "ghost_result": {
      const answer = async () => {
        const { tier, twist } = await client.get(`/v1/ghosts/${notice.ghost_code}`);
        await answerGhost({ client, go }, { tier, twist }, notice.by);
      };
      return {
        text: `${by} ${ghostNews(notice)}.`,
        actions: [
          ["View", () => go(`/ghosts/${notice.ghost_code}`)],
          ["Answer with a new puzzle", answer],
        ],
      };
    }
    case "streak_in_danger":
      return {
        text: `Your streak of ${counted(notice.streak, "day")} needs the daily of ${dateText(notice.date)}.`,
        actions: [["Play", () => go("/daily")]],
      };
    case "rank_passed": {
      const { leaderboard, date, old_rank, new_rank, club_id } = notice;
      const daily = leaderboard === "twist" ? "twist daily" : "daily";
      const where = date ? `the ${daily} of ${dateText(date)}` : `the ${leaderboard} leaderboard`;
      const table = club_id
        ? `/clubs/${club_id}?view=daily`
        : `/leaderboards/${leaderboard}?view=around`;
      const address = table + (date ? `&date=${date}` : "");
      return {
        text: `${by || "Others have"} passed you ${club_id ? "in your club, " : ""}on ${where}. You went from #${old_rank} to #${new_rank}.`,
        actions: [["View", () => go(address)]],
      };
    }
  }
}

/** @param {{score_ms?: number, ghost_score_ms: number}} result */
function ghostNews({ score_ms: theirs, ghost_score_ms: own }) {
  if (theirs === undefined) return "raced your ghost, and did not finish";
  const verb = theirs < own ? "beat" : theirs > own ? "lost to" : "drew with";
  return `${verb} your ghost, ${clockText(theirs)} to ${clockText(own)}`;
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
