/** @import { Connection } from "./connection.js" */

/** @typedef {{kind: "club" | "arena", id: string, listener: (update: any) => void}} Follower */

/** The clubs and arenas that this client follows, asked for again on each new socket. */
export class Following {
  #connection;
  /** @type {Set<Follower>} */
  #all = new Set();

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
    connection.on("state", () => this.#all.forEach((follower) => this.#ask(follower)));
    connection.on("message", (message) => {
      if (message.type === "club_update") this.#tell(message.club.id, message);
      if (message.type === "arena_update") this.#tell(message.arena.id, message.arena);
      if (message.type === "unfollowed") this.#tell(message.id, undefined);
    });
  }

  /**
   * @param {Follower["kind"]} kind
   * @param {string} id
   * @param {Follower["listener"]} listener
   * @param {AbortSignal} [signal]
   */
  add(kind, id, listener, signal) {
    if (signal?.aborted) return;
    const follower = { kind, id: id.toLowerCase(), listener };
    this.#all.add(follower);
    this.#ask(follower);
    signal?.addEventListener("abort", () => {
      this.#all.delete(follower);
      if (this.#of(follower.id).length === 0) this.#connection.send({ type: "unfollow", id });
    });
  }

  /** @param {string} id */
  #of(id) {
    return [...this.#all].filter((follower) => follower.id === id);
  }

  /** @param {Follower} follower */
  #ask({ kind, id }) {
    this.#connection.send({ type: `follow_${kind}`, [`${kind}_id`]: id });
  }

  /**
   * @param {string} id
   * @param {object | undefined} update
   */
  #tell(id, update) {
    for (const follower of this.#of(id)) {
      if (!update) this.#all.delete(follower);
      follower.listener(update);
    }
  }
}
