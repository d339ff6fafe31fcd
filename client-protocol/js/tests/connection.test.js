import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { WebSocket } from "ws";
import { backoffMs, DEFAULT_TIMING } from "../src/timing.js";
import {
  assertAgreesWithServer,
  device,
  duel,
  goOffline,
  ownServer,
  practice,
  seat,
  settled,
  sharedServer,
  until,
} from "./support/players.js";

const server = sharedServer();
const NEVER_MS = 3_600_000;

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

test("a socket that goes silent without closing is replaced", async (t) => {
  const { host, guest, puzzle } = await duel(t, server, { timing: { pingMs: 50, replyMs: 500 } });
  host.proxy.silence();
  guest.place(puzzle.right[0]);
  await until(() => host.game.view.seats[1].filled === 1);
  assert.ok(host.proxy.sent("hello").length > 1);
  await assertAgreesWithServer(host);
});

test("waking reconnects without waiting for the back-off", async (t) => {
  const player = await practice(t, server, { timing: { retryMs: NEVER_MS, retryMaxMs: NEVER_MS } });
  await goOffline(player);
  assert.equal(player.client.loss.code, "network");
  player.proxy.comeUp();
  player.client.wake();
  await settled(player.game);
  assert.equal(player.client.loss, undefined);
});

test("a restart is told from a dead network, and the duel goes on after it", async (t) => {
  const server = await ownServer(t);
  const { host, guest, puzzle } = await duel(t, server);
  const losses = [];
  host.game.on("change", () => losses.push(host.client.loss?.code));
  await server.kill("SIGTERM");
  await until(() => host.game.state === "offline");
  assert.equal(losses.find(Boolean), "restarting");
  host.place(puzzle.right[0]);
  await server.start();
  await until(() => guest.game.view.seats[0].filled === 1);
  await assertAgreesWithServer(host);
});

test("each close code leads to its own next step", async (t) => {
  const closedWith = async (closeCode, code) => {
    const player = await practice(t, server, { timing: { overloadedMs: NEVER_MS } });
    player.proxy.inject({ type: "error", code, message: code }, closeCode);
    await until(() => player.proxy.attempts > 1 || player.game.state !== "live");
    return player;
  };
  const later = await closedWith(1013, "too_slow");
  const stopped = [await closedWith(1002, "bad_frame"), await closedWith(1009, "too_large")];
  for (const close of [
    [1001, "heartbeat_timeout"],
    [1008, "hello_timeout"],
    [1012, "restarting"],
  ]) {
    const { game, proxy } = await closedWith(...close);
    await settled(game);
    assert.equal(proxy.attempts, 2);
  }
  // Those three came back in the time that these have had.
  const report = ({ game, client, proxy }) => [game.state, client.loss.code, proxy.attempts];
  assert.deepEqual([later, ...stopped].map(report), [
    ["offline", "too_slow", 1],
    ["failed", "bad_frame", 1],
    ["failed", "too_large", 1],
  ]);
  stopped[0].game.rejoin();
  await settled(stopped[0].game);
});

test("the clock is the server's, however wrong the device's is", async (t) => {
  const server = await ownServer(t, "--clock-start", "2031-03-01T00:00:00Z");
  const { client, game } = await practice(t, server);
  assert.match(new Date(client.now()).toISOString(), /^2031-03-01T00:0/);
  await until(() => game.elapsedMs > 0);
  assert.ok(game.elapsedMs < 600_000);
});

test("an unknown game fails without disturbing another on the socket", async (t) => {
  const player = await practice(t, server);
  const missing = player.client.join("00000000-0000-4000-8000-000000000000");
  await until(() => missing.state === "failed");
  assert.equal(missing.error.code, "game_not_found");
  assert.throws(() => player.client.join("nonsense"), RangeError);
  player.place(player.puzzle.right[0]);
  await assertAgreesWithServer(player);
  assert.equal(player.proxy.attempts, 1);
});

test("messages and keys from a newer server are ignored", async (t) => {
  const player = await practice(t, server);
  player.proxy.tamper = (message) => (message.type === "ack" ? { ...message, extra: 1 } : message);
  player.proxy.inject({ type: "fireworks" });
  player.proxy.inject({ type: "fireworks", game_id: player.game.id, seq: player.game.view.seq });
  player.place(player.puzzle.right[0]);
  await assertAgreesWithServer(player);
});

test("a replaced tab stays out, even after it reconnects, until its user asks", async (t) => {
  const { host: older, puzzle } = await duel(t, server);
  const newer = await seat(await device(t, server, { storage: older.storage }), older.game.id);
  await until(() => older.game.state === "replaced");
  assert.equal(older.place(puzzle.right[0]), false);

  older.proxy.goDown();
  await until(() => older.client.loss);
  older.proxy.comeUp();
  await until(() => !older.client.loss);
  // Messages are answered in order, so a join would have gone before this ping.
  older.client.wake();
  await until(() => older.proxy.sent("pong").length > 0);
  assert.equal(older.proxy.sent("join").length, 1);
  newer.place(puzzle.right[1]);
  await settled(newer.game);

  older.game.rejoin();
  await until(() => newer.game.state === "replaced");
  await assertAgreesWithServer(older);
  assert.equal(older.game.view.you.board, puzzle.after([puzzle.right[1]]));
});

test("a seat lost to the client's own stray join is taken back, once", async (t) => {
  const { host } = await duel(t, server);
  const lostJoin = host.proxy.loseNext("join");
  await goOffline(host);
  host.proxy.comeUp();
  const join = await lostJoin;
  await goOffline(host);
  host.proxy.comeUp();
  await settled(host.game);

  // As a node would that reads the old socket only now.
  const late = new WebSocket(`${server.url.replace("http", "ws")}/v1/ws`);
  t.after(() => late.close());
  const heard = [];
  late.addEventListener("message", ({ data }) => heard.push(JSON.parse(data).type));
  await once(late, "open");
  for (const message of [host.proxy.sent("hello").at(-1), join]) late.send(JSON.stringify(message));
  await until(() => heard.includes("replaced"));
  await settled(host.game);
  late.send(JSON.stringify(join));
  await until(() => host.game.state === "replaced");
});
