/** Few enough that a device whose clock was just set is right again within a minute. */
const SAMPLES_KEPT = 5;

/** The server's time, estimated from the quickest of the recent round trips. */
export class Clock {
  /** @type {{offsetMs: number, roundTripMs: number}[]} */
  #samples = [];
  #offsetMs = 0;

  now() {
    return Date.now() + this.#offsetMs;
  }

  /** Forgets the samples, which a restarted server may contradict. */
  reset() {
    this.#samples = [];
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
    this.#offsetMs = quickest.offsetMs;
  }
}
