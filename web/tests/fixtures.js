import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { WebSocket } from "ws";
import { Client } from "../../client-protocol/js/src/index.js";
import { Server } from "../../client-protocol/js/tests/support/server.js";
import { Player, SCREENS } from "./player.js";

const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));

const DEVICES = {
  phone: { viewport: SCREENS.phone, hasTouch: true, isMobile: true },
  desktop: { viewport: SCREENS.desktop },
};

/** Chromium logs these itself when a test cuts the network or asks for something that is refused. */
const NETWORK_NOISE = [
  /^WebSocket connection to .* failed/,
  /^Failed to load resource.*\/v1\//,
  /^Failed to load resource: net::ERR_INTERNET_DISCONNECTED /,
  // It fetches the icon again at each change of address, which can race a kill of the server.
  /^Failed to load resource: net::.*\/(icon\.svg|icons\/\d+\.png|app\.webmanifest)$/,
];

export const test = base.extend({
  countdownMs: [100, { option: true }],
  /** More flags for the server, in one string. */
  flags: ["", { option: true }],

  server: async ({ countdownMs, flags }, use) => {
    const more = flags.split(" ").filter(Boolean);
    const server = new Server(
      ...(process.env.NINEFOLD_TEST_EMBEDDED ? [] : ["--web-dir", CHECKOUT]),
    );
    await server.start("--countdown-ms", String(countdownMs), ...more);
    await use(server);
    await server.dispose();
  },

  /** Makes a signed-in player who has no browser: a `Client` of the library. */
  client: async ({ server }, use) => {
    const clients = [];
    await use(async (name, accessCode) => {
      const client = new Client({ url: server.url, WebSocket });
      clients.push(client);
      await client.signIn(name, accessCode);
      return client;
    });
    for (const client of clients) client.close();
  },

  /** The browser, for a test that has to start one with other flags. */
  contextOwner: ({ browser }, use) => use(browser),

  /** Opens a browser of its own for a player. Any error in its console fails the test. */
  open: async ({ contextOwner, server }, use) => {
    const contexts = [];
    const problems = [];
    await use(async (device, path = "/", options = {}) => {
      const context = await contextOwner.newContext({
        ...DEVICES[device],
        baseURL: server.url,
        serviceWorkers: "block",
        ...options,
      });
      contexts.push(context);
      context.on("weberror", (error) => problems.push(error.error().stack));
      context.on("console", (message) => {
        const line = `${message.text()} ${message.location().url}`;
        if (NETWORK_NOISE.some((noise) => noise.test(line))) return;
        // Violations of the Content-Security-Policy arrive here too.
        if (message.type() === "error") problems.push(line);
      });
      const player = new Player(await context.newPage(), device === "phone");
      await player.page.goto(path);
      return player;
    });
    for (const context of contexts) await context.close();
    expect(problems).toEqual([]);
  },
});

/** Fills in the form for a new game. An option is a radio button's label, or `[label, option]`. */
export async function createGame(open, device, mode, { name, options = [] } = {}) {
  const host = await open(device, `/new?mode=${mode}`);
  const { page } = host;
  if (name) await page.getByLabel("Your name").fill(name);
  if (options.length > 0) await host.press(page.getByText("Mistakes, hints and more"));
  for (const option of [["Difficulty", "Novice"], ...options]) {
    if (Array.isArray(option))
      await page.getByRole("combobox", { name: option[0] }).selectOption(option[1]);
    else await page.getByLabel(option, { exact: true }).check();
  }
  await host.press(/^(Create the invite|Start the duel)$/);
  return host;
}

/** A phone invites a desktop, and both reach the board. */
export async function startDuel(open, { mode = "friend", hostName, guestName, options } = {}) {
  const host = await createGame(open, "phone", mode, { name: hostName, options });
  const guest = await open("desktop", await host.inviteLink());
  if (guestName) await guest.page.getByLabel("Your name").fill(guestName);
  await guest.press("Accept and play");
  return { host, guest, puzzle: await host.puzzle() };
}

/** Has a player without a browser join a game and say that they are ready. */
export async function sitDown(client, gameId) {
  const game = client.join(gameId);
  await expect.poll(() => game.state).toBe("live");
  game.send({ type: "ready" });
  await expect.poll(() => game.pending).toBe(0);
  return game;
}

export async function startPractice(open, device, ...options) {
  const player = await open(device, "/practice");
  for (const option of ["Novice", ...options]) await player.page.getByLabel(option).check();
  await player.press("Start");
  return { player, puzzle: await player.puzzle() };
}

export async function pastePractice(open, device, puzzle) {
  const player = await open(device, "/practice");
  await player.press(player.page.getByText("Paste your own puzzle"));
  await player.page.getByLabel("81 cells").fill(puzzle);
  await player.press("Start");
  return player;
}
