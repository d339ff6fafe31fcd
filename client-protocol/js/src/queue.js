import { readCommand } from "./command.js";
import { EDITS } from "./edits.js";

/** @import { Store } from "./store.js" */
/** @import { Command, Game } from "./types.js" */

/**
 * @typedef {object} Entry
 * @property {number} n
 * @property {Command} command
 * @property {number} at When the player gave it or, if later, the last snapshot came.
 * @property {number} [made_ms] What the game's clock read then, if it had started.
 * @property {boolean} [foreseen] The player has already been told that it is a duplicate.
 */

const WHILE_PAUSED = ["pause", "resume", "resign", "abort"];

/**
 * A seat's commands that have no reply yet, oldest first. Each is stored before it is sent, and
 * whichever tab joins last delivers them.
 */
export class Queue {
  /** @type {Entry[]} */
  entries = [];
  #store;
  #key;

  /**
   * @param {Store} store
   * @param {string} gameId
   */
  constructor(store, gameId) {
    this.#store = store;
    this.#key = `queue.${gameId}`;
    this.load();
  }

  load() {
    const stored = this.#store.get(this.#key);
    this.entries = (Array.isArray(stored) ? stored : []).flatMap((entry) => {
      const command = readCommand(entry?.command);
      if (!command || !Number.isInteger(entry.n)) return [];
      return [{ ...entry, command, made_ms: entry.made_ms >>> 0 || undefined }];
    });
  }

  /** Leaves the stored commands to the tab that has taken the seat. */
  release() {
    this.entries = [];
  }

  /**
   * @param {Omit<Entry, "n">} entry
   * @param {number} usedN The last number that the server is known to have used.
   */
  add(entry, usedN) {
    const n = Math.max(usedN, this.entries.at(-1)?.n ?? 0) + 1;
    this.#save([...this.entries, { ...entry, n }]);
  }

  /** Those that may go out. An undo or redo waits to hear whether the moves before it stand. */
  get sendable() {
    const types = this.entries.map(({ command }) => command.type);
    const edit = types.findIndex((type) => EDITS.includes(type));
    const end = types.findIndex((type, index) => index > edit && ["undo", "redo"].includes(type));
    return edit < 0 || end < 0 ? this.entries : this.entries.slice(0, end);
  }

  /** @param {Entry} entry */
  remove(entry) {
    this.#save(this.entries.filter((queued) => queued !== entry));
  }

  /**
   * Removes a move that was shown and then refused, with each undo and redo of it. Those would
   * otherwise reach the move before it.
   * @param {Entry} entry
   * @param {number} usedN
   */
  removeWithUndos(entry, usedN) {
    const gone = [entry];
    // How many moves lie on top of it, or -1 while it is undone itself.
    let depth = 0;
    for (const later of this.entries.filter(({ n }) => n > entry.n)) {
      const { type } = later.command;
      const isEdit = EDITS.includes(type) && !later.foreseen;
      if (isEdit && depth < 0) break;
      const isOwn = (type === "undo" && depth === 0) || (type === "redo" && depth === -1);
      if (isOwn && later.n > usedN) gone.push(later);
      depth += type === "undo" ? -1 : Number(isEdit || type === "redo");
    }
    let n = usedN;
    const kept = this.entries.filter((queued) => !gone.includes(queued));
    this.#save(kept.map((queued) => (queued.n > usedN ? { ...queued, n: ++n } : queued)));
  }

  /** @param {string} type */
  has(type) {
    return this.entries.some(({ command }) => command.type === type);
  }

  /** @param {(type: string, n: number) => boolean} [keep] The next snapshot closes any gap in the numbers. */
  drop(keep = () => false) {
    const dropped = this.entries.filter(({ command, n }) => !keep(command.type, n));
    if (dropped.length > 0) this.#save(this.entries.filter((entry) => !dropped.includes(entry)));
    return dropped;
  }

  /**
   * Numbers the commands that a snapshot has not seen so that they follow it. Losing the socket
   * pauses a practice game, which would refuse moves, so there `resume` goes in front.
   * @param {Game} snapshot
   * @param {number} now A lockout is judged as a command arrives, and may have moved.
   * @param {number} [latestMs] A limit for their `made_ms`.
   * @returns {{seen: Entry[], unseen: Entry[]}}
   */
  follow({ status, you }, now, latestMs = Infinity) {
    this.load();
    const usedN = you?.n ?? 0;
    const seen = this.entries.filter(({ n }) => n <= usedN);
    const unseen = this.entries.filter(({ n }) => n > usedN);
    const [first] = unseen;
    if (status === "paused" && first && !WHILE_PAUSED.includes(first.command.type)) {
      unseen.unshift({ n: 0, command: { type: "resume" }, at: first.at, made_ms: first.made_ms });
    }
    const next = unseen.map((entry, index) => ({
      ...entry,
      n: usedN + 1 + index,
      at: now,
      made_ms: entry.made_ms && Math.min(entry.made_ms, latestMs),
    }));
    this.#save([...seen, ...next]);
    return { seen, unseen };
  }

  /** @param {Entry[]} entries */
  #save(entries) {
    this.entries = entries;
    this.#store.set(this.#key, entries.length > 0 ? entries : undefined);
  }
}
