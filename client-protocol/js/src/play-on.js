// Moves that never reached a game, because it ended first, go into its "Play on".

import { EDITS } from "./edits.js";
import { CELLS, DIGITS, readCell } from "./grid.js";
import { predict } from "./predict.js";
import { Queue } from "./queue.js";

/** @import { Position } from "./predict.js" */
/** @import { Entry } from "./queue.js" */
/** @import { Store } from "./store.js" */
/** @import { Command, Game } from "./types.js" */

/** Only the last such game's board is stored. */
export const UNPLAYED = "unplayed";
export const MOVES = [...EDITS, "undo", "redo"];

/**
 * @param {Store} store
 * @param {Position} position That of a finished game.
 * @param {Entry[]} entries
 */
export function keepUnplayed(store, { game, history }, entries) {
  const moves = entries.filter(
    ({ n, command }) => n > (game.you?.n ?? n) && MOVES.includes(command.type),
  );
  if (moves.length === 0) return;
  const seats = game.seats.map((seat) => ({ ...seat, outcome: undefined }));
  const { sheet } = predict({ game: { ...game, seats, status: "playing" }, history }, moves);
  if (sheet) store.set(UNPLAYED, { id: game.id, you: sheet, count: moves.length });
}

/**
 * Queues the commands that take a new practice game to the board that the player last saw.
 * @param {Store} store
 * @param {string} fromId
 * @param {Game} game
 */
export function queueUnplayed(store, fromId, game) {
  const seen = store.get(UNPLAYED);
  if (seen?.id !== fromId) return;
  /** @type {Command[][]} In this order, so that no digit clashes and none clears a note. */
  const [erases, places, notes] = [[], [], []];
  for (const cell of CELLS) {
    const [was, { digit, digits }] = [readCell(game, cell), readCell(seen, cell)];
    if (was.digit && was.digit !== digit) erases.push({ type: "erase", cell });
    if (digit && digit !== was.digit) places.push({ type: "place", cell, digit });
    if (digits.length + was.digits.length > 0) notes.push({ type: "note", cell, digits });
  }
  for (const layer of /** @type {const} */ (["corners", "colours"])) {
    if (game.you?.[layer])
      notes.push({ type: "mark", cells: CELLS, [layer]: DIGITS, remove: true });
    for (const digit of DIGITS) {
      const cells = CELLS.filter((cell) => readCell(seen, cell)[layer]?.includes(digit));
      if (cells.length > 0) notes.push({ type: "mark", cells, [layer]: [digit] });
    }
  }
  const queue = new Queue(store, game.id);
  for (const command of [...erases, ...places, ...notes]) queue.add({ command, at: 0 }, 0);
}
