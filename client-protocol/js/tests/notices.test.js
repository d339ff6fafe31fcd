import assert from "node:assert/strict";
import { test } from "node:test";
import { AT_NOON, device, ownServer, seat, until } from "./support/players.js";
import { study } from "./support/server.js";

/** Each mistake adds 30 s to the score, which is far more than the play takes. */
async function solveDaily(player, { slips }) {
  const { id, givens } = await player.client.createGame({ mode: "daily" });
  const { game, place } = await seat(player, id);
  const { wrong, right } = study(givens);
  for (let slip = 0; slip < slips; slip++) {
    place(wrong);
    // Taken back at once, it would be forgiven.
    game.send({ type: "note", cell: right.at(-1).cell, digits: [slip + 1] });
    game.send({ type: "erase", cell: wrong.cell });
  }
  right.forEach(place);
  await until(() => game.view.status === "finished");
}

test("standings and notices carry on across a lost socket", async (t) => {
  const server = await ownServer(t, "--min-ms-per-cell", "0", ...AT_NOON);
  const [slow, quick] = [await device(t, server), await device(t, server)];
  const { client, proxy } = slow;
  const [ada, grace] = [await client.signIn("Ada"), await quick.client.signIn("Grace")];
  const watching = new AbortController();
  const heard = [];
  let names;
  client.notices.on("notice", (notice) => heard.push(notice));
  client.subscribe(
    { leaderboard: "daily" },
    ({ items }) => (names = items.map(({ player }) => player.name).join()),
    watching.signal,
  );
  await solveDaily(slow, { slips: 2 });
  await until(() => names === ada.name);

  async function whileOffline(action) {
    const welcomes = proxy.sent("welcome").length;
    proxy.goDown();
    await until(() => client.loss);
    await action();
    proxy.comeUp();
    await until(() => proxy.sent("welcome").length > welcomes && !client.loss);
  }
  await whileOffline(() => solveDaily(quick, { slips: 0 }));
  await until(() => names === `${grace.name},${ada.name}` && heard.length === 1);
  assert.deepEqual(
    [heard[0].type, heard[0].by.id, heard[0].new_rank],
    ["rank_passed", grace.id, 2],
  );

  await whileOffline(() => {});
  await until(() => client.notices.unread.length === 1);
  await whileOffline(() => client.notices.read(heard[0].id));
  await until(() => proxy.sent("read").length === 1);
  assert.deepEqual([client.notices.unread, heard.length], [[], 1]);

  watching.abort();
  await until(() => proxy.sent("unsubscribe").length === 1);
});
