// A snapshot plus what follows it. These functions change the game that they are given.

import { LAYERS, readCell, setFilled, writeCells } from "./grid.js";

/** @import { Ack, Game, GameEvent, You } from "./types.js" */

/**
 * @param {Game} game
 * @param {GameEvent} event
 */
export function foldEvent(game, event) {
  game.seq = Math.max(game.seq, event.seq);
  switch (event.type) {
    case "seated":
      game.seats[event.seat] = { seat: event.seat, player: event.player, ready: false, filled: 0 };
      copy(game.seats[event.seat], event, "present");
      if (game.claims) game.seats[event.seat].points = 0;
      copy(game.dial, event, "head_starts");
      delete game.unrated_reason;
      copy(game, event, "unrated_reason");
      game.declined = game.declined?.filter((id) => id !== event.player.id);
      if (!game.declined?.length) delete game.declined;
      break;
    case "readied":
      game.seats[event.seat].ready = true;
      break;
    case "seat_presence":
    case "seat_finished":
      copy(game.seats[event.seat], event, "present", "outcome", "abort_reason");
      break;
    case "declined":
      if (event.player_id) (game.declined ??= []).push(event.player_id);
      break;
    case "skill_waived":
      if (event.seat === game.you?.seat) delete game.moves_skill;
      break;
    case "unrated":
    case "time_added":
      copy(game, event, "unrated_reason", "paused_ms", "ends_at", "elapsed_ms");
      break;
    case "countdown":
      game.status = "countdown";
      game.starts_at = event.starts_at;
      break;
    case "started":
      game.started_at = event.started_at;
      play(game, { ...event, board: event.board ?? event.givens, notes: [] });
      if (game.you && event.fixed_cells) game.you.fixed_cells = event.fixed_cells;
      break;
    case "progress":
      setFilled(game, event.seat, event.filled);
      delete game.seats[event.seat].filled_cells;
      copy(game.seats[event.seat], event, "filled_cells");
      break;
    case "claimed": {
      const { seat, cell, digit } = event;
      writeCells(game, [{ ...readCell(game, cell), digit }]);
      setFilled(game, seat, game.claims?.push({ seat, cell, digit }) ?? 0);
      game.seats[seat].points = event.points;
      break;
    }
    case "missed":
      game.seats[event.seat].points = event.points;
      break;
    case "played":
      writeCells(game, [{ ...readCell(game, event.cell), digit: event.digit }]);
      if (game.you && event.wrong_cells) game.you.wrong_cells = event.wrong_cells;
      break;
    case "paused":
      pause(game, event.elapsed_ms);
      break;
    case "resumed":
      game.paused_ms = event.paused_ms;
      play(game, event);
      break;
    case "finished":
      game.status = "finished";
      copy(game, event, "results", "solution", "unrated_reason");
      delete game.starts_at;
      break;
  }
}

/**
 * @param {any} to
 * @param {any} from
 * @param {string[]} keys Those that are absent are left alone.
 */
function copy(to, from, ...keys) {
  for (const key of keys) if (from[key] !== undefined) to[key] = from[key];
}

/**
 * @param {Game} game
 * @param {Ack} ack One that the game does not hold yet.
 */
export function foldAck(game, ack) {
  const { you } = game;
  if (!you) return;
  game.seq = Math.max(game.seq, ack.seq);
  writeCells(game, ack.changes ?? []);
  you.n = ack.n;
  you.can_undo = ack.can_undo;
  you.can_redo = ack.can_redo;
  if (ack.wrong_cells) you.wrong_cells = ack.wrong_cells;
  if (ack.unlocks_at) you.unlocks_at = ack.unlocks_at;
  // A hint that is given again is free, and is not counted.
  if (ack.hint?.cost_ms) {
    you.hints += 1;
    you.hint_cost_ms += ack.hint.cost_ms;
  }
}

/**
 * What a pause hides.
 * @typedef {Pick<Game, "givens" | "rules" | "ends_at"> & Pick<You, "board" | "notes" | "corners" | "colours">} Sheet
 */

/**
 * @param {Game} game
 * @returns {Sheet | undefined}
 */
export function sheetOf({ givens, rules, you }) {
  if (!you?.board) return undefined;
  const { board, notes, corners, colours } = you;
  return { givens, rules, board, notes, corners, colours };
}

/**
 * @param {Game} game
 * @param {number} elapsedMs
 */
export function pause(game, elapsedMs) {
  game.status = "paused";
  game.elapsed_ms = elapsedMs;
  delete game.givens;
  delete game.rules;
  delete game.ends_at;
  delete game.you?.board;
  for (const layer of LAYERS) delete game.you?.[layer];
}

/**
 * @param {Game} game
 * @param {Sheet} sheet
 */
export function play(game, { givens, rules, ends_at, ...own }) {
  game.status = "playing";
  game.givens = givens;
  if (rules) game.rules = rules;
  if (ends_at !== undefined) game.ends_at = ends_at;
  if (game.you) copy(game.you, own, "board", ...LAYERS);
  delete game.starts_at;
  delete game.elapsed_ms;
}

/**
 * What the game's clock reads.
 * @param {Game} game
 * @param {number} now The server's time.
 */
export function elapsedMs(game, now) {
  if (game.results) return Math.max(...game.results.map((result) => result.elapsed_ms));
  if (game.started_at === undefined) return 0;
  const until = Math.min(now, game.ends_at ?? now);
  return game.elapsed_ms ?? Math.max(0, until - game.started_at - (game.paused_ms ?? 0));
}
