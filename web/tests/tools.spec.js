import { expect } from "@playwright/test";
import { candidates } from "../../client-protocol/js/src/index.js";
import { EXAMPLE_PUZZLE } from "../../client-protocol/js/tests/support/server.js";
import { createGame, pastePractice, test } from "./fixtures.js";
import { account, openAs, UNFLAGGED } from "./people.js";

const SELECTED = "[aria-selected=true]";
const EMPTY = [...EXAMPLE_PUZZLE].flatMap((held, cell) => (held === "." ? [cell] : []));

async function example(open, device) {
  const player = await pastePractice(open, device, EXAMPLE_PUZZLE);
  await player.expectBoard(EXAMPLE_PUZZLE);
  return player;
}

test("a finger selects many cells only with the tools, and a mark in all is one undo step", async ({
  open,
}) => {
  const player = await example(open, "phone");
  const { page } = player;
  await expect(page.locator(".tools button:visible")).toHaveText([
    "Undo",
    "Redo",
    "Notes",
    "Hint",
    "Tools",
  ]);
  await player.touchThrough([5, 8]);
  await player.expectCells(SELECTED, [5]);
  const size = await page.getByRole("grid").boundingBox();
  await player.press("Tools");
  expect(await page.getByRole("grid").boundingBox()).toEqual(size);

  await player.touchThrough([3, 6, 26]);
  await player.expectCells(SELECTED, [3, 4, 5, 6, 16, 26]);
  await player.type(2);
  await player.expectCells(/notes 2/, [3, 5, 6, 16, 26]);
  await player.press("Colours");
  await player.type(4);
  await player.expectCells(/coloured green/, [3, 4, 5, 6, 16, 26]);
  await player.press("Undo");
  await player.expectCells(/coloured/, []);
  await player.press("Undo");
  await player.expectCells(/notes/, []);
  await player.press("Redo");

  await player.select(2);
  const adding = () => expect(player.button("Select")).toHaveAttribute("aria-pressed", "true");
  await player.touchThrough([62], adding);
  for (const cell of [6, 40, 40]) await player.select(cell);
  await player.expectCells(SELECTED, [2, 6, 62]);
  await player.press("Corners");
  for (const digit of [1, 4]) await player.type(digit);
  await expect(player.cell(6)).toHaveAccessibleName(/notes 2, corners 1 4$/);
  await player.press("Colours");
  for (const [index, digit] of [1, 2, 3, 4, 5, 6, 7, 8, 9].entries())
    await player.place({ cell: 27 + index, digit });
  await player.type(1);
  const patterns = await page
    .locator(".board .colours i")
    .evaluateAll((all) =>
      all.map((it) => getComputedStyle(it).backgroundImage.replace(/color\(.*?\)/g, "")),
    );
  expect(new Set(patterns).size).toBe(9);
  expect(await player.overflow()).toEqual({ x: 0, y: 0 });
  await player.inspect("tools");

  await player.press("Erase");
  await expect(player.cell(35)).not.toHaveAccessibleName(/coloured/);
  await player.press("Tools");
  await player.place({ cell: 2, digit: 4 });
  await expect(player.cell(6)).toHaveAccessibleName(/corners 1$/);
});

test("a mouse and the keyboard select many cells, and reach every tool", async ({ open }) => {
  const player = await example(open, "desktop");
  const { mouse, keyboard } = player.page;
  const [from, to] = await Promise.all([10, 30].map((cell) => player.middleOf(cell)));
  await mouse.move(from.x, from.y);
  await mouse.down();
  await mouse.move(to.x, to.y);
  await mouse.up();
  await player.expectCells(SELECTED, [10, 20, 30]);
  await player.cell(78).click({ modifiers: ["Shift"] });
  await player.cell(20).click({ modifiers: ["Control"] });
  await player.expectCells(SELECTED, [10, 30, 78]);
  await keyboard.press("Escape");
  await player.expectCells(SELECTED, [20]);

  for (const key of ["t", "ArrowUp", "Shift+ArrowLeft", "Control+1", "l", "6", "l", "Shift+Digit7"])
    await keyboard.press(key);
  await player.expectCells(/notes 7, corners 1, coloured blue$/, [10, 11]);
  for (const key of ["m", "ArrowDown", "ArrowLeft", " ", "c", "2"]) await keyboard.press(key);
  await player.expectCells(/corners.* 2/, [10, 11, 18]);
  for (const key of ["Control+a", "Delete"]) await keyboard.press(key);
  await player.expectCells(/corners/, []);
  await player.expectCells(/notes 7/, [10, 11]);
  await keyboard.press("f");
  await player.expectCells(/notes/, EMPTY);
  for (const cell of EMPTY.slice(0, 5))
    await expect(player.cell(cell)).toHaveAccessibleName(
      new RegExp(`notes ${candidates(EXAMPLE_PUZZLE, cell).join(" ")}(,|$)`),
    );
  await keyboard.press("Control+z");
  await player.expectCells(/notes/, [10, 11]);
});

test("keys work on the number pad, and on Russian, Greek and French layouts", async ({ open }) => {
  const player = await example(open, "desktop");
  const devTools = await player.page.context().newCDPSession(player.page);
  const [CONTROL, SHIFT] = [2, 8];
  const press = (key, code, modifiers = 0) =>
    devTools.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, modifiers });
  const expectCell = (words) =>
    expect(player.cell(2)).toHaveAccessibleName(`row 1, column 3, ${words}`);

  // Windows hides the Shift, and Linux reports it.
  await press("End", "Numpad1");
  await press("ArrowDown", "Numpad2", SHIFT);
  await press("Clear", "Numpad5");
  await expectCell("empty, notes 1 2 5");
  await press("4", "Numpad4");
  await expectCell("4");
  for (const [undo, redo] of [
    [
      ["я", "KeyZ"],
      ["н", "KeyY"],
    ],
    [
      ["ζ", "KeyZ"],
      ["υ", "KeyY"],
    ],
    [
      ["z", "KeyW"],
      ["y", "KeyY"],
    ],
  ]) {
    await press(...undo, CONTROL);
    await expectCell("empty, notes 1 2 5");
    await press(...redo, CONTROL);
    await expectCell("4");
  }
  // A French keyboard has its W there, and types digits only with Shift.
  await press("w", "KeyZ", CONTROL);
  await expectCell("4");
  await press("é", "Digit2");
  await expectCell("2");
  await press("à", "Digit0");
  await press("т", "KeyN");
  await press("&", "Digit1");
  await expectCell("empty, notes 1");
  await press("π", "KeyP");
  await expect(player.heading("Paused")).toBeVisible();
});

test("digit first: a key lights up its digit, and then goes to each cell that is tapped", async ({
  open,
}) => {
  const player = await example(open, "phone");
  const holding = (digit) =>
    [...EXAMPLE_PUZZLE].flatMap((held, cell) => (held === `${digit}` ? [cell] : []));
  const fitting = (digit) =>
    EMPTY.filter((cell) => candidates(EXAMPLE_PUZZLE, cell).includes(digit));
  await player.press("Tools");
  await player.press("Fill");
  await player.place({ cell: 0, digit: 7 });
  await player.expectCells(".equal", holding(7));
  await player.press("Digit 1st");
  await player.type(4);
  await player.expectCells(".equal", holding(4));
  await player.expectCells(".possible", fitting(4));
  await player.inspect("digit-first");
  await player.select(2);
  await player.expectAcknowledged({ cell: 2, digit: 4 });
  await player.select(2);
  await player.expectBoard(EXAMPLE_PUZZLE);
  await player.select(0);
  await expect(player.button(/^5, /)).toHaveAttribute("aria-pressed", "true");
  await player.press("Corners");
  await player.touchThrough([28, 30]);
  await player.expectCells(/corners 5/, [28, 29, 30]);
  await player.press("Erase");
  await player.select(29);
  await player.expectCells(/corners 5/, [28, 30]);
});

test("marks made offline reach a second device and their owner's replay", async ({
  open,
  client,
}) => {
  const ada = await account(client, "Ada");
  const { id } = await ada.createGame({ mode: "practice", puzzle: EXAMPLE_PUZZLE });
  const phone = await openAs(open, "phone", "Ada", `/g/${id}`);
  await expect(phone.page.locator(".given").first().or(phone.button("Resume"))).toBeVisible();
  if (await phone.button("Resume").isVisible()) await phone.press("Resume");
  await phone.press("Tools");
  await phone.page.context().setOffline(true);
  await expect(phone.banner).toContainText("Offline");
  await phone.press("Fill");
  for (const mode of ["Corners", "Colours"]) {
    await phone.press(mode);
    await phone.place({ cell: 2, digit: 1 });
  }
  const marked = /notes 1 2 4, corners 1, coloured red$/;
  await phone.expectCells(marked, [2]);
  await phone.page.context().setOffline(false);
  await expect
    .poll(() => phone.received.filter(({ type }) => type === "ack").length)
    .toBeGreaterThan(2);
  await expect.poll(async () => (await ada.me()).preferences.solver_tools).toBe(true);
  await phone.press("Pause");
  await expect.poll(async () => (await ada.game(id)).status).toBe("paused");

  const desktop = await openAs(open, "desktop", "Ada", `/g/${id}`);
  await desktop.press("Resume");
  await desktop.expectCells(marked, [2]);
  await expect(desktop.button("Corners")).toBeVisible();
  await desktop.confirm("Give up");
  await desktop.press(desktop.link("Replay & review"));
  await expect(desktop.page.getByRole("slider")).toBeVisible();
  await desktop.expectCells(/notes/, []);
  await desktop.press("Next move");
  await desktop.expectCells(/notes/, EMPTY);
  await desktop.page.getByRole("slider").press("End");
  await desktop.expectCells(marked, [2]);
});

test("a host can turn off the filling of notes", async ({ open }) => {
  const player = await createGame(open, "phone", "bot", { options: ["Off"] });
  await player.puzzle();
  await player.press("Tools");
  await expect(player.button("Select")).toBeVisible();
  await expect(player.button("Fill")).toBeHidden();
});

test.describe(() => {
  test.use({ flags: `${UNFLAGGED} --clock-start 2031-03-10T12:00:00Z` });

  test("a daily's row says that its notes were filled in", async ({ open }) => {
    const player = await open("phone");
    await player.press("Play the daily");
    await player.press("Start the clock");
    const puzzle = await player.puzzle();
    await player.press("Tools");
    await player.press("Fill");
    await player.placeQuickly(puzzle.right);
    await player.press(player.link("See the day’s leaderboard"));
    await expect(player.page.getByRole("row", { name: /\(you\)/ })).toContainText("auto notes");
  });
});
