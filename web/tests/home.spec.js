import { expect } from "@playwright/test";
import { test } from "./fixtures.js";
import {
  account,
  AT_NOON,
  expectRecovery,
  fetchAs,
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
  const active = async () => (await fetchAs(player, "/v1/me")).active_games;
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
  await page.route("**/v1/games", (request) => request.abort());
  await player.press("Resign and start anew");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("cannot be reached");
  await page.unroute("**/v1/games");
  // The player agreed to resign one game, and another tab has since begun a second.
  const second = await (await page.request.post("/v1/games", { data: { mode: "solo" } })).json();
  await player.press("Resign and start anew");
  await expect(player.link("Resume it").last()).toHaveAttribute("href", `/g/${second.id}`);
  await expect(page.getByRole("dialog")).toHaveCount(1);
  expect(await active()).toMatchObject([{ id: second.id }]);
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
    await expect(today).toContainText(/12 March.*2 days in a row at stake.*Next in 1[12] h/);
    await inspectBoth(player, "home-regular");
    // Ada has had today's briefing, and still gets the rules before each clock starts.
    for (const [name, rules, streak] of [
      ["Play the daily", /12 Mar.*one try/, /[23] days in a row at stake/],
      [
        "Play yesterday’s to keep your streak",
        /11 Mar.*one try.*A day late/,
        /4 days in a row(?! at)/,
      ],
    ]) {
      await player.press(name);
      await expect(page.getByRole("dialog")).toContainText(rules);
      expect((await ada.me()).active_games).toMatchObject([{ mode: "coop" }]);
      await player.press("Start the clock");
      await player.placeQuickly((await player.puzzle()).right);
      await expect(page.getByRole("region", { name: "Score" })).toBeVisible();
      await player.press(player.link("Daily"));
      await expect(today).toContainText(streak);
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
    await page.goto("/");
    await expect(player.link(/^Practice on the daily of Sun,? 9 Mar/)).toBeVisible();

    await page.goto("/leaderboards/daily?date=2031-03-12");
    await expect(player.link(LONG)).toBeVisible();
    await expect(player.link(/^Replay/)).toHaveCount(0);
    const visitor = await open("phone", "/leaderboards/daily?date=2031-03-10");
    await visitor.link(`Replay of ${LONG}`).waitFor();
    await visitor.inspect("leaderboard-closed");
    await visitor.press(visitor.link(`Replay of ${LONG}`));
    await expect(visitor.page.getByRole("slider")).toBeVisible();
  });
});

test("a page left open over midnight starts the daily that it shows, or shows the new day", async ({
  open,
  client,
  server,
}) => {
  const ada = await account(client, "Ada");
  await playAlone(ada, { mode: "daily" });
  const player = await openAs(open, "phone", "Ada", "/");
  const { page } = player;
  const today = page.getByRole("region", { name: "Today" });
  await expect(today).toContainText("flagged and not ranked");
  const { attempt } = await ada.get("/v1/daily");
  await expect(player.link("Why flagged?")).toHaveAttribute("href", `/g/${attempt.game_id}`);
  await player.press(player.link("Leaders"));
  await expect(player.heading("Today")).toBeVisible();
  await restartAt(server, "2031-03-11T00:00:01Z");
  await expect(player.link("Previous day")).toHaveAttribute("href", /2031-03-10/);

  await player.press(player.link("Play").first());
  await player.press("Play the daily");
  await player.inspect("daily-rules");
  await restartAt(server, "2031-03-12T00:00:01Z");
  await expect(today).toContainText("12 March");
  await expect(page.getByRole("dialog")).toBeHidden();

  await player.press("Play the daily");
  await expect(page.getByRole("dialog")).toContainText("12 Mar");
  await page.route("**/v1/daily", (request) => request.abort());
  await restartAt(server, "2031-03-13T00:00:01Z");
  await player.press("Start the clock");
  await player.puzzle();
  expect((await ada.me()).active_games).toMatchObject([{ date: "2031-03-12" }]);

  await page.unroute("**/v1/daily");
  await restartAt(server, "2031-03-14T00:00:01Z");
  await expect(page.locator(".play")).toBeHidden();
  await page.goto("/history");
  await expect(player.link(/^Daily of Wed,? 12 Mar.*Expired/)).toBeVisible();
  await player.press(player.link("Daily").first());
  await expect(player.button(/12 March.*Expired/)).toBeVisible();

  for (const path of [
    "/leaderboards/twist?date=2026-02-30",
    "/daily?date=2026-02-30",
    "/daily?month=2026-13",
  ]) {
    await page.goto(path);
    await expect(player.heading("No such date")).toBeVisible();
  }
});
