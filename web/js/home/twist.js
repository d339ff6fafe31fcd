// The twist daily, on today's card and in the calendar.

import { minutesText } from "../dates.js";
import { remembered } from "../storage.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { actionButton, linkButton } from "../ui/parts.js";
import { tierName } from "../words.js";
import { attemptLink, attemptText } from "./attempt.js";
import { dailyRules, explainTwist, paceChoice, twistStarter } from "./start.js";

/** @import { CalendarDay, Daily } from "../replies.js" */
/** @import { Visit } from "../router.js" */

/**
 * Today's twist. It ripples the first time that this device shows it.
 * @param {Visit} visit
 * @param {Daily} daily
 */
export function twistRow(visit, daily) {
  const { date, twist, twist_attempt: attempt, twist_predicted_ms: predicted } = daily;
  if (!twist) return undefined;
  const state = attempt ? attemptText(attempt) : predicted && `About ${minutesText(predicted)}`;
  const about = h(
    "small",
    {},
    state ? `Twist daily · ${state}` : "Today’s twist, with its own daily",
  );
  const row = actionButton(
    [icon("twist"), h("span", {}, h("b", {}, twist.name), " ", about), icon("next")],
    () => openTwistDaily(visit, { ...daily, open_for: "daily" }, date),
    remembered.get("twist.seen") === date ? "twist-row" : "twist-row fresh",
  );
  row.setAttribute("aria-haspopup", "dialog");
  row.addEventListener("animationend", () => remembered.set("twist.seen", date));
  return row;
}

/**
 * Yesterday's twist daily, when nothing else can keep the streak.
 * @param {Visit} visit
 * @param {Daily} daily
 */
export function twistCatchUp(visit, { date, twist_catch_up_date: missed }) {
  const open = async () => {
    const day = await visit.client.browse(`/v1/daily?date=${missed}`);
    await openTwistDaily(visit, { ...day, open_for: "daily" }, date);
  };
  const label = "Play yesterday’s twist to keep your streak";
  return missed && actionButton(label, open, "small catch-up");
}

/**
 * @param {Visit} visit
 * @param {CalendarDay} day
 * @param {string} today
 */
export async function openTwistDaily(visit, day, today) {
  const { date, tier, twist, twist_attempt: attempt, open_for: mode } = day;
  if (!twist) return;
  const untried = mode === "daily" && !attempt;
  const terms =
    date < today ? dailyRules(true) : `${dailyRules(false)} Either daily keeps your streak.`;
  const note = attempt ? `${attemptText(attempt)}.` : untried && terms;
  const label = untried ? "Play the twist daily" : "Practise on it";
  await explainTwist(
    visit,
    twist,
    h("p", { class: "note" }, `${tierName(tier)}. `, note),
    untried && (await paceChoice(visit, { date, twist: "true" })),
    (untried || mode === "practice") && twistStarter(visit, label, { mode, date }),
    attempt && attemptLink(attempt),
    mode && linkButton("Leaderboard", `/leaderboards/twist?date=${date}`),
  );
}
