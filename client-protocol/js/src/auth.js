import { Emitter } from "./emitter.js";
import { ApiError, isTokenRefusal } from "./http.js";

/** @import { Http } from "./http.js" */
/** @import { Store } from "./store.js" */
/** @import { Player, SignedIn } from "./types.js" */

/**
 * With a cookie, neither token is kept.
 * @typedef {Partial<SignedIn> & Identity & {received_at: number}} Session
 * @typedef {{player: Player, registered?: boolean}} Identity
 */

const KEY = "session";

/** A token lasts 15 minutes. Going by its age works even when this device's clock is wrong. */
const REFRESH_AFTER_MS = 14 * 60_000;
/** A cookie signs in by itself, and is refreshed only so that it never runs out. */
const REFRESH_COOKIE_AFTER_MS = 24 * 3_600_000;

/**
 * A player's session. Other tabs may share the store, so it is read afresh at every use, and again
 * after every reply. This page acts for one player, until the app itself signs in or out.
 * @extends {Emitter<{change: undefined}>}
 */
export class Auth extends Emitter {
  #http;
  #store;
  #cookie;
  /** @type {Identity | undefined} */
  #own;
  /** @type {Promise<Session | undefined> | undefined} */
  #refreshing;
  /** @type {Promise<Session> | undefined} */
  #signingIn;

  /**
   * @param {Http} http
   * @param {Store} store
   * @param {boolean} cookie
   */
  constructor(http, store, cookie) {
    super();
    this.#http = http;
    this.#store = store;
    this.#cookie = cookie;
  }

  get session() {
    const session = this.#stored;
    this.#own ??= session ?? this.#store.get(KEY)?.ended;
    if (!session || session.player.id !== this.#own?.player?.id) return undefined;
    return (this.#own = session);
  }

  /** Who this page's player was, if they have been signed out from elsewhere. */
  get ended() {
    if (this.session || !this.#own) return undefined;
    return { player: this.#own.player, registered: Boolean(this.#own.registered) };
  }

  /** A cookie can outlive the storage. Gives a session only if this page had none. */
  async restore() {
    if (!this.#cookie || this.session) return undefined;
    try {
      const reply = await this.#http("POST", "/v1/auth/refresh", { body: {} });
      return this.session ? undefined : this.#adopt(this.#stored ?? this.#sessionOf(reply));
    } catch (error) {
      if (!isTokenRefusal(error)) throw error;
    }
  }

  /**
   * @param {string} [name] Used only if there is no session yet, as is the code.
   * @param {string} [accessCode]
   */
  async signIn(name, accessCode) {
    const session = this.#stored;
    if (session) return this.session ?? this.#adopt(session);
    const body = { name, access_code: accessCode, cookie: this.#cookie || undefined };
    this.#signingIn ??= this.#http("POST", "/v1/auth/guest", { body })
      .then((reply) => this.#adopt(this.#stored ?? this.#sessionOf(reply)))
      .finally(() => (this.#signingIn = undefined));
    return this.#signingIn;
  }

  /**
   * The session, refreshed if need be, or nothing if there is none or the server has ended it.
   * @param {Session} [refused] One that the server has just turned down.
   */
  async current(refused) {
    const session = this.session;
    if (!session) return undefined;
    const lifeMs = this.#cookie ? REFRESH_COOKIE_AFTER_MS : REFRESH_AFTER_MS;
    const usable = !isSame(session, refused) && Date.now() - session.received_at < lifeMs;
    return usable ? session : this.#refresh();
  }

  /**
   * The same, but a page that has never had a player gets a new guest.
   * @param {Session} [refused]
   */
  async required(refused) {
    const session = await this.current(refused);
    if (!this.ended) return session ?? this.signIn();
    this.emit("change", undefined);
    throw signedOut();
  }

  /**
   * @param {"register" | "login" | "recover" | "oidc"} route
   * @param {object} fields
   * @param {string} [token] That of a guest to upgrade.
   */
  async enter(route, fields, token) {
    const body = { ...fields, cookie: this.#cookie || undefined };
    const reply = await this.#http("POST", `/v1/auth/${route}`, { body, token });
    const { player } = this.#adopt(this.#sessionOf(reply, true));
    return { player, recovery_code: /** @type {string} */ (reply.recovery_code) };
  }

  /** @param {Identity} changes Ignored if about a former player. */
  amend(changes) {
    const session = this.session;
    if (session?.player.id === changes.player.id) this.#save({ ...session, ...changes });
  }

  /** After the app's own sign-out, the page is a visitor's again. */
  forget() {
    this.#own = undefined;
    this.#save(undefined);
  }

  /** @returns {Session | undefined} */
  get #stored() {
    const session = this.#store.get(KEY);
    return session?.player && (this.#cookie || session.refresh_token) ? session : undefined;
  }

  #refresh() {
    this.#refreshing ??= this.#askForRefresh().finally(() => (this.#refreshing = undefined));
    return this.#refreshing;
  }

  async #askForRefresh() {
    const old = this.session;
    let reply;
    try {
      const body = { refresh_token: old?.refresh_token };
      reply = await this.#http("POST", "/v1/auth/refresh", { body });
    } catch (error) {
      // The refresh token is all that a guest has. Only the server's own refusal ends it.
      if (!isTokenRefusal(error)) throw error;
    }
    // Another tab may have stored a session while this one waited for the server.
    if (!isSame(this.session, old)) return this.session;
    if (!old) return undefined;
    const { player, registered } = old;
    // A cookie may have become another player's.
    const own = reply?.player.id === player.id;
    this.#save(
      reply ? this.#sessionOf(reply, own && registered) : { ended: { player, registered } },
    );
    return this.session;
  }

  /**
   * @param {SignedIn} reply
   * @param {boolean} [registered]
   * @returns {Session}
   */
  #sessionOf({ player, access_token, refresh_token }, registered) {
    const tokens = this.#cookie ? {} : { access_token, refresh_token };
    return { ...tokens, player, registered, received_at: Date.now() };
  }

  /** @param {Session} session */
  #adopt(session) {
    this.#own = session;
    this.#save(session);
    return session;
  }

  /** @param {Session | {ended: Identity} | undefined} session */
  #save(session) {
    this.#store.set(KEY, session);
    this.emit("change", undefined);
  }
}

export const signedOut = () =>
  new ApiError("signed_out", "Your session has ended. Log in again.", { status: 401 });

/**
 * @param {Session | undefined} a
 * @param {Session | undefined} b
 */
function isSame(a, b) {
  return a?.refresh_token === b?.refresh_token && a?.received_at === b?.received_at;
}
