import { expect } from "@playwright/test";
import { startPractice, test } from "./fixtures.js";

/** A position in which no single is left, so that the next digit takes an elimination. */
const NO_SINGLES =
  ".....43.24..23...6123.69..5......128.82.4.953315.....72.16....45...782.18.74....9";

/** Asks for a hint, and gives the one that the server sent. */
async function ask(player, kind) {
  const hints = () => player.received.flatMap(({ hint }) => hint ?? []);
  const before = hints().length;
  await player.press("Hint");
  await player.press(new RegExp(`^${kind}`));
  await expect.poll(hints).toHaveLength(before + 1);
  return hints().at(-1);
}

function expectMarked({ page }, words, cells) {
  const marked = page.getByRole("gridcell", { name: words });
  const numbers = () => marked.evaluateAll((all) => all.map(({ dataset }) => Number(dataset.cell)));
  return expect.poll(numbers).toEqual([...new Set(cells)].sort((a, b) => a - b));
}

const panel = ({ page }) => page.getByRole("region", { name: "Hint" });

test("check, nudge and reveal are drawn on the board, and counted in the result", async ({
  open,
}) => {
  const { player, puzzle } = await startPractice(open, "phone");
  await player.place(puzzle.wrong);
  const check = await ask(player, "Check");
  await expect(panel(player)).toContainText(check.message);
  await expectMarked(player, "wrong", [puzzle.wrong.cell]);
  await player.press("Got it");
  await player.press("Erase");
  await expectMarked(player, "wrong", []);

  const nudge = await ask(player, "Nudge");
  await expect(panel(player)).toContainText(nudge.message);
  await expectMarked(player, "part of the hint", nudge.cells);
  expect(await player.overflow()).toEqual({ x: 0, y: 0 });
  await player.press("Got it");

  const reveal = await ask(player, "Reveal");
  await player.expectBoard(
    puzzle.after(puzzle.right.filter(({ cell }) => cell === reveal.cells[0])),
  );
  await player.press("Got it");
  await player.press("Give up");
  await player.press(player.page.getByRole("dialog").getByRole("button", { name: "Give up" }));
  await expect(player.score("Hints")).toHaveText(["3"]);
});

test("an explanation goes step by step, up to a digit", async ({ open }) => {
  const player = await open("phone", "/practice");
  await player.press(player.page.getByText("Paste your own puzzle"));
  await player.page.getByLabel("81 cells").fill(NO_SINGLES);
  await player.press("Start");
  const puzzle = await player.puzzle();
  const { steps } = await ask(player, "Explain");
  expect(steps.length).toBeGreaterThan(1);
  for (const [index, step] of steps.entries()) {
    if (index > 0) await player.press("Next");
    await expect(panel(player)).toContainText(`Step ${index + 1} of ${steps.length}`);
    await expect(panel(player)).toContainText(step.explanation);
    await expectMarked(player, "part of the hint", step.cells);
    await expectMarked(
      player,
      "cannot be",
      step.eliminations.map(({ cell }) => cell),
    );
  }
  await player.press("Got it");
  const { placement } = steps.at(-1);
  await player.type(placement.digit);
  await player.expectAcknowledged(placement);
  expect(puzzle.right).toContainEqual(placement);
});
