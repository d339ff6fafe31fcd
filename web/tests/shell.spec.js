import { expect } from "@playwright/test";
import { startPractice, test } from "./fixtures.js";

test("pages have real addresses, and the back button goes back", async ({ open }) => {
  const visitor = await open("desktop", "/practice");
  const { page } = visitor;
  await expect(visitor.heading("Practice")).toBeVisible();
  await visitor.inspect("practice");
  await visitor.press(page.getByRole("navigation").getByRole("link", { name: "Play" }));
  await expect(page).toHaveURL("/");
  await expect(visitor.heading("Practice")).toBeHidden();
  await page.goBack();
  await expect(page).toHaveTitle("Practice · Ninefold");
  await expect(visitor.heading("Practice")).toBeVisible();
});

test("a player who is signed out in mid-game is told so", async ({ open }) => {
  const { player } = await startPractice(open, "phone");
  await player.page.request.post("/v1/auth/logout", { data: {} });
  await expect(player.heading("You were signed out")).toBeVisible();
});

test("the home page leads to the form of each kind of game", async ({ open }) => {
  const visitor = await open("phone", "/");
  const forms = [
    [/^Bot/, "Duel a bot"],
    [/^Co-op/, "Solve together"],
    [/^Custom/, "Duel friends"],
  ];
  for (const [name, heading] of forms) {
    await visitor.press(visitor.page.getByRole("link", { name }));
    await expect(visitor.heading(heading)).toBeVisible();
    await visitor.page.goBack();
  }
});

test("a mode that only a newer server knows is played, with neutral words", async ({ open }) => {
  const { player, puzzle } = await startPractice(open, "phone");
  const { page } = player;
  await page.routeWebSocket("**/v1/ws", (socket) => {
    const rename = (text) => socket.send(text.replace('"mode":"practice"', '"mode":"relay"'));
    socket.connectToServer().onMessage(rename);
  });
  await page.reload();
  await expect(page).toHaveTitle("Game · Ninefold");
  await player.press("Resume");
  await player.expectBoard(puzzle.givens);
  await player.confirm("Give up");
  await expect(player.heading("You gave up")).toBeVisible();
  await expect(player.button(/Rematch|puzzle/)).toHaveCount(0);
});
