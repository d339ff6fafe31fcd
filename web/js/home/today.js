import { longDateText, minutesText } from "../dates.js";
import { h, setText, tick } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { remote } from "../ui/list.js";
import { actionButton, linkButton, pips } from "../ui/parts.js";
import { counted, tierName } from "../words.js";
import { attemptText } from "./attempt.js";
import { startAlone } from "./start.js";
import { twistCatchUp, twistRow } from "./twist.js";

/** @import { Daily } from "../replies.js" */
/** @import { Visit } from "../router.js" */

/** How often to ask for the new day, if this device's midnight comes before the server's. */
const RETRY_MS = 5_000;

/**
 * Today's daily, which turns into tomorrow's at midnight.
 * @param {Visit} visit
 */
export function todayCard(visit) {
  const { client, signal } = visit;
  const next = h("span");
  let nextAt = Infinity;
  let askedAt = 0;
  /** @type {Promise<Daily> | undefined} */
  let loaded;
  const card = remote(
    () => (loaded = client.browse("/v1/daily")),
    (daily) => {
      nextAt = daily.next_at;
      count();
      return content(visit, daily, next);
    },
  );

  function count() {
    const leftMs = nextAt - client.now();
    if (leftMs < Infinity) setText(next, `Next in ${minutesText(leftMs)}`);
    if (leftMs > 0 || Date.now() - askedAt < RETRY_MS) return;
    askedAt = Date.now();
    card.reload({ quietly: true });
  }
  tick(count, signal);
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
  const flame = [
    icon("flame"),
    counted(streak ?? 0, "day"),
    h("span", { class: "unseen" }, " in a row"),
  ];
  const catchUp = () => startAlone(visit, { mode: "daily", date: catch_up_date });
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
function mainAction(visit, { attempt }) {
  const play = () => startAlone(visit, { mode: "daily" });
  if (!attempt) return actionButton("Play the daily", play, "tinted");
  const game = `/g/${attempt.game_id}`;
  if (!attempt.outcome) return linkButton("Resume the daily", game, "tinted");
  const leaders = linkButton("Leaderboard", "/leaderboards/daily");
  return h("div", { class: "pair" }, linkButton("Your result", game), leaders);
}
