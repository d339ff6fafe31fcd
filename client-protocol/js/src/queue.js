import { readCommand } from "./command.js";

/** @import { Store } from "./store.js" */
/** @import { Command, Game } from "./types.js" */

/**
 * @typedef {object} Entry
 * @property {number} n
 * @property {Command} command
 * @property {number} at When the player gave it, on the server's clock.
 * @property {boolean} [foreseen] The player has already been told that it is a duplicate.
 */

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
      return command && Number.isInteger(entry.n) ? [{ ...entry, command }] : [];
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

  /** @param {(entry: Entry) => boolean} [keep] */
  drop(keep = () => false) {
    const dropped = this.entries.filter((entry) => !keep(entry));
    this.#save(this.entries.filter(keep));
    return dropped;
  }

  /**
   * Numbers the commands that a snapshot has not seen so that they follow it. Losing the socket
   * pauses a practice game, which would refuse them all, so there `resume` goes in front.
   * @param {Game} snapshot
   * @returns {boolean} Whether the queue begins by resuming the game.
   */
  follow({ status, you }) {
    this.load();
    const usedN = you?.n ?? 0;
    const seen = this.entries.filter(({ n }) => n <= usedN);
    const unseen = this.entries.filter(({ n }) => n > usedN);
    const resumes = status === "paused" && unseen.length > 0;
    if (resumes && unseen[0].command.type !== "resume") {
      unseen.unshift({ n: 0, command: { type: "resume" }, at: unseen[0].at });
    }
    this.#save([...seen, ...unseen.map((entry, index) => ({ ...entry, n: usedN + 1 + index }))]);
    return resumes;
  }

  /** @param {Entry[]} entries */
  #save(entries) {
    this.entries = entries;
    this.#store.set(this.#key, entries.length > 0 ? entries : undefined);
  }
}
