import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAgreesWithServer,
  device,
  duel,
  goOffline,
  memoryStorage,
  practice,
  seat,
  settled,
  sharedServer,
  until,
} from "./support/players.js";

const server = sharedServer();

/** A move, another, and an undo: doing any of them twice or never leaves another board. */
function playThree({ game, place, puzzle }) {
  puzzle.right.slice(0, 2).forEach(place);
  game.send({ type: "undo" });
  return puzzle.after([puzzle.right[0]]);
}

for (const type of ["place", "undo", "ack"]) {
  test(`a lost ${type} frame ends in one effect`, async (t) => {
    const player = await practice(t, server, { timing: { replyMs: 500 } });
    const lost = player.proxy.loseNext(type);
    const board = playThree(player);
    await lost;
    await assertAgreesWithServer(player);
    assert.equal(player.game.view.you.board, board);
  });
}

test("a lost snapshot is asked for again", async (t) => {
  const player = await device(t, server, { timing: { replyMs: 500 } });
  const { id } = await player.client.createGame({ mode: "practice" });
  player.proxy.loseNext("snapshot");
  await assertAgreesWithServer(await seat(player, id));
  assert.ok(player.proxy.sent("join").length > 1);
});

test("a hint whose reply was lost with the socket is shown once and charged once", async (t) => {
  const player = await practice(t, server);
  const lost = player.proxy.loseNext("ack");
  player.game.send({ type: "hint", kind: "nudge" });
  await lost;
  await goOffline(player);
  player.proxy.comeUp();
  await assertAgreesWithServer(player);
  assert.deepEqual([player.heard.hint.length, player.game.view.you.hints], [1, 1]);
});

async function untilServerPauses(t, { storage, game }) {
  const { client } = await device(t, server, { storage: memoryStorage(storage.items) });
  await until(async () => (await client.game(game.id)).status === "paused");
}

test("moves made offline in practice survive the pause, and the board never leaves", async (t) => {
  const player = await practice(t, server);
  await goOffline(player);
  await untilServerPauses(t, player);
  const board = playThree(player);
  const shown = new Set();
  player.game.on("change", () => shown.add(player.game.view.you.board));
  player.proxy.comeUp();
  await assertAgreesWithServer(player);
  assert.deepEqual([...shown], [board]);
  assert.deepEqual(player.heard.refused, []);
});

test("offline moves survive a reload, and a second cut straight after the resume", async (t) => {
  const before = await practice(t, server);
  await goOffline(before);
  await untilServerPauses(t, before);
  const board = playThree(before);
  before.client.close();

  const reloaded = await device(t, server, { storage: before.storage });
  const { proxy } = reloaded;
  const game = reloaded.client.join(before.game.id);
  proxy.tamper = (message) => (["place", "undo"].includes(message.type) ? undefined : message);
  await until(() => proxy.sent("resumed").length > 0);
  await goOffline({ proxy, game });
  await untilServerPauses(t, before);
  proxy.tamper = (message) => message;
  proxy.comeUp();
  await assertAgreesWithServer({ ...reloaded, game });
  assert.equal(game.view.you.board, board);
  assert.deepEqual([...before.storage.items.keys()], ["ninefold.session", "ninefold.last_game"]);
});

test("a forgotten tab that reconnects first delivers the other tab's moves", async (t) => {
  const forgotten = await practice(t, server);
  await goOffline(forgotten);
  const { storage, game, puzzle } = forgotten;
  const active = await seat(await device(t, server, { storage }), game.id);
  await goOffline(active);
  const board = playThree({ ...active, puzzle });
  forgotten.proxy.comeUp();
  await assertAgreesWithServer(forgotten);
  assert.equal(game.view.you.board, board);
  active.proxy.comeUp();
  await assertAgreesWithServer(active);
  assert.equal(active.game.view.you.board, board);
});

test("a whole puzzle solved offline is delivered", async (t) => {
  const player = await practice(t, server);
  await goOffline(player);
  player.puzzle.right.forEach(player.place);
  player.proxy.comeUp();
  await assertAgreesWithServer(player);
  assert.equal(player.game.view.results[0].outcome, "solved");
});

test("leaving delivers the queue first", async (t) => {
  const { host, guest, puzzle } = await duel(t, server);
  await goOffline(host);
  host.place(puzzle.right[0]);
  host.game.leave();
  host.proxy.comeUp();
  await until(() => guest.game.view.seats[0].filled === 1 && host.proxy.sent("leave").length === 1);
  assert.equal(host.game.state, "left");
});

test("when another device has played on, the stale queue is dropped", async (t) => {
  const { host: phone, puzzle } = await duel(t, server);
  const storage = memoryStorage(phone.storage.items);
  await goOffline(phone);
  puzzle.right.slice(0, 3).forEach(phone.place);
  const laptop = await seat(await device(t, server, { storage }), phone.game.id);
  laptop.place(puzzle.right[5]);
  await settled(laptop.game);
  phone.proxy.comeUp();
  await assertAgreesWithServer(phone);
  assert.equal(phone.game.view.you.board, puzzle.after([puzzle.right[5]]));
  assert.deepEqual(
    phone.heard.dropped.map(({ code, commands }) => [code, commands.length]),
    [["conflict", 3]],
  );
});

test("a player who returns after the end gets the result and loses the queue", async (t) => {
  const { host, guest, puzzle } = await duel(t, server);
  await goOffline(host);
  host.place(puzzle.right[0]);
  puzzle.right.forEach(guest.place);
  await until(() => guest.game.view.status === "finished");
  host.proxy.comeUp();
  await assertAgreesWithServer(host);
  assert.equal(host.game.view.seats[0].outcome, "beaten");
  assert.equal(host.heard.dropped[0].code, "game_over");
});

/** Answers the next `place` in the server's stead. */
function refuseNextPlace({ proxy }, code) {
  return proxy.loseNext("place").then(({ game_id, n }) => {
    proxy.inject({ type: "refused", game_id, n, code, message: code, next_n: n });
  });
}

for (const code of ["unavailable", "rate_limited", "not_joined", "from_a_newer_server"]) {
  test(`a move turned away as ${code} is sent again`, async (t) => {
    const player = await practice(t, server, { timing: { replyMs: 3_600_000 } });
    refuseNextPlace(player, code);
    player.place(player.puzzle.right[0]);
    await assertAgreesWithServer(player);
    assert.equal(player.game.view.seats[0].filled, 1);
    assert.equal(player.proxy.sent("join").length, code === "not_joined" ? 2 : 1);
  });
}

test("a full log drops the moves and keeps the abort and the resignation", async (t) => {
  const player = await practice(t, server);
  refuseNextPlace(player, "log_full");
  player.place(player.puzzle.right[0]);
  for (const type of ["abort", "resign"]) player.game.send({ type });
  await assertAgreesWithServer(player);
  const { filled, outcome } = player.game.view.seats[0];
  assert.deepEqual([filled, outcome, player.heard.dropped[0].code], [0, "resigned", "log_full"]);
  assert.equal(player.heard.refused[0].code, "already_started");
});

test("a command that the server could not read never enters the queue", async (t) => {
  const { game } = await practice(t, server);
  for (const command of [{ type: "place", cell: 81, digit: 1 }, { type: "erase" }, { type: "x" }]) {
    assert.throws(() => game.send(command), RangeError);
  }
  assert.equal(game.pending, 0);
});
