import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAgreesWithServer,
  device,
  duel,
  goOffline,
  ownServer,
  seat,
  settled,
  sharedServer,
  until,
} from "./support/players.js";

const server = sharedServer();

async function lobby(t, seat_count = 2, on = server) {
  const first = await device(t, on);
  const settings = { mode: "friend", tier: "novice", seat_count };
  const { id, invite_code } = await first.client.createGame(settings);
  const host = await seat(first, id);
  const admit = async () => {
    const player = await device(t, on);
    await player.client.acceptInvite(invite_code);
    return seat(player, id);
  };
  return { host, guest: await admit(), admit, invite_code };
}

async function say({ game }, type) {
  game.send({ type });
  await settled(game);
}

test("a ready that was queued offline starts no race once its screen has closed", async (t) => {
  const { host, guest } = await lobby(t);
  await say(host, "ready");
  await goOffline(guest);
  await until(() => host.game.view.seats[1].present === false);
  guest.game.send({ type: "ready" });
  guest.game.leave();
  assert.equal(guest.game.state, "left");
  guest.proxy.comeUp();
  const back = await seat(guest, host.game.id);
  for (const player of [back, host]) await assertAgreesWithServer(player);
  const { ready, present } = host.game.view.seats[1];
  assert.deepEqual([host.game.view.status, ready, present], ["waiting", false, true]);
});

test("leaving with a ready on its way still delivers the abort, and then goes", async (t) => {
  const { host, guest } = await lobby(t, 3);
  const lost = guest.proxy.loseNext("ready");
  guest.game.send({ type: "ready" });
  await lost;
  guest.game.send({ type: "abort" });
  guest.game.leave();
  await until(() => guest.game.state === "left" && host.game.view.seats[1].present === false);
  await assertAgreesWithServer(host);
  const { ready, abort_reason } = host.game.view.seats[1];
  assert.deepEqual([ready, abort_reason], [false, "left"]);
});

test("a player who leaves a countdown offline is never shown the game, and pays nothing", async (t) => {
  const { host, guest } = await lobby(t, 2, await ownServer(t, "--countdown-ms", "1500"));
  for (const player of [host, guest]) await say(player, "ready");
  await until(() => guest.game.view.status === "countdown");
  await goOffline(guest);
  guest.game.send({ type: "abort" });
  guest.game.leave();
  await until(() => host.game.view.status === "playing");
  guest.proxy.comeUp();
  await until(() => guest.client.notices.unread.some(({ type }) => type === "others_waiting"));
  await say(host, "resign");
  await assertAgreesWithServer(host);
  assert.equal(host.game.view.results[1].abort_reason, "absent");
});

test("an abort after the start is refused, and is no resignation", async (t) => {
  const { host } = await duel(t, server);
  await say(host, "abort");
  assert.equal(host.heard.refused[0].code, "already_started");
  assert.equal(host.game.view.status, "playing");
});

test("a player who left a party plays again on the same page, in any seat", async (t) => {
  const { host, guest, admit, invite_code } = await lobby(t, 4);
  async function sitAgain(expected) {
    await guest.client.acceptInvite(invite_code);
    await say(guest, "ready");
    for (const player of [guest, host]) await assertAgreesWithServer(player);
    const { ready, present, outcome } = guest.game.view.seats[expected];
    assert.deepEqual(
      [guest.game.view.you.seat, ready, present, outcome],
      [expected, true, true, undefined],
    );
  }
  await say(guest, "abort");
  await sitAgain(1);

  // The abort has no answer, and another player takes the seat.
  const lost = guest.proxy.loseNext("ack");
  guest.game.send({ type: "abort" });
  await lost;
  await admit();
  await until(() => guest.game.state === "replaced");
  await guest.client.acceptInvite(invite_code);
  await settled(guest.game);
  await sitAgain(2);
});

test("each new seat brings the lobby's unrated reason, or takes it away", async (t) => {
  const { host, guest, admit } = await lobby(t, 4);
  host.proxy.tamper = (message) =>
    message.type === "seated" && message.seat === 2
      ? { ...message, unrated_reason: "daily_limit" }
      : message;
  await admit();
  await until(() => host.game.view.unrated_reason === "daily_limit");
  await admit();
  for (const player of [guest, host]) await assertAgreesWithServer(player);
});

test("a spectator who takes a seat can play", async (t) => {
  const { host, invite_code } = await lobby(t, 3);
  const watcher = await seat(await device(t, server), host.game.id);
  await watcher.client.acceptInvite(invite_code);
  await settled(watcher.game);
  await say(watcher, "ready");
  await until(() => host.game.view.seats[2]?.ready);
});

test("a rematch follows who declines and who comes, and tells its host", async (t) => {
  const { host, guest, admit } = await lobby(t, 3);
  const players = [host, guest, await admit()];
  for (const player of players) await say(player, "ready");
  await until(() => players.every(({ game }) => game.view.status === "playing"));
  await host.client.post("/v1/me/reset");
  await assertAgreesWithServer(host);
  assert.equal(host.game.view.moves_skill, undefined);
  for (const player of players.slice(1)) await say(player, "resign");

  const { id, invite_code } = await host.client.rematch(host.game.id);
  const again = await seat(host, id);
  const told = (kind) => until(() => host.client.notices.unread.some(({ type }) => type === kind));
  await guest.client.post(`/v1/invites/${invite_code}/decline`);
  await told("challenge_declined");
  await assertAgreesWithServer(again);
  assert.deepEqual(again.game.view.declined, [guest.client.player.id]);
  await guest.client.acceptInvite(invite_code);
  await told("challenge_accepted");
  await assertAgreesWithServer(again);
});
