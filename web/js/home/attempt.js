import { linkButton } from "../ui/parts.js";
import { clockText, outcomeName } from "../words.js";

/** @import { Attempt } from "../replies.js" */

/**
 * The result's page says why a solve was flagged.
 * @param {Attempt} attempt
 */
export function attemptLink({ game_id, outcome, flagged }) {
  const label = flagged ? "Why flagged?" : outcome ? "Your result" : "Resume";
  return linkButton(label, `/g/${game_id}`);
}

/** @param {Attempt} attempt */
export function attemptText({ outcome, score_ms, ranked, flagged, voided }) {
  if (!outcome) return "In progress";
  if (voided) return "Voided by the host";
  if (score_ms === undefined) return outcomeName(outcome);
  const note = flagged ? ", flagged and not ranked" : ranked ? "" : ", a day late";
  return `Solved, score ${clockText(score_ms)}${note}`;
}
