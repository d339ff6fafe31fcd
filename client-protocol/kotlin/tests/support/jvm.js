import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { until } from "../../../js/tests/support/players.js";
import { classPath, QUICK_JVM } from "./build.js";

/** A process that runs `Driver.kt`, with any number of apps in it. */
export class Jvm {
  #apps = [];
  #awaited = [];
  #process = spawn("java", [...QUICK_JVM, "-cp", classPath, "DriverKt"], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  #ended = once(this.#process, "close");

  constructor() {
    createInterface(this.#process.stdout).on("line", (line) => {
      const { app, kind, value, error, thread } = JSON.parse(line);
      if (kind !== "answer") this.#apps[app].hear(kind, value, thread);
      else if (error) this.#awaited.shift().reject(new Error(error));
      else this.#awaited.shift().resolve(value);
    });
    this.#ended.then(() => this.#awaited.forEach(({ reject }) => reject(new Error("It died."))));
  }

  /** Without `timing`, the client is the one that the README makes. */
  async open(t, url, { directory = scratch(t), timing } = {}) {
    const name = String(this.#apps.length);
    const app = new App(directory, (order) => {
      this.#process.stdin.write(`${JSON.stringify({ ...order, app: name })}\n`);
      return new Promise((resolve, reject) => this.#awaited.push({ resolve, reject }));
    });
    this.#apps.push(app);
    await app.do("open", { url, directory, timing });
    return app;
  }

  async kill() {
    this.#process.kill("SIGKILL");
    await this.#ended;
  }
}

class App {
  #order;
  #heard = [];
  /** The threads on which its listeners were called. */
  threads = new Set();

  constructor(directory, order) {
    this.directory = directory;
    this.#order = order;
  }

  do(verb, details) {
    return this.#order({ ...details, do: verb });
  }

  hear(kind, value, thread) {
    this.#heard.push({ kind, value });
    this.threads.add(thread);
  }

  heard(kind) {
    return this.#heard.filter((update) => update.kind === kind).map(({ value }) => value);
  }

  /** `{state, view, confirmed, pending}`, as last heard. */
  get game() {
    return this.heard("changed").at(-1) ?? {};
  }

  place(move) {
    return this.do("send", { type: "place", ...move });
  }

  reaches(state) {
    return until(() => this.game.state === state);
  }

  /** Waits until the server has answered all commands, the last of which has number `n`. */
  settles(n) {
    return until(() => {
      const { state, pending, confirmed } = this.game;
      return state === "LIVE" && pending === 0 && confirmed.you.n === n;
    });
  }
}

function scratch(t) {
  const directory = mkdtempSync(join(tmpdir(), "ninefold-app-"));
  t.after(() => rmSync(directory, { recursive: true, force: true, maxRetries: 3 }));
  return directory;
}
