import assert from "node:assert/strict";
import { test } from "node:test";
import { device, practice, seat, sharedServer, until } from "./support/players.js";
import { PushService } from "./support/push-service.js";

const server = sharedServer("--push-hosts", "127.0.0.1");

test("a player who is away is pushed each kind of news, signed and encrypted", async (t) => {
  const service = await new PushService().start();
  t.after(() => service.dispose());
  const { client: away, game, place, puzzle } = await practice(t, server);
  puzzle.right.forEach(place);
  await until(() => game.confirmed.results);
  away.close();
  await away.post("/v1/me/push", service.subscription);
  const friend = await device(t, server);
  await friend.client.signIn("Zoë <b>");
  const pushed = async (title) => {
    await until(() => service.received.some(({ message }) => title.test(message.title)));
    return service.received.find(({ message }) => title.test(message.title));
  };

  const { friend_code } = await away.post("/v1/me/friend-link");
  await friend.client.post(`/v1/friend-links/${friend_code}/accept`);
  const challenge = await friend.client.post(`/v1/friends/${away.player.id}/challenge`);
  const { message, headers, claims, key, recordSize } = await pushed(/^Zoë <b> challenges you$/);
  assert.deepEqual([message.type, message.url], ["challenge", `/i/${challenge.invite_code}`]);
  assert.equal(key, (await away.browse("/v1/server")).push_key);
  assert.equal(claims.aud, new URL(service.subscription.endpoint).origin);
  assert.match(claims.sub, /^https:/);
  assert.ok(claims.exp > Date.now() / 1000 && claims.exp < Date.now() / 1000 + 24 * 3600);
  assert.deepEqual(
    [headers["content-encoding"], headers.ttl, recordSize],
    ["aes128gcm", "3600", 4096],
  );

  const lobby = await away.createGame({ mode: "friend", tier: "novice" });
  await friend.client.acceptInvite(lobby.invite_code);
  assert.equal((await pushed(/waiting in your lobby/)).message.url, `/g/${lobby.id}`);

  const { ghost_code } = await away.post(`/v1/games/${game.id}/ghost`);
  const race = await seat(
    friend,
    (await friend.client.createGame({ mode: "ghost", ghost_code })).id,
  );
  race.game.send({ type: "ready" });
  await until(() => race.game.view.status === "playing");
  race.game.send({ type: "resign" });
  assert.match((await pushed(/raced your ghost/)).message.body, /^No solve against your 0:/);

  const starts_at = Date.now() + 60_000;
  const { id: club_id, invite_code } = await friend.client.post("/v1/clubs", { name: "Otters" });
  await away.post("/v1/clubs/join", { invite_code });
  const arena = { name: "Friday", starts_at, duration_ms: 60_000, tier: "novice", club_id };
  await friend.client.post("/v1/arenas", arena);
  await pushed(/^Friday is about to start$/);
});
