import { expect } from "@playwright/test";
import { WebSocket } from "ws";
import { Client } from "../../client-protocol/js/src/index.js";
import { test } from "./fixtures.js";
import { account, AT_NOON, openAs, PASSWORD, restartAt } from "./people.js";
import { expectDrawn } from "./steps.js";

test.use({ flags: AT_NOON });

/** A puzzle, and the position in which its next digit takes Simple Colouring. */
const START = ".124....5.8.53..2.....2.1...6.8.9.32.2.....1.79.3.2.8...9.4.....4..93.5.6....529.";
const STUCK = "9124..3.548.531.2....92.148.6.8.9.32.2...4.1.79.3.2.86.59.4...3.4..93.516....5294";

/** Says of each resignation that it came after ten minutes of staring with no connection. */
class Staring extends WebSocket {
  send(text) {
    const message = JSON.parse(text);
    super.send(message.type === "resign" ? JSON.stringify({ ...message, made_ms: 600_000 }) : text);
  }
}

async function send(client, id, type, status, moves = []) {
  const game = client.join(id);
  await expect.poll(() => game.state).toBe("live");
  for (const move of moves) game.send({ type: "place", ...move });
  game.send({ type });
  await expect.poll(() => game.confirmed.status).toBe(status);
  game.leave();
}

test("the review draws a long pause, and the result and the coach offer its drill", async ({
  open,
  client,
  server,
}) => {
  const ada = await account(client, "Ada");
  const ids = [];
  for (let count = 0; count < 5; count++) {
    // A player cannot have one puzzle in play twice.
    const shifted = (digit) => 1 + ((Number(digit) + count) % 9);
    const puzzle = START.replace(/\d/g, shifted);
    const moves = [...STUCK].flatMap((digit, cell) =>
      digit === START[cell] ? [] : { cell, digit: shifted(digit) },
    );
    ids.push((await ada.createGame({ mode: "practice", puzzle })).id);
    await send(ada, ids.at(-1), "pause", "paused", moves);
  }
  ada.close();
  await restartAt(server, "2031-03-10T13:00:00Z");
  const player = await openAs(open, "phone", "Ada", "/me");
  const { page } = player;
  await expect(page.getByText("The coach needs 5 finished games")).toBeVisible();

  const later = new Client({ url: server.url, WebSocket: Staring });
  await later.login({ name: "Ada", password: PASSWORD });
  for (const id of ids) await send(later, id, "resign", "finished");
  const { drill, pauses } = await later.review(ids[0]);
  later.close();
  expect(drill.technique).toBe("simple_colouring");

  await page.reload();
  const row = page.locator(".coach li").first();
  await expect(row).toContainText(/Simple Colouring.*5 long pauses/);
  const [within, beyond] = await row
    .locator("i")
    .evaluateAll((all) => all.map((it) => it.offsetWidth));
  expect(beyond).toBeGreaterThan(within);
  await expect(player.link("Drill Simple Colouring")).toBeVisible();
  await player.inspect("coach");

  await page.goto(`/g/${ids[0]}/replay`);
  await player.press(page.locator(".moment").first());
  for (const [index, step] of pauses[0].steps.entries()) {
    if (index > 0) await player.press("Next");
    await expect(page.locator(".explanation")).toContainText(step.explanation);
    await expectDrawn(player, step);
  }
  await player.inspect("review-drawn");
  await player.press(player.link("See the result"));
  await expect(page.getByRole("region", { name: "Coach" })).toContainText("cost you most");
  await player.inspect("result-drill");
  await player.press(player.link("Drill Simple Colouring"));
  await expect(page.getByText("Find the Simple Colouring.")).toBeVisible();
});
