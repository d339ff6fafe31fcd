import assert from "node:assert/strict";
import { test } from "node:test";
import { toggleMark } from "../src/index.js";
import {
  AT_NOON,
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
import { randomCommand, seeded } from "./support/random.js";
import { EXAMPLE_PUZZLE } from "./support/server.js";
import { archived } from "./support/twists.js";

const server = sharedServer(...AT_NOON);

const FIRST_ROWS = Array.from({ length: 18 }, (_, cell) => cell);
const sheet = ({ you }) => [you.board, you.notes, you.corners, you.colours];

function randomMark(pick, view) {
  if (pick([1, 2, 3, 4, 5, 6]) === 1) return { type: "fill_notes" };
  const cells = Array.from({ length: pick([1, 2, 5]) }, () => pick(FIRST_ROWS));
  return toggleMark(view, cells, pick(["notes", "corners", "colours"]), pick([1, 2, 3]));
}

test("marks, digits and undos are shown at once as the server then confirms them", async (t) => {
  const player = await practice(t, server, { source: { puzzle: EXAMPLE_PUZZLE } });
  const { game } = player;
  const pick = seeded(7);
  for (let burst = 0; burst < 50; burst++) {
    for (let count = pick([1, 3, 6]); count > 0; count--) {
      game.send(
        pick([true, false]) ? randomMark(pick, game.view) : randomCommand(pick, FIRST_ROWS),
      );
    }
    const predicted = { ...game.view.you, n: 0 };
    await settled(game);
    assert.deepEqual(predicted, { ...game.confirmed.you, n: 0 });
  }
  for (const type of ["pause", "resume"]) {
    game.send({ type });
    await assertAgreesWithServer(player);
  }
  assert.ok(game.view.you.colours.length > 0);
});

for (const code of ["killer", "thermo+kropki", "anti_knight+odd_even"]) {
  test(`filled notes of ${code} are the server's`, async (t) => {
    const phone = await device(t, server);
    const { request, moves } = await archived(phone.client, server, code);
    const { game } = await seat(phone, (await phone.client.createGame(request)).id);
    for (const move of moves) {
      game.send({ type: "fill_notes" });
      const predicted = sheet(game.view);
      await settled(game);
      assert.deepEqual(predicted, sheet(game.confirmed));
      game.send(move);
    }
  });
}

test("marks that are made offline outlast a reload, and then reach the server", async (t) => {
  const player = await practice(t, server);
  const cells = player.puzzle.right.slice(0, 3).map(({ cell }) => cell);
  await goOffline(player);
  player.game.send({ type: "fill_notes" });
  player.game.send({ type: "mark", cells, corners: [2], colours: [5] });
  const made = sheet(player.game.view);
  player.client.close();
  const later = await reopen(t, server, player);
  assert.deepEqual(sheet(later.game.view), made);
  later.proxy.comeUp();
  await assertAgreesWithServer(later);
  assert.deepEqual(sheet(later.game.confirmed), made);
  assert.equal(made[3].length, cells.length);
});

test("marks that came too late are in the game's Play on", async (t) => {
  const { host, guest, puzzle } = await duel(t, server);
  const [first, second] = puzzle.right.map(({ cell }) => cell);
  host.game.send({ type: "mark", cells: [first], colours: [1] });
  await settled(host.game);
  await goOffline(host);
  host.game.send({ type: "mark", cells: [first], colours: [1], remove: true });
  host.game.send({ type: "mark", cells: [second], corners: [3], colours: [2] });
  const made = sheet(host.game.view);
  host.client.close();
  puzzle.right.forEach(guest.place);
  await until(() => guest.game.view.status === "finished");
  const player = await device(t, server, { storage: host.storage });
  const { game } = await seat(player, (await player.client.playOn(host.game.id)).id);
  assert.deepEqual(sheet(game.confirmed), made);
});
