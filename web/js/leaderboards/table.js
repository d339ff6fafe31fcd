import { levelName } from "../levels.js";
import { h, playerName } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { clockText, counted } from "../words.js";

/** @import { Standing } from "../../../client-protocol/js/src/index.js" */
/** @import { Child } from "../ui/dom.js" */

/** @typedef {keyof typeof LEADERBOARDS} LeaderboardName */
/** @typedef {[heading: string, text: (line: Standing) => string]} Column */
/**
 * @typedef {{name: string, about: string, entry: string, details: (line: Standing) => Child[],
 *   columns: Column[]}} Layout The last column is the one that ranks.
 */

/** @type {Record<string, string>} */
const BADGES = {
  gold: "Gold",
  silver: "Silver",
  bronze: "Bronze",
  top_10: "Top 10",
  top_100: "Top 100",
};

/** The server gives badges for skill alone, but every leaderboard shows medals for its top three. */
const MEDALS = ["gold", "silver", "bronze"];

/** @param {string} text */
const tag = (text) => h("span", { class: "tag" }, text);

/** @type {Layout} */
const DAILY = {
  name: "Daily",
  about: "Score is time, plus 30 seconds a mistake and the cost of hints. The lowest wins.",
  entry: "Solve the daily on its day to be on this board.",
  details: ({ mistakes, hints, auto_notes }) => {
    const costs = [mistakes && counted(mistakes, "mistake"), hints && counted(hints, "hint")];
    return [costs.filter(Boolean).join(", ") || "Flawless", auto_notes && " · auto notes"];
  },
  columns: [
    ["Time", (line) => clockText(line.elapsed_ms)],
    ["Score", (line) => clockText(line.value)],
  ],
};

/** @satisfies {Record<string, Layout>} */
export const LEADERBOARDS = {
  daily: DAILY,
  twist: {
    ...DAILY,
    name: "Twist",
    entry: "Solve the twist daily on its day to be on this board.",
  },
  skill: {
    name: "Skill",
    about: "Skill runs from 0 to 100. SRI ranks it with experience: skill + 2 × √games.",
    entry: "Solve 3 games, other than practice or co-op, to be on this board.",
    details: (line) => [tag(levelName(line.level)), " ", counted(line.games_completed, "game")],
    columns: [
      ["Skill", (line) => String(line.skill)],
      ["SRI", (line) => line.value.toFixed(2)],
    ],
  },
  duel: {
    name: "Duel",
    about: "Glicko-2 ratings from rated duels. A question mark means it is still provisional.",
    entry: "Play 3 rated duels to be on this board. They need an account.",
    details: (line) => [tallyText(line)],
    columns: [["Rating", (line) => `${Math.round(line.value)}${line.provisional ? "?" : ""}`]],
  },
};

/** @param {Record<string, any>} tally */
export const tallyText = ({ wins, losses, draws }) =>
  `${wins} won · ${losses} lost${draws > 0 ? ` · ${draws} drawn` : ""}`;

/**
 * Only for the better half, and not for the leader, whose rank says more.
 * @param {number} rank
 * @param {number} total
 */
function topText(rank, total) {
  const percent = Math.ceil((100 * rank) / total);
  return rank > 1 && percent <= 50 && ` · top ${percent}%`;
}

/** @param {Standing} line */
function replayLink({ player, game_id }) {
  const link = { href: `/g/${game_id}/replay`, class: "round", "data-key": game_id };
  return h(
    "a",
    { ...link, "aria-label": `Replay of ${player.name}`, title: "Replay" },
    icon("play"),
  );
}

/**
 * @param {LeaderboardName} leaderboard
 * @param {import("../replies.js").LeaderboardPage} page
 */
export function standingsTable(leaderboard, page) {
  const layout = LEADERBOARDS[leaderboard];
  const control = (/** @type {Standing} */ line) => line.game_id && replayLink(line);
  return rankTable(`${layout.name} leaderboard`, { ...layout, action: ["Replay", control] }, page);
}

/**
 * @param {string} label
 * @param {Pick<Layout, "columns" | "details"> & {action?: [heading: string, (line: Standing) => Child]}} layout
 * @param {{items: Standing[], you?: Standing, total?: number}} rows `you` comes last, if not among the items.
 */
export function rankTable(label, { columns, details, action }, { items: lines, you, total = 0 }) {
  const headings = ["Rank", "Player", ...columns.map(([heading]) => heading)];
  const acts = action && lines.some(action[1]);
  const actionHeading = h("th", { scope: "col" }, h("span", { class: "unseen" }, action?.[0]));

  /** @param {Standing} line */
  function row(line) {
    const { player, rank, badge = MEDALS[rank - 1] } = line;
    const own = player.id === you?.player.id;
    const link = h(
      "a",
      { href: `/players/${player.id}`, "data-key": player.id },
      playerName(player),
    );
    const place = h("span", { class: `place ${badge ?? ""}`, title: BADGES[badge] }, String(rank));
    const badgeName = badge && h("span", { class: "unseen" }, `, ${BADGES[badge] ?? badge}`);
    const top = own && "percentile" in line && topText(rank, total);
    return h(
      "tr",
      { class: own && "own" },
      h("td", {}, place, badgeName),
      h(
        "th",
        { scope: "row" },
        h("div", {}, link, own && h("span", { class: "muted" }, " (you)")),
        h("small", {}, ...details(line), top),
      ),
      ...columns.map(([, text]) => h("td", {}, text(line))),
      acts && h("td", { class: "to-act" }, action[1](line)),
    );
  }
  const apart = you && !lines.some(({ player }) => player.id === you.player.id);
  return h(
    "table",
    {
      class: `data standings ${acts ? "with-actions" : ""}`,
      "aria-label": label,
    },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        ...headings.map((text) => h("th", { scope: "col" }, text)),
        acts && actionHeading,
      ),
    ),
    h("tbody", {}, ...lines.map(row)),
    apart && h("tfoot", {}, row(you)),
  );
}
