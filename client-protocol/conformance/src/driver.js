import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const ANSWER_WITHIN_MS = 60_000;

/** A running driver, with any number of apps in it. */
export class Driver {
  #process;
  #ended;
  #listeners = [];
  #awaited = new Map();
  #lastId = 0;

  constructor([program, ...args]) {
    // In a group of its own, so that a kill also reaches what a script has started.
    this.#process = spawn(program, args, { stdio: ["pipe", "pipe", "inherit"], detached: true });
    this.#process.stdin.on("error", () => {});
    this.#ended = new Promise((resolve) => {
      this.#process.on("error", (error) => resolve(`could not start: ${error.message}`));
      this.#process.on("close", (code, signal) => resolve(`ended with ${signal ?? code}`));
    });
    createInterface(this.#process.stdout).on("line", (line) => {
      if (!line.startsWith("{")) return console.error(line);
      const message = JSON.parse(line);
      if (message.heard) this.#listeners[message.app](message.heard, message.value);
      else this.#awaited.get(message.id)?.(message);
    });
  }

  /** Gives a function that sends a new app an order, and resolves with `{value}` or `{error}`. */
  addApp(hear) {
    const app = String(this.#listeners.push(hear) - 1);
    return (order, details = {}) => {
      const id = ++this.#lastId;
      let timer;
      const answer = new Promise((resolve, reject) => {
        const fail = (how) => reject(new Error(`The driver ${how}, with "${order}" unanswered.`));
        this.#awaited.set(id, resolve);
        this.#ended.then(fail);
        timer = setTimeout(() => fail("is silent"), ANSWER_WITHIN_MS);
      });
      this.#process.stdin.write(`${JSON.stringify({ id, app, do: order, with: details })}\n`);
      return answer.finally(() => {
        clearTimeout(timer);
        this.#awaited.delete(id);
      });
    };
  }

  async kill() {
    const { pid, exitCode, signalCode } = this.#process;
    if (pid && exitCode === null && signalCode === null) process.kill(-pid, "SIGKILL");
    await this.#ended;
  }
}
