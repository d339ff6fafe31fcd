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
  const vague = await ask(player, "Nudge");
  await expect(panel(player)).toContainText(vague.message);
  await expectMarked(player, "wrong", []);
  await player.press("Check");
  await expectMarked(player, "wrong", [puzzle.wrong.cell]);
  await player.press("Got it");
  await player.page.reload();
  await player.press("Resume");
  await expectMarked(player, "wrong", [puzzle.wrong.cell]);
  await player.select(puzzle.wrong.cell);
  await player.press("Erase");
  await expectMarked(player, "wrong", []);

  const nudge = await ask(player, "Nudge");
  await expect(panel(player)).toContainText(nudge.message);
  await expectMarked(player, "part of the hint", nudge.cells);
  await player.setHidden(true);
  await expect.poll(() => player.received.some(({ type }) => type === "paused")).toBe(true);
  await player.setHidden(false);
  await expectMarked(player, "part of the hint", nudge.cells);
  await expect(panel(player)).toContainText(nudge.message);
  expect(await player.overflow()).toEqual({ x: 0, y: 0 });
  await player.press("Got it");

  await player.press("Hint");
  await expect(panel(player).getByRole("button", { name: /free$/ })).toHaveText([/^Nudge/]);
  await player.press(/^Nudge/);
  await player.press("Got it");

  const reveal = await ask(player, "Reveal");
  await player.expectBoard(
    puzzle.after(puzzle.right.filter(({ cell }) => cell === reveal.cells[0])),
  );
  await player.press("Got it");
  await player.press("Give up");
  await player.press(player.page.getByRole("dialog").getByRole("button", { name: "Give up" }));
  await expect(player.score("Hints")).toHaveText(["4"]);
});

test("a double tap buys one thing, and a hint is never bought offline", async ({ open }) => {
  const { player, puzzle } = await startPractice(open, "phone");
  await player.doubleTap("Hint", panel(player));
  await player.doubleTap(/^Reveal/, player.button("Got it"));
  await player.press("Got it");
  const hints = () => player.received.flatMap(({ hint }) => hint ?? []);
  const revealed = puzzle.right.filter(({ cell }) => cell === hints()[0].cells[0]);

  await player.page.context().setOffline(true);
  await expect(player.banner).toContainText("Offline");
  await player.press("Hint");
  await expect(panel(player)).toContainText("Hints need a connection");
  await player.press("Close");
  const move = puzzle.right.find((each) => each !== revealed[0]);
  await player.place(move);
  await player.page.context().setOffline(false);
  await player.expectAcknowledged(move);
  await player.expectBoard(puzzle.after([...revealed, move]));
  expect(hints().map(({ kind }) => kind)).toEqual(["reveal"]);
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
