// A replay, read as boards and counts over time.

import { lineChart } from "../ui/chart.js";
import { clockText } from "../words.js";
import { playingSeats, seatPlayer } from "./progress.js";

/** @import { Game, Move, Replay } from "../../../client-protocol/js/src/index.js" */

/**
 * One board's moves.
 * @typedef {object} Track
 * @property {number} seat
 * @property {{name: string, bot?: boolean}} player
 * @property {(Move & {seat: number})[]} moves
 * @property {string[]} boards Before the first move, and after each.
 */

/**
 * A track for each seat that played, the viewer's own first, or one for a team.
 * @param {Game} game
 * @param {Replay} replay
 * @returns {Track[]}
 */
export function tracksOf(game, replay) {
  const seats = playingSeats(game).flatMap(({ seat }) =>
    replay.seats.filter((each) => each.seat === seat),
  );
  const team = game.shared_board;
  return (team ? [seats] : seats.map((seat) => [seat])).map((group) => {
    const moves = group
      .flatMap(({ seat, moves }) => moves.map((move) => ({ ...move, seat })))
      .sort((a, b) => a.elapsed_ms - b.elapsed_ms);
    const [{ seat, board }] = group;
    const boards = [board];
    for (const { cell, digit = "." } of moves) {
      const last = boards[boards.length - 1];
      boards.push(last.slice(0, cell) + digit + last.slice(cell + 1));
    }
    return { seat, player: team ? { name: "Together" } : seatPlayer(game, seat), moves, boards };
  });
}

/**
 * How many of a track's moves had been made by a time.
 * @param {Track} track
 * @param {number} elapsedMs
 */
export const movesBy = ({ moves }, elapsedMs) =>
  moves.filter((move) => move.elapsed_ms <= elapsedMs).length;

/**
 * The times at which a replay stops: each of the track's moves, and then the others' later ones.
 * @param {Track} track
 * @param {Track[]} tracks
 */
export function stepsOf(track, tracks) {
  const times = (/** @type {Track} */ { moves }) => moves.map((move) => move.elapsed_ms);
  const lastMs = times(track).at(-1) ?? -1;
  const later = tracks.flatMap(times).filter((ms) => ms > lastMs);
  return [...times(track), ...new Set(later.sort((a, b) => a - b))];
}

/**
 * The cells that a player had filled, and those of them that were wrong if that may be told.
 * @param {Replay} replay
 * @param {string} board
 */
export function filledCells({ givens, solution }, board) {
  const filled = [...board].flatMap((digit, cell) => (digit === givens[cell] ? [] : [cell]));
  return { filled, wrong: filled.filter((cell) => solution && board[cell] !== solution[cell]) };
}

/**
 * @param {Game} game
 * @param {Replay} replay
 */
export function raceChart(game, replay) {
  const empty = [...replay.givens].filter((cell) => cell === ".").length;
  const series = tracksOf(game, replay).map(({ seat, player, moves, boards }) => {
    const counts = boards.map((board) => {
      const { filled, wrong } = filledCells(replay, board);
      return filled.length - wrong.length;
    });
    const own = game.results?.find((result) => result.seat === seat)?.elapsed_ms ?? 0;
    const times = [0, ...moves.map((move) => move.elapsed_ms)];
    const points = times.map((time, n) => /** @type {[number, number]} */ ([time, counts[n]]));
    const [lastMs, count] = points[points.length - 1];
    points.push([Math.max(own, lastMs), count]);
    return { name: player.name, points, summary: `${player.name}: ${count} of ${empty}` };
  });
  const what = replay.solution ? "Right cells" : "Filled cells";
  return lineChart({
    label: `${what} over time. ${series.map(({ summary }) => summary).join(". ")}.`,
    series,
    xText: clockText,
    yText: (count) => String(Math.round(count)),
    yRange: [0, empty],
    stepped: true,
  });
}
