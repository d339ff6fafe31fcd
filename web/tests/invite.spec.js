import { expect } from "@playwright/test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { test } from "./fixtures.js";
import { account, logIn, openAs } from "./people.js";

async function hostInLobby(open, path) {
  const host = await open("phone", path);
  await host.press("Duel a friend");
  return { host, link: await host.inviteLink() };
}

const readInvite = async (link) => (await fetch(link.replace("/i/", "/v1/invites/"))).json();

test("opening the link takes no seat, and no clock runs until the host is back", async ({
  open,
}) => {
  const { host, link } = await hostInLobby(open);
  await host.page.goto("about:blank");
  const guest = await open("desktop", link);
  await expect(guest.button("Accept and play")).toBeVisible();
  await guest.inspect("invite");
  expect(await readInvite(link)).toMatchObject({ free_seats: 1 });
  await guest.press("Accept and play");
  await expect(guest.heading("You are ready")).toBeVisible();

  await host.page.goto(link);
  await expect(host.heading("Your rival is ready")).toBeVisible();
  expect(await readInvite(link)).toMatchObject({ status: "waiting" });
  await host.press("Start the game");
  await guest.expectBoard((await host.puzzle()).givens);

  const latecomer = await open("phone", link);
  await expect(latecomer.heading("This game is full")).toBeVisible();
});

test.describe(() => {
  // A Sunday, whose tier is among the hardest.
  test.use({ flags: "--clock-start 2031-03-09T12:00:00Z" });

  test("a newcomer names themselves, and either side can ask for their own level", async ({
    open,
  }) => {
    const { host, link } = await hostInLobby(open);
    await host.page.getByLabel("Your name").fill("Ada");
    await host.press("Copy link");
    await expect(host.page.locator(".seats")).toContainText("Ada (you)");
    await host.inspect("hosting");
    const guest = await open("phone", link);
    await expect(guest.heading("Ada challenges you")).toBeVisible();
    await expect(guest.link("Offer Novice instead")).toBeVisible();
    await guest.inspect("hard-invite");
    await guest.press(guest.link("Offer Novice instead"));
    await expect(guest.page.getByRole("option")).toContainText([
      /^Today’s tier \(\w+\)/,
      "My level (Novice)",
    ]);
    await expect(guest.page.getByLabel("Difficulty")).toHaveValue("novice");

    await host.press("Switch to Novice");
    await expect(host.page.locator(".terms")).toContainText("Novice");
    expect(await readInvite(await host.inviteLink())).toMatchObject({ tier: "novice" });
    await expect.poll(() => readInvite(link)).toMatchObject({ status: "finished" });
  });
});

test("a code works however it is typed, and a cancelled duel says so", async ({ open }) => {
  const { host, link } = await hostInLobby(open);
  const code = link.split("/").at(-1);
  const guest = await open("desktop");
  await guest.page.getByLabel("Invite code").fill("ZZZZZZ");
  await guest.press("Join");
  await expect(guest.page.getByRole("alert").filter({ hasText: /invite/i })).toBeVisible();
  await guest.page
    .getByLabel("Invite code")
    .fill(` ${code.slice(0, 3)}-${code.slice(3)} `.toLowerCase());
  await guest.press("Join");
  await expect(guest.page).toHaveURL(link);

  await host.confirm("Cancel game");
  await expect(host.heading("Game cancelled")).toBeVisible();
  await guest.page.reload();
  await expect(guest.heading("This game is over")).toBeVisible();
});

test("the link copies on plain http, and only a loopback link carries a warning", async ({
  open,
  server,
}) => {
  const local = await hostInLobby(open);
  await expect(local.host.page.getByText("--listen 0.0.0.0:8080")).toBeVisible();

  const { host, link } = await hostInLobby(open, server.url.replace("127.0.0.1", "lan.test"));
  expect(await host.page.evaluate(() => isSecureContext)).toBe(false);
  await expect(host.page.getByText("--listen")).toHaveCount(0);
  await host.press("Copy link");
  await expect(host.page.getByText("Link copied")).toBeVisible();
  await host.page.goBack();
  await host.page.getByLabel("Invite code").focus();
  await host.page.keyboard.press("ControlOrMeta+V");
  await expect(host.page.getByLabel("Invite code")).toHaveValue(link);
});

test("a link that leads nowhere says so", async ({ open }) => {
  const visitor = await open("phone", "/i/ZZZZZZ");
  await expect(visitor.heading("No such invite")).toBeVisible();
  await visitor.inspect("no-invite");
  await visitor.page.goto("/g/00000000-0000-4000-8000-000000000000");
  await expect(visitor.heading("No such game")).toBeVisible();
});

test("the share sheet and the QR code carry the link", async ({ open }) => {
  const host = await open("phone", "/new");
  await host.inspect("new");
  // An automated browser has no share sheet.
  await host.page.evaluate(() => void (navigator.share = async (data) => (window.shared = data)));
  await host.press("Create the invite");
  const link = await host.inviteLink();
  await host.inspect("lobby");
  await host.press("Share link");
  expect(await host.page.evaluate(() => window.shared)).toMatchObject({ url: link });

  await host.press("Show QR code");
  const code = host.page.getByRole("img", { name: "QR code" });
  await expect(code).toBeVisible();
  await host.inspect("qr");
  await host.page.emulateMedia({ colorScheme: "dark" });
  const { data, width, height } = PNG.sync.read(await code.screenshot());
  expect(jsQR(data, width, height, { inversionAttempts: "dontInvert" })?.data).toBe(link);
});

test("a rated invite needs an account on both sides, and logging in leads back to it", async ({
  open,
  client,
}) => {
  await Promise.all(["Ada", "Grace"].map((name) => account(client, name)));
  const guest = await open("phone", "/new");
  await expect(guest.button("Create the invite")).toBeVisible();
  await expect(guest.page.getByLabel("Rated", { exact: true })).toBeHidden();

  const host = await openAs(open, "desktop", "Ada", "/new");
  await host.page.getByLabel("Rated", { exact: true }).check();
  await expect(host.page.getByText("Mistakes, hints and more")).toBeHidden();
  await host.press("Create the invite");
  const link = await host.inviteLink();
  expect(await readInvite(link)).toMatchObject({ rated: true, dial: { hints_allowed: false } });

  await guest.page.goto(link);
  await expect(guest.page.getByText("A rated duel is between two accounts.")).toBeVisible();
  await expect(guest.button("Accept and play")).toBeHidden();
  await guest.inspect("rated-invite");
  await guest.press(guest.link("Log in"));
  await logIn(guest, "Grace");
  await guest.press("Accept and play");
  await guest.expectBoard((await host.puzzle()).givens);
});

test("an invite made on localhost has the address that the server gives for its network", async ({
  open,
}) => {
  const host = await open("desktop", "/settings");
  // A test's server listens only on loopback, and so has no such address of its own.
  await host.page.route("**/v1/server", (route) =>
    route.fulfill({ json: { share_url: "http://lan.test:8080" } }),
  );
  await host.page.goto("/new?mode=friend");
  await host.press("Create the invite");
  expect(await host.inviteLink()).toMatch(/^http:\/\/lan\.test:8080\/i\/\w+$/);
  await expect(host.page.getByText("works only on this computer")).toBeHidden();
});
