import { execFileSync } from "node:child_process";
import { createHash, X509Certificate } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { Server } from "../../client-protocol/js/tests/support/server.js";
import { createGame, test as base } from "./fixtures.js";

// Under `lan.test`, so that TLS and not loopback is what makes the page a secure context.
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  files: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "ninefold-tls-"));
    const request =
      "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=lan.test";
    const more = "-addext subjectAltName=DNS:lan.test -keyout key.pem -out cert.pem";
    execFileSync("openssl", `${request} ${more}`.split(" "), { cwd: folder, stdio: "pipe" });
    await use({ certificate: join(folder, "cert.pem"), key: join(folder, "key.pem") });
    rmSync(folder, { recursive: true });
  },
  server: async ({ files }, use) => {
    const server = await new Server(
      "--tls-cert",
      files.certificate,
      "--tls-key",
      files.key,
    ).start();
    await use(server);
    await server.dispose();
  },
  // A service worker needs a certificate that the browser trusts, which is set as it starts.
  contextOwner: async ({ playwright, launchOptions, files }, use) => {
    const { publicKey } = new X509Certificate(readFileSync(files.certificate));
    const pin = createHash("sha256")
      .update(publicKey.export({ type: "spki", format: "der" }))
      .digest("base64");
    const args = [...launchOptions.args, `--ignore-certificate-errors-spki-list=${pin}`];
    const browser = await playwright.chromium.launch({ ...launchOptions, args });
    await use(browser);
    await browser.close();
  },
});

test("a whole duel over HTTPS, with a secure cookie and a reload that the service worker serves", async ({
  server,
  open,
}) => {
  const baseURL = server.url.replace("127.0.0.1", "lan.test");
  const openSecurely = (device, path) => open(device, path, { baseURL, serviceWorkers: "allow" });
  const host = await createGame(openSecurely, "phone", "friend");
  const link = await host.inviteLink();
  expect(link).toMatch(/^https:\/\/lan\.test:/);
  const guest = await openSecurely("desktop", link);
  await guest.press("Accept and play");
  const puzzle = await host.puzzle();
  const [first, ...rest] = puzzle.right;
  await host.place(first);
  await host.expectAcknowledged(first);
  expect(await host.page.context().cookies()).toMatchObject([
    { name: expect.stringMatching(/^__Host-/), secure: true, httpOnly: true },
  ]);

  await expect
    .poll(() => host.page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe("activated");
  await server.kill();
  expect((await host.page.reload()).fromServiceWorker()).toBe(true);
  await host.expectBoard(puzzle.after([first]));
  await server.start();
  await host.placeQuickly(rest);
  await expect(host.heading("You win")).toBeVisible();
  await expect(guest.heading(/ wins$/)).toBeVisible();
  expect(server.audit().status).toBe(0);
});
