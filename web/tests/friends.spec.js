import { expect } from "@playwright/test";
import { sitDown, test } from "./fixtures.js";
import {
  account,
  duel,
  expectRecovery,
  HOSTILE,
  inDialog,
  inspectBoth,
  LONG,
  notice,
  openAs,
  RIGHT_TO_LEFT,
} from "./people.js";

test("friends are made, seen online, challenged and blocked", async ({ open, client }) => {
  const names = ["Ada", RIGHT_TO_LEFT, HOSTILE, LONG, "Grace"];
  const [ada, layla, hostile, long, grace] = await Promise.all(
    names.map((it) => account(client, it)),
  );
  const askAda = (other) => other.post("/v1/friends/request", { name: "Ada" });
  const player = await openAs(open, "phone", "Ada", "/friends");
  const { page } = player;
  const row = (name) => page.getByRole("listitem").filter({ hasText: name });
  const add = async (name) => {
    await page.getByLabel("account name").fill(name);
    await player.press("Add");
  };
  await expect(page.getByText("No friends yet")).toBeVisible();
  await add("Nobody");
  await expect(page.getByRole("alert")).toContainText(/name|player/);
  await add(RIGHT_TO_LEFT);
  await expect(player.button(`Cancel ${RIGHT_TO_LEFT}`)).toBeVisible();
  await layla.post(`/v1/friends/${ada.player.id}/accept`);
  await expect(row(RIGHT_TO_LEFT)).toContainText("Offline");
  await player.press("Dismiss");
  await duel(layla, ada);
  await askAda(long);
  await player.press(`Accept ${LONG}`);
  await add("Grace");
  await askAda(hostile);
  await expect(row(RIGHT_TO_LEFT)).toContainText("Online0 won · 1 lost");
  await expect(player.button(`Decline ${HOSTILE}`)).toBeVisible();

  await inspectBoth(player, "friends");

  await player.press(player.link("Daily"));
  await expect(notice(player)).toContainText(`${HOSTILE}\u2069 wants to be your friend`);
  await long.post(`/v1/friends/${ada.player.id}/challenge`, { rated: true });
  await expect(notice(player)).toContainText(/challenges you to a rated duel.*1 more/);
  await inspectBoth(player, "challenge");
  await player.press("Decline");
  await expect.poll(async () => (await long.me()).active_games).toEqual([]);
  await expect(notice(player)).toContainText("wants to be your friend");
  await player.press("Accept");
  await expect(notice(player)).toBeHidden();

  await expectRecovery(player, "**/v1/friends", () => player.press(player.link("Friends")));
  await player.press(`More about ${HOSTILE}`);
  await player.press("Block");
  await player.press(inDialog(player, "Block").last());
  await expect(player.button(`Unblock ${HOSTILE}`)).toBeVisible();
  expect((await hostile.get("/v1/friends")).friends).toEqual([]);
  expect((await grace.get("/v1/friends")).incoming).toEqual([ada.player]);

  await player.press(`Challenge ${RIGHT_TO_LEFT}`);
  await page.getByLabel("Co-op").check();
  await player.inspect("send-challenge");
  await player.press("Send the challenge");
  const offer = () => layla.notices.unread.find(({ type }) => type === "challenge");
  await expect.poll(offer).toMatchObject({ mode: "coop" });
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(player.heading("Challenge sent")).toBeVisible();
  await expect(row(RIGHT_TO_LEFT)).toContainText("Waiting for");
  await expect(page.getByLabel("Invite link")).toHaveCount(0);
  await player.inspect("challenge-lobby");
  await page.goto("/");
  const { id } = await layla.post(`/v1/friends/${ada.player.id}/challenge`, { tier: "novice" });
  await sitDown(layla, id);
  await player.press("Accept");
  await player.puzzle();
  await expect(page).toHaveURL(`/g/${id}`);
});
