import { dayText } from "../dates.js";
import { lineChart } from "../ui/chart.js";
import { fill, h } from "../ui/dom.js";
import { cardOfRows, emptyState, remote } from "../ui/list.js";
import { actionButton, section, switcher } from "../ui/parts.js";
import { clockText, outcomeName } from "../words.js";

/** @import { Client, RatingChange } from "../../../client-protocol/js/src/index.js" */

/** @typedef {{items: RatingChange[], next_cursor?: string}} Changes */

const RATINGS = { skill: "Skill", duel: "Duel rating" };
const CHARTED = 100;
const FIRST_ROWS = 4;
const MORE_ROWS = 20;

const REASONS = {
  level_chosen: "Level chosen",
  reset: "Reset",
  flag_cleared: "Solve accepted by the host",
  voided: "Daily voided by the host",
};
const PARTS = {
  pace_points: "Pace",
  resignation_points: "Resigning",
  mistake_points: "Mistakes",
  hint_points: "Hints",
  invalid_points: "Duplicates",
  flag_points: "Flagged solve",
  void_points: "Taken back",
};

/** @param {number} points */
const signed = (points) => (points > 0 ? `+${points}` : points < 0 ? `−${-points}` : "±0");

/**
 * How the player's ratings have moved, and why.
 * @param {Client} client
 */
export function ratingHistory(client) {
  let rating = "skill";
  /** @type {(cursor?: string) => Promise<Changes>} */
  const load = (cursor) => client.get("/v1/me/rating-changes", { rating, limit: CHARTED, cursor });
  const history = remote(load, (page) => {
    if (page.items.length > 0) return [chart(page.items), ...changeList(page, load)];
    const how = rating === "skill" ? "Finish a solo game, a daily or a duel" : "Play a rated duel";
    return [emptyState(h("p", {}, `${how}, and this will show how your rating moves.`))];
  });
  const which = switcher("Rating", RATINGS, (value) => {
    rating = value;
    history.reload();
  });
  return section("Ratings", which, history.element);
}

/** @param {RatingChange[]} newestFirst */
function chart(newestFirst) {
  const changes = [...newestFirst].reverse();
  const values = [changes[0].before, ...changes.map(({ after }) => after)].map(Math.round);
  const name = RATINGS[changes[0].rating];
  const drawing = lineChart({
    label: `${name} went from ${values[0]} to ${values.at(-1)}. Its highest was ${Math.max(...values)}.`,
    // A step for each change, so that a busy evening is as readable as a quiet month.
    series: [{ name, points: values.map((value, n) => [n, value]) }],
    xText: (n) => dayText(changes[Math.max(0, n - 1)].created_at ?? 0),
  });
  return h("div", { class: "card" }, drawing);
}

/**
 * @param {Changes} page
 * @param {(cursor?: string) => Promise<Changes>} load
 */
function changeList({ items, next_cursor }, load) {
  let unshown = items.slice(FIRST_ROWS);
  let cursor = next_cursor;
  const list = cardOfRows(items.slice(0, FIRST_ROWS).map(changeRow));
  const footer = h("div", { class: "stack", hidden: unshown.length === 0 });
  async function showMore() {
    if (unshown.length === 0) ({ items: unshown, next_cursor: cursor } = await load(cursor));
    const rows = unshown.splice(0, MORE_ROWS).map(changeRow);
    list.append(...rows);
    footer.hidden = unshown.length === 0 && !cursor;
    rows[0]?.setAttribute("tabindex", "-1");
    rows[0]?.focus({ preventScroll: true });
  }
  fill(footer, actionButton("Show earlier changes", showMore));
  return [list, footer];
}

/** @param {RatingChange} change */
function changeRow(change) {
  const [before, after] = [change.before, change.after].map(Math.round);
  const reason = Object(REASONS)[change.reason] ?? outcomeName(change.reason);
  const day = h("span", { class: "note" }, ` · ${dayText(change.created_at ?? 0)}`);
  const words = h("span", {}, h("b", {}, reason), day, " ", h("small", {}, why(change)));
  const tone = after > before ? "gain" : after < before ? "loss" : "";
  const sum = h("b", { class: tone }, signed(after - before));
  const outcome = h("span", { class: "outcome" }, sum, " ", h("small", {}, `to ${after}`));
  const row = change.game_id
    ? h("a", { href: `/g/${change.game_id}` })
    : h("div", { class: "row" });
  fill(row, words, " ", outcome);
  return h("li", {}, row);
}

/** @param {RatingChange} change */
function why({ parts = {}, before, after }) {
  if (parts.expected_score !== undefined) {
    const chance = Math.round(100 * parts.expected_score);
    return `Against a rating of ${Math.round(parts.rival_rating)}, with a ${chance}% chance`;
  }
  const used = Object.entries(PARTS).filter(([key]) => parts[key] !== undefined);
  const phrases = used.map(([key, name]) => {
    const par = key === "pace_points" && parts.par_ms ? ` (par ${clockText(parts.par_ms)})` : "";
    return `${name} ${signed(parts[key])}${par}`;
  });
  const total = used.reduce((sum, [key]) => sum + parts[key], 0);
  if (used.length > 0 && total !== after - before) phrases.push(`Skill stops at ${after}`);
  return phrases.join(" · ");
}
