import { expect } from "@playwright/test";
import { test } from "./fixtures.js";
import { comeBack, fetchAs, inspectBoth, notice, restartAt } from "./people.js";

const status = (player) => fetchAs(player, "/v1/queue");

test("a quick match is found, accepted from any page, and played to its end", async ({ open }) => {
  const desktop = await open("desktop");
  await desktop.press(desktop.link(/^Quick match/));
  await expect(desktop.heading("Looking for a rival")).toBeVisible();
  await expect(desktop.announcer).toContainText("Today's tier is");
  await expect(desktop.page.getByText("as a guest, so the match is unrated")).toBeVisible();
  await desktop.press(desktop.link("Leaders"));
  await expect(notice(desktop)).toContainText("Looking for a rival");
  await desktop.page.reload();
  await expect(notice(desktop)).toContainText("Looking for a rival");

  await desktop.setHidden(true);
  const phone = await open("phone");
  await phone.press(phone.link(/^Quick match/));
  await expect(phone.heading("Match found")).toBeVisible();
  await phone.press("Accept");
  await expect(desktop.page).toHaveTitle("Match found · Ninefold");
  await desktop.setHidden(false);
  await expect(desktop.page).toHaveTitle(/^Leaderboards/);
  await expect(notice(desktop)).toContainText("Match found");
  await desktop.press("Accept");
  const puzzle = await phone.puzzle();
  expect((await desktop.puzzle()).givens).toBe(puzzle.givens);
  await desktop.place(puzzle.right[0]);
  await phone.placeQuickly(puzzle.right.slice(0, -1));
  await phone.place(puzzle.right.at(-1));
  await expect(phone.heading(/You win/)).toBeVisible();
  await expect(desktop.link("New rival")).toBeVisible();
  await expect(notice(desktop)).toBeHidden();
});

test("the queue can be left, offers a bot, and rests a player who keeps declining", async ({
  open,
  client,
  server,
}) => {
  const player = await open("phone", "/queue");
  await player.press("Cancel");
  await expect(player.page).toHaveURL("/");
  expect(await status(player)).toEqual({});

  await player.press(player.link(/^Quick match/));
  await expect(player.heading("Looking for a rival")).toBeVisible();
  for (const [path, heading] of [
    ["/v1/queue/cancel", "The search has stopped"],
    ["/v1/queue", "Looking for a rival"],
  ]) {
    // As from another tab.
    await player.page.request.post(path, { data: {} });
    await comeBack(player);
    await expect(player.heading(heading)).toBeVisible();
  }
  await expect(player.button("Play a bot")).toBeHidden();
  await restartAt(server, (await status(player)).ticket.bot_offer_at);
  await expect(player.button("Play a bot")).toBeVisible();
  await inspectBoth(player, "queue");
  await player.press("Play a bot");
  await player.puzzle();
  expect(await status(player)).toEqual({});
  await player.confirm("Resign");

  const quitter = await client("Quentin");
  await player.page.goto("/queue");
  await quitter.post("/v1/queue");
  quitter.connect();
  await player.press("Accept");
  await player.page.reload();
  await expect(player.page.getByText("Quentin").first()).toBeVisible();

  const declined = quitter.join((await quitter.get("/v1/queue")).game_id);
  await expect.poll(() => declined.state).toBe("live");
  declined.send({ type: "abort" });
  await expect(player.page.getByText(/^Looking for a rival/)).toBeVisible();

  const rival = await client("Grace");
  rival.connect();
  for (let times = 0; times < 2; times++) {
    await player.page.goto("/queue");
    await rival.post("/v1/queue");
    await player.press("Decline");
    await expect(player.link("Find another match")).toBeVisible();
  }
  await player.press(player.link("Find another match"));
  await expect(player.heading("A short break")).toBeVisible();
  await expect(player.page.getByRole("timer")).toHaveText(/0:[123]\d/);
  await player.inspect("cooldown");
});
