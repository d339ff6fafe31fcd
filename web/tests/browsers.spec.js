import { expect } from "@playwright/test";
import { Firefox } from "./firefox.js";
import { createGame, test } from "./fixtures.js";
import { SCREENS } from "./player.js";

test.describe(() => {
  const guest = new Firefox();
  test.afterEach(() => guest.dispose());

  test("Firefox accepts an invite from Chromium, and wins the duel", async ({ open }) => {
    const host = await createGame(open, "phone", "friend", { name: "Ada" });
    await guest.start(SCREENS.desktop);
    await guest.goto(await host.inviteLink());
    await guest.click("input[name=name]");
    await guest.type("Grace");
    await guest.click("form .primary");
    const puzzle = await host.puzzle();
    const shown = (read) => expect.poll(() => guest.evaluate(read));
    const board = () =>
      [...document.querySelectorAll("[data-cell]")]
        .map((cell) => cell.querySelector(".digit")?.textContent ?? ".")
        .join("");
    await shown(board).toBe(puzzle.givens);
    await host.place(puzzle.right[0]);
    await shown(
      () => document.querySelector("[role=progressbar][aria-valuenow='1']") !== null,
    ).toBe(true);

    async function place(moves) {
      for (const { cell, digit } of moves) {
        await guest.click(`[data-cell="${cell}"]`);
        await guest.type(String(digit));
      }
    }
    await place(puzzle.right.slice(0, 2));
    await host.expectProgress("Grace", 2);
    await guest.goto(host.page.url());
    await shown(board).toBe(puzzle.after(puzzle.right.slice(0, 2)));
    await shown(() => document.documentElement.scrollHeight - innerHeight).toBe(0);
    if (process.env.SCREENSHOTS) await guest.screenshot(`${process.env.SCREENSHOTS}/firefox.png`);
    await place(puzzle.right.slice(2));
    await expect(host.heading("Grace wins")).toBeVisible();
    await shown(() => document.querySelector("h1")?.textContent).toBe("You win");
    expect(guest.errors).toEqual([]);
  });
});

test("a browser that is too old is told so", async ({ open }) => {
  const host = await createGame(open, "phone", "friend");
  const old = await open("phone", "/icon.svg");
  await old.page.addInitScript(() => (CSS.supports = (text) => !text.includes(":has")));
  await old.page.goto(await host.inviteLink());
  await expect(old.heading("This browser is too old")).toBeVisible();
  await expect(old.page.locator("body")).toContainText("Safari 16.2");
  await expect(old.page.getByRole("button")).toHaveCount(0);
  await old.inspect("too-old");
});

test("a link opens with whatever a chat app has stuck to its end", async ({ open }) => {
  const host = await createGame(open, "phone", "friend");
  const link = await host.inviteLink();
  const { page } = await open("phone");
  for (const tail of [".", ").", "]", "%29", "!", "?", "”", "。", ">"]) {
    await page.goto(link + tail);
    await expect(page.getByRole("button", { name: "Accept and play" })).toBeVisible();
    await expect(page).toHaveURL(link);
  }
  await page.goto("/new?mode=coop).");
  await expect(page).toHaveURL("/new?mode=coop");
});
