import assert from "node:assert/strict";
import { test } from "node:test";
import {
  AT_NOON,
  assertAgreesWithServer,
  device,
  seat,
  settled,
  sharedServer,
} from "./support/players.js";
import { archived, TWISTS } from "./support/twists.js";

const server = sharedServer(...AT_NOON);

for (const code of TWISTS) {
  test(`the optimistic board of ${code} is the one that the server confirms`, async (t) => {
    const phone = await device(t, server);
    const { request, notes, moves } = await archived(phone.client, server, code);
    const player = await seat(phone, (await phone.client.createGame(request)).id);
    const { game } = player;
    for (const command of [...notes, ...moves]) game.send(command);
    const predicted = { ...game.view.you, n: 0 };
    await settled(game);
    assert.deepEqual(predicted, { ...game.confirmed.you, n: 0 });
    assert.deepEqual(player.heard.refused, []);
    for (const type of ["pause", "resume"]) {
      game.send({ type });
      await assertAgreesWithServer(player);
    }
  });
}
