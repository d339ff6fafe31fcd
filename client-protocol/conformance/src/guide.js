// Plays the programs that the client guide shows, one in each language.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { device, ownServer, seat, until } from "../../js/tests/support/players.js";
import { study } from "../../js/tests/support/server.js";

/** The guide's first block of code in a language. */
export function fromGuide(language) {
  const guide = readFileSync(new URL("../../docs/guide.md", import.meta.url), "utf8");
  return new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "s").exec(guide)[1];
}

/** A folder outside the checkout. */
export function scratch(t) {
  const directory = mkdtempSync(join(tmpdir(), "ninefold-app-"));
  t.after(() => rmSync(directory, { recursive: true, force: true, maxRetries: 3 }));
  return directory;
}

/** Starts a program for the terminal. `prints` resolves with the next line that matches. */
export function inTerminal(t, [program, ...args], options) {
  const child = spawn(program, args, { ...options, stdio: ["pipe", "pipe", "inherit"] });
  t.after(() => child.kill());
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    exited: once(child, "exit").then(([code]) => code),
    type: (line) => child.stdin.write(`${line}\n`),
    async prints(pattern) {
      for (;;) {
        const { value, done } = await lines.next();
        assert.ok(!done, `${program} ended without printing ${pattern}.`);
        if (pattern.test(value)) return pattern.exec(value);
      }
    },
  };
}

/** The program hosts a duel, is told the solution, and beats a rival. */
export async function playGuideDuel(t, commandFor, options) {
  const server = await ownServer(t);
  const host = inTerminal(t, commandFor(server.url), options);
  const [, code] = await host.prints(/^Invite: .*\/i\/(\w+)$/);
  const rival = await device(t, server);
  const { game } = await seat(rival, (await rival.client.acceptInvite(code)).id);
  game.send({ type: "ready" });
  const [givens] = await host.prints(/^[.\d]{81}$/);
  for (const { cell, digit } of study(givens).right) host.type(`${cell} ${digit}`);
  await host.prints(/^solved, beaten$/);
  await until(() => game.view.status === "finished");
  assert.equal(await host.exited, 0);
}
