import { signedOut } from "./auth.js";
import { Clock } from "./clock.js";
import { Emitter } from "./emitter.js";
import { ApiError, parseObject } from "./http.js";
import { backoffMs, Timer } from "./timing.js";

/** @import { Auth, Session } from "./auth.js" */
/** @import { Timing } from "./timing.js" */
/** @import { ServerMessage } from "./types.js" */

/**
 * The part of `WebSocket` that the client uses.
 * @typedef {object} Socket
 * @property {(text: string) => void} send
 * @property {() => void} close
 * @property {(type: any, listener: (event: any) => void) => void} addEventListener
 */

/**
 * `offline` lasts through every retry. After `failed` there are none: they would fail the same way.
 * @typedef {"closed" | "connecting" | "online" | "offline" | "failed"} ConnectionState
 */

/**
 * Why the last socket ended. `code` is that of the server's `error`, or `network`.
 * @typedef {{code: string, message: string}} Loss
 */

const CLOSE = { tryLater: 1013, badToken: 4001, expired: 4002 };
/** A bad frame, bad text or too large a message: the same would happen again. */
const OUR_FAULT = [1002, 1007, 1009];
const NETWORK = { code: "network", message: "The connection was lost." };

/**
 * One signed-in socket, opened again whenever it closes or goes silent.
 * @extends {Emitter<{state: ConnectionState, message: ServerMessage}>}
 */
export class Connection extends Emitter {
  /** @type {ConnectionState} */
  state = "closed";
  /** @type {Loss | undefined} */
  loss;
  clock = new Clock();

  #openSocket;
  #auth;
  #timing;
  /** @type {Socket | undefined} */
  #socket;
  /** Tells the current attempt from abandoned ones, whose sockets may still fire events. */
  #attempt = 0;
  #failures = 0;
  /** @type {Session | undefined} */
  #refusedSession;
  /** The first attempt may sign in a new guest. A retry never does. */
  #maySignIn = false;
  /** @type {number | undefined} When the unanswered `hello` or `ping` left. */
  #askedAt;
  #nextStep = new Timer();
  #silence = new Timer();

  /**
   * @param {() => Socket} openSocket
   * @param {Auth} auth
   * @param {Timing} timing
   */
  constructor(openSocket, auth, timing) {
    super();
    this.#openSocket = openSocket;
    this.#auth = auth;
    this.#timing = timing;
  }

  open() {
    if (this.state !== "closed" && this.state !== "failed") return;
    this.#maySignIn = !this.#auth.session && !this.#auth.ended;
    this.#connect();
    this.#enter("connecting");
  }

  close() {
    this.#abandon();
    this.#enter("closed");
  }

  /** Tests an open socket, or tries for a new one, without waiting for the next turn. */
  wake() {
    if (this.state === "online") this.ping();
    else if (this.state === "offline") this.#connect();
  }

  /** @param {object} message Dropped unless online. */
  send(message) {
    if (this.state === "online") this.#socket?.send(JSON.stringify(message));
  }

  ping() {
    if (this.state !== "online" || this.#silence.running) return;
    this.#askedAt ??= Date.now();
    this.send({ type: "ping" });
    this.#silence.set(this.#timing.replyMs, () => this.#retry(NETWORK));
  }

  async #connect() {
    this.#abandon();
    const attempt = this.#attempt;
    try {
      const session = await (this.#maySignIn
        ? this.#auth.signIn()
        : this.#auth.current(this.#refusedSession));
      if (attempt !== this.#attempt) return;
      if (!session) return this.#fail(signedOut());
      this.#maySignIn = false;
      this.#refusedSession = undefined;
      this.#listen(this.#openSocket(), session);
    } catch (error) {
      if (attempt !== this.#attempt) return;
      if (error instanceof ApiError && error.code === "banned") this.#fail(error);
      else if (error instanceof ApiError) this.#retry(error, error.retryAfterMs);
      else this.#fail({ code: "no_socket", message: String(error) });
    }
  }

  /**
   * @param {Socket} socket
   * @param {Session} session
   */
  #listen(socket, session) {
    this.#socket = socket;
    /** @type {(type: string, listener: (event: any) => void) => void} */
    const on = (type, listener) =>
      socket.addEventListener(type, (event) => socket === this.#socket && listener(event));
    let loss = NETWORK;
    let isOpen = false;

    this.#silence.set(this.#timing.requestMs, () => this.#retry(NETWORK));
    on("open", () => {
      isOpen = true;
      this.#askedAt = Date.now();
      socket.send(JSON.stringify({ type: "hello", token: session.access_token }));
    });
    on("message", ({ data }) => {
      const message = parseObject(data);
      if (!message) return;
      loss = message.type === "error" ? message : NETWORK;
      this.#receive(message);
    });
    // Node 22 fires no `close` after a failed connect. Once open, the `close` has the reason.
    on("error", () => isOpen || this.#retry(NETWORK));
    on("close", ({ code }) => {
      if (OUR_FAULT.includes(code)) return this.#fail(loss);
      if (code === CLOSE.badToken || code === CLOSE.expired) this.#refusedSession = session;
      this.#retry(loss, code === CLOSE.tryLater ? this.#timing.overloadedMs : 0);
    });
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    if (message.type === "welcome") {
      this.clock = new Clock();
      this.#failures = 0;
      this.loss = undefined;
    } else if (this.state !== "online") {
      return;
    }
    this.#silence.clear();
    this.#nextStep.set(this.#timing.pingMs, () => this.ping());
    if (message.type === "welcome" || message.type === "pong") {
      if (this.#askedAt !== undefined) this.clock.sample(this.#askedAt, message.server_at);
      this.#askedAt = undefined;
      this.#enter("online");
    } else {
      this.emit("message", message);
    }
  }

  /** @param {Loss} loss */
  #retry({ code, message }, extraMs = 0) {
    this.#abandon();
    this.loss = { code, message };
    const delayMs = extraMs + backoffMs(this.#timing, this.#failures++);
    this.#nextStep.set(delayMs, () => this.#connect());
    this.#enter("offline");
  }

  /** @param {Loss} loss */
  #fail({ code, message }) {
    this.#abandon();
    this.loss = { code, message };
    this.#enter("failed");
  }

  #abandon() {
    const socket = this.#socket;
    this.#attempt++;
    this.#socket = undefined;
    this.#nextStep.clear();
    this.#silence.clear();
    socket?.close();
  }

  /** @param {ConnectionState} state */
  #enter(state) {
    if (state === this.state) return;
    this.state = state;
    this.emit("state", state);
  }
}
