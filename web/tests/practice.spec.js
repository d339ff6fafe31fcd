import { expect } from "@playwright/test";
import { EXAMPLE_PUZZLE } from "../../client-protocol/js/tests/support/server.js";
import { startPractice, test } from "./fixtures.js";
import { Player } from "./player.js";

test("notes, undo, redo and erase by touch; a pause and a reload lose nothing", async ({
  open,
}) => {
  const { player, puzzle } = await startPractice(open, "phone");
  const [move] = puzzle.right;
  const other = (move.digit % 9) + 1;
  const both = [move.digit, other].sort().join(" ");
  const noted = player.cell(puzzle.peer);
  const remaining = 9 - [...puzzle.givens].filter((held) => held === `${move.digit}`).length;
  await player.press("Notes");
  await player.place(...[move.digit, other].map((digit) => ({ cell: puzzle.peer, digit })));
  await expect(noted).toHaveText(both);
  await player.press("Notes");
  await player.place(move);
  await expect(noted).toHaveText(`${other}`);
  await expect(player.button(`${move.digit}, ${remaining - 1} left`)).toBeVisible();
  await player.press("Undo");
  await expect(noted).toHaveText(both);
  await player.expectBoard(puzzle.givens);
  await player.press("Redo");

  await player.press("Pause");
  await player.setHidden(true);
  await player.setHidden(false);
  await player.expectBoard(".".repeat(81));
  await player.page.reload();
  await player.press("Resume");
  await player.expectBoard(puzzle.after([move]));
  await expect(noted).toHaveText(`${other}`);
  await player.select(move.cell);
  await player.press("Erase");
  await player.expectBoard(puzzle.givens);
  expect(await player.overflow()).toEqual({ x: 0, y: 0 });
});

test("the keyboard does it all, and a duplicate marks what it conflicts with", async ({ open }) => {
  const { player, puzzle } = await startPractice(open, "desktop");
  const { keyboard } = player.page;
  const [move] = puzzle.right;
  await player.page.clock.install();
  await player.page.clock.pauseAt(Date.now() + 60_000);
  await player.place(puzzle.duplicate);
  for (const cell of puzzle.duplicated)
    await expect(player.cell(cell)).toHaveAccessibleName(/in conflict/);
  await expect(player.page.locator("#announcer")).toContainText(
    `${puzzle.duplicate.digit} is already in row`,
  );
  await player.page.clock.resume();
  await player.expectBoard(puzzle.givens);

  await player.select(move.cell);
  await expect(player.cell(move.cell)).toBeFocused();
  for (const key of ["Shift+Digit2", "n", "7", "n"]) await keyboard.press(key);
  await expect(player.cell(move.cell)).toHaveAccessibleName(/empty, notes 2 7$/);
  await player.type(move.digit);
  await keyboard.press("Backspace");
  await expect(player.cell(move.cell)).toHaveText("");
  await keyboard.press("Control+z");
  await player.expectBoard(puzzle.after([move]));
  await keyboard.press("Control+Shift+Z");
  await player.expectBoard(puzzle.givens);
  await player.type(move.digit);
  const holders = [...puzzle.after([move])].filter((digit) => digit === `${move.digit}`);
  await expect(player.page.locator(".equal")).toHaveCount(holders.length);
  await keyboard.press("Delete");
  await player.expectBoard(puzzle.givens);
  await keyboard.press("p");
  await expect(player.button("Resume")).toBeFocused();
  await keyboard.press("Enter");
  await expect(player.cell(move.cell)).toBeFocused();
});

test("moves made offline reach the server when the network returns", async ({ open }) => {
  const { player, puzzle } = await startPractice(open, "phone");
  const moves = puzzle.right.slice(0, 3);
  await player.page.context().setOffline(true);
  await expect(player.banner).toContainText("Offline");
  await player.place(...moves);
  await player.setHidden(true);
  await expect(player.heading("Paused")).toBeVisible();
  await player.setHidden(false);
  await expect(player.banner).toContainText("3 moves saved");
  await player.expectBoard(puzzle.after(moves));
  await player.page.context().setOffline(false);
  await player.expectAcknowledged(moves[2]);
  await expect(player.banner).not.toContainText("Offline");
  await player.expectBoard(puzzle.after(moves));

  await player.page.context().setOffline(true);
  await player.confirm("Give up");
  await expect(player.page.getByText("It counts once you are back online")).toBeVisible();
  await player.page.context().setOffline(false);
  await expect(player.heading("You gave up")).toBeVisible();
});

test("a result whose code was lost in a short outage comes by itself", async ({ open }) => {
  const { player } = await startPractice(open, "phone");
  const cut = (route) => route.abort("internetdisconnected");
  await player.page.route("**/js/game/result.js", cut, { times: 1 });
  await player.confirm("Give up");
  await expect(player.heading("You gave up")).toBeVisible();
});

test("moves made while the server is down survive closing the page", async ({ open, server }) => {
  const { player, puzzle } = await startPractice(open, "desktop");
  const moves = puzzle.right.slice(0, 2);
  await server.kill();
  await player.place(...moves);
  await expect(player.banner).toContainText("2 moves saved");
  await player.page.goto("about:blank");
  await server.start();
  await player.page.goto("/");
  await player.press(player.page.getByRole("link", { name: /^Practice Novice/ }));
  await player.press("Resume");
  await player.expectAcknowledged(moves[1]);
  await player.expectBoard(puzzle.after(moves));
});

test("a bad pasted puzzle shows the server's reason, and a good one is played", async ({
  open,
}) => {
  const player = await open("phone");
  const { page } = player;
  await player.press(page.getByRole("link", { name: "Practice" }));
  await player.press(page.getByText("Paste your own puzzle"));
  await page.getByLabel("81 cells").fill(EXAMPLE_PUZZLE.replace("53", "55"));
  const refusal = page.waitForResponse("**/v1/games");
  await player.press("Start");
  await expect(page.getByRole("alert")).toContainText((await (await refusal).json()).detail, {
    ignoreCase: true,
  });
  await page.getByLabel("81 cells").fill(EXAMPLE_PUZZLE.replace(/.{9}/g, "$&\n"));
  await player.press("Start");
  await player.expectBoard(EXAMPLE_PUZZLE);

  await page.goBack();
  await expect(page.getByRole("link", { name: /0 cells filled|Clock running/ })).toBeVisible();
  await page.goForward();
  await player.press("Resume");
  await player.press("Give up");
  await player.press(page.getByRole("dialog").getByRole("button", { name: "Give up" }));
  await expect(player.heading("You gave up")).toBeVisible();
});

test("two tabs do not fight over a game, even after a restart", async ({ open, server }) => {
  const { player: first, puzzle } = await startPractice(open, "desktop");
  const second = new Player(await first.page.context().newPage(), false);
  await second.page.goto(first.page.url());
  await expect(first.heading("Playing elsewhere")).toBeVisible();

  const count = (type) => first.received.filter((message) => message.type === type).length;
  await second.expectBoard(puzzle.givens);
  await server.kill();
  await second.place(puzzle.right[0]);
  await server.start();
  await expect.poll(() => count("welcome")).toBe(2);
  await second.place(puzzle.right[1]);
  await second.expectAcknowledged(puzzle.right[1]);
  expect(count("snapshot")).toBe(1);

  await first.press("Play here");
  await first.expectBoard(puzzle.after(puzzle.right.slice(0, 2)));
  await expect(second.heading("Playing elsewhere")).toBeVisible();
});

test("a practice page that loses its network starts a kept puzzle, and says which it has", async ({
  open,
}) => {
  const { player } = await startPractice(open, "phone");
  const { page } = player;
  await page.goto("/practice");
  const kept = () => page.evaluate(() => JSON.parse(localStorage["ninefold.kept_puzzles"] ?? "[]"));
  await expect.poll(kept).toHaveLength(8);
  await page.waitForLoadState("networkidle");
  await page.context().setOffline(true);
  await page.getByLabel("Ultimate").check();
  await player.press("Start");
  await expect(page.getByRole("alert")).toContainText("at Novice, Skilled, Advanced or Expert.");
  await page.getByLabel("Novice").check();
  await player.press("Start");
  const puzzle = await player.puzzle();
  await expect(player.heading("Novice · Offline practice")).toBeVisible();
  await expect(player.button("Hint")).toBeHidden();
  await player.placeQuickly(puzzle.right);
  await expect(player.heading("Solved")).toBeVisible();
  await expect(page.getByRole("main")).toContainText("counts for nothing");
  await player.inspect("offline-result");
});
