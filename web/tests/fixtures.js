import { test as base, expect } from "@playwright/test";
import { Server } from "../../client-protocol/js/tests/support/server.js";
import { Player } from "./player.js";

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

  server: async ({ countdownMs }, use) => {
    const server = await new Server().start("--countdown-ms", String(countdownMs));
    await use(server);
    await server.dispose();
  },

  /** Opens a browser of its own for a player. Any error in its console fails the test. */
  open: async ({ browser, server }, use) => {
    const contexts = [];
    const problems = [];
    await use(async (device, path = "/", options = {}) => {
      const context = await browser.newContext({
        ...DEVICES[device],
        baseURL: server.url,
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
