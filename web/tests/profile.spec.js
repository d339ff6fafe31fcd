import { expect } from "@playwright/test";
import { test } from "./fixtures.js";
import {
  account,
  AT_NOON,
  duel,
  expectRecovery,
  HOSTILE,
  inspectBoth,
  LONG,
  NOON,
  openAs,
  playAlone,
  restartAt,
  UNFLAGGED,
} from "./people.js";

test.use({ flags: `${UNFLAGGED} ${AT_NOON}` });

test("a profile explains each rating, and leads to the games and rivals behind it", async ({
  open,
  client,
  server,
}) => {
  const visitor = await open("phone", "/me");
  await expect(visitor.page.getByText("No games have been finished yet")).toBeVisible();
  await visitor.inspect("profile-visitor");
  await visitor.page.goto("/history");
  await expect(visitor.page.getByText("Finished games show here")).toBeVisible();
  await visitor.page.goto("/players/nobody");
  await expect(visitor.heading("No such player")).toBeVisible();
  await visitor.page.close();

  const [ada, rival] = await Promise.all([HOSTILE, LONG].map((name) => account(client, name)));
  await ada.post("/v1/me/level", { level: "easy" });
  await playAlone(ada, { mode: "solo" }, { mistakes: 12 });
  await playAlone(ada, { mode: "daily" });
  await restartAt(server, Date.parse(NOON) + 86_400_000);
  await duel(ada, rival, { rated: true });
  await duel(rival, ada, { rated: true });
  await playAlone(ada, { mode: "solo" }, { mistakes: 2 });
  const { skill } = await ada.me();

  const player = await openAs(open, "desktop", HOSTILE, "/me");
  const { page } = player;
  await expect(player.heading(HOSTILE)).toBeVisible();
  await expect(page.getByRole("img", { name: `Skill went from 0 to ${skill}.` })).toBeVisible();
  await expect(player.link(/Solved.*Pace \+10 \(par .*Mistakes −2 \+8/)).toBeVisible();
  const novice = page.getByRole("table", { name: "By tier" }).getByRole("row", { name: "Novice" });
  await expect(novice.getByRole("cell").last()).toHaveText(/^\d+:\d\d$/);
  await expect(page.getByRole("table", { name: "By day" }).getByRole("rowheader")).toHaveCount(2);
  await inspectBoth(player, "profile");
  await player.press("Show earlier changes");
  await expect(page.getByText("Level chosen")).toBeVisible();
  await player.press("Duel rating");
  await expect(player.link(/Against a rating of 1500, with a 50% chance/)).toBeVisible();
  const games = page.locator(".totals dd b").first();
  await expect(games).toHaveText("5");
  await expectRecovery(player, "**/v1/stats*", () => player.press("Everyone"));
  await expect(games).toHaveText("7");
  await player.press("90 days");
  await expect(page.getByRole("table", { name: "By day" }).getByRole("rowheader")).toHaveCount(2);

  const toHistory = () => player.press(player.link("Game history"));
  await expectRecovery(player, "**/v1/me/games*", toHistory, "history");
  const rows = page.getByRole("main").getByRole("listitem");
  await expect(rows).toHaveText([
    /^Solo.*Solved/,
    /Rated.*Lost/,
    /Rated.*Won/,
    /^Daily/,
    /12\smistakes/,
  ]);
  await inspectBoth(player, "history");
  await player.press(player.link("Co-op"));
  await expect(page.getByText("no game of this kind")).toBeVisible();

  await page.goto(`/players/${rival.player.id}`);
  await player.press("Add friend");
  await expect(player.button("Cancel friend request")).toBeVisible();
  await expect(player.link(/1 won · 1 lost/)).toBeVisible();
  await inspectBoth(player, "player");
  await player.confirm("Block");
  await expect(player.button("Unblock")).toBeVisible();
});
