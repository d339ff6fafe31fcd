import { expect } from "@playwright/test";
import { sitDown, test } from "./fixtures.js";

test("a claimed cell has its seat's colour and pattern, and a wrong digit locks the keypad", async ({
  open,
  client,
}) => {
  const [host, ...others] = await Promise.all(["Ada", "Bo", "Cy"].map((name) => client(name)));
  const { id, invite_code } = await host.createGame({
    mode: "claim",
    tier: "novice",
    seat_count: 4,
  });
  for (const other of others) await other.acceptInvite(invite_code);
  const rivals = await Promise.all([host, ...others].map((each) => sitDown(each, id)));
  const player = await open("phone", `/i/${invite_code}`);
  await player.press("Accept and play");
  const puzzle = await player.puzzle();
  const [own, ...theirs] = puzzle.right
    .filter(({ cell }) => cell !== puzzle.wrong.cell)
    .slice(0, 4);
  await expect(player.page.locator(".tools button:visible")).toHaveText(["Notes", "Tools"]);
  await player.place(own);
  await player.expectCells(/taken by You/, [own.cell]);
  for (const [seat, move] of theirs.entries()) {
    await expect.poll(() => rivals[seat].view.status).toBe("playing");
    rivals[seat].send({ type: "place", ...move });
  }
  await player.expectCells(/taken by Ada/, [theirs[0].cell]);
  await expect(player.page.locator(".owned")).toHaveCount(4);
  const looks = await player.page
    .locator(".owned")
    .evaluateAll((all) =>
      all
        .map((cell) => getComputedStyle(cell))
        .map((it) => [it.backgroundColor, it.backgroundImage.replace(/color\(.*?\)/g, "")]),
    );
  for (const part of [0, 1]) expect(new Set(looks.map((look) => look[part])).size).toBe(4);
  await player.inspect("claimed-cells");

  // A taken cell is final, so neither of these is sent.
  await player.place({ cell: theirs[0].cell, digit: (theirs[0].digit % 9) + 1 });
  await player.press("Erase");
  await player.place(puzzle.wrong);
  const key = player.page.locator('[data-digit="1"]');
  await expect(key).toHaveAttribute("aria-disabled", "true");
  await expect(player.banner).toContainText("Locked for");
  expect(player.received.flatMap(({ type, code }) => (type === "refused" ? code : []))).toEqual([
    "wrong",
  ]);
  await player.expectBoard(puzzle.after([own, ...theirs]));

  const spectator = await open("phone", `/g/${id}`);
  await spectator.expectBoard(puzzle.after([own, ...theirs]));
  await spectator.expectCells(/taken by Cy/, [theirs[2].cell]);
  await expect(key).toHaveAttribute("aria-disabled", "false");
});
