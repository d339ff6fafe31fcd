import { expect } from "@playwright/test";
import { EXAMPLE_PUZZLE, study } from "../../client-protocol/js/tests/support/server.js";
import { test } from "./fixtures.js";
import {
  account,
  AT_NOON,
  befriend,
  expectRows,
  HOSTILE,
  notice,
  openAs,
  playAlone,
  restartAt,
  solve,
  UNFLAGGED,
} from "./people.js";

test.use({ flags: `${UNFLAGGED} ${AT_NOON}` });

const TABLE = "Everyone who raced this ghost";
const TIME = expect.stringMatching(/^\d+:\d\d$/);

/** A ghost whose score is 30 s for each mistake, and a moment. */
async function ghostOf(owner, mistakes) {
  const game = await owner.createGame({ mode: "practice", tier: "novice" });
  await solve(owner, game, { mistakes });
  return (await owner.post(`/v1/games/${game.id}/ghost`)).ghost_code;
}

test("a pasted puzzle becomes a ghost, a visitor races it, and its owner answers", async ({
  open,
}) => {
  const ada = await open("phone", "/ghosts");
  await ada.press(ada.link("Make a ghost"));
  await ada.page.getByLabel("Your name").fill("Ada");
  await ada.press(ada.page.getByText("Paste your own puzzle"));
  await ada.page.getByLabel("81 cells").fill(EXAMPLE_PUZZLE);
  await expect(ada.page.getByText("Difficulty")).toBeHidden();
  await ada.inspect("new-ghost");
  await ada.press("Start the clock");
  const puzzle = await ada.puzzle();
  await ada.placeQuickly(puzzle.right);
  await ada.press("Share as a ghost");
  const link = await ada.inviteLink();
  await ada.inspect("ghost-link");
  await ada.press("Close");

  const rival = await open("phone", link);
  await expect(rival.heading("Race Ada’s ghost")).toBeVisible();
  await expectRows(rival, TABLE, [["1", "Ada", TIME]]);
  await rival.inspect("ghost");
  await rival.page.getByLabel("Your name").fill(HOSTILE);
  await rival.press("Race the ghost");
  expect((await rival.puzzle()).givens).toBe(EXAMPLE_PUZZLE);
  // The player goes on after the ghost has finished.
  await expect(rival.page.getByRole("list", { name: "Progress" })).toContainText("Ada ghostSolved");
  await rival.inspect("ghost-race");
  await rival.placeQuickly(puzzle.right);
  await expect(rival.heading("Ada’s ghost wins")).toBeVisible();
  await expectRows(rival, TABLE, [
    ["1", "Ada", TIME],
    ["2", HOSTILE, TIME],
  ]);
  await expect(rival.button("Rematch")).toHaveCount(0);
  await rival.inspect("ghost-result");
  await rival.page.goto(link);
  await expect(rival.link("Your result")).toBeVisible();
  await expect(rival.button("Race the ghost")).toHaveCount(0);

  await expect(notice(ada)).toContainText(/lost to your ghost, \d:\d\d to \d:\d\d/);
  await ada.inspect("ghost-notice");
  await ada.press("View");
  await expect(ada.heading("Your ghost")).toBeVisible();
  await ada.inspect("own-ghost");
  await ada.press(`Answer ${HOSTILE} with a new puzzle`);
  const answer = await ada.puzzle();
  await ada.placeQuickly(answer.right);
  await ada.press(/^Send it to/);
  await expect(notice(rival)).toContainText("sent you a ghost to race");
  await rival.press("Open");
  await rival.press("Race the ghost");
  expect((await rival.puzzle()).givens).toBe(answer.givens);
  await rival.confirm("Give up");
  await expect(rival.page.getByText(`Did not solve it: ${HOSTILE}`)).toBeVisible();
  await rival.page.goto("/ghosts");
  await expect(rival.link(/^Ada’s ghost .* Raced by 1/)).toHaveCount(2);
  await rival.inspect("ghosts");
  await rival.page.goto("/ghosts/NOSUCHCODE");
  await expect(rival.heading("No such ghost")).toBeVisible();
});

test("the lower score beats a ghost that finished first, and one can be sent back", async ({
  open,
  client,
}) => {
  const ada = await client("Ada");
  const player = await open("desktop", `/ghosts/${await ghostOf(ada, 6)}`);
  await player.press("Race the ghost");
  await expect(player.page.getByRole("list", { name: "Progress" })).toContainText("Solved");
  await player.placeQuickly((await player.puzzle()).right);
  await expect(player.heading("You beat Ada’s ghost")).toBeVisible();
  await expect(player.page.getByRole("main").getByText(/against 3:\d\d/)).toBeVisible();
  await player.press("Answer with a new puzzle");
  await expect(player.page).toHaveTitle("Practice · Ninefold");
  await player.placeQuickly((await player.puzzle()).right);
  await player.press(/^Send it to/);
  await expect.poll(() => ada.notices.unread.map(({ type }) => type)).toContain("ghost_challenge");
});

test("an open daily shows a friend's pace, and is shared as text that ends in a link", async ({
  open,
  client,
  server,
}) => {
  const [ada, grace] = [await account(client, "Ada"), await client("Grace")];
  await befriend(ada, grace);
  await playAlone(grace, { mode: "daily" });
  const player = await openAs(open, "phone", "Ada", "/");
  const { page } = player;
  const pace = page.getByLabel("Show the pace of");
  await player.press("Play the daily");
  await pace.selectOption(grace.player.id);
  await player.inspect("pace-choice");
  await player.press("Start the clock");
  const { right } = await player.puzzle();
  await player.expectProgress("Grace", right.length);
  expect(await player.overflow()).toEqual({ x: 0, y: 0 });
  await player.inspect("pace");
  await player.press("Race a friend’s pace");
  await pace.selectOption("Nobody");
  await expect(page.getByRole("progressbar")).toHaveCount(1);
  await player.placeQuickly(right);
  const text = await page.getByLabel("Text to share").inputValue();
  expect(text.split(/\s/).at(-1)).toContain(server.url);
  await expect(player.button("Share as a ghost")).toHaveCount(0);
});

test("a pasted puzzle is a race between friends", async ({ open }) => {
  const host = await open("phone", "/new");
  await host.press(host.page.getByText("Paste your own puzzle"));
  await host.page.getByLabel("81 cells").fill("12");
  await host.press("Create the invite");
  await expect(host.page.getByRole("alert")).toContainText("81");
  // From a spreadsheet, and upside down so that it begins with empty cells.
  const rows = EXAMPLE_PUZZLE.match(/.{9}/g).reverse();
  const cells = rows.map((row) => [...row].join("\t").replaceAll(".", ""));
  await host.page.getByLabel("81 cells").fill(cells.join("\n"));
  await host.press("Create the invite");
  const guest = await open("desktop", await host.inviteLink());
  await guest.press("Accept and play");
  expect((await guest.puzzle()).givens).toBe(rows.join(""));
});

test("leaving during the countdown does not use up the one attempt", async ({
  open,
  client,
  server,
}) => {
  const path = `/ghosts/${await ghostOf(await client("Ada"), 0)}`;
  await restartAt(server, "2031-03-10T13:00Z", "--countdown-ms", "9000");
  const player = await open("phone", path);
  await player.press("Race the ghost");
  await player.confirm("Leave");
  await expect(player.heading("Game cancelled")).toBeVisible();
  await player.press(player.link("Back to the ghost"));
  await player.press("Race the ghost");
  await expect(player.page.getByText("Get ready")).toBeVisible();
});

test("a friend is challenged to a ghost with a twist", async ({ open, client }) => {
  const [ada, grace] = [await account(client, "Ada"), await account(client, "Grace")];
  await befriend(ada, grace);
  const owner = await openAs(open, "phone", "Ada", "/friends");
  await owner.press("Challenge Grace");
  for (const option of ["Ghost", "Novice"]) await owner.page.getByLabel(option).check();
  await owner.page.getByLabel("Variant").selectOption("thermo");
  await owner.press("Start my run");
  await expect(owner.page.locator(".twisted")).toBeVisible();
  const { givens, rules } = await ada.game(owner.page.url().split("/").at(-1));
  const { right } = study(givens, rules);
  await owner.placeQuickly(right);
  await owner.press(/^Send it to/);

  const rival = await openAs(open, "phone", "Grace", "/");
  await rival.press("Open");
  await expect(rival.page.getByText("Twist: Thermo")).toBeVisible();
  await rival.inspect("twist-ghost");
  await rival.press("Race the ghost");
  await rival.expectBoard(givens);
  await rival.confirm("Give up");
  await rival.press("Answer with a new puzzle");
  await expect(rival.page).toHaveTitle("Practice · Ninefold");
  expect((await grace.me()).active_twist_games).toMatchObject([{ twist: { code: "thermo" } }]);
});
