import { expect } from "@playwright/test";
import { test } from "./fixtures.js";
import {
  account,
  AT_NOON,
  expectRecovery,
  inDialog,
  inspectBoth,
  LONG,
  NOON,
  openAs,
  playAlone,
  restartAt,
  UNFLAGGED,
} from "./people.js";

test.use({ flags: AT_NOON });

const briefing = ({ page }) => page.getByRole("complementary", { name: "Today’s briefing" });

test.describe(() => {
  test.use({ countdownMs: 3000 });

  test("a visitor has an invite in one tap, and the briefing costs no tap", async ({ open }) => {
    const host = await open("phone");
    // A visitor has no socket to tell them the server's time.
    await host.page.clock.setSystemTime(NOON);
    await host.page.reload();
    const today = host.page.getByRole("region", { name: "Today" });
    await expect(today).toContainText(/daily.*About \d+ min · Next in 1[12] h/);
    await inspectBoth(host, "home");
    await host.press("Duel a friend");
    await expect(briefing(host)).toContainText("Today's tier is");
    await expect(host.announcer).toContainText("Today's tier is");
    await expect(host.button(/^(Share|Copy)/).first()).toBeInViewport({ ratio: 1 });
    await host.inspect("briefing");
    await host.page.reload();
    await host.press("Dismiss the briefing");

    const guest = await open("phone", await host.inviteLink());
    await guest.press("Accept and play");
    await expect(briefing(guest)).toBeVisible();
    await guest.puzzle();
    await expect(briefing(guest)).toBeHidden();

    await host.page.goto("/");
    await expect(host.link(/Duel with .* Clock running/)).toBeVisible();
    await host.press("Duel a friend");
    await host.inviteLink();
    await expect(briefing(host)).toBeHidden();
  });
});

test("solo asks for a level once, briefs before the clock runs, warns of a restart, and can highlight mistakes", async ({
  open,
}) => {
  const player = await open("phone");
  const { page } = player;
  const active = () =>
    page.evaluate(async () => (await (await fetch("/v1/me")).json()).active_games);
  await player.press(/^Solo/);
  await expect(player.heading("Choose your level")).toBeVisible();
  await player.inspect("level");
  await player.press(/^Easy/);
  await expect(page.getByRole("dialog", { name: "Today’s briefing" })).toHaveAccessibleDescription(
    /Today's tier is/,
  );
  expect(await active()).toEqual([]);
  await player.inspect("briefing-dialog");
  await player.press("Start the clock");
  const { wrong } = await player.puzzle();
  await player.place(wrong);
  await player.expectAcknowledged(wrong);
  await expect(player.cell(wrong.cell)).not.toHaveAccessibleName(/wrong/);
  const first = page.url();
  await page.goto("/settings");
  const saved = page.waitForResponse("**/v1/me/preferences");
  await page.getByRole("switch", { name: "Highlight mistakes" }).check();
  await saved;

  await expectRecovery(player, "**/v1/me", () => player.press(player.link("Play")));
  await expect(player.link(/^Solo Skilled/)).toBeVisible();
  await player.press(/^Solo/);
  await expect(page.getByRole("dialog")).toContainText("resigns it");
  await player.inspect("restart");
  await page.route("**/v1/games", (request) => request.abort(), { times: 1 });
  await player.press("Resign and start anew");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("cannot be reached");
  await player.press("Resign and start anew");
  const slip = (await player.puzzle()).wrong;
  expect(page.url()).not.toBe(first);
  await player.place(slip);
  await expect(player.cell(slip.cell)).toHaveAccessibleName(/wrong/);
  expect(await active()).toHaveLength(1);
  await expect(briefing(player)).toBeHidden();
});

test.describe(() => {
  test.use({ flags: UNFLAGGED });

  test("a streak is caught up and kept, and the calendar opens the archive", async ({
    open,
    client,
    server,
  }) => {
    await restartAt(server, "2031-03-09T12:00Z");
    const ada = await account(client, LONG);
    await playAlone(ada, { mode: "daily" });
    await restartAt(server, "2031-03-10T12:00Z");
    await playAlone(ada, { mode: "daily" }, { mistakes: 1 });
    await restartAt(server, "2031-03-12T12:00Z");
    await ada.createGame({ mode: "coop" });

    const player = await openAs(open, "desktop", LONG, "/");
    const { page } = player;
    const today = page.getByRole("region", { name: "Today" });
    await expect(today).toContainText(/12 March.*2 days in a row.*Next in 1[12] h/);
    await inspectBoth(player, "home-regular");
    for (const name of ["Play yesterday’s to keep your streak", "Play the daily"]) {
      await player.press(name);
      await player.placeQuickly((await player.puzzle()).right);
      await expect(page.getByRole("region", { name: "Score" })).toBeVisible();
      await player.press(player.link("Daily"));
    }
    await expect(today).toContainText(/4 days in a row.*Solved, score/);
    await expect(player.button(/11 March.*a day late/)).toBeVisible();
    await inspectBoth(player, "daily");

    await player.press(/ 20 March/);
    await expect(page.getByRole("dialog")).toContainText("drawn on the day");
    await page.keyboard.press("Escape");
    await expectRecovery(player, "**/v1/daily/calendar*", () => player.press("Previous month"));
    await expect(player.button(/28 February/)).toBeVisible();
    await player.press("Next month");
    await player.press(/ 9 March.*Solved/);
    await player.inspect("day");
    await player.press(inDialog(player, "Practise on it"));
    const { days } = await ada.get("/v1/daily/calendar");
    expect((await player.puzzle()).givens).toBe((await ada.game(days[8].attempt.game_id)).givens);
  });
});
