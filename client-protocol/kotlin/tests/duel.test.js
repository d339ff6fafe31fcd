import assert from "node:assert/strict";
import { test } from "node:test";
import { device, ownServer, seat, settled, until } from "../../js/tests/support/players.js";
import { study } from "../../js/tests/support/server.js";
import { Jvm } from "./support/jvm.js";
import { Storm } from "./support/storm.js";

const SEED = Number(process.env.SEED ?? 7);
const TIMING = { overloadedMs: 100, replyMs: 800, pingMs: 400, requestMs: 20_000 };

test("Kotlin duels JavaScript to the end through bad networks, and survives being killed", async (t) => {
  let jvm = new Jvm();
  t.after(() => jvm.kill());
  const server = await ownServer(t);
  const storms = [];
  for (const seed of [SEED, SEED + 1]) storms.push(await new Storm(seed).start(t, server.url));
  const [kotlinStorm, rivalStorm] = storms;

  let app = await jvm.open(t, kotlinStorm.url, { timing: TIMING });
  const { id, invite_code } = await app.do("create", { mode: "friend", tier: "novice" });
  await app.do("join", { id });
  const player = await device(t, rivalStorm, { timing: TIMING });
  await player.client.acceptInvite(invite_code);
  const rival = await seat(player, id);
  await app.reaches("LIVE");
  await app.do("send", { type: "ready" });
  rival.game.send({ type: "ready" });
  await until(() => [app.game, rival.game].every(({ view }) => view.status === "playing"));
  const puzzle = study(app.game.view.givens);

  let n = 1;
  const both = async (command) => {
    rival.game.send(command);
    await app.do("send", command);
    n++;
  };
  /** Plays in bursts, each with a fault of its own on both networks. */
  const play = async (moves) => {
    for (let from = 0; from < moves.length; from += 6) {
      for (const storm of storms) (from / 6) % 2 ? storm.proxy.silence() : storm.cut();
      for (const move of moves.slice(from, from + 6)) await both({ type: "place", ...move });
      await Promise.all([app.settles(n), settled(rival.game)]);
    }
  };
  const [early, offline, late] = [
    [0, 12],
    [12, 18],
    [18, -1],
  ].map((it) => puzzle.right.slice(...it));
  const last = puzzle.right.at(-1);

  await both({ type: "place", ...puzzle.duplicate });
  await both({ type: "place", ...puzzle.wrong });
  await both({ type: "note", cell: last.cell, digits: [1, 2, 3] });
  for (const type of ["undo", "undo"]) await both({ type });
  await play(early);
  assert.deepEqual(app.heard("refused"), ["duplicate"]);

  kotlinStorm.proxy.goDown();
  await app.reaches("OFFLINE");
  for (const move of offline) await both({ type: "place", ...move });
  await until(() => app.game.pending === offline.length);
  const beforeDeath = app.game.view;
  assert.equal(beforeDeath.you.board, puzzle.after([...early, ...offline]));
  await jvm.kill();

  jvm = new Jvm();
  app = await jvm.open(t, kotlinStorm.url, { timing: TIMING, directory: app.directory });
  await app.do("join", { id });
  await app.reaches("OFFLINE");
  assert.deepEqual(app.game.view.you, beforeDeath.you);
  assert.equal(app.game.pending, offline.length);
  kotlinStorm.proxy.comeUp();
  await play(late);
  await app.place(last);
  await app.settles(n + 1);
  await until(() => [app.game, rival.game].every(({ view }) => view.status === "finished"));

  const [forKotlin, forRival] = [await app.do("game", { id }), await rival.client.game(id)];
  for (const copy of ["view", "confirmed"]) {
    assert.deepEqual(app.game[copy], forKotlin);
    assert.deepEqual(rival.game[copy], forRival);
  }
  assert.equal(forKotlin.you.board, puzzle.solution);
  assert.equal(forRival.you.board, puzzle.after(puzzle.right.slice(0, -1)));
  assert.deepEqual(forKotlin.results, forRival.results);
  assert.deepEqual(
    forRival.results.map((it) => [it.outcome, it.mistakes, it.invalid_attempts]),
    [
      ["solved", 1, 1],
      ["beaten", 1, 1],
    ],
  );
  assert.deepEqual([...app.heard("dropped"), ...rival.heard.dropped], []);
  for (const { counts } of storms) {
    t.diagnostic(JSON.stringify(counts));
    for (const [fault, count] of Object.entries(counts)) assert.ok(count > 0, `No ${fault}`);
  }
  assert.equal(server.audit().status, 0);
});
