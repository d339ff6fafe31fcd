import { LAYERS, sorted } from "./grid.js";

/** @import { Command } from "./types.js" */

const HINT_KINDS = ["nudge", "explain", "check", "reveal"];
const BARE_TYPES = [
  "fill_notes",
  "ready",
  "start",
  "undo",
  "redo",
  "pause",
  "resume",
  "resign",
  "abort",
];

/** @param {any} value */
const isCell = (value) => Number.isInteger(value) && value >= 0 && value <= 80;
/** @param {any} value */
const isDigit = (value) => Number.isInteger(value) && value >= 1 && value <= 9;
/** @type {(value: any, isItem: (item: any) => boolean) => boolean} */
const isListOf = (value, isItem) => Array.isArray(value) && value.every(isItem);

/**
 * A clean copy of a command, or `undefined` if it is not one. The server gives no numbered reply to
 * a message that it cannot read, so such a message would block its queue for ever.
 * @param {any} value
 * @returns {Command | undefined}
 */
export function readCommand(value) {
  const { type, cell, digit, digits, kind } = value ?? {};
  if (BARE_TYPES.includes(type)) return { type };
  if (type === "hint" && HINT_KINDS.includes(kind)) return { type, kind };
  if (type === "erase" && isCell(cell)) return { type, cell };
  if (type === "place" && isCell(cell) && isDigit(digit)) return { type, cell, digit };
  if (type === "note" && isCell(cell) && isListOf(digits, isDigit)) {
    return { type, cell, digits: sorted(digits) };
  }
  return type === "mark" ? readMark(value) : undefined;
}

/**
 * @param {any} value
 * @returns {Command | undefined}
 */
function readMark(value) {
  const layers = LAYERS.filter((layer) => value[layer] !== undefined);
  const isValid =
    isListOf(value.cells, isCell) && layers.every((layer) => isListOf(value[layer], isDigit));
  if (!isValid) return undefined;
  return {
    type: "mark",
    cells: sorted(value.cells),
    ...Object.fromEntries(layers.map((layer) => [layer, sorted(value[layer])])),
    ...(value.remove && { remove: true }),
  };
}
