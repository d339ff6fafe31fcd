import assert from "node:assert/strict";
import { after, before } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { WebSocket } from "ws";
import { Client } from "../../src/index.js";
import { Proxy } from "./proxy.js";
import { Server, study } from "./server.js";

const QUICK = { retryMs: 10, retryMaxMs: 100 };

/** For tests that would be upset by midnight. */
export const AT_NOON = ["--clock-start", "2031-03-10T12:00:00Z"];

/** One server for a file's tests. */
export function sharedServer(...flags) {
  const server = new Server();
  before(() => server.start(...flags));
  after(() => server.dispose());
  return server;
}

export async function ownServer(t, ...flags) {
  const server = new Server();
  t.after(() => server.dispose());
  return server.start(...flags);
}

export function memoryStorage(entries) {
  const items = new Map(entries);
  return {
    items,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

export function alterSession(storage, changes) {
  const session = JSON.parse(storage.getItem("ninefold.session"));
  storage.setItem("ninefold.session", JSON.stringify({ ...session, ...changes }));
}

/** A client behind a proxy of its own. Two that share `storage` are two tabs. */
export async function device(t, server, { storage = memoryStorage(), timing, ...rest } = {}) {
  const proxy = await new Proxy().start(server.url);
  const options = { url: proxy.url, storage, WebSocket, timing: { ...QUICK, ...timing }, ...rest };
  const client = new Client(options);
  t.after(() => {
    client.close();
    proxy.dispose();
  });
  return { client, proxy, storage };
}

export async function until(condition) {
  const deadline = Date.now() + 20_000;
  while (!(await condition())) {
    assert.ok(Date.now() < deadline, `Never true: ${condition}`);
    await pause(5);
  }
}

export const settled = (game) => until(() => game.state === "live" && game.pending === 0);

/** Joins a game, and records what it tells its listeners. */
export async function seat(player, id) {
  const game = player.client.join(id);
  const heard = { refused: [], dropped: [], hint: [] };
  for (const [name, list] of Object.entries(heard)) game.on(name, (value) => list.push(value));
  await settled(game);
  return { ...player, game, heard, place: (move) => game.send({ type: "place", ...move }) };
}

export async function practice(t, server, { source = { tier: "novice" }, ...options } = {}) {
  const player = await device(t, server, options);
  const { id, givens } = await player.client.createGame({ mode: "practice", ...source });
  return { ...(await seat(player, id)), puzzle: study(givens) };
}

export async function duel(t, server, { mode = "friend", dial, ...options } = {}) {
  const [first, second] = [await device(t, server, options), await device(t, server)];
  const created = await first.client.createGame({ mode, tier: "novice", dial });
  const host = await seat(first, created.id);
  await second.client.acceptInvite(created.invite_code);
  const guest = await seat(second, created.id);
  for (const { game } of [host, guest]) game.send({ type: "ready" });
  await until(() => [host, guest].every(({ game }) => game.view.status === "playing"));
  return { host, guest, puzzle: study(host.game.view.givens) };
}

export async function goOffline({ proxy, game }) {
  proxy.goDown();
  await until(() => game.state === "offline");
}

/** Opens a player's game on a new page that has no connection. */
export async function reopen(t, server, { storage, game: { id } }) {
  const player = await device(t, server, { storage });
  player.proxy.goDown();
  const game = player.client.join(id);
  await until(() => game.state === "offline");
  return { ...player, game };
}

/** Once all has arrived, the client's copy must equal a fresh one from the server. */
export async function assertAgreesWithServer({ client, game }) {
  await settled(game);
  let fresh;
  await until(async () => (fresh = await client.game(game.id)).seq === game.confirmed.seq);
  assert.deepEqual(game.confirmed, fresh);
  assert.deepEqual(game.view, fresh);
}
