export const DEFAULT_TIMING = {
  /** The first wait before another try. It doubles up to `retryMaxMs`. */
  retryMs: 250,
  retryMaxMs: 5_000,
  /** Added to that wait when the server says that it is overloaded. */
  overloadedMs: 5_000,
  /** The longest wait for an HTTP reply, and for a new socket's `welcome`. */
  requestMs: 10_000,
  /** The longest wait for an answer on an open socket. */
  replyMs: 4_000,
  /** Between pings. */
  pingMs: 10_000,
};

/** @typedef {typeof DEFAULT_TIMING} Timing */

/**
 * Jittered, so that the clients of a restarted server do not all return at once.
 * @param {Timing} timing
 * @param {number} failures How many tries have failed before the last one.
 */
export function backoffMs(timing, failures) {
  const ceilingMs = Math.min(timing.retryMaxMs, timing.retryMs * 2 ** failures);
  return ceilingMs * (0.5 + Math.random() / 2);
}

/** One timeout at a time: setting it cancels the last. */
export class Timer {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #id;

  get running() {
    return this.#id !== undefined;
  }

  /**
   * @param {number} delayMs
   * @param {() => void} action
   */
  set(delayMs, action) {
    this.clear();
    this.#id = setTimeout(() => {
      this.#id = undefined;
      action();
    }, delayMs);
  }

  clear() {
    clearTimeout(this.#id);
    this.#id = undefined;
  }
}
