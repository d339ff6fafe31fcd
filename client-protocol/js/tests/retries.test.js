import assert from "node:assert/strict";
import { test } from "node:test";
import { alterSession, device, sharedServer } from "./support/players.js";

const server = sharedServer();
const solo = { mode: "solo" };
const password = "plum kettle orbit 42";

async function assertOneGame({ client, proxy }, game) {
  assert.equal(new Set(proxy.keysFor("/v1/games")).size, 1);
  const { active_games } = await client.me();
  assert.deepEqual(
    active_games.map(({ id }) => id),
    [game.id],
  );
  assert.deepEqual((await client.get("/v1/me/rating-changes")).items, []);
}

for (const fault of ["lose_reply", 503, { status: 409, code: "request_in_progress" }]) {
  test(`a solo start that meets ${fault.code ?? fault} is retried at no cost`, async (t) => {
    const player = await device(t, server);
    player.proxy.spoilNext("/v1/games", "lose_reply", fault);
    await assertOneGame(player, await player.client.createGame(solo));
    assert.equal(player.proxy.keysFor("/v1/games").length, 3);
  });
}

test("the key outlasts three lost replies, a second tap and a token's refresh", async (t) => {
  const player = await device(t, server);
  const { client, proxy } = player;
  proxy.spoilNext("/v1/games", "lose_reply", "lose_reply", "lose_reply");
  await assert.rejects(client.createGame(solo), { code: "network" });
  alterSession(player.storage, { access_token: "damaged" });
  const first = await client.createGame(solo);
  await assertOneGame(player, first);
  assert.notEqual((await client.createGame(solo)).id, first.id);
});

test("a request that was undone since takes effect again", async (t) => {
  const { client, proxy } = await device(t, server);
  const choose = (theme) => client.post("/v1/me/preferences", { theme });
  proxy.spoilNext("/v1/me/preferences", "lose_reply", "lose_reply", "lose_reply");
  await assert.rejects(choose("dark"), { code: "network" });
  await choose("light");
  await choose("dark");
  assert.equal((await client.me()).preferences.theme, "dark");
});

test("a long Retry-After is passed on, and not waited for", async (t) => {
  const { client, proxy } = await device(t, server);
  proxy.spoilNext("/v1/games", { status: 503, code: "unavailable", retryAfter: 60 });
  await assert.rejects(client.createGame(solo), { code: "unavailable", retryAfterMs: 60_000 });
});

test("registering, recovering and deleting survive lost replies, even without crypto", async (t) => {
  const { client, proxy } = await device(t, server);
  t.mock.getter(globalThis, "crypto", () => undefined);
  const name = "Unlucky";
  proxy.spoilNext("/v1/auth/register", "lose_reply");
  const { player, recovery_code } = await client.register({ name, password });
  assert.ok(proxy.keysFor("/v1/auth/register")[0].length < 22);
  proxy.spoilNext("/v1/auth/recover", "lose_reply");
  assert.equal((await client.recover({ name, recovery_code, password })).player.id, player.id);
  proxy.spoilNext("/v1/me/delete", "lose_reply");
  await client.deleteAccount(password);
  assert.deepEqual([client.player, client.signedOut], [undefined, undefined]);
});
