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
