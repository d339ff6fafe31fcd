import { expect } from "@playwright/test";
import { test } from "./fixtures.js";
import {
  account,
  expectRows,
  HOSTILE,
  inDialog,
  LONG,
  notice,
  openAs,
  playAlone,
  restartAt,
  RIGHT_TO_LEFT,
  solve,
  UNFLAGGED,
} from "./people.js";

test.use({ flags: UNFLAGGED });

const TIME = expect.stringMatching(/^\d+:\d\d$/);

test("a visitor starts a club, others join by its link, and its owner runs it", async ({
  open,
  client,
}) => {
  const ada = await open("phone", "/friends");
  await ada.press(ada.link("Clubs"));
  await expect(ada.page.getByText("A club gives a family")).toBeVisible();
  await ada.press("Start a club");
  await ada.page.getByLabel("The club’s name").fill(HOSTILE);
  await ada.page.getByLabel("Your name").fill("Ada");
  await ada.press("Start the club");
  await expect(ada.heading(HOSTILE)).toBeVisible();
  await expect(ada.page.getByText("You are the only member")).toBeVisible();
  await ada.press("Invite");
  const link = await ada.inviteLink();
  await ada.inspect("club-invite");
  await ada.press("Close");

  const grace = await open("desktop", ada.page.url());
  await expect(grace.heading("No such club")).toBeVisible();
  await grace.page.goto(link);
  await expect(grace.heading(`Join ${HOSTILE}`)).toBeVisible();
  await grace.inspect("club-link");
  await grace.page.getByLabel("Your name").fill("Grace");
  await grace.press("Join the club");
  await expect(ada.page.getByText("Online: Grace")).toBeVisible();
  const long = await client(LONG);
  await long.post("/v1/clubs/join", { invite_code: link.split("/").at(-1) });

  await ada.press("Start a party");
  await grace.press("Join the party");
  await ada.press("Start with 2 players");
  expect((await grace.puzzle()).givens).toBe((await ada.puzzle()).givens);
  await ada.confirm("Resign");
  await grace.page.goBack();
  await ada.page.goto(link);

  await ada.press("Club options");
  await ada.page.getByLabel("The club’s name").fill("The office");
  await ada.inspect("club-options");
  await ada.press("Rename");
  await expect(grace.heading("The office")).toBeVisible();
  await ada.press(ada.link("Members"));
  await expect(ada.heading("3 members")).toBeVisible();
  await ada.inspect("club-members");
  await ada.press("More about Grace");
  await ada.press("Remove");
  await ada.press(inDialog(ada, "Remove").last());
  await expect(grace.heading("You are no longer in this club")).toBeVisible();
  await grace.page.goto(link);
  await grace.press("Join the club");
  await expect(grace.page.getByRole("alert")).not.toBeEmpty();

  await ada.press("Club options");
  await ada.confirm("Replace the link", "Replace");
  expect(await ada.inviteLink()).not.toBe(link);
  await ada.press("Close");
  await grace.page.reload();
  await expect(grace.heading("No such club link")).toBeVisible();

  await ada.press(`More about ${LONG}`);
  await ada.press("Make owner");
  await ada.press(inDialog(ada, "Make owner").last());
  await expect(ada.link(new RegExp(`^${LONG} Owner`))).toBeVisible();
  await ada.press("Club options");
  await expect(ada.button("Rename")).toHaveCount(0);
  await ada.confirm("Leave the club", "Leave");
  await expect(ada.page.getByText("A club gives a family")).toBeVisible();
  expect((await long.get("/v1/clubs")).items).toMatchObject([
    { name: "The office", member_count: 1 },
  ]);
});

test("the day's table and the league are live, and past weeks keep their winners", async ({
  open,
  client,
  server,
}) => {
  await restartAt(server, "2031-03-09T12:00Z");
  const ada = await account(client, "Ada");
  const [layla, long] = await Promise.all([RIGHT_TO_LEFT, LONG].map((name) => client(name)));
  const { id, invite_code } = await ada.post("/v1/clubs", { name: "Family" });
  for (const other of [layla, long]) await other.post("/v1/clubs/join", { invite_code });
  await playAlone(long, { mode: "daily" });
  await restartAt(server, "2031-03-10T12:00Z");

  const player = await openAs(open, "phone", "Ada", "/clubs");
  const { page } = player;
  await player.press(player.link("Family 3 members"));
  await expect(page.getByText("Nobody has solved it yet.")).toBeVisible();
  await expect(player.button("Play the daily")).toBeVisible();
  await playAlone(ada, { mode: "daily" }, { mistakes: 3 });
  const game = await layla.createGame({ mode: "daily" });
  await expect(page.getByText(`Playing now: ${RIGHT_TO_LEFT}`)).toBeVisible();
  await expect(player.button("Play the daily")).toBeHidden();
  await solve(layla, game);
  await expectRows(player, "The club’s daily", [
    ["1", RIGHT_TO_LEFT, TIME],
    ["2", "Ada", TIME],
  ]);
  await expect(page.getByText(`Yet to play: ${LONG}`)).toBeVisible();
  await expect(notice(player)).toContainText("passed you in your club");
  await player.inspect("club");
  await player.press("View");
  await expect(page).toHaveURL(`/clubs/${id}?view=daily&date=2031-03-10`);
  await player.press(player.link("Previous day"));
  await expectRows(player, "The club’s daily", [["1", LONG, TIME]]);

  await player.press(player.link("League"));
  await expect(page.getByRole("row", { name: /Ada.*Monday 7\./ })).toBeVisible();
  await playAlone(long, { mode: "daily" }, { mistakes: 8 });
  await expectRows(player, "The club’s league", [
    ["1", RIGHT_TO_LEFT, "10"],
    ["2", "Ada", "7"],
    ["3", LONG, "5"],
  ]);
  await player.inspect("league");
  await player.press(player.link(`${LONG} Week of 3 Mar 10 points`));
  await expectRows(player, "The club’s league", [["1", LONG, "10"]]);

  await player.press(player.link("Leaders"));
  const party = await layla.post(`/v1/clubs/${id}/party`);
  await expect(notice(player)).toContainText("opened a party for your club");
  await player.press("Join");
  await expect(page).toHaveURL(`/g/${party.id}`);
});

test("a personal link makes two guests friends in one tap, until it is replaced", async ({
  open,
}) => {
  const ada = await open("phone", "/friends");
  await ada.press("Share your friend link");
  await ada.page.getByLabel("Your name").fill("Ada");
  await ada.press("Save");
  await expect(ada.announcer).toContainText("You play as");
  const link = await ada.inviteLink();
  await ada.inspect("friend-link");

  const other = await open("phone", link);
  await expect(other.heading("Ada wants to be your friend")).toBeVisible();
  await other.inspect("friend-link-page");
  await other.press("Become friends");
  await expect(other.button("Challenge Ada")).toBeVisible();

  await ada.confirm("Replace the link", "Replace");
  const shown = (inputs) => inputs.map(({ value }) => value);
  await expect
    .poll(() => ada.page.getByLabel("Invite link").evaluateAll(shown))
    .not.toContain(link);
  const fresh = await ada.inviteLink();
  await ada.press("Close");
  await expect(ada.heading("1 of 1 online")).toBeVisible();
  await other.page.goto(link);
  await expect(other.heading("No such link")).toBeVisible();
  await ada.page.goto("/");
  await ada.page.getByLabel("Invite code").fill(fresh);
  await ada.press("Join");
  await expect(ada.heading("This is your own link")).toBeVisible();
});
