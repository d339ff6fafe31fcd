import { expect } from "@playwright/test";
import { createGame, test } from "./fixtures.js";
import { account, befriend, fetchAs, HOSTILE, openAs } from "./people.js";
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
