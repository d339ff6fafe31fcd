import { expect } from "@playwright/test";
import { test } from "./fixtures.js";

// The ready check must outlast axe on a busy machine.
test.use({ flags: "--min-ms-per-cell 0 --ready-check-ms 59000" });

async function member(open, device, name) {
  const player = await open(device, "about:blank");
  const data = { name, password: "plum kettle orbit 42", cookie: true };
  await player.page.request.post("/v1/auth/register", { data });
  // A ready check is short, so the game's page is fetched before it begins.
  await player.page.goto("/g/00000000-0000-4000-8000-000000000000");
  await expect(player.heading("No such game")).toBeVisible();
  return player;
}

test("a rated match: the ready check, emotes, ratings, and a rematch with its series", async ({
  open,
}) => {
  const players = [await member(open, "phone", "Ada"), await member(open, "desktop", "Grace")];
  const [ada, grace] = players;
  for (const { page } of players)
    await page.request.post("/v1/queue", { data: { tier: "novice" } });
  const games = async () => (await (await ada.page.request.get("/v1/me")).json()).active_games;
  await expect.poll(games).toHaveLength(1);
  const [{ id }] = await games();
  await ada.page.evaluate(async (path) => (await import("/js/router.js")).go(path), `/g/${id}`);
  // Grace accepts from the notice, and Ada from the game's page.
  await grace.press("Accept");
  await expect(grace.heading("You are ready")).toBeVisible();
  await expect(ada.heading("Match found")).toBeVisible();
  await expect(ada.page.getByRole("timer")).toContainText(/Called off in 0:\d\d/);
  await ada.inspect("ready-check");
  await ada.press("Accept");

  const puzzle = await ada.puzzle();
  await ada.press("Say something");
  await ada.inspect("emotes");
  await ada.press("Good luck!");
  await expect(grace.page.getByText("Ada: Good luck!")).toBeVisible();
  await ada.placeQuickly(puzzle.right);
  const duelRating = ({ page }) => page.getByRole("region", { name: "Duel rating" });
  await expect(duelRating(ada)).toContainText(
    /1500 → 1[6-9]\d\d.*You beat a player rated 1500, with a 50% chance/,
  );
  await expect(duelRating(grace)).toContainText(/1500 → 1[0-4]\d\d.*You lost to/);

  await grace.press("Rematch");
  await expect(grace.heading("Rematch offered")).toBeVisible();
  await grace.inspect("rematch");
  await ada.press(/^Accept .*Grace.*’s rematch/);
  await grace.placeQuickly((await grace.puzzle()).right);
  await expect(ada.heading("Grace wins")).toBeVisible();
  const series = ada.page.getByRole("list", { name: "Series" }).getByRole("listitem");
  await expect(series).toHaveText(["After 2 games", "You 1", "Grace 1"]);
  await ada.inspect("rated-result");
});
