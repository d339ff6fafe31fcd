import { changesOf } from "./edits.js";
import { pause, play, sheetOf } from "./fold.js";
import { conflicts, isOpen, readCell, writeCells } from "./grid.js";
import { changesOfStep } from "./history.js";

/** @import { History } from "./history.js" */
/** @import { Entry } from "./queue.js" */
/** @import { Command, Game } from "./types.js" */

/**
 * @typedef {object} Position
 * @property {Game} game
 * @property {History} history
 * @property {import("./fold.js").Sheet} [sheet] Lets a paused game resume offline.
 * @property {boolean} [paused] What an `ack` has said, ahead of its event.
 * @property {number} [heardMs] The game's clock when the server last said something of it.
 */

/**
 * The game as it will be once the server has taken the queued commands. What only the server knows
 * (a hint, a result, an undo from before this client joined) waits for its reply.
 * @param {Position} position Left as it is.
 * @param {Entry[]} entries
 * @returns {Position}
 */
export function predict(position, entries) {
  /** @type {Game} */
  const game = JSON.parse(JSON.stringify(position.game));
  const history = position.history.copy();
  const { you } = game;
  if (!you) return { game, history };
  const seat = game.seats[you.seat];

  let paused = position.paused ?? game.status === "paused";
  let pausedMs = game.elapsed_ms ?? 0;
  if (game.status === "paused" && position.sheet) play(game, position.sheet);
  for (const { command, at, made_ms = 0 } of entries.filter(({ n }) => n > you.n)) {
    if (command.type === "ready" && game.status === "waiting") seat.ready = true;
    if (game.status !== "playing" || seat.outcome) continue;
    if (command.type === "pause" && game.pausable) [paused, pausedMs] = [true, made_ms];
    else if (command.type === "resume") paused = false;
    else if (!paused && at >= (you.unlocks_at ?? 0)) edit(game, history, command);
  }
  you.can_undo = history.undo.length > 0 && !game.claims;
  you.can_redo = history.redo.length > 0;
  const sheet = sheetOf(game);
  if (paused && game.status === "playing") pause(game, pausedMs);
  return { game, history, sheet };
}

/**
 * The cells for which the server will refuse a command as a duplicate.
 * @param {Game} game
 * @param {Command} command
 */
export function foreseenConflicts(game, command) {
  if (command.type !== "place" || game.status !== "playing" || !isOpen(game, command.cell))
    return [];
  // In claim it is a wrong digit like any other, and the server says what that costs.
  return game.claims ? [] : conflictsOf(game, command);
}

/**
 * @param {Game} game
 * @param {{cell: number, digit?: number}} change
 */
function conflictsOf({ you, rules }, { cell, digit }) {
  return you?.board && digit ? conflicts(you.board, cell, digit, rules) : [];
}

/**
 * @param {Game} game
 * @param {History} history
 * @param {Command} command
 */
function edit(game, history, command) {
  let changes;
  if (command.type === "undo" || command.type === "redo") {
    const step = history[command.type].at(-1);
    if (step === undefined || game.claims) return;
    changes = step && changesOfStep(game, step);
    // A partner may have changed the cell since, or put its digit elsewhere in the house.
    if (changes && (step?.overtaken || conflictsOf(game, changes[0]).length > 0)) {
      return history.drop(command.type);
    }
  } else {
    changes = changesOf(game, command);
  }
  history.record(game, command.type, changes);
  if (!changes) return;

  // Only the server can say whether a new digit is wrong.
  const rewritten = changes.filter(({ cell, digit }) => digit !== readCell(game, cell).digit);
  if (game.you?.wrong_cells) {
    const untouched = (/** @type {number} */ wrong) =>
      rewritten.every(({ cell }) => cell !== wrong);
    game.you.wrong_cells = game.you.wrong_cells.filter(untouched);
  }
  writeCells(game, changes);
}
