import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { WebSocket } from "ws";
import { Client } from "../../client-protocol/js/src/index.js";
import { Server } from "../../client-protocol/js/tests/support/server.js";
import { Player } from "./player.js";

const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));

const DEVICES = {
  phone: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1280, height: 720 } },
};

/** Chromium logs these itself when a test cuts the network or asks for something that is refused. */
const NETWORK_NOISE = [
  /^WebSocket connection to .* failed/,
  /^Failed to load resource.*\/v1\//,
  // It fetches the icon again at each change of address, which can race a kill of the server.
  /^Failed to load resource: net::.*\/icon\.svg$/,
];

export const test = base.extend({
  countdownMs: [100, { option: true }],
  /** More flags for the server, in one string. */
  flags: ["", { option: true }],

  server: async ({ countdownMs, flags }, use) => {
    const more = flags.split(" ").filter(Boolean);
    const server = new Server("--web-dir", CHECKOUT);
    await server.start("--countdown-ms", String(countdownMs), ...more);
    await use(server);
    await server.dispose();
  },

  /** Makes a signed-in player who has no browser: a `Client` of the library. */
  client: async ({ server }, use) => {
    const clients = [];
    await use(async (name) => {
      const client = new Client({ url: server.url, WebSocket });
      clients.push(client);
      await client.signIn(name);
      return client;
    });
    for (const client of clients) client.close();
  },

  /** Opens a browser of its own for a player. Any error in its console fails the test. */
  open: async ({ browser, server }, use) => {
    const contexts = [];
    const problems = [];
    await use(async (device, path = "/", options = {}) => {
      const context = await browser.newContext({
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

/** A phone invites a desktop, and both reach the board. */
export async function startDuel(open, { hostName, guestName, options = [] } = {}) {
  const host = await open("phone");
  await host.press(host.page.getByText("Your name and options"));
  if (hostName) await host.page.getByLabel("Your name").fill(hostName);
  for (const option of ["Novice", ...options]) await host.page.getByLabel(option).check();
  await host.press("Create this duel");
  const guest = await open("desktop", await host.inviteLink());
  if (guestName) await guest.page.getByLabel("Your name").fill(guestName);
  await guest.press("Accept and play");
  return { host, guest, puzzle: await host.puzzle() };
}

export async function startPractice(open, device, ...options) {
  const player = await open(device, "/practice");
  for (const option of ["Novice", ...options]) await player.page.getByLabel(option).check();
  await player.press("Start");
  return { player, puzzle: await player.puzzle() };
}
