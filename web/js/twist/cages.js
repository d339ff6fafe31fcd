// A killer's arithmetic, from the sums and the digits on the board. It never uses the solution.

import { counted } from "../words.js";
import { cluesOf } from "./clues.js";

/** @import { Rule } from "./clues.js" */

/** Without a sum, a cage has up to 126, which nobody reads. With one it has at most 12. */
const hasSum = (/** @type {import("./clues.js").Clue} */ { kind, value }) =>
  kind === "killer" && value !== undefined;

/**
 * The sets of different digits that add up to a sum, in order.
 * @param {number} sum
 * @param {number} size
 * @returns {number[][]}
 */
export function combinations(sum, size, least = 1) {
  if (size === 0) return sum === 0 ? [[]] : [];
  if (least > 9) return [];
  const withIt = combinations(sum - least, size - 1, least + 1).map((rest) => [least, ...rest]);
  return [...withIt, ...combinations(sum, size, least + 1)];
}

/**
 * The combinations of the cage that holds the selection, or else the selection's sum.
 * @param {Rule[]} rules
 * @param {string} board
 * @param {number[]} selection
 */
export function cageHelp(rules, board, selection) {
  const cages = cluesOf(rules).filter(hasSum);
  const digitsIn = (/** @type {number[]} */ cells) =>
    cells.map((cell) => Number(board[cell])).filter(Boolean);
  const total = (/** @type {number[]} */ cells) => digitsIn(cells).reduce((a, b) => a + b, 0);
  let sum = total(selection);
  let unknown = selection.filter((cell) => board[cell] === ".");
  for (const { cells, value = 0 } of cages) {
    const empty = cells.filter((cell) => board[cell] === ".");
    if (empty.length === 0 || !empty.every((cell) => unknown.includes(cell))) continue;
    sum += value - total(cells);
    unknown = unknown.filter((cell) => !empty.includes(cell));
  }

  const cage = cages.find(({ cells }) => selection.every((cell) => cells.includes(cell)));
  if (cage && selection.length > 0) {
    const { cells, value = 0 } = cage;
    const fitting = combinations(value, cells.length)
      .filter((digits) => digitsIn(cells).every((digit) => digits.includes(digit)))
      .map((digits) => digits.join(""));
    const part = selection.length > 1 && selection.length < cells.length && unknown.length === 0;
    return `${part ? `Sum ${sum}. ` : ""}${value} in ${cells.length}: ${fitting.join(" ") || "nothing fits"}`;
  }
  if (selection.length < 2) return "";
  const rest = unknown.length > 0 ? ` plus ${counted(unknown.length, "unknown")}` : "";
  return `Sum of ${selection.length} cells: ${sum}${rest}`;
}
