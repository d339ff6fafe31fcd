/** @import { Change, Game } from "./types.js" */

const CELLS = Array.from({ length: 81 }, (_, cell) => cell);

/** @param {number} cell */
const row = (cell) => Math.floor(cell / 9);
/** @param {number} cell */
const box = (cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);

/**
 * Whether two different cells share a row, a column or a box.
 * @param {number} a
 * @param {number} b
 */
export function sees(a, b) {
  return a !== b && (row(a) === row(b) || a % 9 === b % 9 || box(a) === box(b));
}

/** @param {number} cell */
export function peers(cell) {
  return CELLS.filter((other) => sees(cell, other));
}

/**
 * The cells that already hold `digit` in a house of `cell`.
 * @param {string} board
 * @param {number} cell
 * @param {number} digit
 */
export function conflicts(board, cell, digit) {
  return peers(cell).filter((peer) => board[peer] === String(digit));
}

/**
 * A cell of the player's board, in the shape of a change that would restore it.
 * @param {Game} game
 * @param {number} cell
 * @returns {Change}
 */
export function readCell({ you }, cell) {
  const digits = you?.notes?.find((note) => note.cell === cell)?.digits ?? [];
  return { cell, digit: Number(you?.board?.[cell]) || undefined, digits };
}

/**
 * Changes the player's board, notes and count, in place.
 * @param {Game} game
 * @param {Change[]} changes
 */
export function writeCells(game, changes) {
  const { you, givens } = game;
  if (!you?.board || !givens) return;
  const board = [...you.board];
  const notes = new Map(you.notes?.map(({ cell, digits }) => [cell, digits]));
  for (const { cell, digit, digits } of changes) {
    board[cell] = String(digit ?? ".");
    notes.set(cell, digits);
  }
  you.board = board.join("");
  you.notes = [...notes]
    .map(([cell, digits]) => ({ cell, digits }))
    .filter(({ digits }) => digits.length > 0)
    .sort((a, b) => a.cell - b.cell);
  setFilled(game, you.seat, board.filter((digit, cell) => digit !== givens[cell]).length);
}

/**
 * Partners share a board, and so its count.
 * @param {Game} game
 * @param {number} seat
 * @param {number} filled
 */
export function setFilled({ mode, seats }, seat, filled) {
  for (const each of mode === "coop" ? seats : [seats[seat]]) each.filled = filled;
}

/**
 * Whether the player may write in a cell: it is no given, and no part of a head start.
 * @param {Game} game
 * @param {number} cell
 */
export function isOpen({ givens, you }, cell) {
  return givens?.[cell] === "." && !you?.fixed_cells?.includes(cell);
}
