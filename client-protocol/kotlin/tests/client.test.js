import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  device,
  ownServer,
  seat,
  settled,
  sharedServer,
  until,
} from "../../js/tests/support/players.js";
import { randomCommand, seeded } from "../../js/tests/support/random.js";
import { study } from "../../js/tests/support/server.js";
import { classes } from "./support/build.js";
import { phones, TIMING } from "./support/phones.js";

const shared = sharedServer();
const { phone, practice } = phones(shared);

test("the README's example hosts a duel, and hears it on the app's thread", async (t) => {
  const { app } = await phone(t, shared, {});
  const id = await app.do("host");
  await until(() => app.heard("drawn").length > 0);
  const friend = await device(t, shared);
  await friend.client.acceptInvite(app.heard("shared")[0]);
  const { game } = await seat(friend, id);
  game.send({ type: "ready" });
  await app.do("ready");
  await until(() => app.heard("drawn").at(-1).givens);
  await app.do("digit", study(app.heard("drawn").at(-1).givens).right[0]);
  await until(() => [game.view, app.heard("drawn").at(-1)].every((it) => it.seats[0].filled));
  assert.deepEqual(app.heard("drawn").at(-1).seats, game.view.seats);
  // The driver itself shares the invite, on its main thread.
  assert.deepEqual(app.threads, new Set(["app", "main"]));
});

test("models keep what they know of a newer server's messages", async (t) => {
  const { app, proxy, id, puzzle } = await practice(t);
  const { client } = await device(t, shared);
  const game = await client.createGame({ mode: "practice", tier: "novice" });
  const decode = (message) => app.do("decode", { message });
  const newer = { ...game, tier: "mythic", weather: [1], dial: { ...game.dial, fog: null } };
  assert.deepEqual(await decode({ type: "snapshot", game: newer, more: {} }), {
    type: "snapshot",
    game: { ...game, tier: "unknown" },
  });
  const novelty = { type: "confetti", game_id: id, colour: "red" };
  assert.deepEqual(await decode(novelty), novelty);

  proxy.inject(novelty);
  proxy.tamper = (it) => (it.type === "refused" ? { ...it, code: "too_bold", more: 1 } : it);
  await app.do("send", { type: "redo" });
  await app.place(puzzle.right[0]);
  await app.settles(2);
  assert.deepEqual(app.heard("refused"), ["unknown"]);
  assert.equal(proxy.attempts, 1);
});

test("what is drawn offline is what the server makes of it, across the pause", async (t) => {
  const { app, proxy, id, puzzle } = await practice(t);
  proxy.goDown();
  await app.reaches("OFFLINE");
  const headers = { authorization: `Bearer ${proxy.sent("hello")[0].token}` };
  const ask = () => fetch(`${shared.url}/v1/games/${id}`, { headers }).then((it) => it.json());
  await until(async () => (await ask()).status === "paused");
  const pick = seeded(3);
  const cells = [...puzzle.right.slice(0, 6).map(({ cell }) => cell), puzzle.duplicated[0]];
  for (let count = 0; count < 120; count++) await app.do("send", randomCommand(pick, cells));
  await until(() => app.game.pending === 120);
  const predicted = app.game.view.you;
  proxy.comeUp();
  await until(() => app.game.pending === 0);
  const fresh = await app.do("game", { id });
  assert.deepEqual(fresh.you, { ...predicted, n: 121 });
  assert.deepEqual(app.game.view, fresh);
  assert.ok(app.heard("changed").every(({ view }) => !view || view.you.board));

  await app.do("send", { type: "hint", kind: "nudge" });
  await until(() => app.heard("hinted").length === 1);
  assert.deepEqual(app.game.view, await app.do("game", { id }));
});

test("partners' moves and undos keep a co-op board equal to the server's", async (t) => {
  const { app } = await phone(t);
  const { id, invite_code } = await app.do("create", { mode: "coop", tier: "novice" });
  await app.do("join", { id });
  await app.settles(0);
  const friend = await device(t, shared);
  await friend.client.acceptInvite(invite_code);
  const { game } = await seat(friend, id);
  game.send({ type: "ready" });
  await app.do("send", { type: "ready" });
  await until(() => app.game.view.givens && game.view.givens);
  const [last, ...cells] = study(game.view.givens)
    .right.slice(0, 4)
    .map(({ cell }) => cell);
  const pick = seeded(5);
  for (let count = 0; count < 60; count++) {
    game.send(randomCommand(pick, cells));
    await app.do("send", randomCommand(pick, cells));
  }
  // An undo is dropped with a move that is refused, so the count of commands is not known.
  await settled(game);
  await app.do("send", { type: "note", cell: last, digits: [1] });
  await until(() => app.game.confirmed.you.notes.some(({ cell }) => cell === last));
  const fresh = await app.do("game", { id });
  await until(() => app.game.view.seq === fresh.seq);
  assert.deepEqual(app.game.view, fresh);
});

test("a refusal that leaves n free ends in a resend, a join or a dropped queue", async (t) => {
  const { app, proxy, id, puzzle } = await practice(t);
  const refuse = async (code, move) => {
    const lost = proxy.loseNext("place");
    await app.place(move);
    const { n } = await lost;
    proxy.inject({ type: "refused", game_id: id, n, code, message: code, next_n: n });
  };
  const retried = ["unavailable", "rate_limited", "out_of_order", "not_joined", "brand_new"];
  for (const [index, code] of retried.entries()) {
    await refuse(code, puzzle.right[index]);
    await app.settles(index + 1);
  }
  assert.equal(proxy.sent("join").length, 2);
  for (const code of ["conflict", "game_over", "not_seated", "log_full"]) {
    await refuse(code, puzzle.right.at(-1));
    await until(() => app.heard("dropped").at(-1) === code);
    await app.settles(retried.length);
  }
  assert.equal(proxy.sent("join").length, 3);
  assert.equal(app.game.view.you.board, puzzle.after(puzzle.right.slice(0, retried.length)));
});

test("each close code leads to a retry, a refresh or a stop", async (t) => {
  const { app, proxy } = await practice(t);
  const close = (code) =>
    proxy.inject(
      { type: "error", code: code === 1013 ? "too_slow" : "other", message: "Bye." },
      code,
    );
  const snapshots = () => proxy.sent("snapshot").length;
  let refreshes = 0;
  proxy.spoil = (path) => void (refreshes += path === "/v1/auth/refresh");
  for (const code of [1001, 1008, 1012, 1013, 4001, 4002]) {
    const [before, closedAt] = [snapshots(), Date.now()];
    close(code);
    await until(() => snapshots() > before);
    if (code === 1013) assert.ok(Date.now() - closedAt >= TIMING.overloadedMs);
    assert.equal(refreshes, Math.max(0, code - 4000));
  }
  for (const code of [1002, 1007, 1009]) {
    close(code);
    await app.reaches("FAILED");
    await app.do("rejoin");
    await app.reaches("LIVE");
  }
});

test("a replaced seat stays so, unless a stray join may have taken it", async (t) => {
  const { app, proxy, id } = await practice(t);
  const replace = () => proxy.inject({ type: "replaced", game_id: id });
  replace();
  await app.reaches("REPLACED");
  await app.do("send", { type: "undo" });
  await until(() => app.heard("dropped").length === 1);
  assert.equal(proxy.sent("join").length, 1);

  const lost = proxy.loseNext("join");
  await app.do("rejoin");
  await lost;
  proxy.goDown();
  proxy.comeUp();
  await app.reaches("LIVE");
  replace();
  await until(() => proxy.sent("snapshot").length === 3);
  replace();
  await app.reaches("REPLACED");
});

test("a session outlasts expiry and a portal's 401, and a lost POST has one effect", async (t) => {
  const server = await ownServer(t);
  const { app, proxy } = await phone(t, server);
  const { id } = await app.do("me");
  await server.kill();
  const aheadMs = 3_600_000;
  await server.start("--clock-start", new Date(Date.now() + aheadMs).toISOString());
  proxy.spoil = (path) => (path === "/v1/auth/refresh" ? 401 : undefined);
  await assert.rejects(app.do("me"), /bad_reply/);
  proxy.spoil = () => undefined;
  assert.equal((await app.do("me")).id, id);

  const create = () => app.do("create", { mode: "practice", tier: "novice" });
  proxy.spoil = (path) => (path === "/v1/games" ? "lose_reply" : undefined);
  await assert.rejects(create(), /network/);
  proxy.spoilNext("/v1/games", { status: 401, code: "expired_token" }, 503, {
    status: 409,
    code: "request_in_progress",
  });
  const { id: gameId } = await create();
  assert.equal((await app.do("me")).active_games.length, 1);
  assert.notEqual((await create()).id, gameId);
  await assert.rejects(app.do("accept", { code: "no/such code" }), /invite_not_found/);

  await app.do("connect");
  await until(() => app.heard("connection").at(-1) === "ONLINE");
  assert.ok((await app.do("now")) > Date.now() + aheadMs / 2);
  await app.do("sign_out");
  await until(() => app.heard("connection").at(-1) === "CLOSED");
  assert.deepEqual(readdirSync(app.directory), []);
  assert.deepEqual(app.heard("signed_out"), []);
});

test("a guest whose session has ended is told, and replaced only when the app asks", async (t) => {
  const { app, proxy } = await practice(t);
  const { id } = await app.do("me");
  const headers = { authorization: `Bearer ${proxy.sent("hello")[0].token}` };
  await fetch(`${shared.url}/v1/auth/logout`, { method: "POST", headers, body: "{}" });
  await until(() => app.heard("signed_out")[0]?.id === id);
  const restarted = await phone(t, shared, { timing: TIMING, directory: app.directory });
  for (const verb of ["me", "sign_out"]) await assert.rejects(restarted.app.do(verb), /signed_out/);
  await restarted.app.do("sign_in");
  assert.notEqual((await restarted.app.do("me")).id, id);
});

test("a notice is told once, a lost read is repeated, and standings come again", async (t) => {
  const { app, proxy } = await phone(t);
  const password = "correct horse battery";
  const { id } = await app.do("register", { name: "Kotlin Otter", password });
  await app.do("subscribe");
  await until(() => app.heard("standings").length > 0);
  const { client } = await device(t, shared);
  await client.register({ name: "Script Heron", password });
  await client.post("/v1/friends/request", { player_id: id });
  await until(() => app.heard("unread").at(-1)?.length === 1);

  const lost = proxy.loseNext("read");
  await app.do("read", app.heard("noticed")[0]);
  await lost;
  proxy.goDown();
  proxy.comeUp();
  await until(() => proxy.sent("read").length === 2 && proxy.sent("subscribe").length === 2);
  assert.deepEqual(
    app.heard("noticed").map(({ by }) => by.name),
    ["Script Heron"],
  );
  assert.deepEqual(app.heard("unread").at(-1), []);
});

test("the client uses only classes that Android has at API 24", () => {
  const directory = join(classes, "ninefold");
  const used = readdirSync(directory).flatMap(
    (file) =>
      readFileSync(join(directory, file), "latin1").match(/java\/[a-z/]+\/[A-Z][a-z]\w*/g) ?? [],
  );
  assert.ok(used.includes("java/io/File"));
  const later = /^java\/(time|nio\/file|net\/http|util\/(Base64|concurrent\/Flow|Sequenced))/;
  assert.deepEqual(
    used.filter((name) => later.test(name)),
    [],
  );
});
