/** The clock of a game that can pause. It counts only the time that its player had the board. */
export class Stopwatch {
  #ms = 0;
  /** @type {number | undefined} */
  #since;

  get ms() {
    return Math.round(this.#ms + (this.#since === undefined ? 0 : performance.now() - this.#since));
  }

  /**
   * @param {number} ms
   * @param {boolean} [running]
   */
  set(ms, running = this.#since !== undefined) {
    this.#ms = ms;
    this.#since = running ? performance.now() : undefined;
  }

  /** @param {number} [ms] It reads at least this. */
  advance(ms = 0) {
    if (ms > this.ms) this.set(ms);
  }

  /** @param {boolean} running */
  run(running) {
    if (running !== (this.#since !== undefined)) this.set(this.ms, running);
  }
}
