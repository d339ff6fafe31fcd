import assert from "node:assert/strict";
import { test } from "node:test";
import {
  AT_NOON,
  assertAgreesWithServer,
  device,
  duel,
  goOffline,
  ownServer,
  practice,
  reopen,
  seat,
  settled,
  until,
} from "./support/players.js";
import { minutesAgo } from "./support/server.js";

const DAILY = { source: { mode: "daily" } };
/** What a test's own steps may add to the time that it skips. */
const SLACK_MS = 20_000;

function assertReads(ms, leastMs) {
  assert.ok(ms >= leastMs && ms < leastMs + SLACK_MS, `${ms} ms, and not ${leastMs}`);
}

/** Cuts the players off, lets `meanwhile` skip their devices' time, and ends a 5 min outage. */
async function outage(t, server, players, meanwhile) {
  const deviceNow = Date.now;
  let skippedMs = 0;
  t.mock.method(Date, "now", () => deviceNow() + skippedMs);
  for (const player of players) await goOffline(player);
  await server.kill();
  meanwhile((ms) => (skippedMs += ms));
  await server.start();
}

test("of an outage, a daily counts the time up to the last move made in it", async (t) => {
  const server = await ownServer(t, ...minutesAgo(5));
  const player = await practice(t, server, DAILY);
  await outage(t, server, [player], (skip) => {
    skip(60_000);
    player.place(player.puzzle.right[0]);
    skip(100_000);
  });
  player.proxy.comeUp();
  await assertAgreesWithServer(player);
  assert.ok(player.game.view.outage_ms > 280_000);
  assertReads(player.game.elapsedMs, 60_000);
});

test("a co-op digit from an outage gives way to one that a partner wrote after it", async (t) => {
  const server = await ownServer(t, ...minutesAgo(5));
  const { host, guest, puzzle } = await duel(t, server, { mode: "coop" });
  const right = puzzle.right.find(({ cell }) => cell === puzzle.wrong.cell);
  await outage(t, server, [host, guest], (skip) => {
    skip(60_000);
    host.place(puzzle.wrong);
  });
  guest.proxy.comeUp();
  await settled(guest.game);
  const backMs = guest.game.elapsedMs;
  assertReads(backMs, 0);
  await until(() => guest.game.elapsedMs > backMs + 1_500);
  guest.place(right);
  await settled(guest.game);
  host.proxy.comeUp();
  await assertAgreesWithServer(host);
  assert.equal(host.game.view.you.board, puzzle.after([right]));
});

test("a move between the server's new time and its snapshot is dated by the old", async (t) => {
  const server = await ownServer(t, ...minutesAgo(5));
  const player = await practice(t, server, DAILY);
  const { game, proxy, client } = player;
  await outage(t, server, [player], () => {});
  const lost = proxy.loseNext("snapshot");
  proxy.comeUp();
  await lost;
  assert.ok(Math.abs(client.now() - Date.now()) < SLACK_MS);
  player.place(player.puzzle.right[0]);
  await goOffline(player);
  proxy.comeUp();
  await assertAgreesWithServer(player);
  assertReads(proxy.sent("place")[0].made_ms, 0);
  assertReads(game.elapsedMs, 0);
});

test("a reload without a connection keeps the server's time", async (t) => {
  const server = await ownServer(t, ...AT_NOON);
  const before = await practice(t, server, DAILY);
  before.client.close();
  const { game } = await reopen(t, server, before);
  assertReads(game.now() - Date.parse(AT_NOON[1]), 0);
  await until(() => game.elapsedMs > 0);
  assertReads(game.elapsedMs, 0);
});

test("a snapshot that comes unasked renumbers nothing that is on its way", async (t) => {
  const player = await practice(t, await ownServer(t));
  const { game, proxy, heard } = player;
  const [snapshot] = proxy.sent("snapshot");
  proxy.tamper = (message) => {
    if (message.type === "hint" && proxy.sent("hint").length === 1) proxy.inject(snapshot);
    return message;
  };
  game.send({ type: "hint", kind: "nudge" });
  player.place(player.puzzle.right[0]);
  await assertAgreesWithServer(player);
  assert.deepEqual([heard.hint.length, heard.dropped, game.view.seats[0].filled], [1, [], 1]);
});

test("after a restore, a game goes back, a later one is gone, and a later guest is out", async (t) => {
  const server = await ownServer(t);
  const before = await practice(t, server, DAILY);
  const { puzzle } = before;
  const early = await device(t, server);
  await early.client.signIn();
  before.place(puzzle.right[0]);
  await settled(before.game);
  const restore = server.backUp();

  before.place(puzzle.right[1]);
  await settled(before.game);
  const lost = await seat(early, (await early.client.createGame({ mode: "practice" })).id);
  const late = await practice(t, server);
  for (const player of [before, lost, late]) {
    await goOffline(player);
    player.game.send({ type: "undo" });
  }
  before.client.close();
  const kept = await reopen(t, server, before);
  let rewinds = 0;
  kept.game.on("rewound", () => rewinds++);
  await restore();
  for (const { proxy } of [kept, lost, late]) proxy.comeUp();

  await assertAgreesWithServer(kept);
  kept.game.send({ type: "place", ...puzzle.right[2] });
  await assertAgreesWithServer(kept);
  const board = puzzle.after([puzzle.right[0], puzzle.right[2]]);
  assert.deepEqual([kept.game.view.you.board, rewinds], [board, 1]);

  await until(() => lost.game.error?.code === "game_not_found");
  assert.deepEqual([...lost.storage.items.keys()], ["ninefold.session"]);
  await until(() => late.client.signedOut && late.game.state === "left");
  for (const { proxy } of [kept, lost, late]) assert.deepEqual(proxy.sent("undo"), []);
});
