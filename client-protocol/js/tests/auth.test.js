import assert from "node:assert/strict";
import { test } from "node:test";
import {
  alterSession,
  device,
  memoryStorage,
  ownServer,
  seat,
  sharedServer,
  until,
} from "./support/players.js";

const server = sharedServer();
const inAnHour = () => new Date(Date.now() + 3_600_000).toISOString();

const ageToken = (storage) => alterSession(storage, { received_at: 0 });

test("a guest is the same player after a reload", async (t) => {
  const { client, storage } = await device(t, server);
  const player = await client.signIn("Ada");
  const reloaded = await device(t, server, { storage });
  const { id, name } = await reloaded.client.me();
  assert.deepEqual({ id, name }, { id: player.id, name: "Ada" });
});

test("an error carries the server's code and words", async (t) => {
  const { client } = await device(t, server);
  const refusal = { name: "ApiError", code: "invalid_puzzle", status: 400, message: /\w/ };
  await assert.rejects(client.createGame({ mode: "practice", puzzle: "123" }), refusal);
});

test("reading an invite signs nobody in", async (t) => {
  const [host, guest] = [await device(t, server), await device(t, server)];
  const { invite_code } = await host.client.createGame({ mode: "friend" });
  assert.equal((await guest.client.invite(invite_code)).free_seats, 1);
  assert.equal(guest.client.player, undefined);
});

test("a failed refresh keeps the guest, whatever failed", async (t) => {
  const { client, proxy, storage } = await device(t, server);
  const { id } = await client.signIn();
  ageToken(storage);
  for (const fault of [500, 502, 401, 200, "lose_reply"]) {
    proxy.spoil = (path) => (path === "/v1/auth/refresh" ? fault : undefined);
    await assert.rejects(client.me(), { code: fault === "lose_reply" ? "network" : "bad_reply" });
  }
  proxy.spoil = () => undefined;
  assert.equal((await client.me()).id, id);
});

test("an expired token is refreshed, for a call and for the socket", async (t) => {
  const server = await ownServer(t);
  const [caller, joiner] = [await device(t, server), await device(t, server)];
  const { id } = await caller.client.signIn();
  const game = await joiner.client.createGame({ mode: "friend" });
  // The refresh that is repeated an hour later gives a token that has expired too.
  const refresh_token = JSON.parse(caller.storage.getItem("ninefold.session")).refresh_token;
  const lost = { method: "POST", body: JSON.stringify({ refresh_token }) };
  assert.equal((await fetch(`${server.url}/v1/auth/refresh`, lost)).status, 200);
  await server.kill();
  await server.start("--clock-start", inAnHour());

  assert.equal((await caller.client.me()).id, id);
  assert.equal((await seat(joiner, game.id)).game.view.you.seat, 0);
  assert.equal(joiner.proxy.sent("error")[0].code, "expired_token");
});

test("a bad access token is refreshed, and the guest stays", async (t) => {
  const player = await device(t, server);
  const { id } = await player.client.createGame({ mode: "friend" });
  alterSession(player.storage, { access_token: "damaged" });
  assert.equal((await seat(player, id)).game.view.you.seat, 0);
  assert.equal(player.proxy.sent("error")[0].code, "bad_token");
});

test("a guest whose session has ended is told, and replaced only when the app asks", async (t) => {
  const { client, storage } = await device(t, server);
  const player = await client.signIn("Ada");
  const copy = await device(t, server, { storage: memoryStorage(storage.items) });
  const heard = [];
  client.on("signed_out", () => heard.push("own"));
  copy.client.on("signed_out", () => heard.push(copy.client.signedOut));
  await client.signOut();
  const password = "nine rows and nine columns";
  await assert.rejects(copy.client.register({ name: "Ada", password }), { code: "signed_out" });

  const reloaded = await device(t, server, { storage: copy.storage });
  for (const page of [copy.client, reloaded.client]) {
    await assert.rejects(page.post("/v1/me/reset"), { code: "signed_out" });
    await assert.rejects(page.deleteAccount(), { code: "signed_out" });
    await assert.rejects(page.signOut({ everywhere: true }), { code: "signed_out" });
    page.connect();
    await until(() => page.loss?.code === "signed_out");
  }
  assert.deepEqual(heard, [{ player, registered: false }]);
  assert.notEqual((await reloaded.client.signIn()).id, player.id);
  await reloaded.client.me();
  // After its own sign-out, a page is a visitor's.
  assert.notEqual((await client.me()).id, player.id);
});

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

test("a storage that is damaged and full does not stop play", async (t) => {
  const storage = memoryStorage([["ninefold.session", "{"]]);
  storage.setItem = () => {
    throw new Error("quota exceeded");
  };
  const player = await device(t, server, { storage });
  const { id } = await player.client.createGame({ mode: "practice" });
  assert.equal((await seat(player, id)).game.view.status, "playing");
});
