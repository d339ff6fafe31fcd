import { readCommand } from "./command.js";

/** @import { Store } from "./store.js" */
/** @import { Command, Game } from "./types.js" */

/**
 * @typedef {object} Entry
 * @property {number} n
 * @property {Command} command
 * @property {number} at When the player gave it, on the server's clock.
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

  /** @param {Entry} entry */
  remove(entry) {
    this.#save(this.entries.filter((queued) => queued !== entry));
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
   * @returns {{seen: Entry[], unseen: Entry[]}}
   */
  follow({ status, you }) {
    this.load();
    const usedN = you?.n ?? 0;
    const seen = this.entries.filter(({ n }) => n <= usedN);
    const unseen = this.entries.filter(({ n }) => n > usedN);
    const [first] = unseen;
    if (status === "paused" && first && !WHILE_PAUSED.includes(first.command.type)) {
      unseen.unshift({ n: 0, command: { type: "resume" }, at: first.at, made_ms: first.made_ms });
    }
    this.#save([...seen, ...unseen.map((entry, index) => ({ ...entry, n: usedN + 1 + index }))]);
    return { seen, unseen };
  }

  /** @param {Entry[]} entries */
  #save(entries) {
    this.entries = entries;
    this.#store.set(this.#key, entries.length > 0 ? entries : undefined);
  }
}
