import { once } from "node:events";
import { createServer } from "node:http";
import { expect } from "@playwright/test";
import { Server } from "../../client-protocol/js/tests/support/server.js";
import { createGame, test as base } from "./fixtures.js";

/** These are about the client as the binary holds it, so a change needs a `cargo build`. */
const test = base.extend({
  server: async ({ countdownMs }, use) => {
    const server = await new Server().start("--countdown-ms", String(countdownMs));
    await use(server);
    await server.dispose();
  },
});

/** The bytes of the page and of all that it has fetched, as they crossed the network. */
const downloaded = ({ page }) =>
  page.evaluate(() =>
    ["navigation", "resource"]
      .flatMap((type) => performance.getEntriesByType(type))
      .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
  );

test("a first visit is under 100 kB, to the home page or from an invite to the board", async ({
  open,
  server,
}) => {
  const host = await open("phone");
  const hosts = new Set();
  host.page.on("request", (request) => hosts.add(new URL(request.url()).origin));
  await expect(host.button("Duel a friend")).toBeVisible();
  await host.page.waitForLoadState("networkidle");
  const home = await downloaded(host);
  await host.press("Duel a friend");
  const guest = await open("phone", await host.inviteLink());
  await guest.press("Accept and play");
  await guest.puzzle();
  const board = await downloaded(guest);
  console.log(`The home page: ${home} bytes. From an invite to the board: ${board} bytes.`);
  for (const bytes of [home, board]) {
    expect(bytes).toBeGreaterThan(10_000);
    expect(bytes).toBeLessThan(100_000);
  }
  const fetched = () => performance.getEntriesByType("resource").map(({ name }) => name);
  expect((await guest.page.evaluate(fetched)).filter((url) => /twist/.test(url))).toEqual([]);
  expect([...hosts]).toEqual([server.url]);

  // The limit is for the classic paths. A twist's own files come on top.
  await host.page.goto("/");
  await host.page.getByRole("switch", { name: "With today’s twist" }).check();
  await host.press("Duel a friend");
  const twisted = await open("phone", await host.inviteLink());
  await twisted.press("Accept and play");
  await expect(twisted.page.locator(".twisted")).toBeVisible();
  const twistBoard = await downloaded(twisted);
  console.log(`From an invite to a twist board: ${twistBoard} bytes.`);
  expect(twistBoard).toBeGreaterThan(board);
  expect(twistBoard).toBeLessThan(112_000);
});

test("offline in mid-duel, a reload keeps the board and the moves, which arrive later", async ({
  open,
  server,
}) => {
  const rival = await createGame(open, "desktop", "friend", { name: "Grace" });
  const player = await open("phone", await rival.inviteLink(), { serviceWorkers: "allow" });
  const { page } = player;
  await page.getByLabel("Your name").fill("Ada");
  await player.press("Accept and play");
  const puzzle = await player.puzzle();
  const moves = puzzle.right.slice(0, 4);
  await player.place(moves[0]);
  await player.expectAcknowledged(moves[0]);
  await expect
    .poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller)))
    .toBe(true);
  const devTools = await page.context().newCDPSession(page);
  const { errors, data } = await devTools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data).icons)
    expect((await fetch(server.url + src)).status).toBe(200);

  // Only the worker may stand in for the server.
  await devTools.send("Network.clearBrowserCache");
  await server.kill();
  await page.context().setOffline(true);
  await player.place(moves[1], moves[2]);
  await page.reload();
  await player.expectBoard(puzzle.after(moves.slice(0, 3)));
  await expect(player.banner).toContainText("2 moves saved");
  await player.inspect("offline");
  await player.press("Undo");
  await player.expectBoard(puzzle.after(moves.slice(0, 2)));
  await player.place(moves[3]);

  await server.start();
  await rival.place(moves[0]);
  await page.context().setOffline(false);
  await player.expectAcknowledged(moves[3]);
  await player.expectBoard(puzzle.after([moves[0], moves[1], moves[3]]));
  await rival.expectProgress("Ada", 3);
  await player.expectProgress("Grace", 1);
});

test("a guest's session is out of scripts' reach, and outlives the storage", async ({ open }) => {
  const host = await createGame(open, "phone", "friend");
  const link = await host.inviteLink();
  expect(
    await host.page.evaluate(() => document.cookie + JSON.stringify(localStorage)),
  ).not.toMatch(/token|ninefold_/);
  await host.page.evaluate(() => localStorage.clear());
  await host.page.goto(link);
  await expect(host.heading("Invite a friend")).toBeVisible();
});

/** Stands in front of the server and renames its version, as a deploy would. */
async function releases(server) {
  const real = /\/app\/([^/]+)\//.exec(await (await fetch(server.url)).text())[1];
  const site = { version: "first" };
  site.http = createServer(async (request, response) => {
    if (!site.version) return response.writeHead(502).end();
    const reply = await fetch(server.url + request.url.replace(`/${site.version}/`, `/${real}/`));
    const type = reply.headers.get("content-type");
    const body = Buffer.from(await reply.arrayBuffer());
    response.writeHead(reply.status, { "content-type": type, "cache-control": "no-store" });
    response.end(type.startsWith("text/") ? body.toString().replaceAll(real, site.version) : body);
  });
  await once(site.http.listen(0, "127.0.0.1"), "listening");
  return Object.assign(site, { url: `http://127.0.0.1:${site.http.address().port}` });
}

test("a deploy takes over at the next load, whole, and an open tab keeps its own", async ({
  open,
  server,
}) => {
  const site = await releases(server);
  const player = await open("desktop", `${site.url}/practice`, { serviceWorkers: "allow" });
  const { page } = player;
  const versions = () =>
    page.evaluate(() => {
      const names = performance.getEntriesByType("resource").map(({ name }) => name);
      return [...new Set(names.flatMap((name) => /\/app\/([^/]+)\//.exec(name)?.[1] ?? []))];
    });
  const kept = (version) =>
    page.evaluate(async (cacheName) => {
      const { active, installing, waiting } = await navigator.serviceWorker.ready;
      const settled = active.state === "activated" && !installing && !waiting;
      return settled && Boolean(await caches.match("/", { cacheName }));
    }, version);
  const install = () =>
    page.evaluate(async () => {
      const main = document.querySelector("script[type=module]").src;
      (await import(new URL("offline.js", main))).prepareForOffline();
    });
  await install();
  await expect.poll(() => kept("first")).toBe(true);

  site.version = "second";
  await player.press(page.getByRole("navigation").getByRole("link", { name: "Play" }));
  await expect(player.button("Duel a friend")).toBeVisible();
  expect(await versions()).toEqual(["first"]);
  await page.goto(`${site.url}/practice`);
  await expect(player.heading("Practice")).toBeVisible();
  expect(await versions()).toEqual(["second"]);
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
  await expect.poll(() => kept("second")).toBe(true);

  site.version = undefined;
  await page.goto(`${site.url}/new`);
  await expect(player.heading("Duel friends")).toBeVisible();
  expect(await versions()).toEqual(["second"]);
  await page.close();
  site.http.close().closeAllConnections();
});

test("with no network, practice starts from a kept puzzle, survives a reload and counts for nothing", async ({
  open,
  server,
}) => {
  const player = await open("phone", "/", { serviceWorkers: "allow" });
  const { page } = player;
  await player.press("Duel a friend");
  await player.inviteLink();
  const isReady = () => navigator.serviceWorker.controller && localStorage["ninefold.kept_puzzles"];
  await expect.poll(() => page.evaluate(isReady)).toContain("novice");
  await server.kill();
  await page.context().setOffline(true);

  await page.goto("/practice");
  await page.getByLabel("Novice").check();
  await player.press("Start");
  const puzzle = await player.puzzle();
  const [first, ...rest] = puzzle.right;
  await player.place(first);
  await player.press("Notes");
  await player.place(rest[0]);
  await page.goto("/");
  await player.press(player.link(/^Offline practice/));
  await player.press("Resume");
  await player.expectBoard(puzzle.after([first]));
  await player.expectCells(/notes/, [rest[0].cell]);
  await player.placeQuickly(rest);
  await expect(player.heading("Solved")).toBeVisible();

  await server.start();
  await page.context().setOffline(false);
  await page.goto("/history");
  await expect(page.getByText("Finished games show here.")).toBeVisible();
});
