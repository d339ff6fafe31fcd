import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { test } from "./fixtures.js";
import { HOSTILE, inDialog, inspectBoth, logIn, PASSWORD } from "./people.js";

const me = ({ page }) => page.evaluate(async () => (await fetch("/v1/me")).json());
const code = ({ page }) => page.locator(".recovery-code").textContent();

async function download(player, name) {
  const started = player.page.waitForEvent("download");
  await player.press(player.link(name));
  return readFileSync(await (await started).path(), "utf8");
}

test("a guest signs up, recovers the account elsewhere, looks after it and deletes it", async ({
  open,
}) => {
  const phone = await open("phone");
  await phone.press("Duel a friend");
  await phone.press("Dismiss the briefing");
  const guest = await me(phone);
  await phone.page.goto("/register?next=/settings");
  await phone.page.getByLabel("Name").fill(HOSTILE);
  await phone.page.getByLabel("Password").fill("short");
  await phone.press("Sign up");
  await expect(phone.page.getByRole("alert")).toContainText("8");
  await inspectBoth(phone, "register");
  await phone.page.getByLabel("Password").fill(PASSWORD);
  await phone.press("Sign up");
  const first = await code(phone);
  await inspectBoth(phone, "recovery-code");
  expect(await download(phone, "Download")).toContain(first);
  await phone.press("I have saved it");
  await expect(phone.button(`Name ${HOSTILE}`)).toBeVisible();
  expect(await me(phone)).toMatchObject({ id: guest.id, registered: true });
  await inspectBoth(phone, "settings");
  await phone.page.getByLabel("Dark").check();
  await phone.page.getByRole("switch", { name: "Show the timer" }).uncheck();
  await expect
    .poll(async () => (await me(phone)).preferences)
    .toMatchObject({ theme: "dark", timer_shown: false });

  const desktop = await open("desktop", "/login?next=//elsewhere.invalid");
  const { page } = desktop;
  await logIn(desktop, HOSTILE, PASSWORD.trim());
  await expect(page.getByRole("alert")).toContainText(/password/i);
  await inspectBoth(desktop, "login");
  await desktop.press(desktop.link("Forgot your password?"));
  await page.getByLabel("Recovery code").fill(first);
  await page.getByLabel("Name").fill(HOSTILE);
  await page.getByLabel("New password").fill("second password");
  await inspectBoth(desktop, "recover");
  await desktop.press("Set the password");
  expect(await code(desktop)).not.toBe(first);
  await desktop.press("I have saved it");
  await expect(page).toHaveURL("/");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(phone.link("Log in")).toBeVisible();

  await page.goto("/settings");
  await expect(page.getByRole("switch", { name: "Show the timer" })).not.toBeChecked();
  await page.getByLabel("System").check();
  await desktop.press(/^Name/);
  await page.getByRole("textbox").fill("Ada");
  await desktop.press("Save");
  await expect(desktop.button("Name Ada")).toBeVisible();
  await desktop.press("Change password");
  await page.getByLabel("Current password").fill("second password");
  await page.getByLabel("New password").fill(PASSWORD);
  await desktop.inspect("change-password");
  await desktop.press("Save");
  await desktop.press("New recovery code");
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await desktop.press("Get the code");
  expect(await code(desktop)).toHaveLength(first.length);
  await desktop.press("I have saved it");
  expect(await download(desktop, /^Export/)).toContain(guest.id);
  await desktop.confirm(/^Reset skill/, "Reset");
  await expect.poll(async () => (await me(desktop)).active_games).toEqual([]);

  await phone.press(phone.link("Log in"));
  await logIn(phone, "Ada");
  await phone.confirm("Log out");
  await expect(phone.heading("Ninefold")).toBeVisible();
  await phone.press(phone.link("Log in"));
  expect((await me(desktop)).name).toBe("Ada");
  await logIn(phone, "Ada");
  await expect(phone.link("Ada")).toBeVisible();
  await desktop.confirm("Log out everywhere", "Log out");
  await expect(phone.link("Log in")).toBeVisible();

  await page.goto("/login?next=/settings");
  await logIn(desktop, "Ada");
  await desktop.press(/^Delete account/);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await desktop.press(inDialog(desktop, "Delete"));
  await expect(desktop.heading("Ninefold")).toBeVisible();
  await desktop.press(desktop.link("Log in"));
  await logIn(desktop, "Ada");
  await expect(page.getByRole("alert")).toContainText(/password/i);
});
