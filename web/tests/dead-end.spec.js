import { expect } from "@playwright/test";
import { conflicts } from "../../client-protocol/js/src/index.js";
import { createGame, startPractice, test } from "./fixtures.js";
import { expectRecovery } from "./people.js";

/** Plays a legal wrong digit, and then every right one that still fits. Gives what is left over. */
async function runIntoDeadEnd(player, { wrong, right, after }) {
  const moves = [wrong];
  const others = right.filter(({ cell }) => cell !== wrong.cell);
  const fits = ({ cell, digit }) => conflicts(after(moves), cell, digit).length === 0;
  moves.push(...others.filter(fits));
  await player.placeQuickly(moves);
  await player.expectBoard(after(moves));
  const blocked = others.filter((move) => !moves.includes(move));
  return { moves, blocked };
}

const panel = ({ page }) => page.getByRole("region", { name: "Hint" });

test("at a dead end, a check is offered, and finds the digit", async ({ open }) => {
  const { player, puzzle } = await startPractice(open, "phone");
  const { blocked } = await runIntoDeadEnd(player, puzzle);
  // Of the cells that the wrong digit blocks, at least one takes no other digit either.
  await player.placeQuickly(blocked);
  await expect(panel(player)).toContainText("The puzzle is sound");
  await player.inspect("dead-end");
  await player.press("Check");
  await expect(player.cell(puzzle.wrong.cell)).toHaveAccessibleName(/wrong/);
  await player.press("Got it");
  await player.type(puzzle.solution[puzzle.wrong.cell]);
  await player.placeQuickly(blocked);
  await expect(player.heading("Solved")).toBeVisible();
});

test("without hints a dead end is only explained, and the review shows the move", async ({
  open,
}) => {
  const player = await createGame(open, "desktop", "bot", {
    options: [["Bot", "Strength 1 (gentlest)"]],
  });
  const { page } = player;
  const puzzle = await player.puzzle();
  const { wrong } = puzzle;
  const { moves, blocked } = await runIntoDeadEnd(player, puzzle);
  for (const { cell } of blocked) await player.cell(cell).click();
  await expect(panel(player)).toBeHidden();
  await player.placeQuickly(blocked);
  await expect(panel(player)).toContainText("the review will show it");
  await expect(player.button("Check")).toHaveCount(0);
  // The review leaves out pauses of under a second.
  const timer = page.getByRole("timer");
  for (let ticks = 0; ticks < 2; ticks++)
    await expect(timer).not.toHaveText(await timer.textContent());
  await player.confirm("Resign");

  await expectRecovery(player, "**/v1/games/*/review*", () =>
    player.press(player.link("Replay & review")),
  );
  await player.expectBoard(puzzle.givens);
  await page.getByRole("slider").fill(String(moves.length));
  await player.expectBoard(puzzle.after(moves));
  await player.press("Previous move");
  await player.expectBoard(puzzle.after(moves.slice(0, -1)));
  await player.press("Play");
  await player.expectBoard(puzzle.after(moves));
  await player.press(new RegExp(`where the ${puzzle.solution[wrong.cell]} belongs`));
  await player.expectBoard(puzzle.after([wrong]));
  await expect(player.cell(wrong.cell)).toHaveAccessibleName(/first mistake/);
  await player.inspect("replay");

  await page.setViewportSize({ width: 360, height: 640 });
  await player.press(
    page
      .getByRole("listitem")
      .filter({ hasText: "A wrong digit stood" })
      .getByRole("button")
      .last(),
  );
  await expect(page.getByRole("gridcell", { name: "part of the hint" }).first()).toBeInViewport();
});
