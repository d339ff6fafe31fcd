/** @import { Connection } from "./connection.js" */
/** @import { Standings } from "./types.js" */

/** @typedef {{leaderboard: string, date?: string}} Topic */
/** @typedef {{topic: Topic, listener: (standings: Standings) => void}} Subscription */

/** The leaderboards that this client follows, asked for again on each new socket. */
export class Subscriptions {
  #connection;
  /** @type {Set<Subscription>} */
  #all = new Set();

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
    connection.on("state", () => this.#askAgain());
    connection.on("message", (message) => {
      if (message.type !== "standings") return;
      for (const { topic, listener } of [...this.#all]) {
        const { leaderboard, date = message.date } = topic;
        if (leaderboard === message.leaderboard && date === message.date) listener(message);
      }
    });
  }

  /**
   * @param {Topic} topic
   * @param {Subscription["listener"]} listener
   * @param {AbortSignal} [signal]
   */
  add({ leaderboard, date }, listener, signal) {
    if (signal?.aborted) return;
    const subscription = { topic: { leaderboard, date }, listener };
    this.#all.add(subscription);
    this.#send("subscribe", subscription.topic);
    signal?.addEventListener("abort", () => {
      this.#all.delete(subscription);
      const shared = [...this.#all].some(
        ({ topic }) => topic.leaderboard === leaderboard && topic.date === date,
      );
      if (shared) return;
      this.#send("unsubscribe", subscription.topic);
      // Without a date, that has left the daily leaderboards of all dates.
      if (["daily", "twist"].includes(leaderboard) && !date) this.#askAgain();
    });
  }

  #askAgain() {
    for (const { topic } of this.#all) this.#send("subscribe", topic);
  }

  /**
   * @param {"subscribe" | "unsubscribe"} type
   * @param {Topic} topic
   */
  #send(type, topic) {
    this.#connection.send({ type, ...topic });
  }
}
