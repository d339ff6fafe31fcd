import { expect } from "@playwright/test";
import { sitDown, test } from "./fixtures.js";
import {
  account,
  duel,
  expectRecovery,
  HOSTILE,
  inDialog,
  inspectBoth,
  LONG,
  notice,
  openAs,
  RIGHT_TO_LEFT,
} from "./people.js";

test("friends are made, seen online, challenged and blocked", async ({ open, client }) => {
  const names = ["Ada", RIGHT_TO_LEFT, HOSTILE, LONG, "Grace"];
  const [ada, layla, hostile, long, grace] = await Promise.all(
    names.map((it) => account(client, it)),
  );
  const askAda = (other) => other.post("/v1/friends/request", { name: "Ada" });
  const player = await openAs(open, "phone", "Ada", "/friends");
  const { page } = player;
  const row = (name) => page.getByRole("listitem").filter({ hasText: name });
  const add = async (name) => {
    await page.getByLabel("account name").fill(name);
    await player.press("Add");
  };
  await expect(page.getByText("No friends yet")).toBeVisible();
  await add("Nobody");
  await expect(page.getByRole("alert")).toContainText(/name|player/);
  await add(RIGHT_TO_LEFT);
  await expect(player.button(`Cancel ${RIGHT_TO_LEFT}`)).toBeVisible();
  await layla.post(`/v1/friends/${ada.player.id}/accept`);
  await expect(row(RIGHT_TO_LEFT)).toContainText("Offline");
  await player.press("Dismiss");
  await duel(layla, ada);
  await askAda(long);
  await player.press(`Accept ${LONG}`);
  await add("Grace");
  await askAda(hostile);
  await expect(row(RIGHT_TO_LEFT)).toContainText("Online0 won · 1 lost");
  await expect(player.button(`Decline ${HOSTILE}`)).toBeVisible();

  await inspectBoth(player, "friends");

  await player.press(player.link("Daily"));
  await expect(notice(player)).toContainText(`${HOSTILE}\u2069 wants to be your friend`);
  await long.post(`/v1/friends/${ada.player.id}/challenge`, { rated: true });
  await expect(notice(player)).toContainText(/challenges you to a rated duel.*1 more/);
  await inspectBoth(player, "challenge");
  await player.press("Decline");
  await expect.poll(async () => (await long.me()).active_games).toEqual([]);
  await expect(notice(player)).toContainText("wants to be your friend");
  await player.press("Accept");
  await expect(notice(player)).toBeHidden();

  await expectRecovery(player, "**/v1/friends", () => player.press(player.link("Friends")));
  await player.press(`More about ${HOSTILE}`);
  await player.press("Block");
  await player.press(inDialog(player, "Block").last());
  await expect(player.button(`Unblock ${HOSTILE}`)).toBeVisible();
  expect((await hostile.get("/v1/friends")).friends).toEqual([]);
  expect((await grace.get("/v1/friends")).incoming).toEqual([ada.player]);

  await player.press(`Challenge ${RIGHT_TO_LEFT}`);
  await page.getByLabel("Co-op").check();
  await player.inspect("send-challenge");
  await player.press("Send the challenge");
  const offer = () => layla.notices.unread.find(({ type }) => type === "challenge");
  await expect.poll(offer).toMatchObject({ mode: "coop" });
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(player.heading("Challenge sent")).toBeVisible();
  await expect(row(RIGHT_TO_LEFT)).toContainText("Waiting for");
  await expect(page.getByLabel("Invite link")).toHaveCount(0);
  await player.inspect("challenge-lobby");
  await page.goto("/");
  const { id } = await layla.post(`/v1/friends/${ada.player.id}/challenge`, { tier: "novice" });
  await sitDown(layla, id);
  await player.press(`Accept ${RIGHT_TO_LEFT}’s challenge`);
  await player.puzzle();
  await expect(page).toHaveURL(`/g/${id}`);
});

test.describe(() => {
  test.use({ countdownMs: 1500 });

  test("a player who looks away misses no challenge, answer or game, and loses no friend", async ({
    open,
    client,
  }) => {
    const [ada, grace, alan] = await Promise.all(
      ["Ada", "Grace", "Alan"].map((name) => account(client, name)),
    );
    const challenge = (from, to) =>
      from.post(`/v1/friends/${to.player.id}/challenge`, { tier: "novice" });
    await ada.post("/v1/friends/request", { name: "Grace" });
    const player = await openAs(open, "phone", "Ada", "/friends");
    const { page } = player;
    // Grace accepts while the tap on Cancel is on its way.
    await page.route(
      "**/v1/friends/*/*",
      async (request) => {
        await grace.post(`/v1/friends/${ada.player.id}/accept`);
        await request.continue();
      },
      { times: 1 },
    );
    await player.press("Cancel Grace");
    await expect(page.getByText("is already your friend")).toBeVisible();
    expect((await ada.get("/v1/friends")).friends).toHaveLength(1);
    await player.press("Dismiss");

    await player.press(player.link("Daily"));
    await challenge(grace, ada);
    await expect(notice(player)).toContainText("challenges you");
    await player.press("Dismiss");
    await player.press(player.link("Play"));
    await expect(player.link(/^Grace challenges you/)).toHaveAttribute(
      "href",
      `/players/${grace.player.id}`,
    );
    await player.inspect("challenges");
    await player.press(player.link("Friends"));
    await player.press("Decline Grace’s challenge");
    await expect(page.getByRole("list", { name: "Challenges" })).toBeHidden();
    expect((await grace.me()).active_games).toEqual([]);

    await grace.post(`/v1/invites/${(await challenge(ada, grace)).invite_code}/decline`);
    await expect(notice(player)).toContainText("declined your challenge");
    await player.press("Dismiss");
    const duel = await challenge(ada, grace);
    await grace.acceptInvite(duel.invite_code);
    await expect(notice(player)).toContainText("accepted your challenge");
    const rival = await sitDown(grace, duel.id);
    await expect(notice(player)).toContainText("Others are waiting for you");
    await player.press("Open");
    await expect(page).toHaveURL(`/g/${duel.id}`);
    await expect(notice(player)).toBeHidden();
    await player.press(player.link("Home"));
    rival.send({ type: "resign" });
    await expect.poll(() => rival.confirmed.status).toBe("finished");

    // Ada's other device goes away in a party's countdown.
    const party = await grace.createGame({ mode: "friend", tier: "novice", seat_count: 3 });
    for (const guest of [ada, alan]) await guest.acceptInvite(party.invite_code);
    (await sitDown(ada, party.id)).leave();
    const host = await sitDown(grace, party.id);
    await sitDown(alan, party.id);
    await expect(notice(player)).toContainText("Others are waiting for you");
    const seat = ada.join(party.id);
    await expect.poll(() => seat.view?.status, { intervals: [20] }).toBe("countdown");
    seat.leave();
    await expect.poll(() => host.view.status).toBe("playing");
    await page.reload();
    await expect(player.link(/Started without you/)).toBeVisible();
    await player.press("Open");
    await player.press(inDialog(player, "Stay away"));
    expect((await ada.me()).active_games[0].givens).toBeUndefined();

    await player.press(player.link(/Started without you/));
    await player.puzzle();
    await player.confirm("Resign");
    await expect.poll(() => host.view.seats[1].outcome).toBe("resigned");
    await page.goto("/");
    await expect(player.link(/Still being played Watch/)).toHaveAttribute("href", `/g/${party.id}`);
  });
});
