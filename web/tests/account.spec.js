import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { test } from "./fixtures.js";
import { Player } from "./player.js";
import {
  account,
  comeBack,
  fetchAs,
  HOSTILE,
  inDialog,
  inspectBoth,
  logIn,
  openAs,
  PASSWORD,
} from "./people.js";

const me = (player) => fetchAs(player, "/v1/me");
const code = ({ page }) => page.locator(".recovery-code").textContent();

async function download(player, control) {
  const started = player.page.waitForEvent("download");
  await player.press(control);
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
  await phone.page.reload();
  expect(await code(phone)).toBe(first);
  await inspectBoth(phone, "recovery-code");
  expect(await download(phone, phone.link("Download"))).toContain(first);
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
  await expect(phone.heading("You were signed out")).toBeVisible();

  await page.goto("/settings");
  await expect(page.getByRole("switch", { name: "Show the timer" })).not.toBeChecked();
  await page.getByLabel("System").check();
  await desktop.press(/^Name/);
  await expect(page.getByRole("dialog")).toContainText("changes your login");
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
  const third = await code(desktop);
  expect(third).toHaveLength(first.length);
  await page.reload();
  expect(await code(desktop)).toBe(third);
  await desktop.press("I have saved it");
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(
    third,
  );
  await page.route("**/v1/me/export", (request) => request.abort(), { times: 1 });
  await desktop.press(/^Export/);
  await expect(page.getByText("The export failed")).toBeVisible();
  expect(await download(desktop, /^Export/)).toContain(guest.id);
  await page.request.post("/v1/games", { data: { mode: "solo" } });
  await desktop.press(/^Reset skill/);
  await expect(page.getByRole("dialog")).toContainText("games with people go on");
  await desktop.press(inDialog(desktop, "Reset"));
  await expect
    .poll(async () => (await me(desktop)).active_games)
    .toMatchObject([{ mode: "friend" }]);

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

test("a page whose sign-in has ended says so, and touches no other account", async ({
  open,
  client,
}) => {
  const ivy = await open("phone", "/practice");
  const { page } = ivy;
  await page.getByLabel("Your name").fill("Ivy");
  await ivy.press("Start");
  await ivy.puzzle();
  const other = await account(client, "Ivy");
  await other.post("/v1/me/level", { level: "medium" });
  await page.goto("/settings");
  await expect(ivy.button("Name Ivy (guest)")).toBeVisible();
  await ivy.press(ivy.link(/^Sign up/));
  await expect(page.getByLabel("Name")).toHaveValue("");
  await page.goBack();

  await ivy.press(/^Reset skill/);
  const tab = new Player(await page.context().newPage(), true);
  await tab.page.goto("/login");
  await logIn(tab, "Ivy");
  await expect(ivy.heading("You were signed out")).toBeVisible();
  await expect(page.getByRole("dialog")).toBeHidden();
  await tab.page.close();
  await ivy.press(/^Go on as .Ivy/);
  await expect(ivy.link("Ivy")).toBeVisible();

  // With no socket, the page learns of the end only from the request.
  await page.routeWebSocket("**/v1/ws", () => {});
  await page.goto("/settings");
  await ivy.press(/^Reset skill/);
  await page.request.post("/v1/auth/logout", { data: {} });
  await ivy.press(inDialog(ivy, "Reset"));
  await expect(ivy.heading("You were signed out")).toBeVisible();
  await page.reload();
  await expect(ivy.heading("You were signed out")).toBeVisible();
  await ivy.inspect("signed-out");
  expect(await page.context().cookies()).toEqual([]);
  expect((await other.me()).skill).toBe(40);
  await ivy.press("Go on as a new guest");
  await expect(ivy.heading("Ninefold")).toBeVisible();
  expect(await me(ivy)).toMatchObject({ registered: false });
});

test("preferences are merged key by key, across devices and after being offline", async ({
  open,
  client,
}) => {
  const ada = await account(client, "Ada");
  const phone = await openAs(open, "phone", "Ada", "/settings");
  const toggle = (name) => phone.page.getByRole("switch", { name });
  const stored = () => ada.get("/v1/me/preferences");
  await expect(toggle("Show the timer")).toBeChecked();
  await phone.page.context().setOffline(true);
  await toggle("Show the timer").uncheck();
  await ada.post("/v1/me/preferences", { theme: "dark" });
  await phone.page.context().setOffline(false);
  await expect.poll(stored).toMatchObject({ theme: "dark", timer_shown: false });
  await expect(phone.page.getByLabel("Dark")).toBeChecked();

  await ada.post("/v1/me/preferences", { timer_shown: true });
  await toggle("Highlight mistakes").check();
  await expect(toggle("Show the timer")).toBeChecked();
  expect(await stored()).toMatchObject({
    theme: "dark",
    timer_shown: true,
    errors_highlighted: true,
  });
  await ada.post("/v1/me/preferences", { theme: "light" });
  await comeBack(phone);
  await expect(phone.page.getByLabel("Light", { exact: true })).toBeChecked();
});
