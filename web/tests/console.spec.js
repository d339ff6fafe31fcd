import { expect } from "@playwright/test";
import { test } from "./fixtures.js";
import {
  account,
  AT_NOON,
  comeBack,
  duel,
  HOSTILE,
  inDialog,
  inspectBoth,
  LONG,
  logIn,
  openAs,
  playAlone,
} from "./people.js";

test.use({ flags: AT_NOON });

async function openConsole({ server, client, open }, path) {
  await account(client, "Boss");
  server.admin("grant", "Boss");
  return openAs(open, "phone", "Boss", path);
}

test("an admin sees the server's state, and renames, bans and resets a player", async ({
  server,
  client,
  open,
}) => {
  const rude = await account(client, HOSTILE);
  await playAlone(rude, { mode: "practice", tier: "novice" });
  await client(LONG);
  const other = await open("desktop", "/admin");
  await expect(other.heading("For admins only")).toBeVisible();

  const boss = await openConsole({ server, client, open }, "/settings");
  const { page } = boss;
  await boss.press(boss.link(/^Console/));
  await expect(page.getByRole("img", { name: /^Games by day: 1 today/ })).toBeVisible();
  await expect(page.getByText(/^Free disk \d/)).toBeVisible();
  await inspectBoth(boss, "console-overview");

  await boss.press(boss.link("Players"));
  await expect(boss.link(new RegExp(LONG))).toBeVisible();
  await boss.inspect("console-players");
  await page.getByLabel("Name or id").fill("ONERROR");
  await boss.press("Find");
  await expect(boss.link(new RegExp(LONG))).toBeHidden();
  await boss.press(boss.link(/onerror/));
  await expect(boss.link(/^Practice/)).toBeVisible();
  await boss.inspect("console-player");

  await boss.press("Rename");
  await page.getByLabel("New name").fill("Polite");
  await boss.press(inDialog(boss, "Rename"));
  await expect(boss.heading("Polite")).toBeVisible();
  await boss.confirm("Ban");
  await expect(page.getByText(/· banned/)).toBeVisible();
  await expect(rude.me()).rejects.toMatchObject({ code: "banned" });
  await boss.press("Lift the ban");
  await expect(boss.button("Ban")).toBeVisible();
  await boss.confirm("Reset password", "Reset");
  const password = await page.getByLabel("Password", { exact: true }).inputValue();
  await boss.press(inDialog(boss, "Close"));
  await other.press(other.link("Log in"));
  await logIn(other, "Polite", password);
  await expect(other.heading("For admins only")).toBeVisible();

  await boss.press(boss.link("Log"));
  await expect(page.getByRole("main").getByRole("listitem")).toHaveText([
    /^Boss reset the password of Polite/,
    /^Boss lifted the ban of Polite/,
    /^Boss banned Polite/,
    /^Boss renamed Polite.*<img/,
    /\(command line\) gave the console to Boss/,
  ]);
  await boss.inspect("console-log");
});

test("a flag and a report each show beside the replay, and are cleared or voided", async ({
  server,
  client,
  open,
}) => {
  const [flash, rival] = [await account(client, "Flash"), await account(client, "Rival")];
  await playAlone(flash, { mode: "solo" });
  await duel(flash, rival);
  const [{ game_id: duelId }] = (await rival.get("/v1/me/games")).items;
  const witness = await openAs(open, "phone", "Rival", `/g/${duelId}/replay`);
  await witness.press("Report");
  await witness.page.getByLabel("What happened?").fill(HOSTILE);
  await witness.inspect("report");
  await witness.press("Send the report");
  await expect(witness.page.getByText("Thank you.")).toBeVisible();

  const boss = await openConsole({ server, client, open }, "/admin/review");
  const { page } = boss;
  await expect(page.getByText(HOSTILE)).toBeVisible();
  await inspectBoth(boss, "console-review");
  await boss.press(boss.link(/^Flash · Solo.*Too fast/));
  await boss.press("Next move");
  await expect(page.locator(".legend")).toHaveText(/ in row \d/);
  await boss.press("Clear the flag");
  await expect(page.getByText("The solve now counts.")).toBeVisible();
  expect((await flash.me()).games_completed).toBe(1);

  await boss.press(boss.link("Replay"));
  await expect(page.locator(".given").first()).toBeVisible();
  await expect(page.getByText(HOSTILE)).toBeVisible();
  await inspectBoth(boss, "console-game");
  await boss.confirm("Void the result", "Void");
  await expect(page.getByText("No report is open.")).toBeVisible();
  await expect(page.getByText("No solve is flagged.")).toBeVisible();
  expect(server.audit().status).toBe(0);
});

test("the banner and the About text reach everyone as text, and an event day is set", async ({
  server,
  client,
  open,
}) => {
  const visitor = await open("phone", "/about");
  await expect(visitor.page.getByText("It asks for no e-mail address.")).toBeVisible();
  const boss = await openConsole({ server, client, open }, "/admin/settings");
  for (const name of ["Banner", "About"]) {
    const form = boss.page.getByRole("form", { name });
    await form.getByRole("textbox").fill(`${name} ${HOSTILE}`);
    const saved = boss.page.waitForResponse("**/v1/admin/texts");
    await boss.press(form.getByRole("button"));
    await saved;
  }
  await boss.page.getByLabel("Day of the event").fill("2031-03-20");
  await boss.press("Set the event day");
  await expect(boss.page.getByRole("main").getByRole("listitem")).toHaveText([/20 Mar Ultimate/]);
  await inspectBoth(boss, "console-settings");

  await comeBack(visitor);
  const banner = visitor.page.getByRole("complementary", { name: "From the host" });
  await expect(banner).toHaveText(`Banner ${HOSTILE}`);
  await visitor.inspect("about");
  await visitor.press("Hide this message");
  await visitor.page.reload();
  await expect(visitor.page.getByText(`About ${HOSTILE}`)).toBeVisible();
  await expect(banner).toBeHidden();
});
