import assert from "node:assert/strict";
import { test } from "node:test";
import { sees } from "../../js/src/index.js";
import {
  AT_NOON,
  device,
  ownServer,
  seat,
  settled,
  sharedServer,
  until,
} from "../../js/tests/support/players.js";
import { minutesAgo, study } from "../../js/tests/support/server.js";
import { phones, TIMING } from "./support/phones.js";

const shared = sharedServer();
const { phone, practice } = phones(shared);

/** The app is the guest of a JavaScript host. */
async function lobby(t, settings) {
  const first = await device(t, shared);
  const { id, invite_code } = await first.client.createGame({ tier: "novice", ...settings });
  const host = await seat(first, id);
  const { app, proxy } = await phone(t);
  await app.do("accept", { code: invite_code });
  await app.do("join", { id });
  await app.settles(0);
  return { app, proxy, host, id, code: invite_code };
}

async function playing(t, mode) {
  const { app, host, ...rest } = await lobby(t, { mode });
  host.game.send({ type: "ready" });
  await app.do("send", { type: "ready" });
  await until(() => app.game.view.givens && host.game.view.givens);
  return { app, host, puzzle: study(app.game.view.givens), ...rest };
}

async function goOffline({ app, proxy }) {
  proxy.goDown();
  await app.reaches("OFFLINE");
}

/** Starts the app again, without a connection. */
async function restart(t, { app: old, id }, server = shared) {
  await old.do("close");
  await old.reaches("LEFT");
  const { app, proxy } = await phone(t, server, { timing: TIMING, directory: old.directory });
  proxy.goDown();
  await app.do("join", { id });
  await app.reaches("OFFLINE");
  return { app, proxy, id };
}

async function assertAgreesWithServer(app, id) {
  await until(() => app.game.state === "LIVE" && app.game.pending === 0);
  let fresh;
  await until(async () => (fresh = await app.do("game", { id })).seq === app.game.view.seq);
  assert.deepEqual(app.game.view, fresh);
}

test("time offline is recorded, without a pause or a closed app, and never goes back", async (t) => {
  const server = await ownServer(t, ...AT_NOON);
  const before = await practice(t, server);
  const { id, puzzle } = before;
  await goOffline(before);
  const cutMs = await before.app.do("elapsed");
  await until(async () => (await before.app.do("elapsed")) > cutMs + 1_000);
  await before.app.place(puzzle.right[0]);
  await before.app.do("send", { type: "pause" });
  await until(() => before.app.game.view.status === "paused");
  const pausedMs = await before.app.do("elapsed");
  await server.kill("SIGTERM");
  await server.start("--clock-start", "2031-03-10T13:00:00Z");

  const { app, proxy } = await restart(t, before, server);
  assert.ok(Math.abs((await app.do("elapsed")) - pausedMs) < 500);
  await app.do("send", { type: "resume" });
  await app.place(puzzle.right[1]);
  await until(() => app.game.pending === 4);
  const drainsFrom = app.heard("changed").length;
  let readMs = await app.do("elapsed");
  proxy.comeUp();
  await until(async () => {
    const nowMs = await app.do("elapsed");
    assert.ok(nowMs >= readMs);
    readMs = nowMs;
    return app.game.pending === 0;
  });
  const draining = app.heard("changed").slice(drainsFrom);
  assert.ok(draining.every(({ view }) => view.you.board));

  await goOffline({ app, proxy });
  await app.do("send", { type: "pause" });
  proxy.comeUp();
  await until(() => proxy.sent("pause").length === 2);
  await assertAgreesWithServer(app, id);
  const { elapsed_ms } = app.game.view;
  assert.ok(elapsed_ms >= readMs && elapsed_ms < readMs + 10_000, `${elapsed_ms} ms`);
  assert.deepEqual([proxy.sent("resume").length, app.heard("refused")], [2, []]);
  assert.ok(proxy.sent("resume")[0].made_ms > cutMs + 1_000);
});

test("a restart keeps the rival's count, and Play on the moves that came too late", async (t) => {
  const before = await playing(t, "friend");
  const { host, puzzle, id } = before;
  await before.app.place(puzzle.wrong);
  await before.app.settles(2);
  puzzle.right.slice(0, 4).forEach(host.place);
  await until(() => before.app.game.view.seats[0].filled === 4);
  const { app, proxy } = await restart(t, before);
  assert.equal(app.game.view.seats[0].filled, 4);

  await app.do("send", { type: "undo" });
  await app.place(puzzle.right[0]);
  await app.do("send", { type: "hint", kind: "reveal" });
  await app.do("send", { type: "note", cell: puzzle.peer, digits: [puzzle.right[0].digit] });
  await until(() => app.game.pending === 4);
  const { board, notes } = app.game.view.you;
  puzzle.right.slice(4).forEach(host.place);
  await until(() => host.game.view.status === "finished");
  proxy.comeUp();
  await assertAgreesWithServer(app, id);
  assert.deepEqual([app.game.unplayed, app.heard("dropped")], [3, ["unavailable", "game_over"]]);

  const next = await app.do("play_on", { id });
  await app.do("join", next);
  await until(() => app.game.view?.id === next.id && app.game.pending === 0);
  assert.deepEqual([app.game.view.you.board, app.game.view.you.notes], [board, notes]);
});

test("a co-op move or undo that a partner has overtaken is taken back", async (t) => {
  const player = await playing(t, "coop");
  const { app, proxy, host, id, puzzle } = player;
  const { wrong, right } = puzzle;
  const rival = right.find(({ cell, digit }) => digit === wrong.digit && sees(cell, wrong.cell));
  await app.place(wrong);
  await app.do("send", { type: "erase", cell: wrong.cell });
  await app.settles(3);
  host.place(rival);
  await until(() => app.game.view.you.board === puzzle.after([rival]));
  await goOffline(player);
  for (const type of ["undo", "undo"]) await app.do("send", { type });
  await until(() => app.game.pending === 2);
  assert.equal(app.game.view.you.can_undo, false);

  await app.do("send", { type: "erase", cell: wrong.cell });
  const other = right.find(
    (move) => move !== rival && move.cell !== wrong.cell && move.digit !== wrong.digit,
  );
  const spare = right.findLast((move) => move !== rival && move.cell !== wrong.cell);
  await app.place(other);
  await app.place(spare);
  await app.do("send", { type: "undo" });
  await until(() => app.game.pending === 6);
  const madeMs = await app.do("elapsed");
  await until(() => host.game.elapsedMs > madeMs + 500);
  const newer = right.find(({ cell }) => cell === wrong.cell);
  host.place(newer);
  host.place(spare);
  host.game.send({ type: "erase", cell: spare.cell });
  await settled(host.game);
  proxy.comeUp();
  await assertAgreesWithServer(app, id);
  assert.equal(app.game.view.you.board, puzzle.after([rival, newer, other]));
  assert.deepEqual(app.heard("refused"), Array(4).fill("overtaken"));
});

test("a hint that is asked again on the same board is not counted again", async (t) => {
  const { app, id } = await practice(t);
  for (let asked = 0; asked < 2; asked++) await app.do("send", { type: "hint", kind: "nudge" });
  await app.settles(2);
  await assertAgreesWithServer(app, id);
  assert.equal(app.game.view.you.hints, 1);
});

test("a daily's clock holds through a restart of the app, and through an outage", async (t) => {
  const server = await ownServer(t, ...minutesAgo(5));
  const before = await practice(t, server, { mode: "daily" });
  const { app, proxy, id } = await restart(t, before, server);
  await server.kill();
  await server.start();
  const lost = proxy.loseNext("snapshot");
  proxy.comeUp();
  await lost;
  await app.place(before.puzzle.right[0]);
  await goOffline({ app, proxy });
  proxy.comeUp();
  await app.settles(1);
  assert.ok(app.game.view.outage_ms > 280_000);
  for (const ms of [proxy.sent("place")[0].made_ms, await app.do("elapsed")])
    assert.ok(ms > 0 && ms < 20_000, `${ms} ms`);
  await assertAgreesWithServer(app, id);
});

test("after a restore, a game goes back, a later one is gone, and a later guest is out", async (t) => {
  const server = await ownServer(t);
  const kept = await practice(t, server, { mode: "daily" });
  const { right } = kept.puzzle;
  const lost = await phone(t, server);
  await lost.app.do("sign_in");
  await kept.app.place(right[0]);
  await kept.app.settles(1);
  const restore = server.backUp();

  await kept.app.place(right[1]);
  await kept.app.settles(2);
  await lost.app.do("join", await lost.app.do("create", { mode: "practice" }));
  await lost.app.settles(0);
  const late = await practice(t, server);
  for (const player of [kept, lost, late]) {
    await goOffline(player);
    await player.app.do("send", { type: "undo" });
  }
  await restore();
  for (const { proxy } of [kept, lost, late]) proxy.comeUp();

  await kept.app.settles(1);
  await kept.app.place(right[2]);
  await kept.app.settles(2);
  assert.equal(kept.app.game.view.you.board, kept.puzzle.after([right[0], right[2]]));
  assert.deepEqual(kept.app.heard("rewound"), [[{ type: "undo" }]]);
  await lost.app.reaches("FAILED");
  assert.deepEqual([lost.app.heard("dropped"), lost.app.game.pending], [["game_not_found"], 0]);
  await until(() => late.app.heard("signed_out").length > 0);
  for (const { proxy } of [kept, lost, late]) assert.deepEqual(proxy.sent("undo"), []);
});

test("a closed lobby sends no ready, and a player who left can sit down again", async (t) => {
  const player = await lobby(t, { mode: "friend", seat_count: 4 });
  const { app, proxy, host, id, code } = player;
  await goOffline(player);
  for (const type of ["ready", "abort"]) await app.do("send", { type });
  await app.do("leave");
  proxy.comeUp();
  await app.reaches("LEFT");
  await until(() => host.game.view.seats[1].outcome && !host.game.view.seats[1].present);
  assert.deepEqual(proxy.sent("ready"), []);

  const other = await device(t, shared);
  await other.client.acceptInvite(code);
  await app.do("join", { id });
  await app.reaches("LIVE");
  await app.do("accept", { code });
  await until(() => app.game.view.you?.seat === 2);
  await app.do("send", { type: "ready" });
  const { game } = await seat(other, id);
  game.send({ type: "abort" });
  await until(() => app.game.view.seats[1].outcome && app.game.confirmed.seats[2].ready);
  await assertAgreesWithServer(app, id);
  await other.client.acceptInvite(code);
  await settled(game);
  await assertAgreesWithServer(app, id);
});
