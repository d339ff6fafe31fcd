import assert from "node:assert/strict";
import { test } from "node:test";
import { AT_NOON, device, sharedServer, until } from "./support/players.js";

const server = sharedServer(...AT_NOON);
const password = "plum kettle orbit 42";

test("a guest registers, logs in elsewhere, and is signed out everywhere", async (t) => {
  const [phone, laptop] = [await device(t, server), await device(t, server)];
  const heard = [];
  phone.client.on("player", (player) => heard.push(player?.name));
  const guest = await phone.client.signIn("Visitor");
  phone.client.connect();
  const { player, recovery_code } = await phone.client.register({ name: "Ada", password });
  assert.equal(player.id, guest.id);
  await assert.rejects(laptop.client.login({ name: "Ada", password: "not this one" }), {
    code: "wrong_password",
  });
  assert.deepEqual(await laptop.client.login({ name: "Ada", password }), player);
  await laptop.client.rename("Ada L");
  await phone.client.me();

  await laptop.client.signOut({ everywhere: true });
  // The socket hears of it, and makes no guest in the player's place.
  await until(() => !phone.client.player);
  assert.deepEqual(heard, ["Visitor", "Ada", "Ada L", undefined]);

  const back = await phone.client.recover({ name: "Ada L", recovery_code, password });
  assert.equal(back.player.id, guest.id);
  await phone.client.deleteAccount(password);
  assert.equal(phone.client.player, undefined);
});

test("a call from an account whose session has ended does not go on as a guest", async (t) => {
  const [first, second] = [await device(t, server), await device(t, server)];
  await first.client.register({ name: "Grace", password });
  await second.client.login({ name: "Grace", password });
  await second.client.signOut({ everywhere: true });
  await assert.rejects(first.client.me(), { code: "signed_out" });
  assert.equal(first.client.player, undefined);
});

test("browsing makes no guest, and the day's first game brings one briefing", async (t) => {
  const { client } = await device(t, server);
  const briefings = [];
  client.on("briefing", ({ date }) => briefings.push(date));
  const { date, streak } = await client.browse("/v1/daily", { date: undefined });
  assert.deepEqual([streak, client.player], [undefined, undefined]);
  for (const tier of ["novice", "novice"]) await client.createGame({ mode: "practice", tier });
  assert.deepEqual(briefings, [date]);
  assert.equal((await client.browse("/v1/daily", { date })).streak, 0);
});
