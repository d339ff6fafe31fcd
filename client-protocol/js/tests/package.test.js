import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { setImmediate as nextTurn } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { fromGuide, playGuideDuel, scratch } from "../../conformance/src/guide.js";
import { preloadStorage } from "../src/index.js";
import { device, goOffline, practice, seat, sharedServer } from "./support/players.js";

const server = sharedServer();
const run = promisify(execFile);

const APP = `
import { Client, type Game, type LiveGame } from "ninefold-client";

export async function host(client: Client): Promise<[Game, LiveGame]> {
  const created = await client.createGame({ mode: "friend", tier: "novice" });
  const game = client.join(created.id);
  game.on("refused", ({ cells }) => cells.map((cell) => cell.toFixed()));
  return [created, game];
}

export function misuse(client: Client, game: LiveGame) {
  // @ts-expect-error
  client.createGame({ mode: "chess" });
  // @ts-expect-error
  game.send({ type: "place", cell: 3 });
  // @ts-expect-error
  game.on("no_such_event", () => {});
}
`;

test("the packed library, installed elsewhere, has types and plays the guide's duel", async (t) => {
  const app = scratch(t);
  const library = fileURLToPath(new URL("..", import.meta.url));
  await run("npm", ["pack", "--pack-destination", app], { cwd: library });
  const [packed] = readdirSync(app);
  writeFileSync(join(app, "package.json"), '{"type": "module"}');
  writeFileSync(join(app, "app.ts"), APP);
  await run("npm", ["install", "--offline", "--no-audit", `./${packed}`], { cwd: app });
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  const strictly = ["--strict", "--module", "nodenext", "--target", "es2022"];
  await run(process.execPath, [tsc, ...strictly, "app.ts"], { cwd: app }).catch((error) =>
    assert.fail(error.stdout),
  );

  symlinkSync(dirname(createRequire(import.meta.url).resolve("ws")), join(app, "node_modules/ws"));
  writeFileSync(join(app, "duel.js"), fromGuide("js"));
  await playGuideDuel(t, (url) => [process.execPath, "duel.js", url], { cwd: app });
});

test("moves made offline outlive the app in a storage that is asynchronous", async (t) => {
  const disk = new Map([["another.app", "left alone"]]);
  const slow = {
    getAllKeys: async () => [...disk.keys()],
    getItem: (key) => nextTurn().then(() => disk.get(key) ?? null),
    setItem: (key, text) => nextTurn().then(() => disk.set(key, text)),
    removeItem: (key) => nextTurn().then(() => disk.delete(key)),
  };
  const before = await practice(t, server, { storage: await preloadStorage(slow) });
  await goOffline(before);
  before.puzzle.right.slice(0, 3).forEach(before.place);
  const { board } = before.game.view.you;
  before.client.close();
  await before.storage.saved();

  const restarted = await device(t, server, { storage: await preloadStorage(slow) });
  const { client } = await seat(restarted, before.game.id);
  assert.equal((await client.game(before.game.id)).you.board, board);
  await restarted.storage.saved();
  assert.deepEqual(
    [...disk.keys()].filter((key) => /queue|another/.test(key)),
    ["another.app"],
  );
});

test("a write that an asynchronous storage refused is made again with the next", async () => {
  const [disk, errors] = [new Map(), []];
  const setItem = async (key, text) => {
    if (errors.length === 0) throw new Error("locked");
    disk.set(key, text);
  };
  const slow = { getAllKeys: async () => [], setItem };
  const storage = await preloadStorage(slow, ({ message }) => errors.push(message));
  for (const key of ["session", "queue"]) {
    storage.setItem(key, "text");
    await storage.saved();
  }
  assert.deepEqual([errors, [...disk.keys()]], [["locked"], ["session", "queue"]]);
});
