// What each command does to a player's sheet, as the server's `sheet.rs` has it.

import { candidates } from "./candidates.js";
import { CELLS, conflicts, isOpen, keyOf, LAYERS, peers, readCell, sorted } from "./grid.js";

/** @import { Change, Command, Game, Layer, MarkCommand } from "./types.js" */

export const EDITS = ["place", "erase", "note", "mark", "fill_notes"];

/**
 * The command that takes a mark out of the cells if all that can have it do, and else adds it.
 * @param {Game} game
 * @param {number[]} cells
 * @param {Layer} layer
 * @param {number} digit
 * @returns {MarkCommand}
 */
export function toggleMark(game, cells, layer, digit) {
  const able = cells.map((cell) => readCell(game, cell)).filter((it) => canTake(it, layer));
  const remove = able.every((it) => it[keyOf(layer)]?.includes(digit));
  return { type: "mark", cells, [layer]: [digit], ...(remove && { remove }) };
}

/**
 * The cells that a command changes, as they will be. A placed digit's comes first.
 * @param {Game} game
 * @param {Command} command
 */
export function changesOf(game, command) {
  return effects(game, command).filter((change) => differs(change, readCell(game, change.cell)));
}

/**
 * @param {Game} game
 * @param {Command} command
 * @returns {Change[]}
 */
function effects(game, command) {
  const board = game.you?.board ?? "";
  if (command.type === "mark")
    return command.cells.map((it) => marked(readCell(game, it), command));
  if (command.type === "fill_notes") {
    const empty = CELLS.filter((cell) => game.dial.auto_notes && board[cell] === ".");
    return empty.map((it) => ({
      ...readCell(game, it),
      digits: candidates(board, it, game.rules),
    }));
  }
  if (!("cell" in command) || !isOpen(game, command.cell)) return [];
  const before = readCell(game, command.cell);
  if (game.claims && before.digit) return [];
  const { cell, colours } = before;
  if (command.type === "erase") return [{ cell, digits: [], colours }];
  if (command.type === "note") return [{ ...before, digits: command.digits }];
  const { digit } = command;
  const placed = { cell, digit, digits: [], colours };
  // The server clears no notes for a digit that is there already.
  if (conflicts(board, cell, digit, game.rules).length > 0 || !differs(placed, before)) return [];
  const tidy = { notes: [digit], corners: [digit], remove: true };
  return [placed, ...peers(cell, game.rules).map((peer) => marked(readCell(game, peer), tidy))];
}

/**
 * @param {Change} before
 * @param {Omit<MarkCommand, "type" | "cells">} marks
 */
function marked(before, marks) {
  const after = { ...before };
  for (const layer of LAYERS) {
    const [held, given] = [before[keyOf(layer)] ?? [], marks[layer] ?? []];
    if (marks.remove) after[keyOf(layer)] = held.filter((digit) => !given.includes(digit));
    else if (canTake(before, layer)) after[keyOf(layer)] = sorted([...held, ...given]);
  }
  return after;
}

/**
 * @param {Change} cell
 * @param {Layer} layer
 */
function canTake({ digit }, layer) {
  return !digit || layer === "colours";
}

/**
 * @param {Change} a
 * @param {Change} b
 */
function differs(a, b) {
  const keys = LAYERS.map(keyOf);
  return a.digit !== b.digit || keys.some((key) => String(a[key] ?? "") !== String(b[key] ?? ""));
}
