import { expect } from "@playwright/test";
import { pastePractice, startPractice, test } from "./fixtures.js";
import { expectDrawn } from "./steps.js";

/** A position in which no single is left, so that the next digit takes an elimination. */
const NO_SINGLES =
  ".....43.24..23...6123.69..5......128.82.4.953315.....72.16....45...782.18.74....9";

/** Its next digit takes Simple Colouring. */
const COLOURING =
  "9124..3.548.531.2....92.148.6.8.9.32.2...4.1.79.3.2.86.59.4...3.4..93.516....5294";

/** Asks for a hint, and gives the one that the server sent. */
async function ask(player, kind) {
  const hints = () => player.received.flatMap(({ hint }) => hint ?? []);
  const before = hints().length;
  await player.press("Hint");
  await player.press(new RegExp(`^${kind}`));
  await expect.poll(hints).toHaveLength(before + 1);
  return hints().at(-1);
}

const expectMarked = (player, words, cells) => player.expectCells(new RegExp(words), cells);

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
  const player = await pastePractice(open, "phone", NO_SINGLES);
  const puzzle = await player.puzzle();
  const { steps } = await ask(player, "Explain");
  expect(steps.length).toBeGreaterThan(1);
  for (const [index, step] of steps.entries()) {
    if (index > 0) await player.press("Next");
    await expect(panel(player)).toContainText(`Step ${index + 1} of ${steps.length}`);
    await expect(panel(player)).toContainText(step.explanation);
    await expect(panel(player)).toContainText(step.summary);
    await expectDrawn(player, step);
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

test("a hint's colours agree with its words, and its lesson opens over the game", async ({
  open,
}) => {
  const player = await pastePractice(open, "phone", COLOURING);
  const { page } = player;
  await player.puzzle();
  await player.press("Notes");
  await player.place({ cell: 4, digit: 9 });
  const { steps } = await ask(player, "Explain");
  const index = steps.findIndex(({ technique }) => technique === "simple_colouring");
  const { marks, explanation, eliminations, name } = steps[index];
  for (let turn = 0; turn < index; turn++) await player.press("Next");
  await expectDrawn(player, steps[index]);
  const paint = (selector) =>
    page
      .locator(`${selector} .shape`)
      .first()
      .evaluate((it) => getComputedStyle(it).fill);
  for (const [colour, channel] of [
    ["blue", 2],
    ["green", 1],
  ]) {
    const its = marks.candidates.filter(({ role }) => role === colour).map(({ cell }) => cell);
    await player.expectCells(new RegExp(`, ${colour} \\d`), its);
    const fill = await paint(`.candidate.${colour}`);
    const channels = fill.match(/\d+/g).map(Number);
    expect(channels.indexOf(Math.max(...channels))).toBe(channel);
    expect(await paint(`.swatch.${colour}`)).toBe(fill);
  }
  expect(await player.overflow()).toEqual({ x: 0, y: 0 });
  await player.inspect("hint-drawn");

  const [named, row, column] = /r(\d)c(\d)/.exec(explanation);
  await player.press(player.button(named).first());
  const { x, y, width, height } = await page.locator(".pointed").boundingBox();
  const middle = await player.middleOf(row * 9 + Number(column) - 10);
  expect(Math.hypot(x + width / 2 - middle.x, y + height / 2 - middle.y)).toBeLessThan(2);

  await player.press(player.link(`Lesson: ${name}`));
  await expect(page.getByRole("dialog", { name }).getByRole("grid")).toBeVisible();
  await player.inspect("hint-lesson");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.keyboard.press("Escape");
  await expect(page.locator(".drawing")).toHaveCount(0);
  await expect(player.cell(4)).toHaveAccessibleName(/notes 9/);
  await player.expectCells(
    /cannot be/,
    eliminations.map(({ cell }) => cell),
  );
});
