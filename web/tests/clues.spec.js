import { expect } from "@playwright/test";
import { test } from "./fixtures.js";

const cells = (list) => list.split(" ").map(([row, column]) => `r${row}c${column}`);

/** Each with a cell, what a screen reader says there, and the box that the mark must fill. */
const CLUES = [
  [
    { type: "cage", sum: 12, cells: cells("11 12 21") },
    1,
    "cage of 12 with row 1, column 1 and row 2, column 1",
    ".cage",
    [7, 7, 186, 186],
  ],
  [
    { type: "line", kind: "thermo", cells: cells("15 16 27") },
    4,
    "thermometer bulb, cell 1 of 3, next right",
    ".thermo",
    [417, 17, 233, 133],
  ],
  [
    { type: "line", kind: "whisper", cells: cells("31 42") },
    18,
    "whisper line cell 1 of 2, next below right",
    ".whisper",
    [50, 250, 100, 100],
  ],
  [
    { type: "line", kind: "renban", cells: cells("39 49") },
    35,
    "renban line cell 2 of 2",
    ".renban",
    [850, 250, 0, 100],
  ],
  [
    { type: "arrow", bulb: cells("51"), lines: [cells("52 53")] },
    36,
    "bulb of arrow 1",
    "rect.arrow",
    [12, 412, 76, 76],
  ],
  [
    { type: "edge", kind: "kropki", color: "black", cells: cells("61 62") },
    46,
    "black dot left",
    ".black",
    [89, 539, 22, 22],
  ],
  [
    { type: "edge", kind: "xv", letter: "V", cells: cells("71 81") },
    54,
    "V below",
    ".plate",
    [35, 685, 30, 30],
  ],
  [
    { type: "cell", kind: "even", cells: cells("95") },
    76,
    "even",
    "rect.parity",
    [412, 812, 76, 76],
  ],
  [
    { type: "region", kind: "window", cells: cells("66 67 68 76 77 78 86 87 88") },
    60,
    "window 1",
    ".window",
    [500, 500, 300, 300],
  ],
  [
    { type: "region", kind: "diagonal", cells: cells("19 28 37 46 55 64 73 82 91") },
    40,
    "on the rising diagonal",
    ".diagonal",
    [0, 0, 900, 900],
  ],
];

test("each kind of clue is drawn in its place and said in its cells, from the rules alone", async ({
  open,
}) => {
  const player = await open("phone", "/practice");
  const { page } = player;
  await expect(player.button("Start")).toBeVisible();
  const rules = [{ type: "box_grid" }, ...CLUES.map(([rule]) => rule)];
  // No day draws arrows, XV or these lines, so the board is given them directly.
  await page.evaluate(async (rules) => {
    const { createBoard } = await import("/js/game/board.js");
    await (await import("/js/game/layout.js")).loadTwists();
    await (await import("/js/router.js")).loadStyles("board");
    const board = createBoard("Clues");
    const frame = Object.assign(document.createElement("div"), { className: "frame" });
    frame.append(board.element);
    document.querySelector("main").replaceChildren(frame);
    const notes = [{ cell: 0, digits: [1, 2, 3, 4, 5, 6, 7, 8, 9] }];
    board.draw({ givens: ".".repeat(81), rules, notes });
  }, rules);

  for (const [, cell, words, mark, box] of CLUES) {
    await expect(player.cell(cell)).toHaveAccessibleName(new RegExp(`empty, ${words}$`));
    const drawn = await page.locator(`.clues ${mark}`).evaluate((element) => {
      const { x, y, width, height } = element.getBBox();
      return [x, y, width, height];
    });
    expect(drawn, mark).toEqual(box);
  }
  const [board, note] = await Promise.all(
    [".board > .clues", ".notes"].map((it) => page.locator(it).first().boundingBox()),
  );
  const baseline = (Number(await page.locator(".sum").getAttribute("y")) / 900) * board.height;
  expect(note.y).toBeGreaterThan(board.y + baseline);
});
