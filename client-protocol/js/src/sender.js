import { backoffMs, Timer } from "./timing.js";

/** @import { Connection } from "./connection.js" */
/** @import { Queue } from "./queue.js" */
/** @import { Timing } from "./timing.js" */

/** Commands in flight at once, so that a long offline queue does not flood the server. */
const WINDOW = 16;

/** Sends a game's `join` or its queue, and sends it again until it is answered. */
export class Sender {
  #gameId;
  #connection;
  #queue;
  #timing;
  /** @type {"nothing" | "join" | "commands"} */
  #sending = "nothing";
  #sentN = 0;
  #failures = 0;
  #backoff = new Timer();
  #overdue = new Timer();

  /**
   * @param {string} gameId
   * @param {Connection} connection
   * @param {Queue} queue
   * @param {Timing} timing
   */
  constructor(gameId, connection, queue, timing) {
    this.#gameId = gameId;
    this.#connection = connection;
    this.#queue = queue;
    this.#timing = timing;
  }

  /** @param {"nothing" | "join" | "commands"} what Sent from its beginning. */
  start(what) {
    this.#sending = what;
    this.#sentN = 0;
    this.#backoff.clear();
    this.#overdue.clear();
    if (what === "join") {
      this.#connection.send({ type: "join", game_id: this.#gameId });
      this.#expectReply();
    }
    this.flush();
  }

  /** Sends the commands that have not gone yet. */
  flush() {
    if (this.#sending !== "commands" || this.#backoff.running) return;
    const window = this.#queue.sendable.slice(0, WINDOW);
    for (const { n, command, made_ms } of window.filter(({ n }) => n > this.#sentN)) {
      this.#connection.send({ ...command, game_id: this.#gameId, n, made_ms });
      this.#sentN = n;
    }
    if (window.length > 0 && !this.#overdue.running) this.#expectReply();
  }

  /** A command has its reply. */
  replyReceived() {
    if (this.#sending !== "commands") return;
    this.#failures = 0;
    this.#overdue.clear();
    this.flush();
  }

  /** The server cannot take it now. */
  retryLater() {
    if (this.#backoff.running) return;
    this.#overdue.clear();
    this.#backoff.set(backoffMs(this.#timing, this.#failures++), () => this.start(this.#sending));
  }

  #expectReply() {
    this.#overdue.set(this.#timing.replyMs, () => {
      this.#connection.ping();
      this.start(this.#sending);
    });
  }
}
