import assert from "node:assert/strict";
import { test } from "node:test";
import { device, sharedServer } from "./support/players.js";

const server = sharedServer();

test("lessons and twists need no player, and a lesson's technique can be drilled", async (t) => {
  const { client } = await device(t, server);
  const [{ code }] = (await client.techniques()).items;
  assert.equal((await client.lesson(code)).example.step.technique, code);
  assert.ok((await client.twists()).items.some((twist) => twist.code === "killer"));
  assert.equal(client.player, undefined);

  const { id, board } = await client.drill(code);
  const { right, step } = await client.answerDrill(id, { cell: board.search(/\d/), digit: 1 });
  assert.deepEqual([right, (await client.answerDrill(id, step.placement)).right], [false, true]);
  assert.equal((await client.coach()).games, 0);
});
