// A club's table for a day, and its league for a week.

import { startDaily } from "../home/start.js";
import { dayStepper, weekName, weekStepper } from "../leaderboards/stepper.js";
import { rankTable } from "../leaderboards/table.js";
import { nameLine, withOwn } from "../social/hub.js";
import { h, playerName, refiller } from "../ui/dom.js";
import { cardOfRows, emptyState, remote } from "../ui/list.js";
import { actionButton, keepingFocus, section } from "../ui/parts.js";
import { clockText, pointsText } from "../words.js";

/** @import { ClubDaily, Standing } from "../../../client-protocol/js/src/index.js" */
/** @import { ClubContext, ClubView } from "../pages/club.js" */
/** @import { League } from "../replies.js" */

const DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const SCORING =
  "Each day’s solvers get 10, 7, 5, 3, 2 and then 1 point. " +
  "Your best five days count, from Monday to Sunday in UTC.";

/** @type {Parameters<typeof rankTable>[1]} */
const DAILY = { details: () => [], columns: [["Score", ({ value }) => clockText(value)]] };

/** @type {Parameters<typeof rankTable>[1]} */
const LEAGUE = { details: dayPoints, columns: [["Points", ({ value }) => String(value)]] };

/**
 * @param {ClubContext} context
 * @returns {ClubView}
 */
export function dailyView({ visit, club, date, today, address }) {
  const { client } = visit;
  const table = h("div", { class: "stack" });
  const refill = refiller(table);
  let followed = false;

  /** @param {ClubDaily} daily */
  function content({ items, playing, yet_to_play }) {
    const open = date === today;
    const due = open && [...yet_to_play, ...playing].some(({ id }) => id === client.player?.id);
    const play = actionButton("Play the daily", () => startDaily(visit, date), "tinted");
    play.dataset.key = "play";
    return [
      due && play,
      items.length > 0
        ? h("div", { class: "card" }, rankTable("The club’s daily", DAILY, withOwn(client, items)))
        : emptyState(
            h("p", {}, open ? "Nobody has solved it yet." : "Nobody solved it on its day."),
          ),
      nameLine("Playing now", playing),
      nameLine(open ? "Yet to play" : "Did not play", yet_to_play),
    ];
  }
  const draw = (/** @type {ClubDaily} */ daily) =>
    keepingFocus(table, () => refill(daily, () => content(daily)));
  const loader = remote(
    () => client.get(`/v1/clubs/${club().id}/daily`, { date }),
    (daily) => {
      // What the socket has brought is newer.
      if (!followed) draw(daily);
      return [table];
    },
  );
  return {
    element: h("div", { class: "stack" }, dayStepper(date, today, address), loader.element),
    update(daily) {
      if (daily?.date !== date) return;
      followed = true;
      draw(daily);
    },
  };
}

/**
 * @param {ClubContext} context
 * @returns {ClubView}
 */
export function leagueView({ visit: { client }, club, date, today, address }) {
  /** @param {League["past_weeks"][number]} week */
  function pastWeek({ first_date, winners, points }) {
    const names = winners.flatMap((player, index) => [index > 0 && ", ", playerName(player)]);
    const words = h("span", {}, h("b", {}, ...names), " ", h("small", {}, weekName(first_date)));
    return h(
      "li",
      {},
      h(
        "a",
        { href: address(first_date) },
        words,
        " ",
        h("span", { class: "figure" }, pointsText(points)),
      ),
    );
  }
  const league = remote(
    () => client.get(`/v1/clubs/${club().id}/league`, { date }),
    (/** @type {League} */ { items, past_weeks }) => [
      items.length > 0
        ? h(
            "div",
            { class: "card" },
            rankTable("The club’s league", LEAGUE, withOwn(client, items)),
          )
        : emptyState(h("p", {}, "Nobody has points in this week.")),
      h("p", { class: "aside" }, SCORING),
      past_weeks.length > 0 && section("Past winners", cardOfRows(past_weeks.map(pastWeek))),
    ],
  );
  /** @type {string | undefined} */
  let known;
  return {
    element: h("div", { class: "stack" }, weekStepper(date, today, address), league.element),
    update(daily) {
      // The league changes only with the day's table and the members, and not with who is online.
      const state = daily && JSON.stringify([daily.items, club().members.length]);
      if (!state || state === known) return;
      known = state;
      league.reload({ quietly: true });
    },
  };
}

/** @param {Standing} line */
function dayPoints({ day_points }) {
  return DAYS.map((day, index) =>
    h(
      "span",
      { class: "day" },
      h("span", { "aria-hidden": "true" }, h("i", {}, day[0]), String(day_points[index] || "·")),
      day_points[index] > 0 && h("span", { class: "unseen" }, `${day} ${day_points[index]}. `),
    ),
  );
}
