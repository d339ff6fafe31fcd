import { isTokenRefusal } from "./http.js";

/** @import { Http } from "./http.js" */
/** @import { Store } from "./store.js" */
/** @import { SignedIn } from "./types.js" */

/** @typedef {SignedIn & {received_at: number}} Session */

const KEY = "session";

/** A token lasts 15 minutes. Going by its age works even when this device's clock is wrong. */
const REFRESH_AFTER_MS = 14 * 60_000;

/**
 * A guest's session. Other tabs may share the store, so it is read afresh at every use, and again
 * after every reply.
 */
export class Auth {
  #http;
  #store;
  /** @type {Promise<Session> | undefined} */
  #renewal;

  /**
   * @param {Http} http
   * @param {Store} store
   */
  constructor(http, store) {
    this.#http = http;
    this.#store = store;
  }

  /** @returns {Session | undefined} */
  get session() {
    const session = this.#store.get(KEY);
    return session?.refresh_token && session.player ? session : undefined;
  }

  /** @param {string} [name] Used only if there is no session yet. */
  async signIn(name) {
    return (this.session ?? (await this.#renew(name))).player;
  }

  /** @param {string} [refused] A token that the server has just turned down. */
  async token(refused) {
    const session = this.session;
    const usable =
      session &&
      session.access_token !== refused &&
      Date.now() - session.received_at < REFRESH_AFTER_MS;
    return (usable ? session : await this.#renew()).access_token;
  }

  async signOut() {
    const refresh_token = this.session?.refresh_token;
    if (refresh_token) await this.#http("POST", "/v1/auth/logout", { body: { refresh_token } });
    this.#store.set(KEY, undefined);
  }

  /** @param {string} [name] */
  #renew(name) {
    this.#renewal ??= this.#refreshOrSignIn(name).finally(() => (this.#renewal = undefined));
    return this.#renewal;
  }

  /** @param {string} [name] */
  async #refreshOrSignIn(name) {
    const old = this.session;
    if (old) {
      try {
        const body = { refresh_token: old.refresh_token };
        return this.#keep(await this.#http("POST", "/v1/auth/refresh", { body }), old);
      } catch (error) {
        // The refresh token is all that a guest has. Only the server's own refusal ends it.
        if (!isTokenRefusal(error)) throw error;
      }
    }
    const newer = this.#newerThan(old);
    if (newer) return newer;
    const body = { name: name ?? old?.player.name };
    return this.#keep(await this.#http("POST", "/v1/auth/guest", { body }), old);
  }

  /**
   * @param {SignedIn} reply
   * @param {Session | undefined} old
   */
  #keep(reply, old) {
    const session = this.#newerThan(old) ?? { ...reply, received_at: Date.now() };
    this.#store.set(KEY, session);
    return session;
  }

  /**
   * What another tab has stored while this one waited for the server.
   * @param {Session | undefined} old
   */
  #newerThan(old) {
    const session = this.session;
    return session?.refresh_token === old?.refresh_token ? undefined : session;
  }
}
