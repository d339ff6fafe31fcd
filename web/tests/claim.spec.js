import { expect } from "@playwright/test";
import { sitDown, test } from "./fixtures.js";
import { account, befriend, openAs, UNFLAGGED } from "./people.js";

test.use({ flags: UNFLAGGED });

const bars = ({ page }) => page.getByRole("list", { name: "Progress" }).getByRole("listitem");

test("two players claim cells of one board, and most points wins", async ({ open }) => {
  const ada = await open("phone", "/new");
  await ada.press(ada.link("Claim"));
  await expect(ada.heading("Claim")).toBeVisible();
  await ada.page.getByLabel("Your name").fill("Ada");
  await ada.page.getByLabel("Difficulty").selectOption("Novice");
  await ada.inspect("new-claim");
  await ada.press("Create the invite");
  const grace = await open("desktop", await ada.inviteLink());
  await expect(grace.heading("Ada challenges you to Claim")).toBeVisible();
  await grace.page.getByLabel("Your name").fill("Grace");
  await grace.inspect("claim-invite");
  await grace.press("Accept and play");
  const { right, wrong } = await ada.puzzle();
  await grace.puzzle();

  await ada.place(wrong);
  await expect(ada.banner).toContainText("Wrong digit: −1 point. Locked for");
  await expect(bars(grace)).toHaveText(["You0 points", "Ada−1 point"]);
  await grace.placeQuickly(right.slice(0, 10));
  await expect(bars(ada)).toHaveText(["You−1 point", "Grace10 points"]);
  await expect(ada.banner).not.toContainText("Locked");
  await ada.placeQuickly(right.slice(10, 24));
  await expect(ada.announcer).toContainText("You take the lead.");
  await ada.inspect("claim");
  await ada.placeQuickly(right.slice(24));
  const points = right.length - 11;
  await expect(grace.heading("Ada wins")).toBeVisible();
  await expect(ada.page.getByText(`${points} points to 10.`, { exact: true })).toBeVisible();
  await expect(ada.score("Points")).toHaveText([String(points), "10"]);
  await expect(ada.score("Cells")).toHaveText([String(points + 1), "10"]);
  await expect(grace.page.locator(".medal")).toHaveCount(0);
  await expect(grace.button("Play on")).toHaveCount(0);
  await expect(ada.button("Share as a ghost")).toHaveCount(0);
  await expect(
    ada.page.getByRole("img", { name: /^Right cells over time.*Grace: 10 of/ }),
  ).toBeVisible();
  await ada.inspect("claim-result");

  await grace.press("Rematch");
  await ada.press(/^Accept .*Grace.*’s rematch/);
  await grace.placeQuickly((await grace.puzzle()).right);
  const series = ada.page.getByRole("list", { name: "Series" }).getByRole("listitem");
  await expect(series).toHaveText(["After 2 games", "You 1", "Grace 1"]);
});

test("a friend is challenged to Claim, and a cell that they took first costs nothing", async ({
  open,
  client,
}) => {
  const [ada, grace] = [await account(client, "Ada"), await client("Grace")];
  await befriend(ada, grace);
  const player = await openAs(open, "phone", "Ada", "/friends");
  const { page } = player;
  // Holds back the news of a claim, as a slow network does.
  let held;
  await page.routeWebSocket("**/v1/ws", (socket) =>
    socket
      .connectToServer()
      .onMessage((text) => (held ? held.push(() => socket.send(text)) : socket.send(text))),
  );
  await page.reload();
  await player.press("Challenge Grace");
  for (const option of ["Claim", "Novice"]) await page.getByLabel(option).check();
  await player.inspect("challenge-claim");
  await player.press("Send the challenge");
  await expect(player.heading("Challenge sent")).toBeVisible();
  const [invite] = (await grace.get("/v1/challenges")).items;
  const game = await sitDown(grace, (await grace.acceptInvite(invite.invite_code)).id);
  const [move] = (await player.puzzle()).right;

  held = [];
  game.send({ type: "place", ...move });
  await expect.poll(() => game.confirmed.claims).toHaveLength(1);
  await player.place(move);
  for (const send of held) send();
  held = undefined;
  await expect(player.banner).toContainText("just taken");
  await expect(bars(player)).toHaveText(["You0 points", "Grace1 point"]);
});
