import assert from "node:assert/strict";
import { test } from "node:test";
import {
  AT_NOON,
  assertAgreesWithServer,
  goOffline,
  ownServer,
  practice,
  reopen,
  settled,
  until,
} from "./support/players.js";

/** What a test's own steps may add to the seconds that it skips. */
const SLACK_MS = 10_000;

function assertReads(ms, leastMs) {
  assert.ok(ms >= leastMs && ms < leastMs + SLACK_MS, `${ms} ms, and not ${leastMs}`);
}

/** `skip` moves the device's time on. The server's is an hour later after `anHourLater`. */
async function alone(t, mode = "practice") {
  const server = await ownServer(t, ...AT_NOON);
  const now = performance.now.bind(performance);
  let skippedMs = 0;
  t.mock.method(performance, "now", () => now() + skippedMs);
  const source = mode === "solo" ? { mode } : { tier: "novice" };
  return {
    ...(await practice(t, server, { source })),
    server,
    skip: (ms) => (skippedMs += ms),
    async anHourLater() {
      await server.kill("SIGTERM");
      await server.start("--clock-start", "2031-03-10T13:00:00Z");
    },
  };
}

test("57 s offline are recorded, without the pause, the closed page or the wait after", async (t) => {
  const before = await alone(t, "solo");
  const { puzzle, skip, server } = before;
  await goOffline(before);
  skip(20_000);
  before.place(puzzle.right[0]);
  skip(10_000);
  before.game.send({ type: "pause" });
  skip(100_000);
  before.game.send({ type: "resume" });
  assertReads(before.game.elapsedMs, 30_000);
  skip(15_000);
  before.place(puzzle.right[1]);

  before.client.close();
  skip(200_000);
  const { game, proxy, client } = await reopen(t, server, before);
  assertReads(game.elapsedMs, 45_000);
  skip(12_000);
  for (const move of puzzle.right.slice(2)) game.send({ type: "place", ...move });
  skip(400_000);
  await before.anHourLater();
  proxy.comeUp();
  await until(() => game.view.status === "finished");
  assertReads(game.view.results[0].elapsed_ms, 57_000);
  assertReads((await client.replay(game.id)).seats[0].moves[0].elapsed_ms, 20_000);
});

test("the clock does not go back, nor the board away, while the queue drains", async (t) => {
  const player = await alone(t);
  const { game, puzzle, skip } = player;
  await goOffline(player);
  for (const move of puzzle.right.slice(0, 10)) {
    skip(5_000);
    player.place(move);
    for (const type of ["pause", "resume"]) game.send({ type });
  }
  skip(30_000);
  await player.anHourLater();
  const [readings, boards] = [[], new Set()];
  game.on("change", () => readings.push(game.elapsedMs) && boards.add(game.view.you.board));
  player.proxy.comeUp();
  await assertAgreesWithServer(player);
  assert.deepEqual([...boards], [puzzle.after(puzzle.right.slice(0, 10))]);
  assert.deepEqual(
    readings,
    readings.toSorted((a, b) => a - b),
  );
  assertReads(readings[0], 80_000);
  game.send({ type: "pause" });
  await assertAgreesWithServer(player);
  assertReads(game.view.elapsed_ms, 80_000);
  assert.deepEqual(player.heard.refused, []);
});

for (const type of ["pause", "resign"]) {
  test(`a ${type} alone brings its time, and resumes nothing`, async (t) => {
    const player = await alone(t);
    const { game, proxy } = player;
    await goOffline(player);
    player.skip(40_000);
    game.send({ type });
    player.skip(100_000);
    await player.anHourLater();
    proxy.comeUp();
    await assertAgreesWithServer(player);
    assertReads(game.view.elapsed_ms ?? game.view.results[0].elapsed_ms, 40_000);
    assert.deepEqual([proxy.sent("resume"), player.heard.refused], [[], []]);
  });
}

test("a game paused online resumes offline, and time away without a move is not added", async (t) => {
  const before = await alone(t);
  const { puzzle, skip, server } = before;
  await goOffline(before);
  skip(500_000);
  await before.anHourLater();
  before.proxy.comeUp();
  await settled(before.game);
  assertReads(before.game.elapsedMs, 0);
  before.game.send({ type: "resume" });
  before.place(puzzle.right[0]);
  before.game.send({ type: "pause" });
  await assertAgreesWithServer(before);

  before.client.close();
  const reloaded = await reopen(t, server, before);
  assert.equal(reloaded.game.view.you.board, undefined);
  reloaded.game.send({ type: "resume" });
  assert.equal(reloaded.game.view.you.board, puzzle.after([puzzle.right[0]]));
  reloaded.proxy.comeUp();
  await assertAgreesWithServer(reloaded);
  assertReads(reloaded.game.elapsedMs, 0);
});

test("a pause whose reply is read late does not count the wait", async (t) => {
  const player = await alone(t);
  const deviceNow = Date.now;
  // As when a hidden page is frozen for a minute.
  const frozen = t.mock.method(Date, "now", () => deviceNow() + 60_000);
  player.game.on("event", ({ type }) => type === "paused" && frozen.mock.restore());
  player.game.send({ type: "pause" });
  await assertAgreesWithServer(player);
  assertReads(player.game.elapsedMs, 0);
});
