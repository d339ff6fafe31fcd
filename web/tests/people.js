// Accounts and finished games, made by playing on the real server.
import { expect } from "@playwright/test";
import { study } from "../../client-protocol/js/tests/support/server.js";
import { SCREENS } from "./player.js";

export const PASSWORD = " correct horse ";
export const HOSTILE = "<img src=x onerror=alert(1)>";
export const RIGHT_TO_LEFT = "ليلى عبد الرحمن";
export const LONG = "W".repeat(32);

/** Solves in a test are faster than any person, and would be flagged. */
export const UNFLAGGED = "--min-ms-per-cell 0";

/** For tests that would be upset by midnight. */
export const NOON = "2031-03-10T12:00:00Z";
export const AT_NOON = `--clock-start ${NOON}`;

const studied = new Map();
const SOON = { intervals: [20] };

export async function account(client, name) {
  const player = await client(name);
  await player.register({ name, password: PASSWORD });
  return player;
}

/** Plays a seat to its end without a browser. Each mistake is made, and then put right. */
export async function solve(player, { id }, { mistakes = 0 } = {}) {
  const game = player.join(id);
  await expect.poll(() => game.view?.givens, SOON).toBeTruthy();
  const { givens } = game.view;
  if (!studied.has(givens)) studied.set(givens, study(givens));
  const { right, wrong } = studied.get(givens);
  const commands = right.map((move) => ({ type: "place", ...move }));
  // A wrong digit that is taken back before any other move is only a slip.
  const other = right.find(({ cell }) => cell !== wrong.cell);
  for (let n = 0; n < mistakes; n++) {
    const note = { type: "note", cell: other.cell, digits: [1 + (n % 9)] };
    commands.unshift({ type: "place", ...wrong }, note, { type: "erase", cell: wrong.cell });
  }
  // The library replays its whole queue at each change, so a short queue is much cheaper.
  const sendNext = () => game.pending < 2 && commands[0] && game.send(commands.shift());
  game.on("change", sendNext);
  sendNext();
  await expect.poll(() => game.confirmed.status, SOON).toBe("finished");
  game.leave();
}

export const playAlone = async (player, settings, options) =>
  solve(player, await player.createGame(settings), options);

export async function duel(winner, loser, settings = {}) {
  const game = await winner.createGame({ mode: "friend", tier: "novice", ...settings });
  await loser.acceptInvite(game.invite_code);
  for (const player of [winner, loser]) {
    const live = player.join(game.id);
    await expect.poll(() => live.state, SOON).toBe("live");
    live.send({ type: "ready" });
  }
  await solve(winner, game);
}

/** Opens a browser that is logged in to an account. */
export async function openAs(open, device, name, path) {
  const player = await open(device, `/login?next=${encodeURIComponent(path)}`);
  await logIn(player, name);
  await expect(player.page).toHaveURL(path);
  return player;
}

export async function logIn(player, name, password = PASSWORD) {
  await player.page.getByLabel("Name").fill(name);
  await player.page.getByLabel("Password").fill(password);
  await player.press("Log in");
}

/** Restarts the server with its clock at another instant. */
export async function restartAt(server, instant, ...flags) {
  await server.kill();
  await server.start(
    "--clock-start",
    new Date(instant).toISOString(),
    ...UNFLAGGED.split(" "),
    ...flags,
  );
}

/** Inspects the page at both sizes, which is much quicker than reaching it twice. */
export async function inspectBoth(player, name) {
  const { page, touch } = player;
  const own = page.viewportSize();
  await page.locator(".loading").first().waitFor({ state: "detached" });
  await player.inspect(name);
  await page.setViewportSize(touch ? SCREENS.desktop : SCREENS.phone);
  await player.inspect(name);
  await page.setViewportSize(own);
}

/** What the server says to the page's own player. */
export const fetchAs = ({ page }, path) =>
  page.evaluate(async (path) => (await fetch(path)).json(), path);

/** As when the player comes back to the tab. */
export const comeBack = ({ page }) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

export const inDialog = (player, name) =>
  player.page.getByRole("dialog").getByRole("button", { name, exact: typeof name === "string" });

export const notice = (player) => player.page.getByRole("complementary", { name: "Notices" });

/** Holds a route up, and then fails it until "Try again", to show a list's loading and error states. */
export async function expectRecovery(player, route, enter, name) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await player.page.route(route, (request) => held.then(() => request.abort()));
  await Promise.all([player.page.waitForRequest(route), enter()]);
  await expect(player.page.locator(".state[role=status]")).toHaveText(["Loading…"]);
  if (name) await player.inspect(`${name}-loading`);
  release();
  await expect(player.page.getByText("The server cannot be reached")).toBeVisible();
  if (name) await player.inspect(`${name}-error`);
  await player.page.unroute(route);
  await player.press("Try again");
  await expect(player.page.getByText("The server cannot be reached")).toBeHidden();
}

/** Makes two players without browsers friends, by the first one's link. */
export async function befriend(one, other) {
  const { friend_code } = await one.post("/v1/me/friend-link");
  await other.post(`/v1/friend-links/${friend_code}/accept`);
}

/** Each row of a table, as its rank, its player and its last figure. */
export const expectRows = (player, name, rows) =>
  expect
    .poll(() =>
      player.page
        .getByRole("table", { name })
        .locator("tbody tr")
        .evaluateAll((all) =>
          all.map((row) =>
            [".place", "bdi", "td:not(.to-act)"].map(
              (it) => [...row.querySelectorAll(it)].at(-1).textContent,
            ),
          ),
        ),
    )
    .toEqual(rows);
