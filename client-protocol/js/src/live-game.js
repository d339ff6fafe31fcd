import { readCommand } from "./command.js";
import { Emitter } from "./emitter.js";
import { MOVES, UNPLAYED } from "./play-on.js";
import { foreseenConflicts } from "./predict.js";
import { Queue } from "./queue.js";
import { Replica } from "./replica.js";
import { Sender } from "./sender.js";

/** @import { Connection, Loss } from "./connection.js" */
/** @import { Store } from "./store.js" */
/** @import { Timing } from "./timing.js" */
/** @import { Ack, Command, Emote, Emoted, Game, GameEvent, Hint, Refused, Selected, ServerMessage } from "./types.js" */

/** @typedef {"joining" | "live" | "offline" | "replaced" | "failed" | "left"} GameState */
/** @typedef {{command: Command, code: string, message: string, cells: number[]}} Refusal */
/** @typedef {{commands: Command[], code: string}} Dropped */

const TRY_LATER = ["unavailable", "rate_limited", "out_of_order"];
const STRAY_JOIN_LIFE_MS = 60_000;
const NO_MORE_COMMANDS = ["game_over", "not_seated", "log_full"];
const WAYS_OUT = ["resign", "abort"];
/** What a move can meet that the view had accepted. */
const UNFORESEEABLE = ["overtaken", "duplicate"];

/**
 * A joined game. `Client.join` makes one.
 * @extends {Emitter<{change: undefined, event: GameEvent, hint: Hint, refused: Refusal, dropped: Dropped,
 *   rewound: undefined, emoted: Emoted, selected: Selected}>}
 */
export class LiveGame extends Emitter {
  /** @type {GameState} */
  state = "joining";
  /** @type {Game | undefined} The game with the queued commands applied: the one to draw. */
  view;
  /** @type {Loss | undefined} Why the state is `failed`. */
  error;

  #connection;
  #store;
  #queue;
  #replica;
  #sender;
  #leaving = false;
  #awaitsSnapshot = false;
  /** @type {number[]} When each socket was given up that had a `join` unanswered. */
  #strayJoinsAt = [];
  #listening = new AbortController();

  /**
   * @param {string} id
   * @param {Connection} connection
   * @param {Store} store
   * @param {Timing} timing
   */
  constructor(id, connection, store, timing) {
    super();
    this.id = id;
    this.#connection = connection;
    this.#store = store;
    this.#queue = new Queue(store, id);
    this.#replica = new Replica(this.#queue, store);
    this.#sender = new Sender(id, connection, this.#queue, timing);
    const { signal } = this.#listening;
    connection.on("state", () => this.#followConnection(), signal);
    connection.on("message", (message) => this.#receive(message), signal);
    connection.open();
    this.#followConnection();
  }

  /** The game as the server last confirmed it. */
  get confirmed() {
    return this.#replica.confirmed;
  }

  /** How many commands have no reply yet. */
  get pending() {
    return this.#queue.entries.length;
  }

  /** How many of those write on the board. */
  get pendingMoves() {
    return this.#queue.entries.filter(({ command }) => MOVES.includes(command.type)).length;
  }

  /** How many moves came too late for the game. `Client.playOn` puts them back. */
  get unplayed() {
    const stored = this.#store.get(UNPLAYED);
    return stored?.id === this.id ? Number(stored.count) : 0;
  }

  /** What the game's clock reads now. */
  get elapsedMs() {
    return this.#replica.elapsedMs;
  }

  /** The server's time, to compare with the instants in `view`. It is right offline too. */
  now() {
    return this.#replica.now();
  }

  /**
   * Stores a command, shows it in `view`, and sends it as soon as possible.
   * @param {Command} input
   * @returns {boolean} False if this client does not hold a seat, and so took nothing.
   */
  send(input) {
    const command = readCommand(input);
    if (!command) throw new RangeError(`Not a valid command: ${JSON.stringify(input)}`);
    if (!this.view?.you || this.#stopped) return false;
    // A duplicate is sent all the same, because the server counts them.
    const cells = foreseenConflicts(this.view, command);
    const foreseen = cells.length > 0;
    const at = this.now();
    const made_ms = this.view.started_at && this.elapsedMs >>> 0;
    this.#queue.add({ command, at, made_ms, foreseen }, this.#replica.usedN);
    this.#sender.flush();
    this.#changed();
    if (foreseen) {
      const message = this.view.rules
        ? "That digit may not repeat here."
        : "That digit is already in its row, column or box.";
      this.emit("refused", { command, code: "duplicate", message, cells });
    }
    return true;
  }

  /** @param {Emote} emote Not stored: offline, it is lost. */
  emote(emote) {
    if (this.state === "live") this.#connection.send({ type: "emote", game_id: this.id, emote });
  }

  /** @param {number} [cell] Shown to co-op partners. Not stored either. */
  select(cell) {
    if (this.state === "live") this.#connection.send({ type: "select", game_id: this.id, cell });
  }

  /** Takes the seat back after `replaced`, or tries again after `failed`. Only when the user asks. */
  rejoin() {
    this.#leaving = false;
    if (this.state !== "replaced" && this.state !== "failed") return this.#changed();
    this.error = undefined;
    this.#connection.open();
    this.state = "joining";
    this.#followConnection();
  }

  /** For `Client`: the player has been given a seat, which this connection may not hold. */
  reseat() {
    this.#queue.load();
    if (this.state === "live") this.#enter("joining");
    if (this.#leaving) this.#changed();
    else this.rejoin();
  }

  /** Stops following the game, once the queue has been delivered. */
  leave() {
    this.#leaving = true;
    this.#changed();
  }

  get #stopped() {
    return this.state === "replaced" || this.state === "failed" || this.state === "left";
  }

  #followConnection() {
    const { state, loss } = this.#connection;
    if (state === "closed") this.#enter("left");
    else if (this.#stopped) return;
    else if (state === "failed") this.#fail(loss);
    else this.#enter(state === "offline" ? "offline" : "joining");
    this.#changed();
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    const gameId = message.type === "snapshot" ? message.game.id : Object(message).game_id;
    if (gameId !== this.id || this.#stopped) return;
    if (message.type === "snapshot") {
      this.#takeSnapshot(message.game);
    } else if (message.type === "error") {
      if (message.code === "game_not_found") this.#forget();
      if (TRY_LATER.includes(message.code)) this.#sender.retryLater();
      else this.#fail({ code: message.code, message: message.message });
    } else if (this.state !== "live") {
      // It answers something older than the `join` in flight, whose snapshot will cover it.
      return;
    } else if (message.type === "replaced") {
      this.#loseSeat();
    } else if (message.type === "emoted") {
      return this.emit("emoted", message);
    } else if (message.type === "selected") {
      return this.emit("selected", message);
    } else if (message.type === "ack") {
      this.#takeReply(message);
    } else if (message.type === "refused") {
      this.#takeRefusal(message);
    } else if ("seq" in message) {
      this.#replica.takeEvent(message);
      this.#changed();
      return this.emit("event", message);
    }
    this.#changed();
  }

  /** @param {Game} game */
  #takeSnapshot(game) {
    // One that comes unasked, after an outage, says nothing of the commands on their way.
    if (this.state === "live" && this.pending > 0) return this.#enter("joining");
    const { you } = game;
    const rewound = this.#replica.isAheadOf(game);
    this.#queue.load();
    if (!you) this.#drop("not_seated");
    // They were made on a board that is gone.
    else if (rewound) this.#drop("rewound");
    // A hint that did not get through is not bought later, when it may not be wanted.
    else this.#drop("offline", (type, n) => type !== "hint" || n <= you.n);
    this.#replica.takeSnapshot(game, this.#connection.clock);
    this.#enter("live");
    this.#predict();
    if (rewound) this.emit("rewound", undefined);
  }

  /** The queue of a game that this player never saw is left: it may be a former player's. */
  #forget() {
    this.#replica.restore(this.id);
    if (!this.confirmed) return;
    this.#replica.forget();
    this.#drop("game_not_found");
  }

  /** @param {Refused} refused */
  #takeRefusal(refused) {
    const { code, n, next_n } = refused;
    if (code === "replaced") return this.#loseSeat();
    if (code === "not_joined") return this.#enter("joining");
    if (code === "conflict") {
      this.#drop(code);
      return this.#enter("joining");
    }
    if (NO_MORE_COMMANDS.includes(code)) {
      // A full log still lets the player out.
      this.#drop(code, (type) => code === "log_full" && WAYS_OUT.includes(type));
      return this.#enter(this.pending > 0 ? "joining" : "live");
    }
    // A server that is behind its own acks has been restored from a backup.
    if (code === "out_of_order" && next_n <= this.#replica.usedN) return this.#enter("joining");
    // Checking `next_n` also handles a code from a newer server.
    if (TRY_LATER.includes(code) || next_n <= n) return this.#sender.retryLater();
    this.#takeReply(refused);
  }

  /** @param {Ack | Refused} reply */
  #takeReply(reply) {
    // The reply before it was lost, and perhaps events too.
    if (reply.n > this.#replica.usedN + 1) return this.#enter("joining");
    const entry = this.#queue.entries.find(({ n }) => n === reply.n);
    if (!entry) return;
    // The game is stored first, so that a kill between the two cannot free a used `n`.
    this.#replica.takeReply(reply, entry);
    const isMove = entry.command.type === "place" || entry.command.type === "erase";
    if (isMove && !entry.foreseen && UNFORESEEABLE.includes(Object(reply).code)) {
      this.#queue.removeWithUndos(entry, this.#replica.usedN);
    } else {
      this.#queue.remove(entry);
    }
    this.#sender.replyReceived();
    this.#predict();
    if (reply.type === "ack") {
      if (reply.hint) this.emit("hint", reply.hint);
    } else if (isNews(reply.code, entry)) {
      const { code, message, cells = [] } = reply;
      this.emit("refused", { command: entry.command, code, message, cells });
    }
  }

  /**
   * @param {string} code
   * @param {Parameters<Queue["drop"]>[0]} [keep]
   */
  #drop(code, keep) {
    const commands = this.#queue.drop(keep).map(({ command }) => command);
    if (commands.length > 0) this.emit("dropped", { commands, code });
  }

  /** A stalled node can still read a `join` from our old socket. Then we take the seat back. */
  #loseSeat() {
    this.#strayJoinsAt = this.#strayJoinsAt.filter((at) => Date.now() - at < STRAY_JOIN_LIFE_MS);
    this.#enter(this.#strayJoinsAt.shift() ? "joining" : "replaced");
  }

  /** @param {Loss | undefined} error */
  #fail(error) {
    this.error = error;
    this.#enter("failed");
  }

  /** @param {GameState} state */
  #enter(state) {
    this.state = state;
    if (state === "replaced") this.#queue.release();
    if (state === "offline") this.#replica.restore(this.id);
    if (state === "left") this.#listening.abort();
    const joins = state === "joining" && this.#connection.state === "online";
    if (state === "offline" && this.#awaitsSnapshot) this.#strayJoinsAt.push(Date.now());
    this.#awaitsSnapshot = joins;
    this.#sender.start(state === "live" ? "commands" : joins ? "join" : "nothing");
  }

  #changed() {
    if (this.#leaving && this.state !== "left") this.#finishLeaving();
    this.#predict();
    this.emit("change", undefined);
  }

  #finishLeaving() {
    // No race may start for a closed screen. And to join late, only to abort, would show the
    // givens to a player for whom the game is free until then.
    const late = this.state === "offline" && this.view?.status === "countdown";
    const stale = this.#queue.drop((type) => !late && type !== "ready" && type !== "start");
    if (this.pending === 0 || this.#stopped) {
      this.#connection.send({ type: "leave", game_id: this.id });
      this.#enter("left");
    } else if (stale.length > 0 && this.state === "live") {
      this.#enter("joining");
    }
  }

  #predict() {
    this.view = this.#replica.view(!this.#leaving && !this.#stopped);
  }
}

/**
 * A `pause` that finds the game paused has done its job, which was to bring its `made_ms`.
 * @param {string} code
 * @param {import("./queue.js").Entry} entry
 */
function isNews(code, { command, foreseen }) {
  return code === "duplicate" ? !foreseen : !(code === "not_playing" && command.type === "pause");
}
