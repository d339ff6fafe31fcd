import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** The program that a variable of the environment names, or the first of `names` on the `PATH`. */
export function findBrowser(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] ?? candidates.find((candidate) => existsSync(candidate));
  if (!path) throw new Error(`No ${names[0]} on PATH: install it, or set ${variable} to its path.`);
  return path;
}

/** The headless shell opens a page with far less work than the whole browser. */
const CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

export default defineConfig({
  testMatch: "*.spec.js",
  outputDir: "../../test-results",
  // Each test has a server of its own, and much of its time goes in waiting.
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: findBrowser("CHROMIUM", CHROMIUMS),
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--no-proxy-server",
        // A name for the test's own server that, like an address on a LAN, is no secure context.
        "--host-resolver-rules=MAP lan.test 127.0.0.1",
      ],
    },
  },
});
