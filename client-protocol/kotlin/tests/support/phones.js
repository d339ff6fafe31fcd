import { after } from "node:test";
import { Proxy } from "../../../js/tests/support/proxy.js";
import { study } from "../../../js/tests/support/server.js";
import { Jvm } from "./jvm.js";

export const TIMING = { overloadedMs: 300, replyMs: 4_000, pingMs: 10_000 };

/** One JVM for a file's tests, whose apps each have a proxy of their own. */
export function phones(shared) {
  const jvm = new Jvm();
  after(() => jvm.kill());

  async function phone(t, server = shared, options = { timing: TIMING }) {
    const proxy = await new Proxy().start(server.url);
    t.after(() => app.do("close").then(() => proxy.dispose()));
    const app = await jvm.open(t, proxy.url, options);
    return { app, proxy };
  }

  async function practice(t, server, settings = { mode: "practice", tier: "novice" }) {
    const { app, proxy } = await phone(t, server);
    const { id, givens } = await app.do("create", settings);
    await app.do("join", { id });
    await app.settles(0);
    return { app, proxy, id, puzzle: study(givens) };
  }

  return { phone, practice };
}
