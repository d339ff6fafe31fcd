import { Emitter } from "./emitter.js";

/** @import { Connection } from "./connection.js" */
/** @import { Notice, ServerMessage } from "./types.js" */

const TYPES = [
  "rank_passed",
  "friend_request",
  "friend_accepted",
  "challenge",
  "rematch",
  "challenge_accepted",
  "challenge_declined",
  "others_waiting",
  "matched",
  "bot_offer",
  "club_party",
  "ghost_result",
  "ghost_challenge",
  "arena_starting",
  "streak_in_danger",
];

/**
 * The player's unread notices. The server sends them all again after each `welcome`.
 * @extends {Emitter<{change: undefined, notice: Notice}>}
 */
export class Notices extends Emitter {
  #connection;
  /** @type {Map<string, Notice>} */
  #unread = new Map();
  /** @type {Map<string, string>} Each notice as it last came, by id. */
  #seen = new Map();
  /** @type {Set<string>} A `read` gets no reply, and may have been lost. */
  #read = new Set();

  /** @param {Connection} connection */
  constructor(connection) {
    super();
    this.#connection = connection;
    connection.on("message", (message) => this.#receive(message));
    connection.on("state", (state) => {
      // Some may have been withdrawn while the socket was down.
      if (state !== "online" && state !== "closed") return;
      this.#unread.clear();
      this.emit("change", undefined);
    });
  }

  /** Oldest first. */
  get unread() {
    return [...this.#unread.values()];
  }

  /** @param {string} id */
  read(id) {
    this.#read.add(id);
    this.#connection.send({ type: "read", id });
    this.#remove(id);
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    if (message.type === "withdrawn") return this.#remove(message.id);
    if (!TYPES.includes(message.type)) return;
    const notice = /** @type {Notice} */ (message);
    const text = JSON.stringify(notice);
    // One that has changed under its id was updated by the server.
    const fresh = this.#seen.get(notice.id) !== text;
    if (!fresh && this.#read.has(notice.id)) return this.read(notice.id);
    this.#read.delete(notice.id);
    this.#seen.set(notice.id, text);
    this.#unread.set(notice.id, notice);
    if (fresh) this.emit("notice", notice);
    this.emit("change", undefined);
  }

  /** @param {string} id */
  #remove(id) {
    if (this.#unread.delete(id)) this.emit("change", undefined);
  }
}
