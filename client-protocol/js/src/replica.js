import { foldAck, foldEvent } from "./fold.js";
import { History } from "./history.js";
import { predict } from "./predict.js";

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
  /** @type {Position | undefined} */
  #confirmed;
  /**
   * Keeps the board on screen between a snapshot that a lost socket paused and its `resumed`.
   * @type {Position | undefined}
   */
  #held;

  /**
   * @param {Queue} queue
   * @param {Store} store
   */
  constructor(queue, store) {
    this.#queue = queue;
    this.#store = store;
  }

  /**
   * Loads the stored game in place of a snapshot, when a page is opened without a connection.
   * @param {string} gameId
   */
  restore(gameId) {
    const stored = this.#store.get(LAST_GAME);
    if (this.#confirmed || stored?.game?.id !== gameId) return;
    this.#confirmed = { game: stored.game, history: Object.assign(new History(), stored.history) };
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
    const missedPartner = game.shared_board && game.seq !== this.confirmed?.seq;
    const known =
      this.usedN === game.you?.n && !missedPartner ? this.#confirmed?.history : undefined;
    this.#confirmed = { game, history: known ?? new History(game.you) };
    this.#held = undefined;
    if (this.#queue.follow(game) && shown?.game.status === "playing" && shown.game.you) {
      shown.game.you.n = this.#queue.entries.at(-1)?.n ?? this.usedN;
      this.#held = shown;
    }
    this.#save();
  }

  /** @param {GameEvent} event */
  takeEvent(event) {
    if (!this.#confirmed) return;
    foldEvent(this.#confirmed.game, event);
    if (event.type === "played") this.#confirmed.history.followPartner(event);
    this.#held = undefined;
    if (event.type !== "progress") this.#save();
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
      const { you } = this.#confirmed.game;
      const { n, can_undo = you.can_undo, can_redo = you.can_redo } = reply;
      Object.assign(you, { n, can_undo, can_redo });
      const { type } = entry.command;
      if (reply.code === "overtaken" && (type === "undo" || type === "redo"))
        history.drop(type, you);
      this.#held = undefined;
    }
    this.#save();
  }

  #save() {
    const game = this.confirmed;
    if (game?.you && game.status === "playing") this.#store.set(LAST_GAME, this.#confirmed);
    else if (this.#store.get(LAST_GAME)?.game?.id === game?.id)
      this.#store.set(LAST_GAME, undefined);
  }
}
