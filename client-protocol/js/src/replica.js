import { foldAck, foldEvent } from "./fold.js";
import { History } from "./history.js";
import { predict } from "./predict.js";

/** @import { Position } from "./predict.js" */
/** @import { Entry, Queue } from "./queue.js" */
/** @import { Ack, Game, GameEvent, Refused } from "./types.js" */

/** This client's copy of a game: what the server has confirmed, and the queue's effect on that. */
export class Replica {
  #queue;
  /** @type {Position | undefined} */
  #confirmed;
  /**
   * Keeps the board on screen between a snapshot that a lost socket paused and its `resumed`.
   * @type {Position | undefined}
   */
  #held;

  /** @param {Queue} queue */
  constructor(queue) {
    this.#queue = queue;
  }

  get confirmed() {
    return this.#confirmed?.game;
  }

  /** The last command number that the server is known to have used. */
  get usedN() {
    return this.confirmed?.you?.n ?? 0;
  }

  predict() {
    const base = this.#held ?? this.#confirmed;
    return base && predict(base, this.#queue.entries);
  }

  /** @param {Game} game */
  takeSnapshot(game) {
    const shown = this.predict();
    const known = this.usedN === game.you?.n ? this.#confirmed?.history : undefined;
    this.#confirmed = { game, history: known ?? new History(game.you) };
    this.#held = undefined;
    if (this.#queue.follow(game) && shown?.game.status === "playing" && shown.game.you) {
      shown.game.you.n = this.#queue.entries.at(-1)?.n ?? this.usedN;
      this.#held = shown;
    }
  }

  /** @param {GameEvent} event */
  takeEvent(event) {
    if (!this.#confirmed) return;
    foldEvent(this.#confirmed.game, event);
    this.#held = undefined;
  }

  /**
   * @param {Ack | Refused} reply One that used up its `n`.
   * @param {Entry} entry The command that it answers.
   */
  takeReply(reply, entry) {
    if (!this.#confirmed?.game.you || reply.n <= this.usedN) return;
    const { game, history } = this.#confirmed;
    if (reply.type === "ack") {
      history.confirm(game, entry.command.type, reply);
      foldAck(game, reply);
    } else {
      this.#confirmed.game.you.n = reply.n;
      this.#held = undefined;
    }
  }
}
