import { expect } from "@playwright/test";
import { createGame, test } from "./fixtures.js";
import {
  account,
  befriend,
  fetchAs,
  HOSTILE,
  notice,
  openAs,
  playAlone,
  restartAt,
} from "./people.js";
import { standInForPush, watchWorker } from "./pushes.js";

test.use({ flags: "--push-hosts 127.0.0.1" });

const withPush = (open, server, options) => async (device, path) => {
  const player = await open(device, "about:blank", { serviceWorkers: "allow", ...options });
  player.deliverPush = await standInForPush(player.page, server.url);
  await player.page.goto(path);
  return player;
};

const kept = ({ page }) => page.evaluate(() => ({ ...localStorage }));
const endpoints = async (player) => (await fetchAs(player, "/v1/me/push")).endpoints;

test("a player turns notifications on, leaves, and is pushed a challenge", async ({
  open,
  client,
  server,
}) => {
  const [ada, rival] = [await account(client, "Ada"), await client(HOSTILE)];
  await befriend(ada, rival);
  const india = { timezoneId: "Asia/Kolkata", locale: "en-GB" };
  const player = await openAs(withPush(open, server, india), "phone", "Ada", "/settings");
  const { page } = player;
  const toggle = page.getByRole("switch", { name: "Notify this device" });
  const passed = page.getByRole("switch", { name: "passes you" });
  await expect(toggle).not.toBeChecked();
  expect((await kept(player)).askedInTap).toBeUndefined();
  await player.press(toggle);
  await player.press(passed);
  const { push_key } = await ada.get("/v1/server");
  expect(await kept(player)).toMatchObject({ askedInTap: "true", serverKey: push_key });
  await expect.poll(() => ada.get("/v1/me/preferences")).toMatchObject({ push_passed: false });
  await page.getByLabel("Remind me of my streak at").selectOption({ label: "20:30" });
  await expect.poll(() => ada.get("/v1/me/push")).toMatchObject({ utc_hour: 15 });
  await player.inspect("notifications");

  const [worker] = page.context().serviceWorkers();
  await worker.evaluate(watchWorker);
  await page.goto("about:blank");
  await expect.poll(async () => (await rival.get("/v1/friends")).friends[0].online).toBe(false);
  const { invite_code } = await rival.post(`/v1/friends/${ada.player.id}/challenge`);
  await player.deliverPush();
  const shown = () =>
    worker.evaluate(() => self.shown.map(({ title, body }) => `${title} ${body}`));
  await expect.poll(shown).toEqual([expect.stringContaining(HOSTILE)]);
  await worker.evaluate(() => self.tap(0));
  await expect
    .poll(() => worker.evaluate(() => self.opened))
    .toBe(`${server.url}/i/${invite_code}`);

  // The browser has dropped its subscription, and the next visit makes another without asking.
  await page.goto("/settings");
  await expect(toggle).toBeChecked();
  await expect(page.getByLabel("Remind me of my streak at")).toHaveValue("15");
  const [first] = await endpoints(player);
  await page.evaluate(() => delete localStorage.subscription);
  await page.reload();
  const others = async () => (await endpoints(player)).filter((it) => it !== first);
  await expect.poll(others).toHaveLength(1);
  await player.press(toggle);
  await expect.poll(others).toEqual([]);
  await expect(passed).toBeHidden();
});

test("a host is offered notifications in the lobby, and a refusal is explained", async ({
  open,
  server,
}) => {
  const host = await createGame(withPush(open, server), "phone", "friend");
  await host.page.evaluate(() => (localStorage.answer = "denied"));
  await host.press("Tell me when someone is waiting");
  await expect(host.page.getByRole("alert").getByText("Notifications are blocked")).toBeVisible();
  expect(await endpoints(host)).toEqual([]);
  await host.page.evaluate(() => (localStorage.permission = "granted"));
  await host.press("Tell me when someone is waiting");
  await expect(host.page.getByText("Notifications are on.")).toBeFocused();
  expect(await endpoints(host)).toHaveLength(1);

  await host.page.goto(`${server.url.replace("127.0.0.1", "lan.test")}/new`);
  await host.press("Create the invite");
  await host.inviteLink();
  await host.page.goto(`${server.url.replace("127.0.0.1", "lan.test")}/settings`);
  await expect(host.page.getByRole("switch", { name: "need an HTTPS address" })).toBeDisabled();
});

test("an open page says that a streak is in danger, and that an arena is about to start", async ({
  open,
  client,
  server,
}) => {
  await restartAt(server, "2031-03-09T12:00Z");
  const ada = await account(client, "Ada");
  await playAlone(ada, { mode: "daily" });
  await ada.post("/v1/me/reminder", { utc_hour: 18 });
  const starts_at = Date.parse("2031-03-10T18:04Z");
  const settings = { name: HOSTILE, starts_at, duration_ms: 600_000, tier: "novice" };
  const { id } = await ada.post("/v1/arenas", settings);
  await ada.post(`/v1/arenas/${id}/join`);
  await restartAt(server, "2031-03-10T18:00:01Z");

  const inLondon = (device, path) =>
    open(device, path, { timezoneId: "Europe/London", locale: "en-GB" });
  const player = await openAs(inLondon, "phone", "Ada", "/friends");
  await expect(notice(player)).toContainText(`${HOSTILE}\u2069 starts at 18:04.`);
  await player.inspect("arena-notice");
  await player.press("Open");
  await expect(player.heading(HOSTILE)).toBeVisible();
  await expect(notice(player)).toContainText(
    /Your streak of 1 day needs the daily of Mon,? 10 Mar/,
  );
  await player.press("Play");
  await expect(player.button("Play the daily")).toBeVisible();
});
