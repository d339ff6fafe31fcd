import { expect } from "@playwright/test";
import { minutesAgo } from "../../client-protocol/js/tests/support/server.js";
import { sitDown, startPractice, test } from "./fixtures.js";
import { account, openAs } from "./people.js";

test("an outage is off a duel's clock, and is explained in play and in the result", async ({
  open,
  client,
  server,
}) => {
  await server.kill();
  await server.start(...minutesAgo(5));
  const [rival] = await Promise.all(["Grace", "Ada"].map((name) => account(client, name)));
  const game = await rival.createGame({ mode: "friend", tier: "novice", rated: true });
  await sitDown(rival, game.id);
  const player = await openAs(open, "phone", "Ada", `/i/${game.invite_code}`);
  const { page } = player;
  await player.press("Accept and play");
  await player.puzzle();
  await player.press("Resign");
  await expect(page.getByRole("dialog")).toContainText("It costs skill and duel rating");

  await server.kill();
  await server.start();
  const sentence = /^The server was down for 5\smin, .* moves no duel rating or skill/;
  await expect(player.banner).toContainText(sentence);
  await expect(page.getByRole("timer")).toHaveText(/^0:/);
  await expect(page.getByRole("dialog")).not.toContainText("It costs");
  await player.press(page.getByRole("dialog").getByRole("button", { name: "Resign" }));
  await expect(page.locator(".caveat")).toHaveText(sentence);
  await page.goto("/history");
  await expect(page.getByRole("main").getByRole("listitem")).toContainText("Unrated");
});

test("a restore is explained, and a page that failed in it loads by itself", async ({
  open,
  server,
}) => {
  const { player, puzzle } = await startPractice(open, "phone");
  const { page } = player;
  const restore = server.backUp();
  await player.place(puzzle.right[0]);
  await player.expectAcknowledged(puzzle.right[0]);
  const tab = await page.context().newPage();
  await tab.goto("/history");
  await expect(tab.getByText("Finished games show here")).toBeVisible();

  await server.kill();
  await tab.getByRole("link", { name: "Solo" }).click();
  await expect(tab.getByText("The server cannot be reached")).toBeVisible();
  await restore();
  await expect(player.banner).toContainText("restored from a backup");
  await expect(tab.getByText("You have finished no game of this kind")).toBeVisible();
});
