// The turns of a race that a player should notice without looking up from the board.

import { announce } from "../ui/dom.js";
import { cue } from "../ui/sound.js";
import { counted, outcomeName } from "../words.js";

/**
 * @typedef {object} Runner
 * @property {string} name
 * @property {boolean} own
 * @property {number} score Cells or points.
 * @property {number} [left] Empty cells, on a board of their own.
 * @property {number} [quarters] Of that board, filled.
 * @property {string} [progress] The same, in words.
 * @property {string} [outcome]
 */

/** Two players who are level would otherwise swap the lead at every move. */
const LEAD_MARGIN = 2;
const LAST_CELLS = 5;

/** @param {Runner} runner */
export const isClosing = ({ left = Infinity, outcome, own }) =>
  !own && !outcome && left <= LAST_CELLS;

/**
 * Gives a function that takes everyone's state, tells what has changed, and gives the leader's index.
 * @param {boolean} sounded
 * @returns {(runners: Runner[]) => number | undefined}
 */
export function followRace(sounded) {
  /** @type {Runner[] | undefined} */
  let before;
  /** @type {number | undefined} */
  let leader;

  /** @type {(text: string, sound?: Parameters<typeof cue>[0] | false) => void} */
  function tell(text, sound) {
    announce(text);
    if (sounded && sound) cue(sound);
  }

  /** @type {(now: Runner, then: Runner) => void} Announcing every move would hide the player's own. */
  function tellOfRival(now, then) {
    const { name, outcome, left = 0, quarters = 0 } = now;
    if (outcome && !then.outcome)
      tell(`${name}: ${outcomeName(outcome)}.`, outcome === "solved" && "rival_done");
    else if (isClosing(now) && left > 0 && left < (then.left ?? 0))
      tell(`${name} has ${counted(left, "cell")} left.`, "closing");
    else if (quarters > (then.quarters ?? 0)) tell(`${name} has filled ${now.progress} cells.`);
  }

  return (runners) => {
    const scores = runners.map(({ score, outcome }) =>
      !outcome || outcome === "solved" ? score : -Infinity,
    );
    const best = scores.indexOf(Math.max(...scores));
    const former = leader;
    const toBeat =
      former === undefined ? Math.min(...runners.map(({ score }) => score)) : scores[former];
    if (runners.length > 1 && scores[best] >= toBeat + LEAD_MARGIN) leader = best;
    if (before && leader !== undefined && leader !== former) {
      const { own, name } = runners[leader];
      // The first lead, and one that passes between two rivals, need no sound.
      const sound = former !== undefined && (own ? "ahead" : runners[former].own && "behind");
      tell(`${own ? "You take" : `${name} takes`} the lead.`, sound);
    }
    before?.forEach((then, index) => then.own || tellOfRival(runners[index], then));
    before = runners;
    return leader !== undefined && scores[leader] === scores[best] ? leader : undefined;
  };
}
