import { expect } from "@playwright/test";
import { Provider } from "../../client-protocol/js/tests/support/provider.js";
import { test as base } from "./fixtures.js";
import { fetchAs, inDialog, PASSWORD } from "./people.js";

const test = base.extend({
  server: async ({ server, flags }, use) => {
    const providers = [
      new Provider("school", "School"),
      new Provider("pear", "Pear", { likeApple: true }),
    ];
    await server.kill();
    await server.start(
      ...(await Provider.startAll(...providers)),
      ...flags.split(" ").filter(Boolean),
    );
    for (const provider of providers) provider.trust(server.url);
    await use(server);
    for (const provider of providers) provider.dispose();
  },
});

/** Presses what leads to a provider, and answers there. */
async function vouch(player, control, account, answer = "Allow") {
  await player.press(control);
  await player.page.getByLabel("Account", { exact: true }).fill(account);
  await player.press(answer);
}

async function guest(open) {
  const player = await open("phone");
  await player.press("Duel a friend");
  await expect(player.page.getByLabel("Invite link")).toBeVisible();
  return { player, me: await fetchAs(player, "/v1/me") };
}

const says = ({ page }, text) => expect(page.getByText(text).first()).toBeVisible();

test("a guest is upgraded, and another guest chooses whether to switch", async ({ open }) => {
  const { player: phone, me } = await guest(open);
  await phone.page.goto("/register?next=/settings");
  await expect(phone.button("Continue with School")).toBeVisible();
  await phone.inspect("providers");
  await vouch(phone, "Continue with Pear", "ada");
  await expect(phone.heading("Settings")).toBeVisible();
  expect(await fetchAs(phone, "/v1/me")).toMatchObject({
    id: me.id,
    name: me.name,
    registered: true,
  });

  const { player: tablet, me: other } = await guest(open);
  await tablet.page.goto("/login");
  await vouch(tablet, "Continue with Pear", "ada");
  await says(tablet, me.name);
  await tablet.inspect("provider-choice");
  await tablet.press("Stay a guest");
  expect((await fetchAs(tablet, "/v1/me")).id).toBe(other.id);

  await tablet.page.goto("/login");
  // The provider remembers her.
  await tablet.press("Continue with Pear");
  await expect(tablet.heading("Switch to your account?")).toBeVisible();
  await tablet.page.reload();
  await tablet.press("Switch to my account");
  await says(tablet, "Logged in as");
  expect((await fetchAs(tablet, "/v1/me")).id).toBe(me.id);
});

test("a player links, unlinks, keeps a way in, and deletes an account with no password", async ({
  open,
}) => {
  const phone = await open("phone", "/login?next=/settings");
  await vouch(phone, "Continue with School", "ada");
  await phone.press(/^Unlink School/);
  await phone.press(inDialog(phone, "Unlink"));
  await says(phone, "your only way to log in");
  await phone.press(inDialog(phone, "Cancel"));
  await phone.inspect("provider-settings");
  await phone.press("Delete account For good");
  await expect(phone.page.getByLabel("Password", { exact: true })).toHaveCount(0);
  await phone.press(inDialog(phone, "Delete"));
  await says(phone, "Your account is deleted.");

  await phone.page.goto("/login?next=/settings");
  await phone.press("Continue with School");
  await phone.press(/^Set a password/);
  await phone.page.getByLabel("New password").fill(PASSWORD);
  await phone.press(inDialog(phone, "Save"));
  await phone.press("I have saved it");
  await vouch(phone, /^Link Pear/, "ada");
  await phone.page.getByLabel("Password").fill(PASSWORD);
  await phone.inspect("provider-link");
  await phone.press("Continue");
  await phone.press(/^Unlink School/);
  await phone.page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await phone.press(inDialog(phone, "Unlink"));
  await expect(phone.button(/^Link School/)).toBeVisible();
  expect(await fetchAs(phone, "/v1/me/providers")).toEqual({
    has_password: true,
    providers: ["pear"],
  });
});

test("a sign-in that is cancelled, or was begun elsewhere, logs nobody in", async ({ open }) => {
  const phone = await open("phone", "/login");
  await vouch(phone, "Continue with School", "ada", "Deny");
  await says(phone, "It was cancelled");
  await phone.inspect("provider-cancelled");
  await phone.press("Try again");
  await expect(phone.button("Allow")).toBeVisible();

  const victim = await open("phone", "/login");
  await victim.press("Continue with School");
  await expect(victim.button("Allow")).toBeVisible();
  const arrival = phone.page.waitForRequest(/\/oidc\/school\?code=/);
  await phone.page.getByLabel("Account").fill("ada");
  await phone.press("Allow");
  await victim.page.goto((await arrival).url());
  await expect(victim.heading("This sign-in cannot go on")).toBeVisible();
  await says(phone, "Logged in as");
});

test.describe(() => {
  test.use({ flags: "--private" });

  test("a private server asks a newcomer for an access code", async ({ open, server }) => {
    const phone = await open("phone", "/login");
    await vouch(phone, "Continue with Pear", "ada");
    await phone.page.getByLabel("Access code").fill("WRONG");
    await phone.press("Continue");
    await says(phone, "This code is wrong");
    await phone.page.getByLabel("Access code").fill(server.admin("invite").trim());
    await phone.press("Continue");
    await says(phone, "Logged in as");
  });
});
