import { expect } from "@playwright/test";
import { conflicts } from "../../client-protocol/js/src/index.js";
import { study } from "../../client-protocol/js/tests/support/server.js";
import { test } from "./fixtures.js";
import { account, inDialog, notice, openAs, restartAt } from "./people.js";

const numbered = (names) => names.map((name) => name[1] * 9 + Number(name[3]) - 10);
const twistSwitch = ({ page }) => page.getByRole("switch", { name: "With today’s twist" });
const rulesText = ({ page }) => page.locator(".rule-list");
const sums = ({ page }) => page.locator(".board .sum");

/** An easy day with this twist, and the day after. */
async function dayWith(server, code) {
  const days = [];
  for (const month of ["2031-03", "2031-04", "2031-05", "2031-06", "2031-07", "2031-08"])
    days.push(
      ...(await (await fetch(`${server.url}/v1/daily/calendar?month=${month}`)).json()).days,
    );
  const easy = ["novice", "skilled", "advanced"];
  const index = days.findIndex(({ twist, tier }) => twist.code === code && easy.includes(tier));
  return days.slice(index, index + 2);
}

/** The puzzle on the screen, solved by the rules that the socket brought. */
async function served(player) {
  await expect(player.page.locator(".twisted")).toBeVisible();
  const { rules } = player.received.map((it) => it.game ?? it).findLast((it) => it.rules);
  return { rules, ...study(await player.board(".given .digit"), rules) };
}

test("a twist duel created at 23:59 and joined at 00:01 plays yesterday's twist", async ({
  open,
  server,
}) => {
  const [day, next] = await dayWith(server, "killer");
  await restartAt(server, `${day.date}T23:59Z`);
  const host = await open("phone");
  await twistSwitch(host).check();
  await host.press("Duel a friend");
  const link = await host.inviteLink();
  await expect(host.announcer).toContainText(`Today's twist is ${day.twist.name}`);
  await expect(rulesText(host)).toContainText("dashed cage");

  await restartAt(server, `${next.date}T00:01Z`);
  await host.page.reload();
  const guest = await open("desktop");
  expect(next.twist.code).not.toBe(day.twist.code);
  await expect(guest.page.getByRole("region", { name: "Today" })).toContainText(next.twist.name);
  await guest.page.goto(link);
  await expect(guest.page.getByText(`Twist: ${day.twist.name}`)).toBeVisible();
  await expect(rulesText(guest)).toContainText("dashed cage");
  await guest.inspect("twist-invite");
  await guest.press("Accept and play");

  const puzzle = await served(guest);
  expect(guest.received.find(({ game }) => game).game.twist).toEqual(day.twist);
  expect(await served(host)).toMatchObject({ rules: puzzle.rules, givens: puzzle.givens });
  const cages = puzzle.rules.filter(({ type }) => type === "cage");
  const totals = cages.map(({ sum }) => String(sum));
  await expect(sums(guest)).toHaveText(totals);

  // The last cell of a cage takes one digit only. Another that repeats nowhere is the server's to refuse.
  const trap = cages
    .flatMap(({ cells, sum }) => {
      const moves = puzzle.right.filter(({ cell }) => numbered(cells).includes(cell));
      const [last, ...before] = moves;
      return last
        ? [1, 2, 3, 4, 5, 6, 7, 8, 9].map((digit) => ({ ...last, sum, before, tried: digit }))
        : [];
    })
    .find(
      ({ cell, digit, tried, before }) =>
        tried !== digit && conflicts(puzzle.after(before), cell, tried, puzzle.rules).length === 0,
    );
  await host.place(...trap.before, { cell: trap.cell, digit: trap.tried });
  await expect(host.banner).toContainText(/Refused\. .* breaks .*cage/);
  await host.expectBoard(puzzle.after(trap.before));
  await expect(host.cell(trap.cell)).toHaveAccessibleName(new RegExp(`cage of ${trap.sum} `));

  await host.press("Rules");
  await expect(rulesText(host)).toBeInViewport({ ratio: 1 });
  await expect(host.page.getByRole("grid")).toBeInViewport({ ratio: 1 });
  await host.inspect("twist-rules");
  await host.press("Got it");
  const spectator = await open("phone", new URL(host.page.url()).pathname);
  await expect(sums(spectator)).toHaveText(totals);

  await guest.placeQuickly(puzzle.right);
  await expect(guest.heading("You win")).toBeVisible();
  await expect(guest.page.getByRole("region", { name: "Skill" })).toHaveCount(0);
  await guest.press(guest.link("Replay & review"));
  await guest.page.getByRole("slider").press("End");
  await guest.expectBoard(puzzle.solution);
  await expect(sums(guest)).toHaveText(totals);
});

test("the twist daily is found on today's card, and leaves its mark everywhere", async ({
  open,
  server,
}) => {
  const [{ date, twist }, next] = await dayWith(server, "jigsaw+odd_even");
  await restartAt(server, `${date}T12:00Z`);
  const player = await open("phone");
  const { page } = player;
  const row = player.button(new RegExp(`^${twist.name} `));
  const motion = () => row.evaluate((it) => getComputedStyle(it, "::before").animationName);
  expect(await motion()).toBe("ripple");
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await motion()).toBe("glow");
  await player.press(row);
  await expect(page.getByRole("dialog")).toHaveAccessibleDescription(/no 3×3 boxes/);
  await player.inspect("twist-dialog");
  await player.press("Play the twist daily");

  const puzzle = await served(player);
  await expect(player.announcer).toContainText("No digit repeats in an outlined region.");
  const pieces = puzzle.rules
    .filter(({ type }) => type === "box")
    .map(({ cells }) => numbered(cells));
  await expect(page.locator(".board .box")).toHaveCount(9);
  const [{ cell }] = puzzle.right;
  const piece = pieces.findIndex((cells) => cells.includes(cell));
  await expect(player.cell(cell)).toHaveAccessibleName(new RegExp(`region ${piece + 1}`));
  const inLine = (other) =>
    other % 9 === cell % 9 || Math.floor(other / 9) === Math.floor(cell / 9);
  const peers = [...Array(81).keys()].filter(
    (other) => other !== cell && (inLine(other) || pieces[piece].includes(other)),
  );
  const lit = await page
    .locator(".peer")
    .evaluateAll((all) => all.map((it) => Number(it.dataset.cell)));
  expect(lit).toEqual(peers);
  await player.placeQuickly(puzzle.right);
  await expect(page.getByLabel("Text to share")).toHaveValue(new RegExp(twist.name));
  await expect(page.getByRole("region", { name: "Score" })).toContainText("1 day in a row");

  await expect(page.getByRole("complementary", { name: "Today’s briefing" })).toContainText(
    twist.name,
  );
  await player.press(player.link("See the day’s leaderboard"));
  await expect(page.getByRole("table", { name: "Twist leaderboard" })).toContainText("(you)");
  await expect(page.getByText(`The twist is ${twist.name}. Score is`)).toBeVisible();
  await player.press(player.link("Profile"));
  await expect(player.link("Today’s twist daily #1")).toBeVisible();
  await expect(page.getByRole("table", { name: "By twist" }).getByRole("rowheader")).toHaveText([
    twist.name,
  ]);
  await player.press(player.link("Game history"));
  await expect(page.getByRole("main").getByRole("listitem")).toContainText([twist.name]);
  await page.goto("/daily");
  await expect(player.button("Play the daily")).toBeVisible();
  await expect(row).toContainText("Solved, score");
  expect(await motion()).toBe("none");
  await player.press(new RegExp(`Twist: ${twist.name}. Solved`));
  await player.press(inDialog(player, `Twist: ${twist.name}`));
  await expect(player.link("Your result")).toBeVisible();

  // The next day's classic daily is resigned, which leaves its twist daily to keep the streak.
  await restartAt(server, `${next.date}T12:00Z`);
  await page.goto("/");
  await player.press("Play the daily");
  await player.press("Start the clock");
  await player.puzzle();
  await player.confirm("Give up");
  await expect(player.heading("You gave up")).toBeVisible();
  await restartAt(server, new Date(Date.parse(next.date) + 36 * 3_600_000).toISOString());
  await page.goto("/");
  await player.press("Play yesterday’s twist to keep your streak");
  await expect(page.getByRole("dialog", { name: `Twist: ${next.twist.name}` })).toBeVisible();
  await player.press("Play the twist daily");
  await expect(player.button("Got it")).toBeVisible();
});

test("every way to start a game can ask for the twist, and a challenge says so", async ({
  open,
  server,
  client,
}) => {
  const [{ date, twist }] = await dayWith(server, "thermo");
  await restartAt(server, `${date}T12:00Z`);
  const [ada, grace] = await Promise.all(["Ada", "Grace"].map((name) => account(client, name)));
  await ada.post("/v1/me/level", { level: "beginner" });
  await grace.post("/v1/friends/request", { name: "Ada" });
  await ada.post(`/v1/friends/${grace.player.id}/accept`);
  const player = await openAs(open, "desktop", "Ada", "/");
  const { page } = player;
  const thermometer = page.locator(".board .thermo").first();
  const home = () => player.press(player.link("Home"));
  await twistSwitch(player).check();

  await player.press(player.link(/^Practice/));
  await player.press("Start");
  await expect(rulesText(player)).toContainText("from its bulb");
  await page.keyboard.press("r");
  await expect(rulesText(player)).toBeHidden();
  await player.press("Pause");
  await expect(thermometer).toHaveCount(0);
  await player.press("Resume");
  await expect(thermometer).toBeVisible();
  await home();
  await expect(player.link(new RegExp(`^Practice.*${twist.name}`))).toBeVisible();
  await player.press(/^Solo/);
  await player.press("Start the clock");
  await expect(thermometer).toBeVisible();
  await expect(player.button("Got it")).toBeVisible();
  await home();
  await player.press(player.link(/^Quick match/));
  await expect(page.getByText(`Twist: ${twist.name}`)).toBeVisible();
  await player.press("Cancel");
  await player.press(player.link(/^Custom/));
  await expect(page.getByLabel("Rated", { exact: true })).toBeHidden();
  await player.press("Create the invite");
  await expect(rulesText(player)).toBeVisible();

  await player.press(player.link("Friends"));
  await player.press("Challenge Grace");
  await page
    .getByRole("combobox", { name: "Variant" })
    .selectOption(`Today’s twist (${twist.name})`);
  await player.press("Send the challenge");
  await expect(rulesText(player)).toBeVisible();
  await grace.post(`/v1/friends/${ada.player.id}/challenge`, { twist: true });
  await expect(notice(player)).toContainText(`with a twist: ${twist.name}`);
});
