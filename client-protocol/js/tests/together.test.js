import assert from "node:assert/strict";
import { test } from "node:test";
import { sees } from "../src/index.js";
import {
  assertAgreesWithServer,
  device,
  duel,
  goOffline,
  reopen,
  seat,
  settled,
  sharedServer,
  until,
} from "./support/players.js";
import { randomCommand, seeded } from "./support/random.js";

const server = sharedServer();

const caughtUp = ({ game }, other) =>
  until(() => game.view.you.board === other.game.view.you.board);

for (const seed of [1, 2]) {
  test(`in co-op the optimistic board is the confirmed one, whatever a partner did (seed ${seed})`, async (t) => {
    const { host, guest, puzzle } = await duel(t, server, { mode: "coop" });
    const spectator = await seat(await device(t, server), host.game.id);
    const pick = seeded(seed);
    const cells = puzzle.right.slice(0, 4).map(({ cell }) => cell);
    const visible = ({ you, seats }) => ({ ...you, n: 0, seats });
    for (let burst = 0; burst < 80; burst++) {
      const [mover, partner] = pick([
        [host, guest],
        [guest, host],
      ]);
      const commands = Array.from({ length: pick([1, 3, 5]) }, () => randomCommand(pick, cells));
      commands.forEach((command) => mover.game.send(command));
      const predicted = visible(mover.game.view);
      await settled(mover.game);
      assert.deepEqual(predicted, visible(mover.game.confirmed), JSON.stringify(commands));
      await assertAgreesWithServer(partner);
    }
    for (const viewer of [host, guest, spectator]) await assertAgreesWithServer(viewer);
  });
}

test("an undo of a cell that a partner has changed is skipped, and the next one works", async (t) => {
  const { host, guest, puzzle } = await duel(t, server, {
    mode: "coop",
    dial: { feedback: "instant" },
  });
  const shared = puzzle.right.find(({ cell }) => cell === puzzle.wrong.cell);
  const own = puzzle.right.findLast(({ digit }) => digit !== puzzle.wrong.digit);
  host.place(own);
  host.place(puzzle.wrong);
  await until(() => guest.game.view.you.wrong_cells.includes(shared.cell));
  guest.place(shared);
  await caughtUp(host, guest);
  assert.deepEqual(host.game.view.you.wrong_cells, []);

  host.game.send({ type: "undo" });
  assert.equal(host.game.view.you.board, puzzle.after([own, shared]));
  host.game.send({ type: "undo" });
  assert.equal(host.game.view.you.board, puzzle.after([shared]));
  await assertAgreesWithServer(host);
  assert.deepEqual(
    host.heard.refused.map(({ code }) => code),
    ["overtaken"],
  );
});

test("an undo that a partner's digit stands in the way of is skipped too", async (t) => {
  const { host, guest, puzzle } = await duel(t, server, { mode: "coop" });
  const { wrong, right, givens } = puzzle;
  const rival = right.find(({ cell, digit }) => digit === wrong.digit && sees(cell, wrong.cell));
  host.place(wrong);
  host.game.send({ type: "erase", cell: wrong.cell });
  await settled(host.game);
  guest.place(rival);
  await until(() => host.game.view.you.board !== givens);
  for (const type of ["undo", "undo"]) host.game.send({ type });
  assert.equal(host.game.view.you.can_undo, false);
  await assertAgreesWithServer(host);
  assert.equal(host.heard.refused[0].code, "overtaken");
});

test("a digit that was written again to clear notes is overtaken like any other", async (t) => {
  const { host, guest, puzzle } = await duel(t, server, { mode: "coop" });
  const [move] = puzzle.right;
  host.place(move);
  for (const cell of [move.cell, puzzle.peer])
    host.game.send({ type: "note", cell, digits: [move.digit] });
  host.place(move);
  await settled(host.game);
  await caughtUp(guest, host);
  guest.game.send({ type: "erase", cell: move.cell });
  await caughtUp(host, guest);
  host.game.send({ type: "undo" });
  assert.deepEqual(host.game.view.you.notes, []);
  await assertAgreesWithServer(host);
  assert.deepEqual(host.game.view.you.notes, []);
});

test("after missing a partner's moves, an undo waits for the server", async (t) => {
  const { host, guest, puzzle } = await duel(t, server, { mode: "coop" });
  const right = puzzle.right.find(({ cell }) => cell === puzzle.wrong.cell);
  host.place(puzzle.wrong);
  await caughtUp(guest, host);
  await settled(host.game);
  await goOffline(host);
  guest.place(right);
  await settled(guest.game);
  host.proxy.comeUp();
  await settled(host.game);
  host.game.send({ type: "undo" });
  assert.equal(host.game.view.you.board, puzzle.after([right]));
  await assertAgreesWithServer(host);
});

test("a head start is on one board only, and cannot be written over", async (t) => {
  const { host, guest } = await duel(t, server, { dial: { head_starts: [0, 5] } });
  const { board, fixed_cells } = guest.game.view.you;
  assert.equal(fixed_cells.length, 5);
  guest.game.send({ type: "erase", cell: fixed_cells[0] });
  assert.equal(guest.game.view.you.board, board);
  for (const player of [host, guest]) await assertAgreesWithServer(player);
  assert.equal(guest.heard.refused[0].code, "given");
  assert.deepEqual(
    host.game.view.seats.map(({ filled }) => filled),
    [0, 5],
  );
});

test("a party starts with those who are ready", async (t) => {
  const first = await device(t, server);
  const { id, invite_code } = await first.client.createGame({
    mode: "friend",
    tier: "novice",
    seat_count: 4,
  });
  const players = [await seat(first, id)];
  for (const guest of [await device(t, server), await device(t, server)]) {
    await guest.client.acceptInvite(invite_code);
    players.push(await seat(guest, id));
  }
  const [host, ready, idle] = players;
  ready.game.send({ type: "ready" });
  await settled(ready.game);
  host.game.send({ type: "start" });
  await until(() => idle.game.view.status === "playing");
  for (const player of players) await assertAgreesWithServer(player);
  assert.deepEqual(
    idle.game.view.seats.map(({ outcome }) => outcome),
    [undefined, undefined, "aborted"],
  );
});

test("a client that starts without a connection has the board, the queue and the undo", async (t) => {
  const { host, puzzle } = await duel(t, server);
  const moves = puzzle.right.slice(0, 2);
  host.place(moves[0]);
  await settled(host.game);
  await goOffline(host);
  host.place(moves[1]);
  host.client.close();

  const reloaded = await reopen(t, server, host);
  const { game } = reloaded;
  assert.equal(game.view.you.board, puzzle.after(moves));
  for (const type of ["undo", "undo", "redo"]) game.send({ type });
  assert.equal(game.view.you.board, puzzle.after([moves[0]]));
  reloaded.proxy.comeUp();
  await assertAgreesWithServer(reloaded);
  assert.equal(game.view.you.board, puzzle.after([moves[0]]));

  await reloaded.client.signOut();
  assert.deepEqual([...host.storage.items.keys()], []);
});
