import { expect } from "@playwright/test";
import { createGame, sitDown, test } from "./fixtures.js";
import { UNFLAGGED } from "./people.js";

test.use({ flags: UNFLAGGED, countdownMs: 2000 });

/** Runs in the page. Notes what it plays and vibrates, and stands in for a screen that can sleep. */
function watchDevice() {
  const device = (window.device = { notes: [], vibrations: 0, locks: 0 });
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) {
    device.notes.push(this.frequency.value);
    start.call(this, at);
  };
  navigator.vibrate = () => ++device.vibrations;
  navigator.wakeLock.request = async () => {
    device.locks++;
    return { release: () => device.locks-- };
  };
}

/** Opens a phone whose `device` a test can read. */
const watched = (open) => async (device, path) => {
  const player = await open(device, "about:blank");
  await player.page.addInitScript(watchDevice);
  await player.page.goto(path);
  player.device = () => player.page.evaluate(() => window.device);
  return player;
};

async function joinAsGrace(client, host) {
  const grace = await client("Grace");
  return sitDown(grace, (await grace.acceptInvite(await host.inviteCode())).id);
}

const play = (game, moves) => moves.forEach((move) => game.send({ type: "place", ...move }));

test("a race shows the rival's map, and its turns are seen, heard and felt", async ({
  open,
  client,
}) => {
  const ada = await createGame(watched(open), "phone", "friend");
  const { page } = ada;
  /** Waits for a cue's notes, and forgets them. */
  async function expectHeard(notes) {
    await expect.poll(async () => (await ada.device()).notes.slice(-notes.length)).toEqual(notes);
    await page.evaluate(() => (window.device.notes = []));
  }
  await ada.inviteLink();
  expect((await ada.device()).locks).toBe(0);
  const game = await joinAsGrace(client, ada);
  const { right } = await ada.puzzle();
  await expectHeard([440, 880]);
  expect((await ada.device()).locks).toBe(1);
  await ada.setHidden(true);
  await expect.poll(ada.device).toMatchObject({ locks: 0 });
  await ada.setHidden(false);
  await expect.poll(ada.device).toMatchObject({ locks: 1 });

  const taken = right.slice(-3);
  play(game, taken);
  const map = page.getByRole("img", { name: /^Grace’s filled cells/ });
  const squares = taken.map(({ cell }) => `M${cell % 9} ${Math.floor(cell / 9)}h1v1h-1z`);
  await expect(map.locator(".filled")).toHaveAttribute("d", squares.join(""));
  await expect(page.locator(".leads")).toContainText("Grace");
  await ada.placeQuickly(right.slice(0, 4));
  await expect(page.locator(".leads")).toHaveCount(0);
  await ada.placeQuickly(right.slice(4, 5));
  await expect(ada.announcer).toContainText("You take the lead.");
  await expectHeard([587, 784]);
  play(game, right.slice(6, 10));
  await expectHeard([494, 370]);

  play(game, right.slice(10, -3));
  await ada.expectProgress("Grace", right.length - 6);
  await expect(page.locator(".closing")).toHaveCount(0);
  play(game, [right[5]]);
  await expect(page.locator(".closing")).toHaveText("Grace5 left");
  await expect(ada.announcer).toContainText("has 5 cells left.");
  await expectHeard([698]);
  expect(await ada.overflow()).toEqual({ x: 0, y: 0 });
  await ada.inspect("map");
  play(game, right.slice(0, 5));
  await expectHeard([392, 330, 262]);
  await expect.poll(ada.device).toMatchObject({ locks: 0 });
  expect((await ada.device()).vibrations).toBeGreaterThan(5);

  // A result that is opened later is silent.
  await page.reload();
  await ada.press(ada.heading("Grace wins"));
  expect(await ada.device()).toEqual({ notes: [], vibrations: 0, locks: 0 });
});

test("a host can choose counts only, and a player can turn sound and vibration off", async ({
  open,
  client,
}) => {
  const ada = await createGame(watched(open), "phone", "friend", { options: ["Count only"] });
  await ada.inviteLink();
  const lobby = ada.page.url();
  await ada.page.goto("/settings");
  await ada.page.getByRole("switch", { name: "Sound and vibration" }).uncheck();
  await ada.page.goto(lobby);
  await ada.press("Copy link");
  await joinAsGrace(client, ada);
  const { right } = await ada.puzzle();
  await expect(ada.page.locator(".maps")).toHaveCount(0);
  await ada.placeQuickly(right);
  await expect(ada.heading("You win")).toBeVisible();
  expect(await ada.device()).toMatchObject({ notes: [], vibrations: 0 });
});
