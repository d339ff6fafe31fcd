/** Few enough that a device whose clock was just set is right again within a minute. */
const SAMPLES_KEPT = 5;

/**
 * The server's time, estimated from the quickest of the recent round trips. Each socket has its own,
 * because that time can step between two sockets.
 */
export class Clock {
  /** @type {{offsetMs: number, roundTripMs: number}[]} */
  #samples = [];

  constructor(offsetMs = 0) {
    this.offsetMs = offsetMs;
  }

  now() {
    return Date.now() + this.offsetMs;
  }

  /**
   * @param {number} askedAt When the question left, on this device's clock.
   * @param {number} serverAt The answer, which has just arrived.
   */
  sample(askedAt, serverAt) {
    const roundTripMs = Math.max(0, Date.now() - askedAt);
    const offsetMs = Math.round(serverAt + roundTripMs / 2 - Date.now());
    this.#samples = [...this.#samples, { offsetMs, roundTripMs }].slice(-SAMPLES_KEPT);
    const quickest = this.#samples.reduce((a, b) => (a.roundTripMs < b.roundTripMs ? a : b));
    this.offsetMs = quickest.offsetMs;
  }
}
