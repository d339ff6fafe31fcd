import { longDateText, minutesText } from "../dates.js";
import { h, setText, tick } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { remote } from "../ui/list.js";
import { actionButton, keepFresh, linkButton, pips } from "../ui/parts.js";
import { counted, tierName } from "../words.js";
import { attemptLink, attemptText } from "./attempt.js";
import { redrawAtMidnight } from "./midnight.js";
import { startDaily } from "./start.js";
import { twistCatchUp, twistRow } from "./twist.js";

/** @import { Daily } from "../replies.js" */
/** @import { Visit } from "../router.js" */

/**
 * Today's daily. The whole page is drawn again at midnight.
 * @param {Visit} visit
 */
export function todayCard(visit) {
  const { client, signal } = visit;
  const next = h("span");
  let nextAt = Infinity;
  /** @type {Promise<Daily> | undefined} */
  let loaded;
  const card = remote(
    () => (loaded = client.browse("/v1/daily")),
    (daily) => {
      if (nextAt === Infinity) redrawAtMidnight(visit, daily);
      nextAt = daily.next_at;
      count();
      return content(visit, daily, next);
    },
  );

  function count() {
    if (nextAt < Infinity) setText(next, `Next in ${minutesText(nextAt - client.now())}`);
  }
  tick(count, signal);
  keepFresh(visit, () => card.reload({ quietly: true }));
  const element = h("section", { class: "card today", "aria-label": "Today" }, card.element);
  return { element, loaded };
}

/**
 * @param {Visit} visit
 * @param {Daily} daily
 * @param {HTMLElement} next
 */
function content(visit, daily, next) {
  const { date, tier, predicted_ms, streak, attempt, catch_up_date } = daily;
  const facts = [
    attempt?.outcome && attemptText(attempt),
    !attempt?.outcome && predicted_ms && `About ${minutesText(predicted_ms)}`,
  ];
  const atStake = (catch_up_date || daily.twist_catch_up_date) && " at stake";
  const flame = [
    icon("flame"),
    h(
      "span",
      {},
      counted(streak ?? 0, "day"),
      h("span", { class: "unseen" }, " in a row"),
      atStake,
    ),
  ];
  const catchUp = () => startDaily(visit, catch_up_date ?? date);
  return [
    h(
      "header",
      {},
      h("p", { class: "note" }, longDateText(date)),
      Boolean(streak) && h("p", { class: "run" }, ...flame),
      h("h2", {}, `${tierName(tier)} daily `, pips(tier)),
      h("p", { class: "note" }, `${facts.find(Boolean) ?? "One try"} · `, next),
      !attempt && h("p", { class: "pitch muted" }, "One puzzle for everyone, and one try at it."),
    ),
    specials(daily),
    mainAction(visit, daily),
    catch_up_date &&
      actionButton("Play yesterday’s to keep your streak", catchUp, "small catch-up"),
    twistCatchUp(visit, daily),
    twistRow(visit, daily),
  ];
}

/**
 * A tag for an event day.
 * @param {Daily} daily
 */
function specials({ policy_version }) {
  const tags = policy_version === "event" ? ["Event day"] : [];
  return tags.length > 0 && h("p", {}, ...tags.map((text) => h("span", { class: "tag" }, text)));
}

/**
 * @param {Visit} visit
 * @param {Daily} daily
 */
function mainAction(visit, { date, attempt }) {
  const play = () => startDaily(visit, date);
  if (!attempt) return actionButton("Play the daily", play, "tinted");
  if (!attempt.outcome) return linkButton("Resume the daily", `/g/${attempt.game_id}`, "tinted");
  const leaders = linkButton("Leaderboard", "/leaderboards/daily");
  return h("div", { class: "pair" }, attemptLink(attempt), leaders);
}
