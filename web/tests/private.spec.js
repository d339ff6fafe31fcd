import { expect } from "@playwright/test";
import { test } from "./fixtures.js";
import { inspectBoth, openAs, PASSWORD } from "./people.js";

test.describe(() => {
  test.use({ flags: "--private" });

  test("the host gets in by a code, and a friend by the console's link, once", async ({
    server,
    open,
  }) => {
    const host = await open("phone", "/leaderboards");
    await expect(host.heading("This server is private")).toBeVisible();
    await host.page.getByLabel("Access code").fill("wrong");
    await host.press("Join");
    await expect(host.page.getByRole("alert")).toHaveText(/wrong, used up or expired/);
    await inspectBoth(host, "private");

    await host.page.goto("/register");
    await host.page.getByLabel("Access code").fill(server.admin("invite").toLowerCase());
    await host.page.getByLabel("Your name").fill("Boss");
    await host.press("Join");
    await host.page.getByLabel("Password").fill(PASSWORD);
    await host.press("Sign up");
    await expect(host.heading("Your recovery code")).toBeVisible();
    server.admin("grant", "Boss");

    const boss = await openAs(open, "phone", "Boss", "/admin/codes");
    await boss.page.getByLabel("One", { exact: true }).check();
    await boss.press("Make a link");
    await expect(boss.page.getByText("Let in 0 of 1")).toBeVisible();
    await inspectBoth(boss, "console-codes");
    const link = await boss.page.getByLabel("Access link").first().inputValue();
    await boss.press(boss.button("QR code").first());
    await boss.inspect("console-qr");

    const [friend, latecomer] = [await open("phone", link), await open("phone", link)];
    await expect(friend.heading("You are invited")).toBeVisible();
    await friend.inspect("join");
    await friend.press("Join");
    await expect(friend.page).toHaveURL("/");
    await latecomer.press("Join");
    await expect(latecomer.page.getByRole("alert")).toHaveText(/used up/);
    await expect(latecomer.page.getByLabel("Access code")).toBeVisible();
  });
});

for (const allowed of [true, false]) {
  test.describe(() => {
    test.use({ flags: `--private --member-invites=${allowed}` });

    test(`a member's game link ${allowed ? "lets a friend in" : "asks for a code"}`, async ({
      server,
      open,
    }) => {
      const code = server.admin("invite");
      const ada = await open("phone", `/join/${code}?next=/new?mode=friend`);
      await ada.page.getByLabel("Your name").fill("Ada");
      await ada.press("Join");
      await ada.press("Create the invite");
      const friend = await open("phone", await ada.inviteLink());
      await expect(
        friend.heading(allowed ? "You are invited" : "This server is private"),
      ).toBeVisible();
      await expect(friend.page.getByText("Ada")).toBeHidden();
      if (!allowed) await friend.page.getByLabel("Access code").fill(`${server.url}/join/${code}`);
      await friend.press("Join");
      await friend.press("Accept and play");
      expect((await friend.puzzle()).givens).toBe((await ada.puzzle()).givens);
    });

    test(`a member's club link ${allowed ? "lets a friend in" : "asks for a code"}`, async ({
      server,
      client,
      open,
    }) => {
      const code = server.admin("invite");
      const ada = await client("Ada", code);
      const club = await ada.post("/v1/clubs", { name: "Night owls" });
      const friend = await open("phone", `/c/${club.invite_code}`);
      await expect(
        friend.heading(allowed ? "You are invited" : "This server is private"),
      ).toBeVisible();
      if (!allowed) await friend.page.getByLabel("Access code").fill(code);
      await friend.press("Join");
      await friend.press("Join the club");
      await expect(friend.page).toHaveURL(`/clubs/${club.id}`);
    });
  });
}
