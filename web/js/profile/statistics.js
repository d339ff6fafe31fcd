import { dateText } from "../dates.js";
import { fill, h } from "../ui/dom.js";
import { emptyState, remote } from "../ui/list.js";
import { figureList, pips, section, switcher } from "../ui/parts.js";
import { clockText, tierName } from "../words.js";

/** @import { Client } from "../../../client-protocol/js/src/index.js" */
/** @import { Figures, Statistics } from "../replies.js" */
/** @import { Child } from "../ui/dom.js" */

const PERIODS = { 7: "7 days", 30: "30 days", 90: "90 days" };
const COLUMNS = ["Solved", "Best", "Median", "Predicted"];
const ABOUT = "Predicted is what we expected of a typical player on the puzzles that were solved.";

/**
 * The player's figures, or the whole server's.
 * @param {Client} client
 */
export function statistics(client) {
  let own = Boolean(client.player);
  let days = "7";
  const byDay = h("div", { class: "stack" });
  /** @returns {Promise<Statistics>} */
  const load = () => client.browse(own ? "/v1/me/stats" : "/v1/stats", { days });
  const period = switcher("Period", PERIODS, (value) => {
    days = value;
    fill(byDay, remote(load, (figures) => [dayTable(figures)]).element);
  });
  const all = remote(load, (figures) => {
    if (figures.games === 0) return [emptyState(h("p", {}, "No games have been finished yet."))];
    fill(byDay, dayTable(figures));
    const tiers = figures.by_tier.map((it) => row([tierName(it.tier), pips(it.tier)], it));
    const twists = figures.by_twist.map((it) => row([it.twist?.name ?? "Classic"], it));
    const byTwist = figures.by_twist.some(({ twist }) => twist) && table("Twist", twists);
    return [
      totals(figures),
      table("Tier", tiers),
      byTwist,
      period,
      byDay,
      h("p", { class: "note" }, ABOUT),
    ];
  });
  const whose = switcher("Whose", { own: "You", all: "Everyone" }, (value) => {
    own = value === "own";
    all.reload();
  });
  return section(own ? "Statistics" : "On this server", own && whose, all.element);
}

/** @param {Figures} figures */
function totals({ games, solved, mistakes, hints }) {
  const list = figureList([
    ["Games", games.toLocaleString("en", { notation: "compact" }), "in all"],
    ["Solved", `${Math.round((100 * solved) / games)}%`],
    ["Mistakes", (mistakes / games).toFixed(1), "a game"],
    ["Hints", (hints / games).toFixed(1), "a game"],
  ]);
  return h("div", { class: "card totals" }, list);
}

/** @param {Statistics} figures */
function dayTable({ by_day }) {
  if (by_day.length === 0) return emptyState(h("p", {}, "No games in these days."));
  const rows = by_day.map((it) => row([dateText(it.date, { day: "numeric", month: "short" })], it));
  return table("Day", rows.reverse());
}

/** @type {(subject: string, rows: HTMLElement[]) => HTMLElement} */
function table(subject, rows) {
  const headings = [subject, ...COLUMNS].map((text) => h("th", { scope: "col" }, text));
  const attributes = { class: "data stats", "aria-label": `By ${subject.toLowerCase()}` };
  const parts = [h("thead", {}, h("tr", {}, ...headings)), h("tbody", {}, ...rows)];
  return h("div", { class: "card" }, h("table", attributes, ...parts));
}

/** @type {(name: Child[], figures: Figures) => HTMLElement} */
function row(name, { games, solved, best_ms, median_ms, predicted_ms }) {
  const times = [best_ms, median_ms, predicted_ms].map((ms) =>
    ms === undefined ? "–" : clockText(ms),
  );
  const count = h("td", {}, String(solved), h("small", {}, h("wbr"), `/${games}`));
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, ...name),
    count,
    ...times.map((text) => h("td", {}, text)),
  );
}
