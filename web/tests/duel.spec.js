import { expect } from "@playwright/test";
import { startDuel, test } from "./fixtures.js";
import { restartAt } from "./people.js";

test.describe(() => {
  test.use({ countdownMs: 3000 });

  test("two friends race to the end, through a kill -9 of the server", async ({ open, server }) => {
    const host = await open("phone", "/", { permissions: ["clipboard-read", "clipboard-write"] });
    await host.press("Duel a friend");
    await host.press("Copy link");
    await expect(host.page.getByText("Link copied")).toBeVisible();
    const guest = await open(
      "desktop",
      await host.page.evaluate(() => navigator.clipboard.readText()),
    );
    await guest.page.getByLabel("Your name").fill("Grace");
    const hostName = await guest.page.locator("h1 bdi").textContent();
    await guest.page.keyboard.press("Enter");
    await Promise.all(
      [host, guest].map(({ page }) => expect(page.getByText("Get ready")).toBeVisible()),
    );

    const puzzle = await host.puzzle();
    await guest.expectBoard(puzzle.givens);
    expect(await host.overflow()).toEqual({ x: 0, y: 0 });
    await expect(host.button("Erase")).toBeInViewport({ ratio: 1 });

    const hostMoves = [
      puzzle.wrong,
      ...puzzle.right.filter(({ digit }) => digit !== puzzle.wrong.digit).slice(-5),
    ];
    await host.place(...hostMoves.slice(0, 5));
    await guest.place(...puzzle.right.slice(0, 10));
    await host.expectAcknowledged(hostMoves[4]);
    await guest.expectAcknowledged(puzzle.right[9]);
    await host.expectProgress("Grace", 10);
    await guest.expectProgress(hostName, 5);

    await host.inspect("duel");
    await guest.inspect("duel");

    await server.kill("SIGKILL");
    for (const { banner } of [host, guest]) await expect(banner).toContainText("Offline");
    await host.place(hostMoves[5]);
    await expect(host.banner).toContainText("1 move saved");
    await server.start();
    for (const { banner } of [host, guest]) await expect(banner).not.toContainText("Offline");

    const restored = ({ received }) =>
      received.findLast(({ type }) => type === "snapshot").game.you.board;
    await expect.poll(() => restored(host)).toBe(puzzle.after(hostMoves.slice(0, 5)));
    await expect.poll(() => restored(guest)).toBe(puzzle.after(puzzle.right.slice(0, 10)));
    await host.expectBoard(puzzle.after(hostMoves));
    await guest.expectProgress(hostName, 6);

    await guest.placeQuickly(puzzle.right.slice(10));
    await expect(guest.heading("You win")).toBeVisible();
    await expect(host.heading("Grace wins")).toBeVisible();
    for (const player of [host, guest]) {
      await expect(player.score("Result")).toHaveText(["Solved", "Beaten"]);
      await expect(player.score("Mistakes")).toHaveText(["0", "1"]);
      await player.expectBoard(puzzle.solution);
    }
    await expect(host.cell(puzzle.wrong.cell)).toHaveAccessibleName(/first mistake/);

    await host.inspect("result");
    await guest.inspect("result");
    await server.kill();
    const audit = server.audit();
    expect(audit.status, audit.stdout + audit.stderr).toBe(0);
  });
});

test("a spectator sees progress and the result, but no digits and no keypad", async ({ open }) => {
  const { host, guest, puzzle } = await startDuel(open, { hostName: "Ada", guestName: "Grace" });
  const spectator = await open("phone", host.page.url());
  await host.place(puzzle.right[0]);
  await spectator.expectProgress("Ada", 1);
  await spectator.expectBoard(puzzle.givens);
  await expect(spectator.page.getByRole("button")).toHaveCount(0);

  await spectator.inspect("watching");

  await guest.confirm("Resign", "Play on");
  await guest.place(puzzle.right[0]);
  await spectator.expectProgress("Grace", 1);
  await guest.confirm("Resign");
  await expect(spectator.heading("Ada wins")).toBeVisible();
  await expect(host.score("Result")).toHaveText(["Won by default", "Resigned"]);
});

test("moves that came too late are in “Play on”, and the loser’s replay runs to the end", async ({
  open,
}) => {
  const { host, guest, puzzle } = await startDuel(open, { guestName: "Grace" });
  const moves = puzzle.right.slice(0, 3);
  await host.place(moves[0]);
  await host.expectAcknowledged(moves[0]);
  await host.page.context().setOffline(true);
  await expect(host.banner).toContainText("Offline");
  await host.place(...moves.slice(1));
  await guest.placeQuickly(puzzle.right);
  await expect(guest.page.getByText("flagged, because it was far faster")).toBeVisible();
  await host.page.context().setOffline(false);
  await expect(host.page.getByText("before 2 moves of yours could be sent")).toBeVisible();
  await host.inspect("late-moves");

  await host.press(host.link("Replay & review"));
  await host.page.getByRole("slider").press("End");
  await host.expectProgress("Grace", puzzle.right.length);
  await host.expectBoard(puzzle.after([moves[0]]));
  await host.page.goBack();
  await host.press("Play on");
  await expect(host.page).toHaveTitle(/Practice/);
  await host.expectBoard(puzzle.after(moves));
});

test("instant feedback marks a wrong digit and locks the keypad for a while", async ({
  open,
  server,
}) => {
  const { host, puzzle } = await startDuel(open, { options: ["Shown, with a lockout"] });
  await host.place(puzzle.wrong);
  await expect(host.cell(puzzle.wrong.cell)).toHaveAccessibleName(/wrong/);
  await expect(host.banner).toContainText(/Locked for \d+ s/);
  await expect(host.button("Erase")).toBeDisabled();
  // Skips all but the end of the lockout, which the page must notice by itself.
  await restartAt(server, host.received.findLast((it) => it.unlocks_at).unlocks_at - 2_000);
  await host.press("Erase");
  await host.expectBoard(puzzle.givens);
  await expect(host.cell(puzzle.wrong.cell)).not.toHaveAccessibleName(/wrong/);
});

test("names made of markup, or in another script, stay text", async ({ open }) => {
  const [hostName, guestName] = ["<img src=x><b>Al", "ليلى 李"];
  const { host, guest } = await startDuel(open, { hostName, guestName });
  const expectName = async ({ page }, name) => {
    await expect(page.locator("bdi").getByText(name, { exact: true }).first()).toBeVisible();
    await expect(page.locator("bdi *, img[src=x]")).toHaveCount(0);
  };
  await expectName(host, guestName);
  await expectName(guest, hostName);
  await guest.page.goto("/");
  await expectName(guest, hostName);
  await guest.page.goBack();
  await guest.confirm("Resign");
  await expect(guest.heading(`${hostName} wins`)).toBeVisible();
  await expectName(host, guestName);

  await host.page.goto("/new");
  await host.press("Create the invite");
  await expectName(host, hostName);
  await guest.page.goto(await host.inviteLink());
  await expect(guest.heading(`${hostName} challenges you`)).toBeVisible();
});
