import assert from "node:assert/strict";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { fromGuide, inTerminal, playGuideDuel, scratch } from "../../conformance/src/guide.js";
import { ownServer } from "../../js/tests/support/players.js";
import { study } from "../../js/tests/support/server.js";
import { compile } from "./sdk.js";

test("two players of the example duel in their terminals", async (t) => {
  const { url } = await ownServer(t);
  const example = compile("example/duel.dart");
  assert.equal(await inTerminal(t, [...example, url, "NOSUCH"]).exited, 1);
  const host = inTerminal(t, [...example, url]);
  const [, code] = await host.prints(/^Invite code: (\w+)$/);
  const guest = inTerminal(t, [...example, url, code]);
  let givens = "";
  while (givens.length < 81) givens += (await guest.prints(/^\d \| (.*)/))[1].replaceAll(" ", "");
  const { duplicate, right } = study(givens);
  const write = ({ cell, digit }) => `${Math.floor(cell / 9) + 1} ${(cell % 9) + 1} ${digit}`;

  guest.type(write(duplicate));
  await guest.prints(/already in its row, column or box/);
  guest.type(write(right[0]));
  await host.prints(/has 0, .* has 1$/);
  for (const move of right.slice(1)) guest.type(write(move));
  for (const player of [host, guest]) {
    await player.prints(/: beaten$/);
    await player.prints(/: solved$/);
    assert.equal(await player.exited, 0);
  }
});

test("a package elsewhere depends on the client, and plays the guide's duel", async (t) => {
  const [parent, cwd] = [scratch(t), scratch(t)];
  symlinkSync(fileURLToPath(new URL("../../..", import.meta.url)), join(parent, "ninefold"));
  writeFileSync(join(cwd, "pubspec.yaml"), fromGuide("yaml").replace("/path/to", parent));
  writeFileSync(join(cwd, "guide.dart"), fromGuide("dart"));
  const program = compile("guide.dart", cwd);
  await playGuideDuel(t, (url) => [...program, url], { cwd });
});
