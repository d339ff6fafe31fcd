// Detects a board that cannot be completed, without using the solution.

import { DIGITS } from "./cell.js";

/**
 * Why the board can no longer be completed, if that shows at this cell.
 * @param {import("./layout.js").Layout} layout
 * @param {string} board
 * @param {number} cell
 * @param {number} [digit] One that the player has tried to put there.
 */
export function deadEndAt({ sees, housesOf }, board, cell, digit) {
  if (board[cell] !== ".") return undefined;
  /** @type {(at: number, digit: number) => boolean} */
  const fits = (at, digit) =>
    board[at] === "." &&
    ![...board].some((held, other) => held === String(digit) && sees(at, other));
  if (!DIGITS.some((each) => fits(cell, each))) return "No digit fits this cell.";
  if (!digit) return undefined;
  const house = housesOf(cell).find(({ cells }) =>
    cells.every((at) => board[at] !== String(digit) && !fits(at, digit)),
  );
  return house && `This ${house.name} has no place left for its ${digit}.`;
}
