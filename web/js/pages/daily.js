import { addDays, dateAt, dateText, isDate, longDateText } from "../dates.js";
import { attemptLink, attemptText } from "../home/attempt.js";
import { startAlone, startDaily } from "../home/start.js";
import { todayCard } from "../home/today.js";
import { openTwistDaily } from "../home/twist.js";
import { openDialog } from "../ui/dialog.js";
import { h, setText } from "../ui/dom.js";
import { messagePage, page, roundButton } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { remote } from "../ui/list.js";
import { actionButton, figureList, keepFresh, linkButton, pips } from "../ui/parts.js";
import { counted, tierName, TIERS } from "../words.js";

/** @import { Tier } from "../../../client-protocol/js/src/index.js" */
/** @import { CalendarDay } from "../replies.js" */
/** @import { Visit } from "../router.js" */

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const ABOUT =
  "Everyone gets the same two puzzles, a classic and a twist, and one try at each. " +
  "New ones come at midnight UTC, and either keeps your streak. " +
  "You can make up a missed day on the next, and practise on older ones.";

/** @param {Visit} visit */
export async function dailyPage(visit) {
  const { client, query } = visit;
  const asked = query.has("month") ? `${query.get("month")}-01` : (query.get("date") ?? undefined);
  if (asked !== undefined && !isDate(asked))
    return visit.show(messagePage("No such date", "Check the address."));
  const card = todayCard(visit);
  // The device's own date will do if the server cannot be asked.
  const today = (await card.loaded?.catch(() => undefined))?.date ?? dateAt(client.now());
  const streaks =
    client.player &&
    remote(
      () => client.me().then(({ streak, best_streak }) => ({ streak, best_streak })),
      ({ streak, best_streak }) => [
        figureList([
          ["Streak", counted(streak, "day")],
          ["Best streak", counted(best_streak, "day")],
        ]),
      ],
    );
  if (streaks) keepFresh(visit, () => streaks.reload({ quietly: true }));
  const side = h(
    "div",
    { class: "stack" },
    card.element,
    streaks && h("div", { class: "card streaks" }, streaks.element),
  );
  const archive = h(
    "div",
    { class: "stack" },
    calendar(visit, today, (asked ?? today).slice(0, 7)),
    h("p", { class: "note" }, ABOUT),
  );
  visit.show(page({ title: "Daily", wide: true }, h("div", { class: "halves" }, side, archive)));
}

/**
 * @param {Visit} visit
 * @param {string} today
 * @param {string} month
 */
function calendar(visit, today, month) {
  const title = h("h2", { "aria-live": "polite" });
  const name = () => setText(title, dateText(`${month}-01`, { month: "long", year: "numeric" }));
  const days = remote(
    () => visit.client.browse("/v1/daily/calendar", { month }),
    (/** @type {{days: CalendarDay[]}} */ { days }) => [grid(visit, days, today), legend(days)],
  );
  /** @param {number} offset From the month's first day to any day of the wanted month. */
  const turn = (offset) => () => {
    month = addDays(`${month}-01`, offset).slice(0, 7);
    history.replaceState(null, "", `/daily?month=${month}`);
    name();
    days.reload();
  };
  name();
  keepFresh(visit, () => days.reload({ quietly: true }));
  const earlier = roundButton("back", "Previous month", turn(-1));
  const later = roundButton("next", "Next month", turn(31));
  const head = h("header", { class: "stepper" }, earlier, title, later);
  return h(
    "section",
    { class: "card stack calendar", "aria-label": "Calendar" },
    head,
    days.element,
  );
}

/**
 * @param {Visit} visit
 * @param {CalendarDay[]} days
 * @param {string} today
 */
function grid(visit, days, today) {
  const names = WEEKDAYS.map((name) => h("span", { "aria-hidden": "true" }, name));
  const cells = days.map((day) => {
    const { date, tier, twist_attempt } = day;
    const attempt = day.attempt ?? twist_attempt;
    const solved = isSolved(attempt) || isSolved(twist_attempt);
    const twistMark = isSolved(twist_attempt) && icon("twist");
    const mark = attempt && icon(solved ? "check" : attempt.outcome ? "close" : "clock");
    const attributes = {
      class: `${solved ? "solved" : ""} ${date > today ? "ahead" : ""}`,
      "aria-label": [longDateText(date), ...facts(day), ...twistFacts(day)].join(". "),
      "aria-current": date === today && "date",
      onclick: () => openDay(visit, day, today),
    };
    return h("button", attributes, String(Number(date.slice(8))), pips(tier), mark, twistMark);
  });
  const firstColumn = new Date(days[0].date).getUTCDay() || 7;
  cells[0].style.setProperty("grid-column", String(firstColumn));
  return h("div", { class: "days" }, ...names, ...cells);
}

/** @param {CalendarDay[]} days */
function legend(days) {
  const tiers = /** @type {Tier[]} */ (Object.keys(TIERS));
  const used = tiers.filter((tier) => days.some((day) => day.tier === tier));
  const keys = used.map((tier) => h("li", {}, pips(tier), " ", tierName(tier)));
  return h("ul", { class: "tier-keys", "aria-hidden": "true" }, ...keys);
}

/** @param {CalendarDay["attempt"]} attempt */
const isSolved = (attempt) => attempt?.outcome === "solved" && !attempt.voided;

/** @param {CalendarDay} day */
const twistFacts = ({ twist, twist_attempt }) =>
  twist ? [`Twist: ${twist.name}`, ...(twist_attempt ? [attemptText(twist_attempt)] : [])] : [];

/** @param {CalendarDay} day */
function facts({ tier, event, excused, attempt }) {
  return [
    tierName(tier),
    event && "Event day",
    attempt && attemptText(attempt),
    excused && "Missing it breaks no streak",
  ].filter(Boolean);
}

/**
 * @param {Visit} visit
 * @param {CalendarDay} day
 * @param {string} today
 */
function openDay(visit, day, today) {
  const { date, tier, attempt, open_for: mode } = day;
  const late = mode === "daily" && date < today;
  const playable = mode === "practice" || (mode && !attempt);
  const notes = [
    date > today && "The puzzle is drawn on the day.",
    date < today && !mode && "No puzzle was drawn on this day.",
    late && !attempt && "It still counts for your streak, but not for the leaderboard.",
  ];
  const note = notes.find(Boolean);
  /** @param {() => void} close */
  const content = (close) => {
    const start = () =>
      (mode === "practice" ? startAlone(visit, { mode, date }) : startDaily(visit, date)).then(
        close,
      );
    const label = mode === "practice" ? "Practise on it" : late ? "Play it late" : "Play it";
    return [
      h("p", {}, pips(tier), " ", facts(day).join(" · ")),
      note && h("p", { class: "note" }, note),
      playable && actionButton(label, start, "primary"),
      attempt && attemptLink(attempt),
      mode && linkButton("Leaderboard", `/leaderboards/daily?date=${date}`),
      day.twist &&
        actionButton([icon("twist"), twistFacts(day)[0]], () =>
          openTwistDaily(visit, day, today).then(close),
        ),
    ];
  };
  openDialog(longDateText(date), content, visit.signal);
}
