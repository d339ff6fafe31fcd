import { expect } from "@playwright/test";
import { pastePractice, test } from "./fixtures.js";
import { cageHelp, combinations } from "../js/twist/cages.js";
import { EXAMPLE_PUZZLE } from "../../client-protocol/js/tests/support/server.js";

const rulesOf = (player) =>
  player.received.map((it) => it.game ?? it).findLast((it) => it.rules).rules;
const cage = (sum, ...cells) => ({ type: "cage", sum, cells });

const file = (...rules) =>
  JSON.stringify({
    format: "pencilmark-puzzle",
    format_version: 1,
    board: { rows: 9, cols: 9 },
    digits: 9,
    givens: [...EXAMPLE_PUZZLE].map((digit) => Number(digit) || 0),
    rules: [{ type: "box_grid", box: [3, 3] }, ...rules],
  });

test("a cage's combinations and a selection's sum follow from the sums and the digits", () => {
  expect(combinations(20, 4)).toHaveLength(12);
  expect(combinations(45, 9)).toHaveLength(1);
  const rules = [
    cage(10, "r1c1", "r1c2", "r1c3"),
    cage(16, "r1c4", "r1c5"),
    cage(undefined, "r1c6"),
  ];
  const help = (row, ...cells) => cageHelp(rules, row.padEnd(81, "."), cells);
  expect(help("", 0)).toBe("10 in 3: 127 136 145 235");
  expect(help("5", 1)).toBe("10 in 3: 145 235");
  expect(help("5", 1, 2)).toBe("Sum 5. 10 in 3: 145 235");
  expect(help("", 0, 1, 2, 3, 4)).toBe("Sum of 5 cells: 26");
  expect(help("5.....8", 1, 2, 6)).toBe("Sum of 3 cells: 13");
  expect(help("", 2, 3, 4, 5)).toBe("Sum of 4 cells: 16 plus 2 unknowns");
  expect(help("", 5)).toBe("");
});

test("a killer is chosen by name, and its notes can be read on a phone", async ({ open }) => {
  const player = await open("phone", "/practice");
  const { page } = player;
  await page.getByLabel("Advanced").check();
  await page.getByRole("combobox", { name: "Variant" }).selectOption("Killer");
  await expect(page.locator(".rule-list")).toContainText("3 + 4 + 5 = 12");
  await player.inspect("choose-variant");
  await player.press("Start");
  await player.press("Got it");
  await player.expectBoard(".".repeat(81));
  await player.press("Tools");
  await player.press("Fill");
  await expect(page.locator(".board .notes")).toHaveCount(81);
  const cages = rulesOf(player).filter(({ type }) => type === "cage");
  const { sum, cells } = cages.find(({ cells }) => cells.includes("r1c1"));
  await expect(page.locator(".cage-help")).toHaveText(
    `${sum} in ${cells.length}: ${combinations(sum, cells.length)
      .map((it) => it.join(""))
      .join(" ")}`,
  );
  const faults = await page.locator("[data-cell]").evaluateAll((all) =>
    all.flatMap((cell) => {
      const room = cell.getBoundingClientRect();
      const top = room.top + (cell.dataset.room === "under-sum" ? 0.27 * room.height : 0);
      return [...cell.querySelectorAll(".notes span")].flatMap((note) => {
        const box = note.getBoundingClientRect();
        const inside =
          box.left >= room.left &&
          box.right <= room.right &&
          box.top >= top &&
          box.bottom <= room.bottom;
        return inside && parseFloat(getComputedStyle(note).fontSize) >= 10.5
          ? []
          : [cell.ariaLabel];
      });
    }),
  );
  expect(faults).toEqual([]);
  expect(await player.overflow()).toEqual({ x: 0, y: 0 });
  await player.inspect("killer-notes");
  await player.touchThrough([0, 8]);
  await player.press("Corners");
  await player.type(1);
  await player.expectCells(/corners 1/, [0, 1, 2, 3, 4, 5, 6, 7, 8]);
  await player.inspect("killer-corners");
  await page.keyboard.press("Control+a");
  await expect(page.locator(".cage-help")).toHaveText("Sum of 81 cells: 405");

  await player.confirm("Give up");
  await player.press("Another puzzle");
  await expect(player.heading("Killer")).toBeVisible();
});

test("a duel, a bot and co-op take a variant by its code", async ({ open }) => {
  const player = await open("phone");
  for (const mode of ["friend", "coop", "bot"]) {
    await player.page.goto(`/new?mode=${mode}&tier=novice`);
    await player.page.getByRole("combobox", { name: "Variant" }).selectOption("jigsaw+thermo");
    await expect(player.page.locator(".rule-list li")).toHaveCount(2);
    const reply = player.page.waitForResponse("**/v1/games");
    await player.press(/^(Create the invite|Start the duel)$/);
    expect(await (await reply).json()).toMatchObject({ mode, twist: { code: "jigsaw+thermo" } });
  }
});

test("a pasted variant is drawn and explained, and a bad one's error names the cell", async ({
  open,
}) => {
  const thermo = { type: "line", kind: "thermo", cells: ["r1c3", "r1c4"] };
  const player = await pastePractice(open, "phone", file(cage(3, "r1c1", "r1c2"), thermo));
  const { page } = player;
  await expect(page.getByRole("alert")).toContainText(/r1c[12]/);
  await page.getByLabel("81 cells").fill(file(cage(8, "r1c1", "r1c2"), thermo));
  await player.press("Start");
  await player.expectBoard(EXAMPLE_PUZZLE);
  await expect(page.locator(".board .sum")).toHaveText(["8"]);
  await expect(page.locator(".board .thermo")).toHaveCount(1);
  await expect(page.locator(".rule-list li")).toHaveCount(2);
  await player.inspect("pasted-variant");
  await player.confirm("Give up");
  await player.press("Another puzzle");
  await expect(player.heading("Killer")).toBeVisible();
});

test("pasted arrows, lines and XV are explained, a whisper with its own gap", async ({ open }) => {
  const rules = [
    { type: "arrow", bulb: ["r1c6"], lines: [["r2c7", "r3c7"]] },
    { type: "line", kind: "whisper", value: 4, cells: ["r2c3", "r3c3"] },
    { type: "line", kind: "renban", cells: ["r6c8", "r6c9"] },
    { type: "edge", kind: "xv", letter: "X", cells: ["r1c3", "r1c4"] },
  ];
  const player = await pastePractice(open, "phone", file(...rules));
  await player.expectBoard(EXAMPLE_PUZZLE);
  await expect(player.page.locator(".rule-list li")).toContainText([
    "along an arrow",
    "at least 4",
    "consecutive digits",
    "Across an X",
  ]);
  await player.inspect("pasted-arrows");
});
