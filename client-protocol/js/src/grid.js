/** @import { Change, Game, Layer, Rule } from "./types.js" */

export const CELLS = Array.from({ length: 81 }, (_, cell) => cell);
export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
/** @type {Layer[]} */
export const LAYERS = ["notes", "corners", "colours"];

/** @param {number[]} numbers */
export const sorted = (numbers) => [...new Set(numbers)].sort((a, b) => a - b);

/**
 * A layer's key in a change.
 * @param {Layer} layer
 */
export const keyOf = (layer) => (layer === "notes" ? "digits" : layer);

/** @param {number} cell */
const row = (cell) => Math.floor(cell / 9);
/** @param {number} cell */
const box = (cell) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);
/** @param {number} cell */
export const name = (cell) => `r${row(cell) + 1}c${(cell % 9) + 1}`;

/**
 * Whether two different cells may not hold the same digit.
 * @param {number} a
 * @param {number} b
 * @param {Rule[]} [rules] A twist game's.
 */
export function sees(a, b, rules = [{ type: "box_grid" }]) {
  // Rows apart times columns apart: 0 in a line, 1 for a king's other moves, and 2 for a knight's.
  const apart = Math.abs((row(a) - row(b)) * ((a % 9) - (b % 9)));
  const forbidsRepeat = (/** @type {Rule} */ { type, kind, cells }) =>
    (type === "box_grid" && box(a) === box(b)) ||
    (kind === "antiking" && apart === 1) ||
    (kind === "antiknight" && apart === 2) ||
    ((kind === "thermo" || kind === "renban" || ["box", "region", "cage"].includes(type)) &&
      [a, b].every((cell) => cells?.includes(name(cell))));
  return a !== b && (apart === 0 || rules.some(forbidsRepeat));
}

/**
 * @param {number} cell
 * @param {Rule[]} [rules]
 */
export function peers(cell, rules) {
  return CELLS.filter((other) => sees(cell, other, rules));
}

/**
 * The cells that already hold `digit` where it may not repeat. Sums, slopes, dots and odd or even
 * marks are left to the server.
 * @param {string} board
 * @param {number} cell
 * @param {number} digit
 * @param {Rule[]} [rules]
 */
export function conflicts(board, cell, digit, rules) {
  return CELLS.filter((other) => board[other] === String(digit) && sees(cell, other, rules));
}

/**
 * A cell of the player's board, in the shape of a change that would restore it.
 * @param {Game} game
 * @param {number} cell
 * @returns {Change}
 */
export function readCell({ you }, cell) {
  const [digits = [], corners, colours] = LAYERS.map(
    (layer) => you?.[layer]?.find((note) => note.cell === cell)?.digits,
  );
  const digit = Number(you?.board?.[cell]) || undefined;
  return { cell, digit, digits, ...(corners && { corners }), ...(colours && { colours }) };
}

/**
 * Changes the player's board, marks and count, in place.
 * @param {Game} game
 * @param {Change[]} changes
 */
export function writeCells(game, changes) {
  const { you, givens } = game;
  if (!you?.board || !givens) return;
  const board = [...you.board];
  for (const { cell, digit } of changes) board[cell] = String(digit ?? ".");
  you.board = board.join("");
  for (const layer of LAYERS) {
    const marks = new Map(you[layer]?.map(({ cell, digits }) => [cell, digits]));
    for (const change of changes) marks.set(change.cell, change[keyOf(layer)] ?? []);
    you[layer] = [...marks]
      .map(([cell, digits]) => ({ cell, digits }))
      .filter(({ digits }) => digits.length > 0)
      .sort((a, b) => a.cell - b.cell);
    if (layer !== "notes" && you[layer].length === 0) delete you[layer];
  }
  setFilled(game, you.seat, board.filter((digit, cell) => digit !== givens[cell]).length);
}

/**
 * Partners share a board, and so its count.
 * @param {Game} game
 * @param {number} seat
 * @param {number} filled
 */
export function setFilled({ shared_board, seats }, seat, filled) {
  for (const each of shared_board ? seats : [seats[seat]]) each.filled = filled;
}

/**
 * Whether the player may write in a cell: it is no given, and no part of a head start.
 * @param {Game} game
 * @param {number} cell
 */
export function isOpen({ givens, you }, cell) {
  return givens?.[cell] === "." && !you?.fixed_cells?.includes(cell);
}
