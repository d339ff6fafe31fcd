import { elapsedMs, foldAck, foldEvent, sheetOf } from "./fold.js";
import { History } from "./history.js";
import { keepUnplayed } from "./play-on.js";
import { predict } from "./predict.js";
import { Stopwatch } from "./stopwatch.js";

/** @import { Clock } from "./clock.js" */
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
  #clock;
  #stopwatch = new Stopwatch();
  /** @type {Position | undefined} */
  #confirmed;

  /**
   * @param {Queue} queue
   * @param {Store} store
   * @param {Clock} clock
   */
  constructor(queue, store, clock) {
    this.#queue = queue;
    this.#store = store;
    this.#clock = clock;
  }

  /**
   * Loads what an earlier page knew of the game.
   * @param {string} gameId
   */
  restore(gameId) {
    const { ms, ...stored } = this.#store.get(LAST_GAME) ?? {};
    if (this.#confirmed || stored.game?.id !== gameId) return;
    this.#confirmed = { ...stored, history: Object.assign(new History(), stored.history) };
    this.#stopwatch.advance(ms);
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
    if (!game?.pausable || game.results) return game ? elapsedMs(game, this.#clock.now()) : 0;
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

  /** @param {Game} game */
  takeSnapshot(game) {
    this.restore(game.id);
    const old = this.#confirmed;
    const { seen, unseen } = this.#queue.follow(game);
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
      if (reply.code === "overtaken" && (type === "undo" || type === "redo"))
        history.drop(type, you);
    }
    this.#save();
  }

  #save() {
    const position = /** @type {Position} */ (this.#confirmed);
    const { game, sheet, paused } = position;
    // The server may have paused long ago, if the page was frozen with its replies unread.
    const pausing = game.status === "playing" && (paused || this.#queue.has("pause"));
    if (!pausing) this.#stopwatch.advance(elapsedMs(game, this.#clock.now()));
    if (game.you && (game.status === "playing" || (game.status === "paused" && sheet))) {
      this.#store.set(LAST_GAME, { ...position, ms: this.#stopwatch.ms });
    } else if (this.#store.get(LAST_GAME)?.game?.id === game.id) {
      this.#store.set(LAST_GAME, undefined);
    }
    if (game.results) keepUnplayed(this.#store, position, this.#queue.entries);
  }
}
