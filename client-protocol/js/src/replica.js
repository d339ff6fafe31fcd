import { Clock } from "./clock.js";
import { elapsedMs, foldAck, foldEvent, sheetOf } from "./fold.js";
import { History } from "./history.js";
import { keepUnplayed } from "./play-on.js";
import { predict } from "./predict.js";
import { Stopwatch } from "./stopwatch.js";

/** @import { Position } from "./predict.js" */
/** @import { Entry, Queue } from "./queue.js" */
/** @import { Store } from "./store.js" */
/** @import { Ack, Game, GameEvent, Refused } from "./types.js" */

/** Where the game in play is stored. Only one is, so that nothing piles up. */
export const LAST_GAME = "last_game";

/** This client's copy of a game: what the server has confirmed, and the queue's effect on that. */
export class Replica {
  #queue;
  #store;
  /** That of the socket that sent the snapshot. A later one's may not fit the game's instants. */
  #clock = new Clock();
  #stopwatch = new Stopwatch();
  /** @type {Position | undefined} */
  #confirmed;

  /**
   * @param {Queue} queue
   * @param {Store} store
   */
  constructor(queue, store) {
    this.#queue = queue;
    this.#store = store;
  }

  /**
   * Loads what an earlier page knew of the game.
   * @param {string} gameId
   */
  restore(gameId) {
    const { ms, offsetMs, ...stored } = this.#store.get(LAST_GAME) ?? {};
    if (this.#confirmed || stored.game?.id !== gameId) return;
    this.#confirmed = { ...stored, history: Object.assign(new History(), stored.history) };
    this.#clock = new Clock(offsetMs);
    this.#stopwatch.advance(ms);
  }

  /** Removes the stored copy. */
  forget() {
    const stored = this.#store.get(LAST_GAME);
    if (stored?.game?.id === this.confirmed?.id) this.#store.set(LAST_GAME, undefined);
  }

  now() {
    return this.#clock.now();
  }

  get confirmed() {
    return this.#confirmed?.game;
  }

  /** The last command number that the server is known to have used. */
  get usedN() {
    return this.confirmed?.you?.n ?? 0;
  }

  get elapsedMs() {
    const game = this.confirmed;
    if (!game?.pausable || game.results) return game ? elapsedMs(game, this.now()) : 0;
    return Math.min(this.#stopwatch.ms, game.dial.time_limit_ms ?? Infinity);
  }

  /**
   * The game to draw. Its stopwatch runs while there is a board to solve.
   * @param {boolean} onScreen
   */
  view(onScreen) {
    const { entries } = this.#queue;
    const game = this.#confirmed && predict(this.#confirmed, entries).game;
    const unsolved = Boolean(game?.you?.board?.includes("."));
    this.#stopwatch.advance(entries.at(-1)?.made_ms);
    this.#stopwatch.run(onScreen && unsolved && !this.#queue.has("resign"));
    return game;
  }

  /**
   * Whether the server has lost some of what it once confirmed, as when a backup is restored.
   * @param {Game} snapshot
   */
  isAheadOf({ id, status, seq, you }) {
    this.restore(id);
    const old = this.confirmed;
    if (!old || status === "finished") return false;
    // In a lobby, a seat that is taken anew counts from 0 again.
    return seq < old.seq || (old.started_at !== undefined && (you?.n ?? 0) < this.usedN);
  }

  /**
   * @param {Game} game
   * @param {Clock} clock
   */
  takeSnapshot(game, clock) {
    const old = this.isAheadOf(game) ? undefined : this.#confirmed;
    this.#clock = clock;
    // The team's clock stood still, so moves made meanwhile must not pass for newer than a partner's.
    const stood = game.shared_board && game.outage_ms !== old?.game.outage_ms;
    const { seen, unseen } = this.#queue.follow(game, this.now(), stood ? old?.heardMs : undefined);
    const missedPartner = game.shared_board && game.seq !== old?.game.seq;
    const known = this.usedN === game.you?.n && !missedPartner ? old?.history : undefined;
    const missedNothing = Math.max(this.usedN, seen.at(-1)?.n ?? 0) === game.you?.n;
    const sheet = old && missedNothing ? predict(old, seen).sheet : undefined;
    this.#confirmed = { game, history: known ?? new History(game.you), sheet };
    // Time offline counts only if the player played in it.
    if (unseen.length === 0) this.#stopwatch.set(0);
    this.#save();
  }

  /** @param {GameEvent} event */
  takeEvent(event) {
    const position = this.#confirmed;
    if (!position) return;
    if (event.type === "paused") position.sheet = sheetOf(position.game);
    if (event.type === "paused" || event.type === "resumed") position.paused = undefined;
    if (event.type === "played") position.history.followPartner(event);
    foldEvent(position.game, event);
    this.#save();
  }

  /**
   * @param {Ack | Refused} reply One that used up its `n`.
   * @param {Entry} entry The command that it answers.
   */
  takeReply(reply, entry) {
    if (!this.#confirmed?.game.you || reply.n <= this.usedN) return;
    const { game, history } = this.#confirmed;
    const { type } = entry.command;
    if (reply.type === "ack") {
      history.confirm(game, type, reply);
      foldAck(game, reply);
      if (type === "pause" || type === "resume") this.#confirmed.paused = type === "pause";
    } else {
      const { you } = this.#confirmed.game;
      const { n, can_undo = you.can_undo, can_redo = you.can_redo } = reply;
      Object.assign(you, { n, can_undo, can_redo });
      if (reply.unlocks_at) you.unlocks_at = reply.unlocks_at;
      if (reply.code === "overtaken" && (type === "undo" || type === "redo"))
        history.drop(type, you);
    }
    this.#save();
  }

  #save() {
    const position = /** @type {Position} */ (this.#confirmed);
    const { game, sheet, paused } = position;
    position.heardMs = elapsedMs(game, this.now());
    // The server may have paused long ago, if the page was frozen with its replies unread.
    const pausing = game.status === "playing" && (paused || this.#queue.has("pause"));
    if (!pausing) this.#stopwatch.advance(position.heardMs);
    if (game.you && (game.status === "playing" || (game.status === "paused" && sheet))) {
      const { offsetMs } = this.#clock;
      this.#store.set(LAST_GAME, { ...position, ms: this.#stopwatch.ms, offsetMs });
    } else {
      this.forget();
    }
    if (game.results) keepUnplayed(this.#store, position, this.#queue.entries);
  }
}
