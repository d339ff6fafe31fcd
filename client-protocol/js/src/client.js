import { Auth } from "./auth.js";
import { Connection } from "./connection.js";
import { Emitter } from "./emitter.js";
import { Following } from "./following.js";
import { createHttp, isTokenRefusal } from "./http.js";
import { LiveGame } from "./live-game.js";
import { Notices } from "./notices.js";
import { KEPT_PUZZLES, keptPuzzles, OFFLINE_GAME, OfflineGame, startOffline } from "./offline.js";
import { queueUnplayed, UNPLAYED } from "./play-on.js";
import { Queue } from "./queue.js";
import { LAST_GAME, Replica } from "./replica.js";
import { withRetries } from "./retries.js";
import { Store } from "./store.js";
import { Subscriptions } from "./subscriptions.js";
import { DEFAULT_TIMING } from "./timing.js";

/** @import { Query } from "./http.js" */
/** @import { Arena, Briefing, ClubUpdate, Game, Invite, Me, NewGame, Player, Presence, Replay, Standings, Tier } from "./types.js" */

/**
 * @typedef {object} ClientOptions
 * @property {string} url The server, such as `http://127.0.0.1:8080`.
 * @property {import("./store.js").TextStorage} [storage] Keeps the session and unsent moves.
 * @property {boolean} [cookie] For a page of the server's own origin: no token reaches scripts.
 * @property {new (url: string) => import("./connection.js").Socket} [WebSocket]
 * @property {typeof fetch} [fetch]
 * @property {Partial<import("./timing.js").Timing>} [timing]
 */

/** A repeated refresh gives its first reply again, whose token may itself have expired. */
const MAX_REFRESHES = 2;
/** @type {Tier[]} */
const KEPT_TIERS = ["novice", "skilled", "advanced", "expert"];
const KEPT_PER_TIER = 2;

/**
 * One player's link to one server. A visitor's first call that needs a player makes a guest.
 * @extends {Emitter<{player: Player | undefined, signed_out: undefined, me: Me, briefing: Briefing,
 *   presence: Presence, connection: import("./connection.js").ConnectionState}>}
 */
export class Client extends Emitter {
  #store;
  #timing;
  #http;
  #auth;
  #connection;
  #subscriptions;
  #following;
  #known;
  #wasSignedOut;
  #signingOut = false;
  /** @type {Map<string, LiveGame>} */
  #games = new Map();
  /** @type {OfflineGame | undefined} */
  #offline;
  /** @type {Promise<void> | undefined} */
  #keeping;

  /** @param {ClientOptions} options */
  constructor({
    url,
    storage,
    cookie = false,
    WebSocket = globalThis.WebSocket,
    fetch = globalThis.fetch,
    timing,
  }) {
    super();
    const base = url.replace(/\/+$/, "");
    this.#store = new Store(storage);
    this.#timing = { ...DEFAULT_TIMING, ...timing };
    this.#http = withRetries(createHttp(base, fetch, this.#timing.requestMs), this.#timing);
    this.#auth = new Auth(this.#http, this.#store, cookie);
    const openSocket = () => new WebSocket(`${base.replace(/^http/, "ws")}/v1/ws`);
    this.#connection = new Connection(openSocket, this.#auth, this.#timing);
    this.#subscriptions = new Subscriptions(this.#connection);
    this.#following = new Following(this.#connection);
    this.notices = new Notices(this.#connection);
    this.#known = { player: this.player, registered: this.registered };
    this.#wasSignedOut = Boolean(this.signedOut);
    this.#auth.on("change", () => this.#followPlayer());
    this.#connection.on("state", (state) => this.emit("connection", state));
    this.#connection.on("message", (message) => {
      if (message.type === "presence") this.emit("presence", message);
    });
  }

  /** Who is signed in, if anyone. */
  get player() {
    return this.#auth.session?.player;
  }

  /** Whether the player has an account, as far as this device has heard. */
  get registered() {
    return Boolean(this.#auth.session?.registered);
  }

  /** Who was signed in, if that was ended from elsewhere. Calls then fail, until the app signs in. */
  get signedOut() {
    return this.#signingOut ? undefined : this.#auth.ended;
  }

  /** Why the socket is down, if it is. */
  get loss() {
    return this.#connection.loss;
  }

  /** The server's time, in Unix milliseconds. The device's, until the socket has opened. */
  now() {
    return this.#connection.clock.now();
  }

  /**
   * @param {string} [name] For a new guest. A player who is signed in keeps theirs.
   * @param {string} [accessCode] Lets a new guest into a private server.
   */
  async signIn(name, accessCode) {
    return (await this.#auth.signIn(name, accessCode)).player;
  }

  /** Finds the player whose cookie has outlived the storage. Makes no guest. */
  async restore() {
    return (await this.#auth.restore())?.player;
  }

  /**
   * Makes an account. A guest keeps their games.
   * @param {{name: string, password: string, access_code?: string}} fields
   */
  register(fields) {
    const upgrades = Boolean(this.#known.player);
    return this.#asPlayer(upgrades, (token) => this.#auth.enter("register", fields, token));
  }

  /** @param {{name: string, password: string}} fields */
  async login(fields) {
    return (await this.#auth.enter("login", fields)).player;
  }

  /** @param {{name: string, recovery_code: string, password: string}} fields */
  recover(fields) {
    return this.#auth.enter("recover", fields);
  }

  /**
   * Signs in with a provider's ID token. A guest keeps their games, or gets `identity_taken`.
   * @param {{provider: string, id_token: string, nonce: string, name?: string, leave_guest?: boolean,
   *   access_code?: string}} fields
   */
  async signInWith(fields) {
    const upgrades = Boolean(this.#known.player);
    const enter = (/** @type {string | undefined} */ it) => this.#auth.enter("oidc", fields, it);
    return (await this.#asPlayer(upgrades, enter)).player;
  }

  /** @returns {Promise<{nonce: string, hashed_nonce: string, expires_at: number}>} For `signInWith`. */
  nonce() {
    return this.#http("POST", "/v1/auth/oidc/nonce", { body: {} });
  }

  /**
   * A page's way to an ID token. The browser comes back from `url` with a code for `exchangeCode`.
   * @param {string} provider
   * @returns {Promise<{url: string, state: string, nonce: string}>}
   */
  startCodeFlow(provider) {
    return this.#http("POST", "/v1/auth/oidc/start", { body: { provider } });
  }

  /**
   * @param {{provider: string, code: string, nonce: string}} body
   * @returns {Promise<string>} The ID token.
   */
  async exchangeCode(body) {
    return (await this.#http("POST", "/v1/auth/oidc/exchange", { body })).id_token;
  }

  /** The server's settings, `features` and sign-in `providers`. It needs no player. */
  server() {
    return this.#http("GET", "/v1/server");
  }

  /** @param {string} name */
  async rename(name) {
    /** @type {Player} */
    const player = await this.post("/v1/me/name", { name });
    this.#auth.amend({ player });
    return player;
  }

  /** Ends the session, or all of the player's. A guest cannot get it back. */
  async signOut({ everywhere = false } = {}) {
    if (!this.player && !this.signedOut) return;
    await this.#endSession("/v1/auth/logout", () => ({
      refresh_token: this.#auth.session?.refresh_token,
      everywhere,
    }));
  }

  /** @param {string} [password] A guest has none. */
  deleteAccount(password) {
    return this.#endSession("/v1/me/delete", () => ({ password }));
  }

  /**
   * Any route that needs a player.
   * @param {string} path
   * @param {Query} [query]
   */
  get(path, query) {
    return this.#asPlayer(true, (token) => this.#http("GET", path, { query, token }));
  }

  /**
   * Any route that anyone may read: as the player if there is one, and making no guest.
   * @param {string} path
   * @param {Query} [query]
   */
  browse(path, query) {
    return this.#asPlayer(false, (token) => this.#http("GET", path, { query, token }));
  }

  /**
   * @param {string} path
   * @param {object} [body]
   */
  async post(path, body = {}) {
    const reply = await this.#asPlayer(true, (token) => this.#http("POST", path, { body, token }));
    if (reply.briefing) this.emit("briefing", reply.briefing);
    return reply;
  }

  async me() {
    /** @type {Me} */
    const me = await this.get("/v1/me");
    // Another device may have registered or renamed the player.
    this.#auth.amend({ player: { id: me.id, name: me.name }, registered: me.registered });
    this.emit("me", me);
    return me;
  }

  /**
   * @param {NewGame} settings
   * @returns {Promise<Game>}
   */
  createGame(settings) {
    return this.post("/v1/games", settings);
  }

  /**
   * Continues a finished game as practice. Joining it puts back the moves that came too late.
   * @param {string} id
   * @param {Partial<NewGame>} [settings] A twist game needs `twist`.
   */
  async playOn(id, settings) {
    const queue = new Queue(this.#store, id);
    if (queue.entries.length > 0) {
      new Replica(queue, this.#store).takeSnapshot(await this.game(id), this.#connection.clock);
    }
    const game = await this.createGame({ mode: "practice", from_game_id: id, ...settings });
    queueUnplayed(this.#store, id, game);
    return game;
  }

  /**
   * @param {string} id
   * @returns {Promise<Game>}
   */
  async game(id) {
    const kept = this.#store.get(OFFLINE_GAME)?.game;
    return kept?.id === id ? kept : this.get(`/v1/games/${encodeURIComponent(id)}`);
  }

  /**
   * @param {string} id
   * @returns {Promise<Replay>}
   */
  replay(id) {
    return this.get(`/v1/games/${encodeURIComponent(id)}/replay`);
  }

  /**
   * @param {string} id
   * @param {number} [seat] By default the player's own.
   * @returns {Promise<import("./types.js").Review>}
   */
  review(id, seat) {
    return this.get(`/v1/games/${encodeURIComponent(id)}/review`, { seat });
  }

  /** @returns {Promise<{items: import("./types.js").Technique[]}>} */
  techniques() {
    return this.browse("/v1/techniques");
  }

  /**
   * @param {string} code A technique's, or that of a kind of twist.
   * @returns {Promise<import("./types.js").Lesson>}
   */
  lesson(code) {
    return this.browse(`/v1/lessons/${encodeURIComponent(code)}`);
  }

  /** @returns {Promise<{items: import("./types.js").OfferedTwist[]}>} */
  twists() {
    return this.browse("/v1/twists");
  }

  /**
   * @param {string} technique
   * @returns {Promise<import("./types.js").Drill>}
   */
  drill(technique) {
    return this.post("/v1/drills", { technique });
  }

  /**
   * @param {string} id
   * @param {import("./types.js").Candidate} answer
   * @returns {Promise<{right: boolean, step: import("./types.js").HintStep}>}
   */
  answerDrill(id, { cell, digit }) {
    return this.post(`/v1/drills/${encodeURIComponent(id)}/answer`, { cell, digit });
  }

  /** @returns {Promise<import("./types.js").Coach>} */
  coach() {
    return this.get("/v1/me/coach");
  }

  /** Fetches what the device lacks of its puzzles for `startOffline`. */
  keepPuzzles() {
    const topUp = async () => {
      for (const tier of KEPT_TIERS) {
        const held = keptPuzzles(this.#store).filter((it) => it.tier === tier).length;
        for (let count = held; count < KEPT_PER_TIER; count++) {
          const puzzle = await this.post("/v1/offline-puzzles", { tier });
          this.#store.set(KEPT_PUZZLES, [...keptPuzzles(this.#store), puzzle]);
        }
      }
    };
    return (this.#keeping ??= topUp().finally(() => (this.#keeping = undefined)));
  }

  /** The tiers that `startOffline` has a puzzle for. */
  get keptTiers() {
    return KEPT_TIERS.filter((tier) => keptPuzzles(this.#store).some((it) => it.tier === tier));
  }

  /**
   * Makes a practice game that the server never hears of. `join` plays it.
   * @param {Tier} [tier]
   * @returns {Game | undefined} Nothing if no such puzzle is kept.
   */
  startOffline(tier) {
    return startOffline(this.#store, this.player ?? { id: "", name: "You" }, tier);
  }

  /** @returns {Game | undefined} The one that `startOffline` made last, unless it has ended. */
  get offlineGame() {
    const game = this.#store.get(OFFLINE_GAME)?.game;
    return game?.results ? undefined : game;
  }

  /**
   * Offers another game, or takes up the offer.
   * @param {string} id
   * @returns {Promise<Game>}
   */
  rematch(id) {
    return this.#takeSeat(`/v1/games/${encodeURIComponent(id)}/rematch`);
  }

  /**
   * Neither signs in nor accepts.
   * @param {string} code
   * @returns {Promise<Invite>}
   */
  invite(code) {
    return this.browse(`/v1/invites/${encodeURIComponent(code)}`);
  }

  /**
   * @param {string} code
   * @returns {Promise<Game>}
   */
  acceptInvite(code) {
    return this.#takeSeat(`/v1/invites/${encodeURIComponent(code)}/accept`);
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
    if (this.#store.get(OFFLINE_GAME)?.game?.id === id) {
      if (this.#offline?.id !== id || this.#offline.state === "left") {
        this.#offline = new OfflineGame(this.#store);
      }
      this.#offline.rejoin();
      return /** @type {LiveGame} */ (/** @type {unknown} */ (this.#offline));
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

  /** Opens the socket without a game: the player is then online, and gets notices. */
  connect() {
    this.#connection.open();
  }

  /**
   * Receives a leaderboard's top now, and whenever it changes.
   * @param {{leaderboard: string, date?: string}} topic
   * @param {(standings: Standings) => void} listener
   * @param {AbortSignal} [signal]
   */
  subscribe(topic, listener, signal) {
    this.#subscriptions.add(topic, listener, signal);
    this.connect();
  }

  /**
   * Receives a club and its table of today, now and whenever they change.
   * @param {string} id
   * @param {(update: ClubUpdate | undefined) => void} listener Gets nothing once the player is no member.
   * @param {AbortSignal} [signal]
   */
  followClub(id, listener, signal) {
    this.#following.add("club", id, listener, signal);
    this.connect();
  }

  /**
   * Receives an arena's standings, now and whenever they change.
   * @param {string} id
   * @param {(arena: Arena | undefined) => void} listener Gets nothing once it is gone.
   * @param {AbortSignal} [signal]
   */
  followArena(id, listener, signal) {
    this.#following.add("arena", id, listener, signal);
    this.connect();
  }

  /** Call this when the network changes, the app returns to the front, or another tab signs in. */
  wake() {
    this.#followPlayer();
    this.#connection.wake();
  }

  /** Leaves every game at once. Commands without a reply stay in storage for the next `join`. */
  close() {
    this.#offline?.leave();
    this.#connection.close();
  }

  /** @param {string} path */
  async #takeSeat(path) {
    const game = await this.post(path);
    if (game.status !== "waiting") return game;
    // An `abort` that is still queued was for the seat that the player had before.
    new Queue(this.#store, game.id).drop((type) => type !== "abort");
    this.#games.get(game.id)?.reseat();
    return game;
  }

  /**
   * @param {string} path
   * @param {() => object} body
   */
  async #endSession(path, body) {
    // The socket may hear of the end before the reply comes.
    this.#signingOut = !this.signedOut;
    try {
      await this.#asPlayer(true, (token) => this.#http("POST", path, { body: body(), token }));
      this.#auth.forget();
    } finally {
      this.#signingOut = false;
      this.#followPlayer();
    }
  }

  /**
   * @template Reply
   * @param {boolean} required
   * @param {(token: string | undefined) => Promise<Reply>} call
   */
  async #asPlayer(required, call) {
    let session;
    for (let refreshes = 0; ; refreshes++) {
      session = await (required ? this.#auth.required(session) : this.#auth.current(session));
      try {
        return await call(session?.access_token);
      } catch (error) {
        if (!isTokenRefusal(error) || refreshes === MAX_REFRESHES) throw error;
      }
    }
  }

  #followPlayer() {
    const { player, registered, signedOut } = this;
    const known = this.#known;
    const hasEnded = signedOut && !this.#wasSignedOut;
    this.#known = { player, registered };
    this.#wasSignedOut = Boolean(signedOut);
    const sameId = player?.id === known.player?.id;
    // The socket, its games and its notices are the former player's.
    if (known.player && !sameId) {
      this.close();
      for (const key of [LAST_GAME, UNPLAYED, OFFLINE_GAME]) this.#store.set(key, undefined);
    }
    if (!sameId || player?.name !== known.player?.name || registered !== known.registered) {
      this.emit("player", player);
    }
    if (hasEnded) this.emit("signed_out", undefined);
  }
}
