import { expect } from "@playwright/test";
import { createGame, sitDown, test } from "./fixtures.js";
import { inDialog } from "./people.js";

/** A phone accepts the invite of a host who has no browser, and is not yet ready. */
async function guestInLobby(open, client, settings = {}) {
  const host = await client("Ada");
  const game = await host.createGame({ mode: "friend", tier: "novice", ...settings });
  const guest = await open("phone", `/i/${game.invite_code}`);
  await guest.page.getByLabel("Your name").fill("Grace");
  await guest.press("Accept and play");
  await expect(guest.heading("You are ready")).toBeVisible();
  return { host, guest, id: game.id };
}

const seat = ({ page }, name) => page.locator(".seats li").filter({ hasText: name });

test("no race starts in a hidden tab, and each player sees when the other is away", async ({
  open,
}) => {
  const host = await createGame(open, "desktop", "friend", { name: "Ada" });
  const link = await host.inviteLink();
  await host.setHidden(true);
  const guest = await open("phone", link);
  await guest.page.getByLabel("Your name").fill("Grace");
  await guest.press("Accept and play");
  await expect(guest.page.getByText(/Ada.* is away\. The countdown waits/)).toBeVisible();
  await expect(host.page).toHaveTitle(/Your game is waiting/);
  await guest.inspect("host-away");

  await guest.setHidden(true);
  await host.setHidden(false);
  await expect(seat(host, "Grace")).toContainText("Ready, but away");
  await host.press("I’m ready");
  await expect(host.page.getByText(/Grace.* is away\. The countdown waits/)).toBeVisible();
  await guest.setHidden(false);
  await guest.expectBoard((await host.puzzle()).givens);

  const progress = host.page.getByRole("list", { name: "Progress" });
  await guest.press(guest.link("Home"));
  await expect(progress).toContainText("Away");
  await expect(host.announcer).toContainText(/Grace.* is away/);
  await guest.page.goBack();
  await expect(progress).not.toContainText("Away");
});

test("a question that says “free” is taken back at the start, and a late answer costs nothing", async ({
  open,
  client,
}) => {
  const { host, guest, id } = await guestInLobby(open, client);
  await guest.press("Leave");
  await expect(guest.page.getByRole("dialog")).toContainText("costs you nothing");
  await sitDown(host, id);
  await expect(guest.banner).toContainText("leaving is no longer free");
  await expect(guest.page.getByRole("dialog")).toHaveCount(0);

  // This page hears nothing more, so its question stays while the game begins.
  let deaf = false;
  const game = await host.createGame({ mode: "friend", tier: "novice" });
  const held = [];
  await guest.page.routeWebSocket("**/v1/ws", (socket) =>
    socket
      .connectToServer()
      .onMessage((text) => (deaf ? held.push(() => socket.send(text)) : socket.send(text))),
  );
  await guest.page.goto(`/i/${game.invite_code}`);
  await guest.press("Accept and play");
  await guest.press("Leave");
  deaf = true;
  const live = await sitDown(host, game.id);
  await expect.poll(() => live.view.status).toBe("playing");
  await guest.press(inDialog(guest, "Leave"));
  await expect.poll(() => guest.received.at(-1).code).toBe("already_started");
  deaf = false;
  for (const deliver of held) deliver();
  await guest.puzzle();
  await expect(guest.banner).toContainText("leaving is no longer free");
  expect(live.view.seats[1].outcome).toBeUndefined();
});

test.describe(() => {
  test.use({ countdownMs: 60_000 });

  test("a hidden countdown is left, and leaving it for good is free", async ({ open, client }) => {
    const { host, guest, id } = await guestInLobby(open, client);
    const live = await sitDown(host, id);
    await expect(guest.page.getByText("Get ready")).toBeVisible();
    await guest.setHidden(true);
    await expect.poll(() => live.view.seats[1].present).toBe(false);
    await guest.setHidden(false);
    await guest.confirm("Leave");
    await expect(guest.page.locator(".heading")).toContainText("You left before the start.");
  });
});

test("in a party a seat is taken again or removed, and a rematch is declined", async ({
  open,
  client,
}) => {
  const host = await createGame(open, "phone", "friend", { name: "Ada", options: ["3"] });
  const [link, code] = [await host.inviteLink(), await host.inviteCode()];
  const guest = await open("phone", link);
  await guest.page.getByLabel("Your name").fill("Grace");
  await guest.press("Accept and play");
  await guest.confirm("Leave");
  await expect(host.page.getByText("2 seats free")).toBeVisible();
  await guest.press("Take a seat again");
  await expect(guest.heading("You have a seat")).toBeVisible();

  const stranger = await client("Mallory");
  const { id } = await stranger.acceptInvite(code);
  const latecomer = await open("phone", link);
  await expect(latecomer.link("Watch the game")).toBeVisible();
  await host.inspect("party-seats");
  await host.confirm(/^Remove .Mallory/, "Remove");
  await expect(seat(guest, "Mallory")).toContainText("Removed");

  await latecomer.page.reload();
  await expect(latecomer.link("Just watch")).toBeVisible();
  const third = await client("Hedy");
  await third.acceptInvite(code);
  await latecomer.press("Accept and play");
  await expect(latecomer.link("Watch the game")).toBeVisible();
  const live = await sitDown(third, id);
  await guest.press("I’m ready");

  await guest.press("Resign");
  await expect(guest.page.getByRole("dialog")).toContainText("The others race on");
  await guest.press(inDialog(guest, "Resign"));
  await expect.poll(() => live.view.seats[1].outcome).toBe("resigned");
  await expect(host.page.getByRole("list", { name: "Progress" })).toContainText("Resigned");
  await host.press("Resign");
  await expect(host.page.getByRole("dialog")).toContainText("That ends the race");
  await host.press(inDialog(host, "Resign"));

  await host.press("Rematch");
  await expect(host.page.getByText("2 yet to answer")).toBeVisible();
  await expect(guest.button("Decline")).toBeVisible();
  await guest.inspect("rematch-offer");
  await guest.press("Decline");
  await expect(host.page.getByText("1 yet to answer, 1 declined")).toBeVisible();
  await sitDown(third, (await third.rematch(id)).id);
  await host.press("Start with 2 players");
  await host.puzzle();
  await guest.press("Rematch");
  await expect(guest.button("New game")).toBeVisible();
  await guest.press(guest.link("Hedy"));
  await expect(guest.page).toHaveURL(`/players/${third.player.id}`);
});
