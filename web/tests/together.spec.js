import { expect } from "@playwright/test";
import { createGame, sitDown, startDuel, test } from "./fixtures.js";

test.use({ flags: "--min-ms-per-cell 0" });

test("a party of eight fits a phone, and goes on after its first solver", async ({
  open,
  client,
}) => {
  const host = await createGame(open, "phone", "friend", { options: ["8", ["You", "3 cells"]] });
  const names = ["Grace", "Hedy", "Katherine Johnson", "Edsger", "Barbara", "Alan", "Donald"];
  const code = await host.inviteCode();
  const games = [];
  for (const name of names) {
    const guest = await client(name);
    const { id } = await guest.acceptInvite(code);
    // The host is asked to start only while someone is missing.
    games.push(name === "Donald" ? guest.join(id) : await sitDown(guest, id));
  }
  await expect(host.page.getByText("Donald", { exact: true })).toBeVisible();
  await expect(host.page.getByText("Not ready")).toHaveCount(1);
  await host.inspect("party-lobby");
  await host.confirm("Start with 7 players", "Wait");
  games.at(-1).send({ type: "ready" });

  await host.expectProgress("You", 3);
  const puzzle = await host.puzzle();
  await expect(host.page.getByRole("progressbar")).toHaveCount(8);
  games.forEach((game, index) => {
    for (const move of puzzle.right.slice(0, 4 * index)) game.send({ type: "place", ...move });
  });
  await host.expectProgress("Donald", 24);
  expect(await host.overflow()).toEqual({ x: 0, y: 0 });
  const cutOff = (names) => names.filter((it) => it.scrollWidth > it.clientWidth).length;
  expect(await host.page.locator(".progress b").evaluateAll(cutOff)).toBe(0);
  await host.inspect("party");

  await host.placeQuickly(puzzle.right);
  await expect(host.page.getByText("Solved! The results come")).toBeVisible();
  for (const game of games.slice(1)) game.send({ type: "resign" });
  await expect(host.heading("You win")).toBeVisible();
  await expect(host.score("2. Grace")).toHaveText(["Beaten", "0", "0"]);
  await expect(
    host.page.getByRole("img", { name: /^Right cells over time.*Donald: 24 of/ }),
  ).toBeVisible();
  await host.inspect("party-result");
});

test("a host starts a party without those who are not ready", async ({ open, client }) => {
  const host = await createGame(open, "desktop", "friend", { options: ["4"] });
  const link = await host.inviteLink();
  const guest = await open("phone", link);
  await guest.press("Accept and play");
  await expect(guest.heading("You are ready")).toBeVisible();
  await (await client("Idle")).acceptInvite(await host.inviteCode());
  await expect(host.page.getByText("Idle", { exact: true })).toBeVisible();
  await host.confirm("Start with 2 players", "Start");
  await guest.placeQuickly((await guest.puzzle()).right);
  await expect(guest.heading("You win")).toBeVisible();
  await expect(host.score("Result")).toHaveText(["Solved", "Beaten"]);
});

test("partners share a board, and solve it together", async ({ open }) => {
  const { host, guest, puzzle } = await startDuel(open, {
    mode: "coop",
    hostName: "Ada",
    guestName: "Grace",
  });
  const right = puzzle.right.find(({ cell }) => cell === puzzle.wrong.cell);
  await host.place(puzzle.wrong);
  await guest.expectBoard(puzzle.after([puzzle.wrong]));
  await expect(guest.announcer).toContainText(`put ${puzzle.wrong.digit} in row`);
  await guest.place(right);
  await host.expectBoard(puzzle.after([right]));
  await host.press("Undo");
  await expect(host.banner).toContainText("A partner has played there since");

  const rest = puzzle.right.filter((move) => move !== right);
  await host.placeQuickly(rest.slice(0, 20));
  await guest.expectProgress("Together", 21);
  await expect(guest.cell(rest[19].cell)).toHaveAccessibleName(/Ada is here/);
  await expect(host.cell(right.cell)).toHaveAccessibleName(/Grace is here/);
  for (const player of [host, guest]) await player.inspect("coop");
  await guest.placeQuickly(rest.slice(20));
  for (const player of [host, guest]) await expect(player.heading("Solved together")).toBeVisible();
  await host.press(host.link("Replay & review"));
  await host.page.getByRole("slider").fill("2");
  await host.expectBoard(puzzle.after([right]));
  await expect(host.page.getByRole("slider")).toHaveAttribute("aria-valuetext", /Grace/);
  await host.inspect("replay");
});
