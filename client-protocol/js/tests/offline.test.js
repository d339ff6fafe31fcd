import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAgreesWithServer,
  device,
  duel,
  goOffline,
  practice,
  reopen,
  seat,
  settled,
  sharedServer,
  until,
} from "./support/players.js";

const server = sharedServer();

for (const seesResult of [true, false]) {
  const when = seesResult ? "after its result" : "before any join";
  test(`moves that came too late are in the game's Play on, ${when}`, async (t) => {
    const { host, guest, puzzle } = await duel(t, server);
    const { id } = host.game;
    host.place(puzzle.wrong);
    await settled(host.game);
    await goOffline(host);
    host.game.send({ type: "undo" });
    puzzle.right.slice(0, 3).forEach(host.place);
    host.game.send({ type: "note", cell: puzzle.right[3].cell, digits: [1, 9] });
    const { board, notes } = host.game.view.you;
    host.client.close();
    puzzle.right.forEach(guest.place);
    await until(() => guest.game.view.status === "finished");

    const reload = () => device(t, server, { storage: host.storage });
    if (seesResult) {
      const { game, client } = await seat(await reload(), id);
      assert.deepEqual([game.unplayed, game.view.you.board], [5, puzzle.after([puzzle.wrong])]);
      client.close();
    }
    const player = await reload();
    const { game, heard } = await seat(player, (await player.client.playOn(id)).id);
    const { you } = game.confirmed;
    assert.deepEqual([you.board, you.notes, heard.refused], [board, notes, []]);
  });
}

test("the rival's count survives a reload without a connection", async (t) => {
  const { host, guest, puzzle } = await duel(t, server);
  puzzle.right.slice(0, 4).forEach(guest.place);
  await until(() => host.game.view.seats[1].filled === 4);
  host.client.close();
  assert.equal((await reopen(t, server, host)).game.view.seats[1].filled, 4);
});

test("a hint that did not get through is not bought later", async (t) => {
  const player = await practice(t, server);
  await goOffline(player);
  player.game.send({ type: "hint", kind: "reveal" });
  player.place(player.puzzle.right[0]);
  player.proxy.comeUp();
  await assertAgreesWithServer(player);
  assert.deepEqual([player.game.view.you.hints, player.game.view.seats[0].filled], [0, 1]);
  assert.equal(player.heard.dropped[0].code, "offline");
});

test("a hint that is asked again on the same board is not counted again", async (t) => {
  const player = await practice(t, server);
  for (let asked = 0; asked < 2; asked++) player.game.send({ type: "hint", kind: "nudge" });
  await assertAgreesWithServer(player);
  assert.deepEqual([player.heard.hint[1].cost_ms, player.game.view.you.hints], [0, 1]);
});

test("a returning partner's old digit gives way to a newer one, and so does its undo", async (t) => {
  const { host, guest, puzzle } = await duel(t, server, { mode: "coop" });
  const right = puzzle.right.find(({ cell }) => cell === puzzle.wrong.cell);
  const [first, undone, last] = puzzle.right.filter(
    (move) => move !== right && move.digit !== puzzle.wrong.digit,
  );
  await goOffline(host);
  [first, puzzle.wrong, undone].forEach(host.place);
  for (const type of ["undo", "undo", "redo", "undo"]) host.game.send({ type });
  host.place(last);
  const madeMs = host.game.elapsedMs;
  await until(() => guest.game.elapsedMs > madeMs + 500);
  guest.place(right);
  await settled(guest.game);
  host.proxy.comeUp();
  await assertAgreesWithServer(host);
  assert.equal(host.game.view.you.board, puzzle.after([right, first, last]));
  assert.deepEqual(
    host.heard.refused.map(({ code }) => code),
    ["overtaken"],
  );
});
