import { expect } from "@playwright/test";
import { startPractice, test } from "./fixtures.js";

/** Presses Tab until a control has the focus, and then a key. */
async function reach({ page }, control, key = "Enter") {
  await expect(control).toBeVisible();
  for (let tabs = 0; tabs < 30; tabs++) {
    if (await control.evaluate((element) => element === document.activeElement))
      return page.keyboard.press(key);
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${control}`);
}

test("a duel from its form to its replay, by keyboard alone and told in sentences", async ({
  open,
}) => {
  const player = await open("desktop", "/new?mode=bot");
  const { page, announcer } = player;
  await player.inspect("new-bot");
  await reach(player, page.getByRole("combobox", { name: "Difficulty" }), "n");
  await reach(player, player.button("Start the duel"));
  const puzzle = await player.puzzle();
  const [first, ...rest] = puzzle.right;
  await expect(player.cell(first.cell)).toBeFocused();
  await expect(player.cell(first.cell)).toHaveAccessibleName(/^row 1, column \d, empty$/);
  await player.type(first.digit);
  await expect(announcer).toContainText(`${first.digit} in row 1, column`);
  await page.keyboard.press("s");
  await expect(announcer).toContainText(`You have filled 1 of ${puzzle.right.length} cells.`);
  await reach(player, player.button("Resign"));
  await page.keyboard.press("Escape");
  await expect(player.button("Resign")).toBeFocused();

  await player.place(...rest);
  await expect(announcer).toContainText("You win. Solved in");
  await reach(player, player.link("Replay & review"));
  await reach(player, page.getByRole("slider"), "ArrowRight");
  await player.expectBoard(puzzle.after([first]));
});

test("with reduced motion a refused digit fades and a full row glows at once", async ({ open }) => {
  const { player, puzzle } = await startPractice(open, "phone");
  const { page } = player;
  const row = puzzle.right.filter(({ cell }) => cell < 9);
  /** Read in the same turn as the tap, since they are soon over. */
  const animationsAfter = ({ cell, digit }) =>
    page.evaluate(
      ([cell, digit]) => {
        document.getAnimations().forEach((animation) => animation.cancel());
        document.querySelector(`[data-cell="${cell}"]`).dispatchEvent(new Event("pointerdown"));
        document.querySelector(`[data-digit="${digit}"]`).click();
        const running = document.querySelector(".board").getAnimations({ subtree: true });
        return [
          ...new Set(
            running.map(
              (it) => it.animationName ?? (it.effect.getTiming().delay > 0 ? "wave" : "glow"),
            ),
          ),
        ].sort();
      },
      [cell, digit],
    );

  for (const [reducedMotion, refusal, fullRow] of [
    ["no-preference", ["shake"], ["glow", "wave"]],
    ["reduce", ["fade"], ["glow"]],
  ]) {
    await page.emulateMedia({ reducedMotion });
    expect(await animationsAfter(puzzle.duplicate)).toEqual(refusal);
    await player.placeQuickly(row.slice(1));
    expect(await animationsAfter(row[0])).toEqual(fullRow);
    await expect(player.announcer).toContainText("The row is full.");
    for (let left = row.length; left > 0; left--) await player.press("Undo");
  }
  await player.placeQuickly(puzzle.right);
  await expect(player.heading("Solved")).toBeVisible();
});

test("the board follows the player's preferences", async ({ open }) => {
  const { player } = await startPractice(open, "desktop");
  const { page } = player;
  await expect(page.getByRole("timer")).toBeVisible();
  await expect(page.locator(".peer")).toHaveCount(20);
  const data = { theme: "dark", timer_shown: false, related_highlighted: false };
  await page.request.post("/v1/me/preferences", { data });
  await page.reload();
  await player.press("Resume");
  await player.puzzle();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByRole("timer")).toBeHidden();
  await expect(page.locator(".peer")).toHaveCount(0);
});
