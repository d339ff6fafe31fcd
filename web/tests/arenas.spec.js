import { expect } from "@playwright/test";
import { sitDown, test } from "./fixtures.js";
import {
  account,
  expectRows,
  HOSTILE,
  LONG,
  notice,
  openAs,
  restartAt,
  UNFLAGGED,
} from "./people.js";

const panel = ({ page }) => page.getByRole("region", { name: "You in the arena" });

/** Accepts the next pairing of a player without a browser. */
async function accept(rival) {
  const pairing = () => rival.notices.unread.find(({ type }) => type === "matched");
  await expect.poll(pairing).toBeTruthy();
  const { id, game_id } = pairing();
  rival.notices.read(id);
  return sitDown(rival, game_id);
}

test("an arena goes from one pairing to the next, in view of a spectator, and ends with a podium", async ({
  open,
  client,
  server,
}) => {
  await restartAt(server, "2031-03-10T11:00Z");
  const ada = await open("phone", "/arenas", { timezoneId: "UTC" });
  const { page } = ada;
  await ada.press(ada.link("New arena"));
  await page.getByLabel("The arena’s name").fill(HOSTILE);
  for (const option of ["Later", "Novice"]) await page.getByLabel(option, { exact: true }).check();
  await page.getByLabel("Date and time").fill("2031-03-10T12:00");
  await page.getByLabel("Your name").fill("Ada");
  await ada.inspect("new-arena");
  await ada.press("Create the arena");
  await expect(ada.heading(HOSTILE)).toBeVisible();
  const address = new URL(page.url()).pathname;
  await ada.press("Join the arena");
  await expect(panel(ada)).toContainText("You are in.");
  // The ready check must outlast axe on a busy machine.
  await restartAt(server, "2031-03-10T12:00:01Z", "--ready-check-ms", "59000");
  await expect(panel(ada)).toContainText(/2\d:\d\d left.*Finding your next rival/);
  await expect.poll(() => ada.received.map(({ type }) => type)).toContain("arena_starting");

  const rival = await client(LONG);
  rival.connect();
  await rival.post(`/v1${address}/join`);
  await accept(rival);
  await expect(panel(ada)).toContainText("Your next game is ready.");
  await expect(notice(ada)).toBeHidden();
  await ada.inspect("arena-pairing");
  await ada.press("Accept");
  const { right } = await ada.puzzle();

  const visitor = await open("desktop", address);
  await visitor.press(visitor.link("Watch Ada"));
  await ada.placeQuickly(right.slice(0, 12));
  await visitor.expectProgress("Ada", 12);
  await expect(visitor.page.getByRole("img", { name: /filled cells, box by box/ })).toHaveCount(2);
  await visitor.inspect("arena-watching");
  await ada.placeQuickly(right.slice(12));
  await visitor.press(visitor.link("Arena standings"));
  await expect(panel(ada)).toContainText("You are #1, with 2 points.");
  await expect(ada.button("Rematch")).toHaveCount(0);

  await accept(rival);
  await expect(ada.button("Accept")).toBeVisible();
  await ada.inspect("arena-result");
  await ada.press("Accept");
  await expect(page.locator(".play")).toBeVisible();
  await ada.placeQuickly((await ada.puzzle()).right);
  await expect(panel(ada)).toContainText("with 4 points. Your next result counts double.");
  await expectRows(visitor, "Standings", [
    ["1", "Ada", "4"],
    ["2", LONG, "0"],
  ]);

  // Away from the arena's pages, a pairing is a banner. Declining it pauses the player.
  await accept(rival);
  await expect(ada.button("Accept")).toBeVisible();
  await ada.press(ada.link("Home"));
  await expect(notice(ada)).toContainText("Your next arena game is ready.");
  await ada.press(ada.link(/^Arena game with/));
  await ada.press("Decline");
  await expect(panel(ada)).toContainText("you are paused");
  await rival.post(`/v1${address}/leave`);
  await ada.press(ada.link("Arena standings"));
  await expect(page.getByRole("row", { name: /Ada.*Paused/ })).toBeVisible();
  await ada.inspect("arena");
  await ada.press("I’m back");
  await ada.press("Take a break");
  await expect(ada.button("Join again")).toBeVisible();

  await restartAt(server, "2031-03-10T12:45Z");
  await expect(page.getByRole("list", { name: "Podium" })).toHaveText("1 Ada 4 points");
  await expect(ada.button("Join again")).toBeHidden();
  await ada.inspect("podium");
});

test.describe(() => {
  test.use({ flags: `${UNFLAGGED} --clock-start 2031-03-10T12:00:00Z` });

  test("a club's owner plans a weekly arena in local time, and cancels it", async ({
    open,
    client,
  }) => {
    const ada = await account(client, "Ada");
    const club = await ada.post("/v1/clubs", { name: "Family" });
    const inIndia = (device, path) =>
      open(device, path, { timezoneId: "Asia/Kolkata", locale: "en-GB" });
    const player = await openAs(inIndia, "phone", "Ada", `/clubs/${club.id}?view=arenas`);
    const { page } = player;
    await player.press(player.link("New arena"));
    await page.getByLabel("The arena’s name").fill("Monday night");
    await page.getByLabel("Later").check();
    await page.getByLabel("Date and time").fill("2031-03-10T18:15");
    await page.getByLabel("Repeat every week").check();
    await player.inspect("new-club-arena");
    await player.press("Create the arena");
    await player.press("Join the arena");
    await expect(panel(player)).toContainText(/Starts in 4\d:\d\d.*You are in/);
    expect((await ada.get("/v1/arenas")).items).toMatchObject([
      { starts_at: Date.parse("2031-03-10T12:45Z"), weekly: true, club_id: club.id },
    ]);
    await player.inspect("arena-waiting");
    const outsider = await open("phone", page.url());
    await expect(outsider.heading("No such arena")).toBeVisible();

    await player.press(player.link("Back to Family"));
    await expect(player.link(/^Monday night Mon,? 10 Mar, 18:15 · Weekly/)).toBeVisible();
    await player.press(player.link("Play"));
    await player.press(player.link(/^Monday night Arena · starts in 4\d min/));
    await player.confirm("Cancel arena");
    await expect(page.getByText("No arena is planned")).toBeVisible();

    await player.press(player.link("New arena"));
    await page.getByLabel("The arena’s name").fill("Right now");
    await page.getByLabel("Now", { exact: true }).check();
    await page.getByLabel("Variant").selectOption("thermo");
    await player.press("Create the arena");
    await expect(panel(player)).toContainText(/(29:\d\d|30:00) left/);
    await expect(page.getByText("Twist: Thermo")).toBeVisible();
  });
});
