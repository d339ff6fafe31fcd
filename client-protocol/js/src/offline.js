// Practice with no server: a few puzzles that the device keeps, and one game on one of them.

import { readCommand } from "./command.js";
import { Emitter } from "./emitter.js";
import { CELLS } from "./grid.js";
import { History } from "./history.js";
import { foreseenConflicts, predict } from "./predict.js";
import { Stopwatch } from "./stopwatch.js";

/** @import { Store } from "./store.js" */
/** @import { Command, Game, OfflinePuzzle, Player, Tier } from "./types.js" */
/** @typedef {import("./predict.js").Position & {solution: string, mistakes: number, invalid_attempts: number}} Kept */

export const KEPT_PUZZLES = "kept_puzzles";
export const OFFLINE_GAME = "offline_game";

/**
 * @param {Store} store
 * @returns {OfflinePuzzle[]}
 */
export function keptPuzzles(store) {
  const stored = store.get(KEPT_PUZZLES);
  return Array.isArray(stored) ? stored : [];
}

/**
 * Uses up a kept puzzle. Its game takes the place of any earlier one.
 * @param {Store} store
 * @param {Player} player
 * @param {Tier} [tier]
 */
export function startOffline(store, player, tier) {
  const kept = keptPuzzles(store);
  const puzzle = kept.find((it) => it.tier === (tier ?? it.tier));
  if (!puzzle) return undefined;
  const { givens, solution, predicted_ms } = puzzle;
  /** @type {Game} */
  const game = {
    // A page that is served without TLS has no `crypto.randomUUID`.
    id: "00000000-0000-0000-0000-xxxxxxxxxxxx".replace(/x/g, () =>
      ((Math.random() * 16) | 0).toString(16),
    ),
    offline: true,
    mode: "practice",
    pausable: true,
    status: "playing",
    seq: 0,
    date: new Date().toISOString().slice(0, 10),
    tier: puzzle.tier,
    predicted_ms,
    rated: false,
    dial: { feedback: "silent", hints_allowed: false, auto_notes: true },
    seat_count: 1,
    seats: [{ seat: 0, player, ready: true, filled: 0 }],
    givens,
    started_at: Date.now(),
    you: {
      seat: 0,
      n: 0,
      board: givens,
      notes: [],
      can_undo: false,
      can_redo: false,
      hints: 0,
      hint_cost_ms: 0,
    },
  };
  store.set(OFFLINE_GAME, { game, solution, ms: 0, mistakes: 0, invalid_attempts: 0 });
  store.set(
    KEPT_PUZZLES,
    kept.filter((it) => it !== puzzle),
  );
  return game;
}

/**
 * It has the members of a `LiveGame`, so that a screen need not tell the two apart.
 * @extends {Emitter<{change: undefined, event: object, refused: import("./live-game.js").Refusal}>}
 */
export class OfflineGame extends Emitter {
  state = "live";
  pending = 0;
  pendingMoves = 0;
  unplayed = 0;

  #store;
  #stopwatch = new Stopwatch();
  /** @type {Kept} */
  #kept;

  /** @param {Store} store One that has an offline game. */
  constructor(store) {
    super();
    this.#store = store;
    this.#kept = this.#read(store.get(OFFLINE_GAME));
    this.id = this.view.id;
  }

  get view() {
    return this.#kept.game;
  }

  get confirmed() {
    return this.view;
  }

  get elapsedMs() {
    return this.#stopwatch.ms;
  }

  now() {
    return Date.now();
  }

  /** @param {Command} input */
  send(input) {
    const command = readCommand(input);
    if (!command) throw new RangeError(`Not a valid command: ${JSON.stringify(input)}`);
    this.#reload();
    if (this.state !== "live" || this.view.results) {
      this.emit("change", undefined);
      return false;
    }
    const resigns = command.type === "resign";
    const [before, cells] = [this.view.you?.board, foreseenConflicts(this.view, command)];
    // A paused game shows its board again as it ends.
    this.#apply(resigns ? { type: "resume" } : command);
    const { solution } = this.#kept;
    const board = this.view.you?.board;
    if (before && board) {
      const isNew = (/** @type {number} */ cell) =>
        ![".", before[cell], solution[cell]].includes(board[cell]);
      this.#kept.mistakes += CELLS.filter(isNew).length;
    }
    if (cells.length > 0) this.#kept.invalid_attempts += 1;
    if (resigns || board === solution) this.#finish(resigns ? "resigned" : "solved");
    this.#save();
    this.emit("change", undefined);

    const { id, seq, results } = this.view;
    if (results) this.emit("event", { type: "finished", game_id: id, seq, results, solution });
    if (cells.length > 0) {
      const message = "That digit is already in its row, column or box.";
      this.emit("refused", { command, code: "duplicate", message, cells });
    } else if (command.type === "hint") {
      this.emit("refused", {
        command,
        code: "hints_not_allowed",
        message: "This game has no hints.",
        cells,
      });
    }
    return true;
  }

  emote() {}

  select() {}

  rejoin() {
    this.#reload();
    this.#save();
    // As with a snapshot, the caller has time to listen first.
    Promise.resolve().then(() => this.emit("change", undefined));
  }

  leave() {
    this.#reload();
    this.state = "left";
    this.#save();
    this.emit("change", undefined);
  }

  /** @param {Command} command */
  #apply(command) {
    const entry = { n: 1, command, at: 0, made_ms: this.elapsedMs };
    Object.assign(this.#kept, predict(this.#kept, [entry]));
  }

  /** @param {"solved" | "resigned"} outcome */
  #finish(outcome) {
    const { game, solution, mistakes, invalid_attempts } = this.#kept;
    this.#stopwatch.run(false);
    const result = {
      seat: 0,
      outcome,
      place: 1,
      elapsed_ms: this.elapsedMs,
      mistakes,
      invalid_attempts,
    };
    game.seats[0].outcome = outcome;
    Object.assign(game, {
      status: "finished",
      solution,
      results: [{ ...result, hints: 0, rating_changes: [] }],
    });
  }

  /** @param {Kept & {ms: number}} stored */
  #read({ ms, history, ...kept }) {
    this.#stopwatch.advance(ms);
    return { ...kept, history: Object.assign(new History(), history) };
  }

  /** Another tab may have played on. */
  #reload() {
    const stored = this.#store.get(OFFLINE_GAME);
    if (stored?.game?.id === this.id) this.#kept = this.#read(stored);
  }

  #save() {
    this.#stopwatch.run(this.state === "live" && this.view.status === "playing");
    // A newer game may have taken its place.
    if (this.#store.get(OFFLINE_GAME)?.game?.id !== this.id) return;
    this.#store.set(OFFLINE_GAME, { ...this.#kept, ms: this.elapsedMs });
  }
}
