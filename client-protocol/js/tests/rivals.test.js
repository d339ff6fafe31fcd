import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAgreesWithServer, device, duel, sharedServer, until } from "./support/players.js";

const server = sharedServer();

test("in claim a digit is drawn at once, and taken back if it is wrong or late", async (t) => {
  const { host, guest, puzzle } = await duel(t, server, { mode: "claim" });
  const [first, second] = puzzle.right;
  host.place(first);
  assert.equal(host.game.view.you.board, puzzle.after([first]));
  assert.equal(host.game.view.you.can_undo, false);
  await until(() => guest.game.view.claims.length === 1);
  guest.place(first);
  guest.place({ cell: second.cell, digit: (second.digit % 9) + 1 });
  for (const player of [guest, host]) await assertAgreesWithServer(player);
  assert.deepEqual(
    guest.heard.refused.map(({ code }) => code),
    ["taken", "wrong"],
  );
  assert.deepEqual(
    host.game.view.seats.map(({ points }) => points),
    [1, -1],
  );
  assert.ok(guest.game.view.you.unlocks_at);
});

test("a rival's map follows their cells", async (t) => {
  const { host, guest, puzzle } = await duel(t, server, { dial: { rival_view: "cells" } });
  host.place(puzzle.right[0]);
  await until(() => guest.game.view.seats[0].filled_cells?.[0] === puzzle.right[0].cell);
  host.game.send({ type: "undo" });
  for (const player of [host, guest]) await assertAgreesWithServer(player);
});

test("a club is followed across a lost connection, until the player is removed", async (t) => {
  const [{ client: owner }, { client, proxy }] = [await device(t, server), await device(t, server)];
  const { id, invite_code } = await owner.post("/v1/clubs", { name: "Otters" });
  await client.post("/v1/clubs/join", { invite_code });
  const updates = [];
  client.followClub(id, (update) => updates.push(update?.club.name));
  await until(() => updates.includes("Otters"));
  proxy.goDown();
  await owner.post(`/v1/clubs/${id}/rename`, { name: "Wrens" });
  proxy.comeUp();
  await until(() => updates.includes("Wrens"));
  await owner.post(`/v1/clubs/${id}/remove`, { player_id: client.player.id });
  await until(() => updates.at(-1) === undefined);
});
