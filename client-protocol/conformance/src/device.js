import { cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { Proxy as FaultyProxy } from "../../js/tests/support/proxy.js";
import { Storm } from "./storm.js";
import { mismatch } from "./values.js";

const TRUE_WITHIN_MS = 30_000;
const LOOK_EVERY_MS = 25;

/** Retries come quickly, and nothing times out unless a scenario says so. */
const TIMING = {
  retry_ms: 10,
  retry_max_ms: 100,
  overloaded_ms: 300,
  request_ms: 30_000,
  reply_ms: 60_000,
  ping_ms: 60_000,
};

/** An object whose every key has a value. */
const table = (get) => new Proxy({}, { get: (_, key) => get(key) });

/** Waits until `read` gives a value that matches a pattern, and returns that. */
export async function eventually(read, pattern) {
  const deadline = Date.now() + TRUE_WITHIN_MS;
  for (;;) {
    const value = await read();
    const problem = mismatch(value, pattern);
    if (!problem) return value;
    if (Date.now() > deadline) throw new Error(problem);
    await pause(LOOK_EVERY_MS);
  }
}

/** A phone: its storage, its own bad network, and the app that runs on it. */
export class Device {
  directory = mkdtempSync(join(tmpdir(), "ninefold-app-"));
  heard = [];
  /** @type {import("./driver.js").Driver | undefined} Where the app runs, if it does. */
  driver;
  #server;
  #timing;
  #order;

  async setUp(server, { timing, storm, copyOf }) {
    this.#server = server;
    this.#timing = { ...TIMING, ...timing };
    this.network = await (storm ? new Storm(storm) : new FaultyProxy()).start(server.url);
    this.proxy = this.network.proxy ?? this.network;
    if (copyOf) cpSync(copyOf.directory, this.directory, { recursive: true });
  }

  async open(driver) {
    this.driver = driver;
    this.#order = driver.addApp((kind, value) => this.heard.push({ kind, value }));
    const { directory } = this;
    await this.order("open", { url: this.network.url, directory, timing: this.#timing });
  }

  async close() {
    if (this.driver) await this.order("close");
    this.driver = undefined;
  }

  /** Resolves with the order's value. A failure has the client's `code`. */
  async order(name, details) {
    const { value, error } = await this.#order(name, details);
    if (error) throw Object.assign(new Error(`${name} failed with ${error}`), { code: error });
    return value;
  }

  /** All that a scenario can see. */
  async look() {
    const { proxy, network, directory } = this;
    return {
      ...(this.driver && (await this.order("look"))),
      heard: table((kind) => this.heard.filter((it) => it.kind === kind).map((it) => it.value)),
      wire: table((type) => proxy.sent(type)),
      keys: table((path) => proxy.keysFor(path)),
      sockets: proxy.attempts,
      storm: network.counts,
      get stored() {
        return readdirSync(directory);
      },
    };
  }

  see(pattern) {
    return eventually(() => this.look(), pattern);
  }

  settle() {
    return this.see({ state: "live", pending: 0 });
  }

  /** Asks the server itself as this player, past the client and its network. */
  async askServer(path) {
    const headers = { authorization: `Bearer ${this.proxy.sent("hello").at(-1).token}` };
    return (await fetch(this.#server.url + path, { headers })).json();
  }

  async dispose() {
    try {
      await this.close();
    } finally {
      this.network?.dispose();
      rmSync(this.directory, { recursive: true, force: true, maxRetries: 3 });
    }
  }
}
