import { clockText, outcomeName } from "../words.js";

/** @param {import("../replies.js").Attempt} attempt */
export function attemptText({ outcome, score_ms, ranked, flagged, voided }) {
  if (!outcome) return "In progress";
  if (voided) return "Voided by the host";
  if (score_ms === undefined) return outcomeName(outcome);
  const note = flagged ? ", too fast to rank" : ranked ? "" : ", a day late";
  return `Solved, score ${clockText(score_ms)}${note}`;
}
