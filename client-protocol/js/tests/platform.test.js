// What the conformance suite cannot reach: this library's own parts, and its platforms' quirks.

import assert from "node:assert/strict";
import { test } from "node:test";
import { WebSocket } from "ws";
import { toggleMark } from "../src/index.js";
import { backoffMs, DEFAULT_TIMING } from "../src/timing.js";
import {
  assertAgreesWithServer,
  device,
  practice,
  sharedServer,
  until,
} from "./support/players.js";

const server = sharedServer();
const password = "plum kettle orbit 42";

test("back-off doubles up to its ceiling, with jitter", () => {
  for (const [failures, ceilingMs] of [
    [0, 250],
    [2, 1_000],
    [2_000, 5_000],
  ]) {
    const waits = Array.from({ length: 50 }, () => backoffMs(DEFAULT_TIMING, failures));
    assert.ok(waits.every((ms) => ms >= ceilingMs / 2 && ms <= ceilingMs));
    assert.ok(new Set(waits).size > 1);
  }
});

test("an error carries the server's code and words", async (t) => {
  const { client } = await device(t, server);
  const refusal = { name: "ApiError", code: "invalid_puzzle", status: 400, message: /\w/ };
  await assert.rejects(client.createGame({ mode: "practice", puzzle: "123" }), refusal);
});

test("a long Retry-After is passed on", async (t) => {
  const { client, proxy } = await device(t, server);
  proxy.spoilNext("/v1/games", { status: 503, code: "unavailable", retryAfter: 60 });
  await assert.rejects(client.createGame({ mode: "solo" }), {
    code: "unavailable",
    retryAfterMs: 60_000,
  });
});

test("without crypto, a short key still makes a retry safe", async (t) => {
  const { client, proxy } = await device(t, server);
  t.mock.getter(globalThis, "crypto", () => undefined);
  proxy.spoilNext("/v1/auth/register", "lose_reply");
  await client.register({ name: "Unlucky", password });
  assert.ok(proxy.keysFor("/v1/auth/register")[0].length < 22);
});

test("a failed connect that fires no close, as in Node 22, is tried again at once", async (t) => {
  class Node22Socket extends WebSocket {
    #hasOpened = false;

    addEventListener(type, listener) {
      super.addEventListener(type, (event) => {
        this.#hasOpened ||= type === "open";
        if (type !== "close" || this.#hasOpened) listener(event);
      });
    }
  }
  const timing = { requestMs: 3_600_000 };
  const { client, proxy } = await device(t, server, { WebSocket: Node22Socket, timing });
  await client.signIn();
  proxy.goDown();
  client.connect();
  await until(() => proxy.attempts > 1);
});

test("a pause whose reply is read late does not count the wait", async (t) => {
  const player = await practice(t, server);
  const deviceNow = Date.now;
  // As when a hidden page is frozen for a minute.
  const frozen = t.mock.method(Date, "now", () => deviceNow() + 60_000);
  player.game.on("event", ({ type }) => type === "paused" && frozen.mock.restore());
  player.game.send({ type: "pause" });
  await assertAgreesWithServer(player);
  assert.ok(player.game.elapsedMs < 10_000);
});

test("a toggle adds a mark unless every cell that can take it has it", async (t) => {
  const { game, puzzle } = await practice(t, server);
  const cells = [puzzle.duplicated[0], ...puzzle.right.slice(0, 2).map(({ cell }) => cell)];
  game.send(toggleMark(game.view, cells.slice(0, 2), "corners", 4));
  game.send(toggleMark(game.view, cells, "corners", 4));
  assert.equal(game.view.you.corners.length, 2);
  game.send(toggleMark(game.view, cells, "corners", 4));
  assert.equal(game.view.you.corners, undefined);
});
