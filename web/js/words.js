import { modeOf } from "./modes.js";

/** @import { Game } from "../../client-protocol/js/src/index.js" */

/** @type {Record<Game["tier"], string>} */
export const TIERS = {
  novice: "Novice",
  skilled: "Skilled",
  advanced: "Advanced",
  expert: "Expert",
  fiendish: "Fiendish",
  ultimate: "Ultimate",
};

/** @type {Record<string, string>} */
const OUTCOMES = {
  solved: "Solved",
  beaten: "Beaten",
  won_by_default: "Won by default",
  resigned: "Resigned",
  timed_out: "Out of time",
  expired: "Expired",
  aborted: "Cancelled",
};

/** @type {Record<string, string>} */
const UNRATED = {
  guest: "one of the players is a guest",
  daily_limit: "these two players have had their five rated duels of the day",
  flagged: "the solve was flagged",
  absent: "one of the players was not there at the start",
  outage: "the server was down for over 30 s",
};

/** @param {Pick<Game, "unrated_reason">} game */
export const unratedText = ({ unrated_reason: reason }) =>
  reason ? `This duel moves no duel rating${UNRATED[reason] ? `: ${UNRATED[reason]}` : ""}.` : "";

/**
 * What the server's outages did to a game, if it met any.
 * @param {Game} game
 */
export function outageText({ outage_ms: ms, unrated_reason, rated, moves_skill, seat_count, you }) {
  if (!ms) return "";
  const down = `The server was down for ${spanText(ms)}`;
  const unmoved = [rated && "duel rating", !moves_skill && "skill"].filter(Boolean).join(" or ");
  if (unrated_reason === "outage" && unmoved)
    return `${down}, so the clock stood still and this race moves no ${unmoved}.`;
  if (seat_count > 1) return `${down}, so the clock stood still for everyone.`;
  return `${down}, which is off the clock unless ${you ? "you" : "they"} played on.`;
}

/** @param {number} ms */
function spanText(ms) {
  const seconds = Math.round(ms / 1000);
  if (seconds < 120) return `${seconds}\u00a0s`;
  return seconds < 7200
    ? `${Math.round(seconds / 60)}\u00a0min`
    : `${Math.round(seconds / 3600)}\u00a0h`;
}

/** @param {Game} game Has a name if it is a daily, or practice on one. */
export function dailyName(game) {
  const date = modeOf(game).dated ? game.date : game.archive_date;
  const parts = /** @type {const} */ ({ month: "long", day: "numeric", timeZone: "UTC" });
  return date && `daily of ${new Date(date).toLocaleDateString("en-GB", parts)}`;
}

/** @param {Game["tier"]} tier */
export const tierName = (tier) => TIERS[tier] ?? tier;

/** @param {string} outcome */
export const outcomeName = (outcome) => OUTCOMES[outcome] ?? outcome;

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} points They can be negative. */
export const pointsText = (points) => (points < 0 ? "−" : "") + counted(Math.abs(points), "point");

/** @param {number} cell */
export const cellName = (cell) => `row ${Math.floor(cell / 9) + 1}, column ${(cell % 9) + 1}`;

/**
 * What `<bdi>` does, for plain text: a right-to-left name leaves its sentence in order.
 * @param {string} name
 */
export const isolated = (name) => `\u2068${name}\u2069`;

/** @param {number} ms */
export function clockText(ms) {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}

/** @param {Game["dial"]} dial */
export function limitText({ time_limit_ms: ms }) {
  if (!ms) return "";
  return `${ms % 60_000 === 0 ? `${ms / 60_000} min` : clockText(ms)} limit`;
}

/**
 * A game's settings, a phrase each.
 * @param {Pick<Game, "tier" | "dial" | "mode" | "rated" | "unrated_reason" | "twist">} game
 */
export function terms(game) {
  const { tier, dial, rated, unrated_reason, twist } = game;
  return [
    twist ? `Twist: ${twist.name}` : "",
    tierName(tier),
    unrated_reason ? "Unrated" : rated ? "Rated" : "",
    limitText(dial),
    dial.feedback === "instant" ? modeOf(game).invite.instantFeedback : "",
    dial.hints_allowed ? "Hints allowed" : "No hints",
    dial.auto_notes === false && !rated ? "No automatic notes" : "",
    dial.head_starts ? "Head start" : "",
  ].filter(Boolean);
}

/** @param {unknown} error */
export function errorText(error) {
  const { code, message } = Object(error);
  if (code === "network")
    return "The server cannot be reached. Check your connection and try again.";
  return sentence(String(message ?? error));
}

/** @param {string} text */
export function sentence(text) {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");
}
