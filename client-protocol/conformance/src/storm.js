import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import { Proxy } from "../../js/tests/support/proxy.js";
import { seeded } from "../../js/tests/support/random.js";

const DELAYS_MS = [0, 0, 2, 5, 10, 40];
const ONE_IN_TWELVE = [true, ...Array(11).fill(false)];
/** TCP loses an event only with all that follows it, which is what `silence` does. */
const DROPPABLE = ["join", "snapshot", "ready", "place", "note", "erase", "undo", "ack", "refused"];

/** A proxy that delays all bytes, drops frames, and cuts connections in the middle of a frame. */
export class Storm {
  proxy = new Proxy();
  counts = { delays: 0, drops: 0, cuts: 0 };
  #pick;
  #cutsNext = false;
  #tcp = createServer({ noDelay: true });

  constructor(seed) {
    this.#pick = seeded(seed);
  }

  async start(target) {
    await this.proxy.start(target);
    this.proxy.tamper = (message) => {
      if (!DROPPABLE.includes(message.type) || !this.#pick(ONE_IN_TWELVE)) return message;
      this.counts.drops++;
    };
    this.#tcp.on("connection", (near) => {
      const far = connect({ host: "127.0.0.1", port: new URL(this.proxy.url).port, noDelay: true });
      this.#carry(near, far);
      this.#carry(far, near);
    });
    await once(this.#tcp.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#tcp.address().port}`;
    return this;
  }

  dispose() {
    this.proxy.dispose();
    this.#tcp.close();
  }

  /** Cuts the connection that speaks next, in either direction. */
  cut() {
    this.#cutsNext = true;
  }

  async #carry(from, to) {
    from.on("error", () => {});
    try {
      for await (const bytes of from) {
        const delayMs = this.#pick(DELAYS_MS);
        if (delayMs > 0) this.counts.delays++;
        await pause(delayMs);
        const cuts = this.#cutsNext;
        this.#cutsNext = false;
        to.write(cuts ? bytes.subarray(0, bytes.length >> 1) : bytes);
        if (!cuts) continue;
        this.counts.cuts++;
        break;
      }
    } catch {
      // A reset ends the connection as a close does.
    }
    to.destroySoon();
  }
}
