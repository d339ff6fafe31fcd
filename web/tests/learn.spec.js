import { expect } from "@playwright/test";
import { test } from "./fixtures.js";
import { expectDrawn } from "./steps.js";

const getJson = async (server, path) => (await fetch(server.url + path)).json();

/** Opens an address as a link would, which is much quicker than a reload. */
const follow = ({ page }, address) =>
  page.evaluate(async (address) => {
    const main = document.querySelector("script[type=module]").src;
    (await import(new URL("router.js", main))).go(address);
  }, address);

test("every technique and rule has a lesson, whose example marks each cell that it names", async ({
  open,
  server,
}) => {
  const { items: techniques } = await getJson(server, "/v1/techniques");
  const rules = (await getJson(server, "/v1/twists")).items.filter(({ kinds }) => !kinds[1]);
  const player = await open("phone", "/learn");
  const { page } = player;
  await expect(page.locator(".band a")).toHaveCount(techniques.length + rules.length);
  await player.inspect("learn");
  for (const { code, name } of [...techniques, ...rules]) {
    const { lesson, example } = await getJson(server, `/v1/lessons/${code}`);
    await follow(player, `/learn/${code}`);
    await expect(player.heading(name)).toBeVisible();
    await expect(page.getByRole("main")).toContainText(lesson[0]);
    // A search has no argument to draw.
    if (code === "trial_and_error") continue;
    await expectDrawn(player, example.step);
    if (process.env.SCREENSHOTS)
      await page
        .locator(".frame")
        .screenshot({ path: `${process.env.SCREENSHOTS}/lesson-${code}.png` });
    if (["als_xz", "killer"].includes(code)) await player.inspect(`lesson-page-${code}`);
  }
  await follow(player, "/learn/guessing");
  await expect(player.heading("No such lesson")).toBeVisible();
});

/** Opens a drill, and gives it with a right answer and a wrong one. */
async function drillAfter(player, enter) {
  const reply = player.page.waitForResponse("**/v1/drills");
  await enter();
  const drill = await (await reply).json();
  await expect(player.page.getByText(/^Find the/)).toBeVisible();
  const judge = async (data) =>
    (await player.page.request.post(`/v1/drills/${drill.id}/answer`, { data })).json();
  const all = drill.candidates.flatMap(({ cell, digits }) =>
    digits.map((digit) => ({ cell, digit })),
  );
  const { step } = await judge(all[0]);
  const right = step.placement ?? step.eliminations[0];
  let wrong;
  for (const each of all) if (!wrong && !(await judge(each)).right) wrong = each;
  return { right, wrong, step: (await judge(right)).step };
}

test("a drill takes a wrong answer and a right one, and three right at once are a step on the path", async ({
  open,
}) => {
  const player = await open("phone", "/learn/x_wing");
  const { page } = player;
  const first = await drillAfter(player, () => player.press(player.link("Try a drill")));
  expect(await player.overflow()).toMatchObject({ x: 0 });
  await expect(page.locator('[data-digit="9"]')).toBeInViewport({ ratio: 1 });
  await player.place(first.wrong);
  await expect(page.getByText(`No X-Wing takes ${first.wrong.digit} from`)).toBeVisible();
  await player.inspect("drill");
  await player.place(first.right);
  await expectDrawn(player, first.step);
  await expect(page.getByText("0 of 3")).toBeVisible();
  await player.inspect("drill-answered");

  for (const count of [1, 2, 3]) {
    const { right } = await drillAfter(player, () => player.press("Another"));
    await player.place(right);
    await expect(page.getByText(`${count} of 3`)).toBeVisible();
  }
  await expect(player.link("Next: Skyscraper")).toBeVisible();
  await page.goto("/learn");
  await player.press(page.getByText("1 of 5 learned"));
  await expect(player.link(/^X-Wing.*Learned$/)).toBeVisible();
});

test("a single is drilled by keyboard, and an answer can be shown after a miss", async ({
  open,
}) => {
  const player = await open("desktop", "/learn");
  const { right } = await drillAfter(player, () => follow(player, "/drill/hidden_single"));
  await player.place(right);
  await expect(player.heading("Right.")).toBeVisible();
  await expect(player.button("Another")).toBeFocused();
  const { wrong } = await drillAfter(player, () => player.page.keyboard.press("Enter"));
  await player.place(wrong);
  await player.press("Show");
  await expect(player.heading("One answer.")).toBeVisible();
  await expect(player.page.locator(".candidate.placed")).toHaveCount(1);
});
