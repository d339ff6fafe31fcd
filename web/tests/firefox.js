// Drives Mozilla's own Firefox through WebDriver BiDi. Playwright needs commands that ESR lacks.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect } from "@playwright/test";
import { WebSocket } from "ws";
import { findBrowser } from "./playwright.config.js";

/** Without names, it reaches only the test's own server. */
const PREFERENCES = `
  user_pref("network.dns.disabled", true);
  user_pref("network.proxy.type", 0);
  user_pref("network.captive-portal-service.enabled", false);
  user_pref("network.connectivity-service.enabled", false);`;

export class Firefox {
  /** What its pages have thrown or logged as errors. */
  errors = [];
  #profile = mkdtempSync(join(tmpdir(), "ninefold-firefox-"));
  #process;
  #socket;
  #context;
  #awaited = [];

  async start(viewport) {
    writeFileSync(join(this.#profile, "user.js"), PREFERENCES);
    const flags = ["--headless", "--profile", this.#profile, "--remote-debugging-port", "0"];
    const program = findBrowser("FIREFOX", ["firefox-esr", "firefox"]);
    this.#process = spawn(program, flags, { stdio: ["ignore", "ignore", "pipe"] });
    const address = await new Promise((resolve, reject) => {
      createInterface(this.#process.stderr).on("line", (line) => {
        if (line.startsWith("WebDriver BiDi listening")) resolve(line.split(" ").at(-1));
      });
      this.#process.on("exit", () => reject(new Error("Firefox did not start.")));
    });
    this.#socket = new WebSocket(`${address}/session`);
    this.#socket.on("message", (text) => {
      const message = JSON.parse(text);
      if (message.params?.level === "error") this.errors.push(message.params.text);
      this.#awaited[message.id]?.(message);
    });
    await once(this.#socket, "open");
    await this.#send("session.new", { capabilities: {} });
    this.#context = (await this.#send("browsingContext.create", { type: "tab" })).context;
    await this.#send("session.subscribe", { events: ["log.entryAdded"] });
    await this.#inPage("browsingContext.setViewport", { viewport });
  }

  async dispose() {
    this.#socket?.terminate();
    if (this.#process?.kill()) await once(this.#process, "close");
    rmSync(this.#profile, { recursive: true, force: true, maxRetries: 5 });
  }

  goto(url) {
    return this.#inPage("browsingContext.navigate", { url, wait: "complete" });
  }

  /** Runs a function in the page. Its argument and its result travel as JSON. */
  async evaluate(read, argument) {
    const expression = `JSON.stringify((${read})(${JSON.stringify(argument)}) ?? null)`;
    const target = { context: this.#context };
    const reply = await this.#send("script.evaluate", { expression, target, awaitPromise: false });
    if (reply.exceptionDetails) throw new Error(reply.exceptionDetails.text);
    return JSON.parse(reply.result.value);
  }

  /** Waits for an element, and clicks its middle with the mouse. */
  async click(selector) {
    const middle = () =>
      this.evaluate((selector) => {
        const box = document.querySelector(selector)?.getBoundingClientRect();
        return box && { x: (box.x + box.width / 2) | 0, y: (box.y + box.height / 2) | 0 };
      }, selector);
    await expect.poll(middle).not.toBeNull();
    const presses = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    await this.#perform("pointer", [{ type: "pointerMove", ...(await middle()) }, ...presses]);
  }

  type(text) {
    const press = (value) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
    return this.#perform("key", [...text].flatMap(press));
  }

  async screenshot(path) {
    writeFileSync(path, (await this.#inPage("browsingContext.captureScreenshot")).data, "base64");
  }

  #perform(type, actions) {
    return this.#inPage("input.performActions", { actions: [{ type, id: type, actions }] });
  }

  #inPage(method, params) {
    return this.#send(method, { ...params, context: this.#context });
  }

  async #send(method, params) {
    const { result, error, message } = await new Promise((resolve) => {
      this.#socket.send(JSON.stringify({ id: this.#awaited.push(resolve) - 1, method, params }));
    });
    if (error) throw new Error(`${method}: ${message}`);
    return result;
  }
}
