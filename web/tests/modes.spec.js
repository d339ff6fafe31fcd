import { expect } from "@playwright/test";
import { createGame, sitDown, startDuel, test } from "./fixtures.js";

test.use({ flags: "--min-ms-per-cell 0" });

/** The home page's ways into these modes have tests of their own. */
async function openGame(open, device, settings) {
  const player = await open(device, "/practice");
  const { request } = player.page;
  await request.post("/v1/auth/guest", { data: { cookie: true } });
  const game = await (await request.post("/v1/games", { data: settings })).json();
  await player.page.goto(`/g/${game.id}`);
  return { player, puzzle: await player.puzzle() };
}

const rating = ({ page }, name) => page.getByRole("region", { name, exact: true });

test("a party of eight fits a phone, and goes on after its first solver", async ({
  open,
  client,
}) => {
  const host = await createGame(open, "phone", "friend", { options: ["8", ["You", "3 cells"]] });
  const names = ["Grace", "Hedy", "Katherine Johnson", "Edsger", "Barbara", "Alan", "Donald"];
  const code = await host.inviteCode();
  const games = [];
  for (const name of names) {
    const guest = await client(name);
    const { id } = await guest.acceptInvite(code);
    // The host is asked to start only while someone is missing.
    games.push(name === "Donald" ? guest.join(id) : await sitDown(guest, id));
  }
  await expect(host.page.getByText("Donald", { exact: true })).toBeVisible();
  await expect(host.page.getByText("Not ready")).toHaveCount(1);
  await host.inspect("party-lobby");
  await host.confirm("Start with 7 players", "Wait");
  games.at(-1).send({ type: "ready" });

  await host.expectProgress("You", 3);
  const puzzle = await host.puzzle();
  await expect(host.page.getByRole("progressbar")).toHaveCount(8);
  games.forEach((game, index) => {
    for (const move of puzzle.right.slice(0, 4 * index)) game.send({ type: "place", ...move });
  });
  await host.expectProgress("Donald", 24);
  expect(await host.overflow()).toEqual({ x: 0, y: 0 });
  await host.inspect("party");

  await host.rush(puzzle.right);
  await expect(host.page.getByText("Solved! The results come")).toBeVisible();
  for (const game of games.slice(1)) game.send({ type: "resign" });
  await expect(host.heading("You win")).toBeVisible();
  await expect(host.score("2. Grace")).toHaveText(["Beaten", "0", "0"]);
  await expect(
    host.page.getByRole("img", { name: /^Right cells over time.*Donald: 24 of/ }),
  ).toBeVisible();
  await host.inspect("party-result");
});

test("a host starts a party without those who are not ready", async ({ open, client }) => {
  const host = await createGame(open, "desktop", "friend", { options: ["4"] });
  const link = await host.inviteLink();
  const guest = await open("phone", link);
  await guest.press("Accept and play");
  await expect(guest.heading("You are ready")).toBeVisible();
  await (await client("Idle")).acceptInvite(await host.inviteCode());
  await expect(host.page.getByText("Idle", { exact: true })).toBeVisible();
  await host.confirm("Start with 2 players", "Start");
  await guest.rush((await guest.puzzle()).right);
  await expect(guest.heading("You win")).toBeVisible();
  await expect(host.score("Result")).toHaveText(["Solved", "Beaten"]);
});

test("a bot duel is lost and played on, and its rematch is won", async ({ open }) => {
  const player = await createGame(open, "desktop", "bot", {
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
  await player.rush(puzzle.right.slice(3));
  await expect(player.heading("Solved")).toBeVisible();

  await page.goBack();
  await player.press("Rematch");
  await expect(page).toHaveTitle(/Bot duel/);
  await player.rush((await player.puzzle()).right);
  await expect(player.heading("You win")).toBeVisible();
  await expect(rating(player, "Skill")).toContainText("0 → 10");
});

test("partners share a board, and solve it together", async ({ open }) => {
  const { host, guest, puzzle } = await startDuel(open, {
    mode: "coop",
    hostName: "Ada",
    guestName: "Grace",
  });
  const right = puzzle.right.find(({ cell }) => cell === puzzle.wrong.cell);
  await host.place(puzzle.wrong);
  await guest.expectBoard(puzzle.after([puzzle.wrong]));
  await expect(guest.announcer).toContainText(`put ${puzzle.wrong.digit} in row`);
  await guest.place(right);
  await host.expectBoard(puzzle.after([right]));
  await host.press("Undo");
  await expect(host.banner).toContainText("A partner has changed that cell");

  const rest = puzzle.right.filter((move) => move !== right);
  await host.rush(rest.slice(0, 20));
  await guest.expectProgress("Together", 21);
  await guest.inspect("coop");
  await guest.rush(rest.slice(20));
  for (const player of [host, guest]) await expect(player.heading("Solved together")).toBeVisible();
  await host.press(host.link("Replay & review"));
  await host.page.getByRole("slider").fill("2");
  await host.expectBoard(puzzle.after([right]));
  await expect(host.page.getByRole("slider")).toHaveAttribute("aria-valuetext", /Grace/);
});

test("a solo game explains its change of skill, and leads to the next", async ({ open }) => {
  const { player, puzzle } = await openGame(open, "desktop", { mode: "solo" });
  await player.place(puzzle.wrong);
  await player.press("Pause");
  await expect(player.heading("Paused")).toBeVisible();
  await player.press("Resume");
  await player.expectBoard(puzzle.after([puzzle.wrong]));
  await player.press("Undo");
  await player.rush(puzzle.right);
  await expect(rating(player, "Skill")).toContainText("0 → 9");
  await expect(rating(player, "Skill").getByRole("listitem")).toHaveText([
    /against a par of .* \+10$/,
    "1 mistake −1",
  ]);
  await player.inspect("solo-result");
  await player.press("Next puzzle");
  await expect(player.page).toHaveTitle(/Solo/);
  expect((await player.puzzle()).givens).not.toBe(puzzle.givens);
});

test("the daily prices its hints, and ends in a score to share", async ({ open }) => {
  const { player, puzzle } = await openGame(open, "phone", { mode: "daily" });
  const { page } = player;
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await expect(player.button("Pause")).toHaveCount(0);
  await player.press("Hint");
  await player.inspect("hints");
  await player.press(/^Nudge.*\+30 s/);
  await player.press("Got it");
  await player.rush(puzzle.right);
  await expect(rating(player, "Score")).toContainText("plus 0:30 for mistakes and hints");
  await expect(rating(player, "Score")).toContainText("1 day in a row");
  await player.inspect("daily-result");
  await player.press("Share result");
  await expect(page.getByText("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^Ninefold .*1 hint/s);
});
