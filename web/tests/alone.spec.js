import { expect } from "@playwright/test";
import { createGame, test } from "./fixtures.js";
import { AT_NOON, inspectBoth, NOON, restartAt, UNFLAGGED } from "./people.js";

test.use({ flags: `${UNFLAGGED} ${AT_NOON}` });

/** The home page's ways into these modes have tests of their own. */
async function openGame(open, device, settings) {
  const player = await open(device, "about:blank");
  const { request } = player.page;
  await request.post("/v1/auth/guest", { data: { cookie: true } });
  const game = await (await request.post("/v1/games", { data: settings })).json();
  await player.page.goto(`/g/${game.id}`);
  return { player, puzzle: await player.puzzle() };
}

const rating = ({ page }, name) => page.getByRole("region", { name, exact: true });

test("a bot duel is lost and played on, and its rematch is won", async ({ open }) => {
  const player = await createGame(open, "phone", "bot", {
    options: [["Bot", "Strength 1 (gentlest)"]],
  });
  const { page } = player;
  const puzzle = await player.puzzle();
  await expect(
    page.getByRole("list", { name: "Progress" }).getByText("bot", { exact: true }),
  ).toBeVisible();
  const moves = puzzle.right.slice(0, 3);
  await player.place(...moves);
  await player.confirm("Resign");
  await expect(rating(player, "Skill")).toContainText("Resigning −6");
  await player.press("Play on");
  await expect(page).toHaveTitle(/Practice/);
  await player.expectBoard(puzzle.after(moves));
  await player.placeQuickly(puzzle.right.slice(3));
  await expect(player.heading("Solved")).toBeVisible();

  await page.goBack();
  await player.press("Rematch");
  await expect(page).toHaveTitle(/Bot duel/);
  await player.placeQuickly((await player.puzzle()).right);
  await expect(player.heading("You win")).toBeVisible();
  await expect(rating(player, "Skill")).toContainText("0 → 10");
  await expect(page.getByRole("list", { name: "Series" })).toContainText("You 1");
});

test("a solo game explains its change of skill, and leads to the next", async ({ open }) => {
  const { player, puzzle } = await openGame(open, "desktop", { mode: "solo" });
  await player.place(puzzle.wrong);
  // Another move, since a digit that is taken back at once is no mistake.
  await player.place(puzzle.right.findLast(({ digit }) => digit !== puzzle.wrong.digit));
  await player.press("Undo");
  await player.press("Pause");
  await expect(player.heading("Paused")).toBeVisible();
  await player.press("Resume");
  await player.expectBoard(puzzle.after([puzzle.wrong]));
  await player.press("Undo");
  await player.placeQuickly(puzzle.right);
  await expect(rating(player, "Skill")).toContainText("0 → 9");
  await expect(rating(player, "Skill").getByRole("listitem")).toHaveText([
    /against a par of .* \+10$/,
    "1 mistake −1",
  ]);
  await inspectBoth(player, "solo-result");
  await player.page.request.post("/v1/games", { data: { mode: "solo" } });
  await player.press("Next puzzle");
  await player.press("Resign and start anew");
  await expect(player.page).toHaveTitle(/Solo/);
  expect((await player.puzzle()).givens).not.toBe(puzzle.givens);
});

test("an unfinished daily expires, and its practice is named by its date", async ({
  open,
  server,
}) => {
  const { player } = await openGame(open, "phone", { mode: "daily" });
  await restartAt(server, Date.parse(NOON) + 3 * 86_400_000);
  await expect(player.heading("This daily expired")).toBeVisible();
  await expect(player.page.getByText("Resigning")).toHaveCount(0);
  const data = { mode: "practice", date: NOON.slice(0, 10) };
  const { id } = await (await player.page.request.post("/v1/games", { data })).json();
  await player.page.goto(`/g/${id}`);
  await expect(player.page.getByRole("heading", { name: "daily of 10 March" })).toBeVisible();
});

test("the daily prices its hints, and ends in a score to share", async ({ open }) => {
  const { player, puzzle } = await openGame(open, "phone", { mode: "daily" });
  const { page } = player;
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await expect(player.button("Pause")).toHaveCount(0);
  await player.press("Hint");
  await inspectBoth(player, "hints");
  await player.press(/^Nudge.*\+30\ss/);
  await player.press("Got it");
  await player.placeQuickly(puzzle.right);
  await expect(rating(player, "Score")).toContainText("plus 0:30 for mistakes and hints");
  await expect(rating(player, "Score")).toContainText("1 day in a row");
  await inspectBoth(player, "daily-result");
  await player.press("Share result");
  await expect(page.getByText("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^Ninefold .*1 hint/s);
});
