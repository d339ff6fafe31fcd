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
 * @property {(Move & {seat: number, marked?: number})[]} moves One that only marks says in how many cells.
 * @property {NonNullable<Replay["seats"][number]["marks"]>} marks Only the viewer's own are known.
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
    /** @type {Track["moves"]} */
    const moves = group
      .flatMap((its) =>
        [...its.moves, ...markings(its)].map((move) => ({ ...move, seat: its.seat })),
      )
      .sort((a, b) => a.elapsed_ms - b.elapsed_ms);
    const [{ seat, board }] = group;
    const boards = [board];
    for (const { cell, digit = ".", marked } of moves) {
      const last = boards[boards.length - 1];
      boards.push(marked ? last : last.slice(0, cell) + digit + last.slice(cell + 1));
    }
    const player = team ? { name: "Together" } : seatPlayer(game, seat);
    return { seat, player, moves, boards, marks: group.flatMap(({ marks = [] }) => marks) };
  });
}

/**
 * The times at which a seat changed its marks and no digit.
 * @param {Replay["seats"][number]} seat
 */
function markings({ moves, marks = [] }) {
  const placed = new Set(moves.map((move) => move.elapsed_ms));
  /** @type {Map<number, Move & {marked: number}>} */
  const byTime = new Map();
  for (const { elapsed_ms, cell } of marks.filter((it) => !placed.has(it.elapsed_ms)))
    byTime.set(elapsed_ms, { elapsed_ms, cell, marked: (byTime.get(elapsed_ms)?.marked ?? 0) + 1 });
  return [...byTime.values()];
}

/**
 * A track's notes, corner marks and colours at a time.
 * @param {Track} track
 * @param {number} elapsedMs
 */
export function marksAt({ marks }, elapsedMs) {
  const made = marks.filter((it) => it.elapsed_ms <= elapsedMs);
  const latest = [...new Map(made.map((it) => [it.cell, it])).values()];
  const [notes, corners, colours] = /** @type {const} */ (["digits", "corners", "colours"]).map(
    (layer) => latest.map((it) => ({ cell: it.cell, digits: it[layer] ?? [] })),
  );
  return { notes, corners, colours };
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
