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
  if (rules?.some(({ kind }) => kind === "nonconsecutive")) {
    const beside = [cell - 9, cell + 9, cell % 9 > 0 ? cell - 1 : -1, cell % 9 < 8 ? cell + 1 : -1];
    const digits = beside.map((other) => Number(board[other])).filter(Boolean);
    taken.push(...digits.flatMap((digit) => [digit - 1, digit + 1]));
  }
  const digitAt = (/** @type {string} */ it) =>
    it === own ? 0 : Number(board[CELL_NAMED.get(it) ?? -1]) || 0;
  const arrows = rules?.flatMap(({ bulb = [], lines = [] }) => lines.map((line) => [bulb, line]));
  const ownArrows = arrows?.filter((parts) => parts.flat().includes(own)) ?? [];
  return DIGITS.filter((digit) => {
    const fits = (/** @type {Rule} */ clue) =>
      clue.cells?.every(
        (it, index, cells) => it !== own || allows(clue, cells.map(digitAt), index, digit),
      );
    const withDigit = (/** @type {string[]} */ cells) =>
      cells.map((it) => (it === own ? digit : digitAt(it)));
    return (
      !taken.includes(digit) &&
      clues.every(fits) &&
      ownArrows.every(([bulb, line]) => balances(withDigit(bulb), withDigit(line)))
    );
  });
}

/**
 * Whether an arrow's line can still add up to its bulb. An empty cell is 0.
 * @param {number[]} bulb
 * @param {number[]} line
 */
function balances(bulb, line) {
  /** @type {(digits: number[], base: number, blank: number) => number} */
  const read = (digits, base, blank) => digits.reduce((sum, it) => sum * base + (it || blank), 0);
  return read(bulb, 10, 1) <= read(line, 1, 9) && read(line, 1, 1) <= read(bulb, 10, 9);
}

/**
 * @param {Rule} clue
 * @param {number[]} held The digits of its cells, with 0 for an empty one and for the one at `index`.
 * @param {number} index
 * @param {number} digit
 */
function allows({ kind, sum, color, letter, value = 5, closed }, held, index, digit) {
  if (kind === "odd" || kind === "even") return digit % 2 === Number(kind === "odd");
  if (kind === "kropki") {
    const other = held[1 - index];
    if (!other) return true;
    return color === "white"
      ? Math.abs(digit - other) === 1
      : [other * 2, other / 2].includes(digit);
  }
  if (kind === "xv") return [0, (letter === "X" ? 10 : 5) - digit].includes(held[1 - index]);
  if (kind === "renban") return held.every((it) => !it || Math.abs(digit - it) < held.length);
  if (kind === "whisper") {
    const beside = [index - 1, index + 1].map((at) =>
      closed ? held.at(at % held.length) : held[at],
    );
    return beside.every((other) => !other || Math.abs(digit - other) >= value);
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
