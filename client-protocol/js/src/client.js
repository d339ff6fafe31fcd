import { Auth } from "./auth.js";
import { Connection } from "./connection.js";
import { createHttp, isTokenRefusal } from "./http.js";
import { LiveGame } from "./live-game.js";
import { Store } from "./store.js";
import { DEFAULT_TIMING } from "./timing.js";

/** @import { Game, Invite, Me, NewGame, Replay } from "./types.js" */

/**
 * @typedef {object} ClientOptions
 * @property {string} url The server, such as `http://127.0.0.1:8080`.
 * @property {import("./store.js").TextStorage} [storage] Keeps the session and unsent moves.
 * @property {new (url: string) => import("./connection.js").Socket} [WebSocket]
 * @property {typeof fetch} [fetch]
 * @property {Partial<import("./timing.js").Timing>} [timing]
 */

/** A repeated refresh gives its first reply again, whose token may itself have expired. */
const MAX_REFRESHES = 2;

/** One player's link to one server. Any call that needs a player signs in as a guest first. */
export class Client {
  #store;
  #timing;
  #http;
  #auth;
  #connection;
  /** @type {Map<string, LiveGame>} */
  #games = new Map();

  /** @param {ClientOptions} options */
  constructor({
    url,
    storage,
    WebSocket = globalThis.WebSocket,
    fetch = globalThis.fetch,
    timing,
  }) {
    const base = url.replace(/\/+$/, "");
    this.#store = new Store(storage);
    this.#timing = { ...DEFAULT_TIMING, ...timing };
    this.#http = createHttp(base, fetch, this.#timing.requestMs);
    this.#auth = new Auth(this.#http, this.#store);
    const openSocket = () => new WebSocket(`${base.replace(/^http/, "ws")}/v1/ws`);
    this.#connection = new Connection(openSocket, this.#auth, this.#timing);
  }

  /** Who is signed in, if anyone. */
  get player() {
    return this.#auth.session?.player;
  }

  /** Why the socket is down, if it is. */
  get loss() {
    return this.#connection.loss;
  }

  /** The server's time, in Unix milliseconds. The device's, until a game has been joined. */
  now() {
    return this.#connection.clock.now();
  }

  /** @param {string} [name] For a new guest. A player who is signed in keeps theirs. */
  signIn(name) {
    return this.#auth.signIn(name);
  }

  /** Ends the session. A guest cannot get it back. */
  signOut() {
    this.close();
    return this.#auth.signOut();
  }

  /** @returns {Promise<Me>} */
  me() {
    return this.#call("GET", "/v1/me");
  }

  /**
   * @param {NewGame} settings
   * @returns {Promise<Game>}
   */
  createGame(settings) {
    return this.#call("POST", "/v1/games", settings);
  }

  /**
   * @param {string} id
   * @returns {Promise<Game>}
   */
  game(id) {
    return this.#call("GET", `/v1/games/${encodeURIComponent(id)}`);
  }

  /**
   * @param {string} id
   * @returns {Promise<Replay>}
   */
  replay(id) {
    return this.#call("GET", `/v1/games/${encodeURIComponent(id)}/replay`);
  }

  /**
   * Neither signs in nor accepts.
   * @param {string} code
   * @returns {Promise<Invite>}
   */
  invite(code) {
    return this.#http("GET", `/v1/invites/${encodeURIComponent(code)}`);
  }

  /**
   * @param {string} code
   * @returns {Promise<Game>}
   */
  acceptInvite(code) {
    return this.#call("POST", `/v1/invites/${encodeURIComponent(code)}/accept`, {});
  }

  /**
   * Follows a game, taking the player's seat from any other connection.
   * @param {string} gameId
   */
  join(gameId) {
    const id = gameId.toLowerCase();
    if (!/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(id)) {
      throw new RangeError(`Not a game id: ${JSON.stringify(gameId)}`);
    }
    for (const [key, { state }] of this.#games) {
      if (state === "left") this.#games.delete(key);
    }
    const game =
      this.#games.get(id) ?? new LiveGame(id, this.#connection, this.#store, this.#timing);
    this.#games.set(id, game);
    game.rejoin();
    return game;
  }

  /** Call this when the network changes or the app returns to the front. */
  wake() {
    this.#connection.wake();
  }

  /** Leaves every game at once. Commands without a reply stay in storage for the next `join`. */
  close() {
    this.#connection.close();
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   */
  async #call(method, path, body) {
    let token;
    for (let refreshes = 0; ; refreshes++) {
      token = await this.#auth.token(token);
      try {
        return await this.#http(method, path, { body, token });
      } catch (error) {
        if (!isTokenRefusal(error) || refreshes === MAX_REFRESHES) throw error;
      }
    }
  }
}
