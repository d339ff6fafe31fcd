import assert from "node:assert/strict";
import { test } from "node:test";
import { AT_NOON, device, ownServer, until } from "../../js/tests/support/players.js";
import { archived, TWISTS } from "../../js/tests/support/twists.js";
import { Jvm } from "./support/jvm.js";

test("the optimistic board of a twist is the one that the server confirms", async (t) => {
  const jvm = new Jvm();
  t.after(() => jvm.kill());
  const server = await ownServer(t, ...AT_NOON);
  const { client } = await device(t, server);
  for (const code of TWISTS) {
    const { request, notes, moves } = await archived(client, server, code);
    const { proxy } = await device(t, server);
    const app = await jvm.open(t, proxy.url, {
      timing: { overloadedMs: 100, replyMs: 20_000, pingMs: 20_000 },
    });
    const { id } = await app.do("create", request);
    await app.do("join", { id });
    await app.reaches("LIVE");
    proxy.goDown();
    await app.reaches("OFFLINE");
    for (const command of [...notes, ...moves]) await app.do("send", command);
    await until(() => app.game.pending === notes.length + moves.length);
    const predicted = { ...app.game.view.you, n: 0 };
    proxy.comeUp();
    await until(() => app.game.pending === 0);
    assert.deepEqual(predicted, { ...app.game.confirmed.you, n: 0 }, code);
    assert.deepEqual(app.game.confirmed, await app.do("game", { id }));
    assert.deepEqual(app.heard("refused"), []);
  }
});
