import { keyOf, LAYERS, readCell, sorted } from "./grid.js";

/** @import { Ack, Change, Command, Game, You } from "./types.js" */

/** The server's entries that this client never saw, however many they are. */
const UNKNOWN = null;

/**
 * @typedef {object} Step
 * @property {Change[]} changes What it leads to: first in the cell that its command names.
 * @property {Change[]} [from] What it leads from, in the same cells.
 * @property {boolean} [marksMany] Its command names no one cell.
 * @property {boolean} notesOnly
 * @property {boolean} [overtaken] A partner has changed its digit since.
 */

/** The top of the server's undo and redo stacks, as far as this client has seen them. */
export class History {
  /** @type {(Step | typeof UNKNOWN)[]} */
  undo = [];
  /** @type {(Step | typeof UNKNOWN)[]} */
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
    const reversal = changes?.length ? reverse(game, type, changes) : UNKNOWN;
    if (type === "undo" || type === "redo") {
      const taken = this[type].at(-1);
      const opposite = taken?.from && { ...taken, changes: taken.from, from: taken.changes };
      this.drop(type);
      this[type === "undo" ? "redo" : "undo"].push(opposite ?? reversal);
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

  /**
   * @param {"undo" | "redo"} type
   * @param {Pick<You, "can_undo" | "can_redo">} [flags] What the server then has left.
   */
  drop(type, flags) {
    if (this[type].at(-1) !== UNKNOWN) this[type].pop();
    if (flags) this.#agreeWith(flags);
  }

  /** @param {{cell: number, digit?: number}} played */
  followPartner({ cell, digit }) {
    /** @param {Change} change */
    const withDigit = (change) => (change.cell === cell ? { ...change, digit } : change);
    /** @param {Step | typeof UNKNOWN} step */
    const follow = (step) =>
      step && {
        ...step,
        changes: step.changes.map(withDigit),
        from: step.from?.map(withDigit),
        overtaken: step.overtaken || (step.changes[0].cell === cell && !step.notesOnly),
      };
    this.undo = this.undo.map(follow);
    this.redo = this.redo.map(follow);
  }

  /** @param {Pick<You, "can_undo" | "can_redo">} flags */
  #agreeWith({ can_undo, can_redo }) {
    if (can_undo !== this.undo.length > 0) this.undo = can_undo ? [UNKNOWN] : [];
    if (can_redo !== this.redo.length > 0) this.redo = can_redo ? [UNKNOWN] : [];
  }
}

/**
 * @param {Game} game As it is before the changes.
 * @param {Command["type"]} type
 * @param {Change[]} changes
 * @returns {Step}
 */
function reverse(game, type, changes) {
  const before = changes.map(({ cell }) => readCell(game, cell));
  // A digit that is written again, and so clears its peers' notes, counts as a digit's move.
  const keepsDigit = changes.length === 1 && before[0].digit === changes[0].digit;
  const marksMany = type === "mark" || type === "fill_notes";
  return { changes: before, from: changes, marksMany, notesOnly: keepsDigit || marksMany };
}

/**
 * What taking a step does now. Beyond the cell that its command names it makes only its own
 * difference, since a later step may have been dropped and left its work on the board.
 * @param {Game} game
 * @param {Step} step
 * @returns {Change[]}
 */
export function changesOfStep(game, { changes, from, marksMany }) {
  return changes.map((to, index) => {
    if (!from || (index === 0 && !marksMany)) return to;
    const now = readCell(game, to.cell);
    for (const key of LAYERS.map(keyOf)) {
      const [held = [], had = [], wanted = []] = [now[key], from[index][key], to[key]];
      const kept = held.filter((it) => wanted.includes(it) || !had.includes(it));
      now[key] = sorted([...kept, ...wanted.filter((it) => !had.includes(it))]);
    }
    return now;
  });
}
