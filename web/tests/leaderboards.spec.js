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
  notice,
  openAs,
  playAlone,
  RIGHT_TO_LEFT,
  UNFLAGGED,
} from "./people.js";

test.use({ flags: `${UNFLAGGED} ${AT_NOON}` });

const DAILY = { mode: "daily" };
const rows = ({ page }) => page.locator("tbody tr");

test("the daily leaderboard fills live, pages, and says who passed you once play is over", async ({
  open,
  client,
}) => {
  const ada = await account(client, "Ada");
  const player = await openAs(open, "phone", "Ada", "/leaderboards");
  const { page } = player;
  await expect(page.getByText("Nobody is on this board yet")).toBeVisible();
  await player.inspect("leaderboard-empty");
  await playAlone(ada, DAILY, { mistakes: 3 });
  await expect(rows(player)).toHaveText([/^1, GoldAda \(you\)3 mistakes/]);

  await page.goto(`/g/${(await ada.createGame({ mode: "practice", tier: "novice" })).id}`);
  await player.puzzle();
  await playAlone(await client(HOSTILE), DAILY);
  await expect(notice(player)).toBeHidden();
  await player.press(player.link("Home"));
  await expect(notice(player)).toContainText(HOSTILE);
  await expect(notice(player)).toContainText("from #1 to #2");
  await inspectBoth(player, "passed");
  await player.press("View");
  await expect(rows(player)).toHaveCount(2);
  await expect(notice(player)).toBeHidden();
  await playAlone(await client("Last"), DAILY, { mistakes: 4 });
  await page.reload();
  await expect(rows(player)).toHaveCount(3);
  await expect(rows(player).nth(1)).toContainText(/Ada \(you\)3 mistakes\d/);
  await playAlone(await client("Later"), DAILY, { mistakes: 5 });
  await page.reload();
  await expect(rows(player).nth(1)).toContainText("3 mistakes · top 50%");

  const names = [RIGHT_TO_LEFT, LONG, ...Array(47)];
  // A few at a time, so that none waits long on a busy machine.
  for (let round = 0; names.length > 0; round++) {
    const options = { mistakes: Math.min(2, round) };
    const play = async (name) => playAlone(await client(name), DAILY, options);
    await Promise.all(names.splice(0, 6).map(play));
  }
  await expectRecovery(player, "**/v1/leaderboards/*", () => player.press(player.link("Top")));
  await expect(rows(player)).toHaveCount(50);
  await expect(page.locator("tfoot")).toContainText("51Ada (you)");
  await expect(page.locator("tfoot")).toBeInViewport();
  await player.press("Dismiss");
  await inspectBoth(player, "leaderboard-daily");
  await player.press("Show more");
  await expect(rows(player)).toHaveCount(53);
  await expect(player.button("Show more")).toBeHidden();
  await player.press(player.link("Previous day"));
  await expect(page.getByText("Nobody is on this board yet")).toBeVisible();
});

test("a visitor sees skill beside SRI, and duel ratings, without becoming a guest", async ({
  open,
  client,
}) => {
  const people = await Promise.all(
    [RIGHT_TO_LEFT, HOSTILE, LONG].map((name) => account(client, name)),
  );
  await people[0].post("/v1/me/level", { level: "medium" });
  for (let round = 0; round < 3; round++) {
    await duel(people[0], people[1], { rated: true });
    await Promise.all(
      people.slice(1).map((each, n) => playAlone(each, { mode: "solo" }, { mistakes: 4 + n })),
    );
  }
  const { skill } = await people[0].me();
  const visitor = await open("desktop", "/leaderboards/skill");
  const first = rows(visitor).first();
  await expect(first).toContainText(new RegExp(`1, Gold${RIGHT_TO_LEFT}\\w+ 3 games`));
  await expect(first.getByRole("cell")).toHaveText([
    /1/,
    `${skill}`,
    (skill + 2 * Math.sqrt(3)).toFixed(2),
  ]);
  await inspectBoth(visitor, "leaderboard-skill");
  await visitor.press(visitor.link("Duel"));
  await expect(rows(visitor)).toHaveText([/3 won · 0 lost\d+\?/, /0 won · 3 lost/]);
  await inspectBoth(visitor, "leaderboard-duel");
  await visitor.press(visitor.link("Around me"));
  await expect(visitor.link("Log in")).toBeVisible();
  expect(await visitor.page.context().cookies()).toEqual([]);
});
