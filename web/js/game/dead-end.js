// What anyone could see on their own board, with no knowledge of the solution.

import { conflicts } from "../../../client-protocol/js/src/index.js";
import { DIGITS, housesOf } from "./board.js";

/**
 * Why the board can no longer be completed, if that shows at this cell.
 * @param {string} board
 * @param {number} cell
 * @param {number} [digit] One that the player has tried to put there.
 */
export function deadEndAt(board, cell, digit) {
  if (board[cell] !== ".") return undefined;
  /** @type {(at: number, digit: number) => boolean} */
  const fits = (at, digit) => board[at] === "." && conflicts(board, at, digit).length === 0;
  if (!DIGITS.some((each) => fits(cell, each))) return "No digit fits this cell.";
  if (!digit) return undefined;
  const [house] =
    Object.entries(housesOf(cell)).find(([, cells]) =>
      cells.every((at) => board[at] !== String(digit) && !fits(at, digit)),
    ) ?? [];
  return house && `This ${house} has no place left for its ${digit}.`;
}
