import { readCell } from "./grid.js";

/** @import { Ack, Change, Command, Game, You } from "./types.js" */

/** The server's entries that this client never saw, however many they are. */
const UNKNOWN = null;

/**
 * The top of the server's undo and redo stacks, as far as this client has watched them grow. An
 * entry is the changes that taking it would make.
 */
export class History {
  /** @type {(Change[] | typeof UNKNOWN)[]} */
  undo = [];
  /** @type {(Change[] | typeof UNKNOWN)[]} */
  redo = [];

  /** @param {Pick<You, "can_undo" | "can_redo">} [flags] */
  constructor(flags) {
    if (flags) this.#agreeWith(flags);
  }

  copy() {
    return Object.assign(new History(), { undo: [...this.undo], redo: [...this.redo] });
  }

  /**
   * @param {Game} game As it is before the changes.
   * @param {Command["type"]} type
   * @param {Change[] | typeof UNKNOWN} changes
   */
  record(game, type, changes) {
    const reversal = changes && changes.map(({ cell }) => readCell(game, cell));
    if (type === "undo" || type === "redo") {
      if (this[type].at(-1) !== UNKNOWN) this[type].pop();
      this[type === "undo" ? "redo" : "undo"].push(reversal);
    } else if (changes?.length) {
      this.undo.push(reversal);
      this.redo = [];
    }
  }

  /**
   * @param {Game} game As it is before the `ack`.
   * @param {Command["type"]} type
   * @param {Ack} ack
   */
  confirm(game, type, ack) {
    this.record(game, type, ack.changes ?? []);
    this.#agreeWith(ack);
  }

  /** @param {Pick<You, "can_undo" | "can_redo">} flags */
  #agreeWith({ can_undo, can_redo }) {
    if (can_undo !== this.undo.length > 0) this.undo = can_undo ? [UNKNOWN] : [];
    if (can_redo !== this.redo.length > 0) this.redo = can_redo ? [UNKNOWN] : [];
  }
}
