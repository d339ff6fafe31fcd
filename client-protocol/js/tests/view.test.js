import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAgreesWithServer,
  device,
  duel,
  memoryStorage,
  practice,
  seat,
  settled,
  sharedServer,
  until,
} from "./support/players.js";
import { randomCommand, seeded } from "./support/random.js";
import { EXAMPLE_PUZZLE } from "./support/server.js";

const server = sharedServer();

const FIRST_ROWS = Array.from({ length: 18 }, (_, cell) => cell);

for (const seed of [1, 2, 3]) {
  test(`the optimistic board is the one that the server confirms (seed ${seed})`, async (t) => {
    const player = await practice(t, server, { source: { puzzle: EXAMPLE_PUZZLE } });
    const { game } = player;
    const pick = seeded(seed);
    const visible = ({ you, seats }) => ({ ...you, n: 0, filled: seats[0].filled });
    for (let burst = 0; burst < 40; burst++) {
      const commands = Array.from({ length: pick([1, 3, 6]) }, () =>
        randomCommand(pick, FIRST_ROWS),
      );
      commands.forEach((command) => game.send(command));
      const predicted = visible(game.view);
      await settled(game);
      assert.deepEqual(predicted, visible(game.confirmed), JSON.stringify(commands));
    }
    await assertAgreesWithServer(player);
  });
}

test("every viewer's fold equals a fresh snapshot, through cuts and to the end", async (t) => {
  const { host, guest, puzzle } = await duel(t, server);
  const spectator = await seat(await device(t, server), host.game.id);
  const viewers = [host, guest, spectator];
  const pick = seeded(4);
  for (let round = 0; round < 8; round++) {
    for (let move = 0; move < 10; move++)
      pick([host, guest]).game.send(randomCommand(pick, FIRST_ROWS));
    const { proxy } = pick(viewers);
    await until(() => host.game.pending < 3);
    proxy.goDown();
    proxy.comeUp();
    for (const viewer of viewers) await assertAgreesWithServer(viewer);
  }
  assert.equal(spectator.place(puzzle.right[0]), false);
  guest.game.send({ type: "resign" });
  await settled(guest.game);
  for (const viewer of viewers) await assertAgreesWithServer(viewer);
  assert.equal(spectator.game.view.solution, puzzle.solution);
  assert.equal((await spectator.client.replay(host.game.id)).givens, puzzle.givens);
});

test("placing the digit that a cell already holds changes nothing, not even notes", async (t) => {
  const { game, place, puzzle } = await practice(t, server);
  const [move] = puzzle.right;
  const note = { cell: puzzle.peer, digits: [move.digit] };
  place(move);
  game.send({ type: "note", ...note });
  place(move);
  assert.deepEqual(game.view.you.notes, [note]);
  await settled(game);
  assert.deepEqual(game.confirmed.you.notes, [note]);
});

test("a duplicate is reported at once and only once, and the server still counts it", async (t) => {
  const { game, place, heard, puzzle } = await practice(t, server);
  place(puzzle.duplicate);
  assert.equal(game.view.you.board, puzzle.givens);
  assert.deepEqual(heard.refused[0].cells, puzzle.duplicated);
  game.send({ type: "resign" });
  await until(() => game.view.status === "finished");
  assert.deepEqual([heard.refused.length, game.view.results[0].invalid_attempts], [1, 1]);
});

test("an undo of a move from another device waits for the server", async (t) => {
  const before = await practice(t, server);
  const { puzzle } = before;
  before.place(puzzle.right[0]);
  await settled(before.game);
  const storage = memoryStorage(before.storage.items);
  storage.removeItem("ninefold.last_game");
  const { game } = await seat(await device(t, server, { storage }), before.game.id);
  game.send({ type: "undo" });
  assert.equal(game.view.you.board, puzzle.after([puzzle.right[0]]));
  await settled(game);
  assert.equal(game.view.you.board, puzzle.givens);
  game.send({ type: "redo" });
  assert.equal(game.view.you.board, puzzle.after([puzzle.right[0]]));
});

test("a check's marks stay until their cell changes", async (t) => {
  const player = await practice(t, server);
  const { game, puzzle } = player;
  player.place(puzzle.wrong);
  game.send({ type: "hint", kind: "check" });
  await assertAgreesWithServer(player);
  game.send({ type: "note", cell: puzzle.right.at(-1).cell, digits: [1] });
  assert.deepEqual(game.view.you.wrong_cells, [puzzle.wrong.cell]);
  game.send({ type: "erase", cell: puzzle.wrong.cell });
  assert.deepEqual(game.view.you.wrong_cells, []);
  await assertAgreesWithServer(player);
});

test("a pause hides the board at once, and a resume brings it back", async (t) => {
  const player = await practice(t, server);
  const { game, puzzle } = player;
  player.place(puzzle.right[0]);
  game.send({ type: "pause" });
  assert.deepEqual([game.view.status, game.view.givens], ["paused", undefined]);
  await assertAgreesWithServer(player);
  game.send({ type: "resume" });
  await assertAgreesWithServer(player);
  assert.equal(game.view.you.board, puzzle.after([puzzle.right[0]]));
});

test("a move sent ahead into a lockout is taken back", async (t) => {
  const { host, puzzle } = await duel(t, server, { dial: { feedback: "instant" } });
  await assertAgreesWithServer(host);
  host.place(puzzle.wrong);
  host.place(puzzle.right.findLast(({ digit }) => digit !== puzzle.wrong.digit));
  assert.equal(host.game.view.seats[0].filled, 2);
  await assertAgreesWithServer(host);
  assert.equal(host.game.view.you.board, puzzle.after([puzzle.wrong]));
  assert.deepEqual(host.game.view.you.wrong_cells, [puzzle.wrong.cell]);
  assert.deepEqual(
    host.heard.refused.map(({ code }) => code),
    ["locked"],
  );
});
