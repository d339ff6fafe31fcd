// The digits that a cell can take, by the digits on the board alone. It mirrors the engine's `clue.rs`.

import { CELLS, DIGITS, name, sees } from "./grid.js";

/** @import { Rule } from "./types.js" */

const CELL_NAMED = new Map(CELLS.map((cell) => [name(cell), cell]));

/**
 * The digits that the server would accept in a cell, whatever it holds now.
 * @param {string} board
 * @param {number} cell
 * @param {Rule[]} [rules] A twist game's.
 */
export function candidates(board, cell, rules) {
  const own = name(cell);
  const clues = rules?.filter(({ cells }) => cells?.includes(own)) ?? [];
  // Only the rules that can concern this cell, since a killer has dozens.
  const near = rules && [...rules.filter(({ cells }) => !cells), ...clues];
  const seen = CELLS.filter((other) => board[other] !== "." && sees(cell, other, near));
  const taken = seen.map((other) => Number(board[other]));
  return DIGITS.filter(
    (digit) =>
      !taken.includes(digit) &&
      clues.every((clue) => {
        const cells = clue.cells ?? [];
        const held = cells.map((it) =>
          it === own ? 0 : Number(board[CELL_NAMED.get(it) ?? -1]) || 0,
        );
        return allows(clue, held, cells.indexOf(own), digit);
      }),
  );
}

/**
 * @param {Rule} clue
 * @param {number[]} held The digits of its cells, with 0 for an empty one and for the one at `index`.
 * @param {number} index
 * @param {number} digit
 */
function allows({ kind, sum, color }, held, index, digit) {
  if (kind === "odd" || kind === "even") return digit % 2 === Number(kind === "odd");
  if (kind === "kropki") {
    const other = held[1 - index];
    if (!other) return true;
    return color === "white"
      ? Math.abs(digit - other) === 1
      : [other * 2, other / 2].includes(digit);
  }
  if (kind === "thermo") {
    const hasRoom = digit > index && 9 - digit >= held.length - 1 - index;
    const rises = (/** @type {number} */ other, /** @type {number} */ at) =>
      !other || (at < index ? digit - other >= index - at : other - digit >= at - index);
    return hasRoom && held.every(rises);
  }
  if (sum === undefined) return true;
  const empty = held.filter((other) => !other).length - 1;
  const rest = DIGITS.filter((other) => other !== digit && !held.includes(other));
  const missing = sum - digit - total(held);
  return total(rest.slice(0, empty)) <= missing && missing <= total(rest.reverse().slice(0, empty));
}

/** @param {number[]} digits */
function total(digits) {
  return digits.reduce((sum, digit) => sum + digit, 0);
}
