// What only a browser has: tabs that share a storage, and a cookie.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  alterSession,
  assertAgreesWithServer,
  device,
  goOffline,
  memoryStorage,
  practice,
  seat,
  sharedServer,
} from "./support/players.js";

const server = sharedServer();

const ageToken = (storage) => alterSession(storage, { received_at: 0 });

test("a tab does not act for the player that another tab has become", async (t) => {
  const { client, storage } = await device(t, server);
  await client.signIn();
  const tab = (await device(t, server, { storage })).client;
  let told = 0;
  tab.on("signed_out", () => told++);
  await client.signOut();
  await assert.rejects(tab.me(), { code: "signed_out" });
  const { id } = await client.signIn();
  await assert.rejects(tab.deleteAccount(), { code: "signed_out" });
  assert.deepEqual([tab.player, told, (await client.me()).id], [undefined, 1, id]);
  assert.equal((await tab.signIn()).id, id);
});

test("a page whose cookie has gone makes no guest, and deletes nothing", async (t) => {
  let cookie = "";
  async function browserFetch(url, options) {
    const response = await fetch(url, { ...options, headers: { ...options.headers, cookie } });
    cookie = response.headers.get("set-cookie")?.split(";")[0] ?? cookie;
    return response;
  }
  const { client } = await device(t, server, { cookie: true, fetch: browserFetch });
  for (const call of [() => client.deleteAccount(), () => client.signOut({ everywhere: true })]) {
    const player = await client.signIn();
    await client.me();
    cookie = "";
    await assert.rejects(call(), { code: "signed_out" });
    assert.deepEqual(client.signedOut, { player, registered: false });
  }
});

test("two tabs that sign in at once become one guest", async (t) => {
  const storage = memoryStorage();
  const tabs = [await device(t, server, { storage }), await device(t, server, { storage })];
  const [a, b] = await Promise.all(tabs.map(({ client }) => client.me()));
  assert.equal(a.id, b.id);
});

test("a tab whose refresh is overtaken by another tab's keeps the guest", async (t) => {
  const quick = await device(t, server);
  const { storage } = quick;
  const { id } = await quick.client.signIn();
  const slowFetch = async (url, options) => {
    if (url.endsWith("/refresh")) {
      for (let round = 0; round < 2; round++) {
        ageToken(storage);
        await quick.client.me();
      }
    }
    return fetch(url, options);
  };
  const slow = await device(t, server, { storage, fetch: slowFetch });
  ageToken(storage);
  assert.equal((await slow.client.me()).id, id);
  assert.equal((await quick.client.me()).id, id);
});

test("a forgotten tab that reconnects first delivers the other tab's moves", async (t) => {
  const forgotten = await practice(t, server);
  await goOffline(forgotten);
  const { storage, game, puzzle } = forgotten;
  const active = await seat(await device(t, server, { storage }), game.id);
  await goOffline(active);
  puzzle.right.slice(0, 2).forEach(active.place);
  active.game.send({ type: "undo" });
  const board = puzzle.after([puzzle.right[0]]);
  forgotten.proxy.comeUp();
  await assertAgreesWithServer(forgotten);
  assert.equal(game.view.you.board, board);
  active.proxy.comeUp();
  await assertAgreesWithServer(active);
  assert.equal(active.game.view.you.board, board);
});

test("a tab that was left open takes up an offline game where another tab left it", async (t) => {
  const { client, storage } = await device(t, server);
  await client.keepPuzzles();
  const { id, givens } = client.startOffline();
  const forgotten = client.join(id);
  forgotten.send({ type: "pause" });
  const active = (await device(t, server, { storage })).client.join(id);
  const notes = [{ cell: givens.indexOf("."), digits: [3] }];
  active.send({ type: "resume" });
  active.send({ type: "note", ...notes[0] });
  active.leave();
  forgotten.send({ type: "resume" });
  assert.deepEqual([forgotten.view.you.notes, client.offlineGame.you.notes], [notes, notes]);
});
