import assert from "node:assert/strict";
import { test } from "node:test";
import { device, sharedServer } from "./support/players.js";
import { study } from "./support/server.js";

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

test("a kept puzzle is played through a pause and a reload with no network, and counts for nothing", async (t) => {
  const online = await device(t, server);
  assert.equal(online.client.startOffline(), undefined);
  await Promise.all([online.client.keepPuzzles(), online.client.keepPuzzles()]);
  const reload = async () => {
    const { client, proxy } = await device(t, server, { storage: online.storage });
    proxy.goDown();
    return client;
  };

  let client = await reload();
  const { id, givens } = client.startOffline("skilled");
  const { right, wrong, duplicate, after } = study(givens);
  let game = client.join(id);
  const refused = [];
  game.on("refused", ({ code }) => refused.push(code));
  for (const move of [duplicate, wrong]) game.send({ type: "place", ...move });
  game.send({ type: "mark", cells: [right.at(-1).cell], colours: [2] });
  game.send({ type: "pause" });
  assert.deepEqual([refused, game.view.you.board], [["duplicate"], undefined]);
  client.close();

  client = await reload();
  game = client.join(client.offlineGame.id);
  game.send({ type: "resume" });
  assert.deepEqual([game.view.you.board, game.view.you.colours.length], [after([wrong]), 1]);
  for (const type of ["undo", "undo"]) game.send({ type });
  assert.deepEqual([game.view.you.board, game.view.you.colours], [givens, undefined]);
  for (const move of right) game.send({ type: "place", ...move });
  const [{ outcome, mistakes, invalid_attempts }] = game.view.results;
  assert.deepEqual([outcome, mistakes, invalid_attempts], ["solved", 1, 1]);
  assert.equal(client.offlineGame, undefined);

  assert.notEqual(client.startOffline("skilled").givens, givens);
  assert.deepEqual(client.keptTiers, ["novice", "advanced", "expert"]);
  assert.deepEqual((await online.client.get("/v1/me/games")).items, []);
});
