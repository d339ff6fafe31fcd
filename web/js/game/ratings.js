import { h } from "../ui/dom.js";
import { clockText, counted } from "../words.js";

/** @import { RatingChange, SeatResult } from "../../../client-protocol/js/src/index.js" */

/** @param {number} points */
const signed = (points) => (points > 0 ? `+${points}` : points < 0 ? `−${-points}` : "±0");

/**
 * What a game did to one rating, and why.
 * @param {RatingChange} change
 * @param {SeatResult} result
 */
export function ratingCard(change, result) {
  const [before, after] = [change.before, change.after].map(Math.round);
  const skill = change.rating === "skill";
  const name = skill ? "Skill" : "Duel rating";
  const tone = after > before ? "up" : after < before ? "down" : "";
  const head = h(
    "header",
    {},
    h("h2", {}, name),
    h("span", { class: "muted" }, `${before} → `, h("b", {}, String(after))),
    h("b", { class: `delta ${tone}` }, signed(after - before)),
  );
  const reasons = skill ? skillReasons(change, result) : duelReason(change);
  return h("section", { class: "card rating", "aria-label": name }, head, reasons);
}

/**
 * @param {RatingChange} change
 * @param {SeatResult} result
 */
function skillReasons({ parts = {}, before, after }, result) {
  const par = `a par of ${clockText(parts.par_ms ?? 0)} for your skill`;
  /** @type {[string, number | undefined][]} */
  const all = [
    [`${clockText(result.elapsed_ms)} against ${par}`, parts.pace_points],
    ["Resigning", parts.resignation_points],
    [counted(result.mistakes, "mistake"), parts.mistake_points],
    [counted(result.hints, "hint"), parts.hint_points],
    [counted(result.invalid_attempts, "duplicate"), parts.invalid_points],
    [parts.flag_points > 0 ? "Accepted by the host" : "Flagged, so not counted", parts.flag_points],
    ["Taken back by the host", parts.void_points],
  ];
  const clipped = all.reduce((rest, [, points = 0]) => rest - points, after - before);
  if (clipped) all.push([clipped > 0 ? "Skill stops at 0" : "Skill stops at 100", clipped]);
  const rows = all.flatMap(([text, points]) =>
    points === undefined ? [] : [h("li", {}, h("span", {}, text), " ", h("b", {}, signed(points)))],
  );
  if (rows.length > 0) return h("ul", {}, ...rows);
  const expired = result.outcome === "expired";
  return h(
    "p",
    {},
    expired ? "An expired daily costs only its mistakes." : "A win by default moves no skill.",
  );
}

/** @param {RatingChange} change */
function duelReason({ parts = {} }) {
  if (parts.expected_score === undefined) return undefined;
  const action = parts.score === 1 ? "beat" : parts.score === 0 ? "lost to" : "drew with";
  return h(
    "p",
    {},
    `You ${action} a player rated ${Math.round(parts.rival_rating)}, with a ${Math.round(100 * parts.expected_score)}% chance of winning. `,
    `Your rating is now sure to about ±${Math.round(parts.deviation_after)}; the surer it is, the less it moves.`,
  );
}
