import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect } from "@playwright/test";
import { study } from "../../client-protocol/js/tests/support/server.js";
import { expectTargets } from "./targets.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** What axe checks in each theme. Only colours differ, so WCAG 2.2 AA is checked whole in one. */
const AXE_RULES = {
  dark: ["color-contrast", "link-in-text-block"],
  light: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
};

export const SCREENS = {
  phone: { width: 360, height: 640 },
  desktop: { width: 1280, height: 720 },
};

/**
 * Runs in the page, ahead of its own listeners. An ignored tap is stopped where it sets out. Its
 * click may still be on the way when `tap()` returns, so its `pointerdown` tells too.
 */
function watchTaps() {
  let [began, arrived] = [];
  for (const type of ["pointerdown", "click"]) {
    addEventListener(type, (event) => (began = event), true);
    document.addEventListener(type, (event) => (arrived = event), true);
  }
  window.tapIgnored = () => began !== arrived;
}

/** Someone at a page, who plays by touch or by keyboard. */
export class Player {
  /** Every message that the server has sent to the page. */
  received = [];

  constructor(page, touch) {
    this.page = page;
    this.touch = touch;
    page.addInitScript(watchTaps);
    page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => this.received.push(JSON.parse(payload))),
    );
  }

  heading(name) {
    return this.page.getByRole("heading", { name, exact: true });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  cell(cell) {
    return this.page.locator(`[data-cell="${cell}"]`);
  }

  get banner() {
    return this.page.locator(".banner");
  }

  /**
   * Takes a button's name, or a locator. A test is quick enough for two presses to make a double
   * tap, so it presses again for as long as the page ignores it.
   */
  async press(target) {
    const locator =
      typeof target === "string" || target instanceof RegExp ? this.button(target) : target;
    // Only a tap that counted can lead to another document.
    const ignored = () => this.page.evaluate(() => window.tapIgnored?.()).catch(() => false);
    do await (this.touch ? locator.tap() : locator.click());
    while (await ignored());
  }

  /** Taps twice in one place, and lets the page draw what the first tap brings in between. */
  async doubleTap(name, arrival) {
    await this.button(name).tap({ trial: true });
    const { x, y, width, height } = await this.button(name).boundingBox();
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    const devTools = await this.page.context().newCDPSession(this.page);
    // The taps carry their own times, so that a busy machine cannot part them.
    const tapAt = async (timestamp) => {
      await devTools.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints,
        timestamp,
      });
      await devTools.send("Input.dispatchTouchEvent", {
        type: "touchEnd",
        touchPoints: [],
        timestamp,
      });
    };
    const seconds = Date.now() / 1000;
    await tapAt(seconds);
    await expect(arrival).toBeVisible();
    await tapAt(seconds + 0.15);
  }

  /** An automated browser has no background, so the page is told that it is there, or back. */
  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  inviteLink() {
    return this.page.getByLabel("Invite link").inputValue();
  }

  async inviteCode() {
    return (await this.inviteLink()).split("/").at(-1);
  }

  /** The digits on screen, as 81 characters. */
  board(digits = ".digit") {
    const read = (cells, digits) =>
      cells.map((cell) => cell.querySelector(digits)?.textContent ?? ".").join("");
    return this.page.locator("[data-cell]").evaluateAll(read, digits);
  }

  async puzzle() {
    await expect(this.page.locator(".given").first()).toBeVisible();
    return study(await this.board(".given .digit"));
  }

  async select(cell) {
    if (this.touch) return this.press(this.cell(cell));
    const from = Number(
      await this.page.locator("[data-cell][tabindex='0']").getAttribute("data-cell"),
    );
    const walk = async (steps, back, forth) => {
      for (let n = 0; n < Math.abs(steps); n++)
        await this.page.keyboard.press(steps < 0 ? back : forth);
    };
    await walk(Math.floor(cell / 9) - Math.floor(from / 9), "ArrowUp", "ArrowDown");
    await walk((cell % 9) - (from % 9), "ArrowLeft", "ArrowRight");
  }

  /** The middle of a cell, in the window. */
  async middleOf(cell) {
    const { x, y, width, height } = await this.cell(cell).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Puts a finger on the first cell, moves it through the others, and lifts it after `held`. */
  async touchThrough(cells, held = async () => {}) {
    const points = await Promise.all(cells.map((cell) => this.middleOf(cell)));
    const devTools = await this.page.context().newCDPSession(this.page);
    const send = (type, ...touchPoints) =>
      devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await send("touchStart", points[0]);
    for (const point of points.slice(1)) await send("touchMove", point);
    await held();
    await send("touchEnd");
  }

  /** Waits until exactly these cells match a selector, or have some words in their names. */
  expectCells(which, cells) {
    const matching =
      typeof which === "string"
        ? this.page.locator(`[data-cell]${which}`)
        : this.page.getByRole("gridcell", { name: which });
    const numbers = () => matching.evaluateAll((all) => all.map((it) => Number(it.dataset.cell)));
    return expect.poll(numbers).toEqual([...new Set(cells)].sort((a, b) => a - b));
  }

  type(digit) {
    if (this.touch) return this.press(this.page.locator(`[data-digit="${digit}"]`));
    return this.page.keyboard.press(String(digit));
  }

  async place(...moves) {
    for (const { cell, digit } of moves) {
      await this.select(cell);
      await this.type(digit);
    }
  }

  /**
   * Makes many moves in a moment, by the same events as taps. A browser takes about ten
   * seconds to be driven through a whole puzzle, so only some tests do that.
   */
  placeQuickly(moves) {
    return this.page.evaluate((moves) => {
      for (const { cell, digit } of moves) {
        document.querySelector(`[data-cell="${cell}"]`).dispatchEvent(new Event("pointerdown"));
        document.querySelector(`[data-digit="${digit}"]`).click();
      }
    }, moves);
  }

  /** Presses a button, and then the one of the same name in the question that follows. */
  async confirm(name, answer = name) {
    await this.press(name);
    await this.press(
      this.page.getByRole("dialog").getByRole("button", { name: answer, exact: true }),
    );
  }

  link(name) {
    return this.page.getByRole("link", { name, exact: typeof name === "string" });
  }

  /** What a screen reader was last told. */
  get announcer() {
    return this.page.locator("#announcer");
  }

  expectBoard(board) {
    return expect.poll(() => this.board()).toBe(board);
  }

  expectProgress(name, filled) {
    const bar = this.page.getByRole("progressbar", { name, exact: true });
    return expect(bar).toHaveAttribute("aria-valuenow", String(filled));
  }

  /** Waits until the server has acknowledged a digit in a cell. */
  expectAcknowledged({ cell, digit }) {
    const changes = () => this.received.flatMap((message) => message.changes ?? []);
    return expect.poll(changes).toContainEqual({ cell, digit, digits: [] });
  }

  /** By how many pixels the page can scroll. */
  overflow() {
    const { width, height } = this.page.viewportSize();
    return this.page
      .locator("html")
      .evaluate(
        (root, [x, y]) => ({ x: root.scrollWidth - x, y: root.scrollHeight - y }),
        [width, height],
      );
  }

  /** Checks the page as it stands: axe passes both themes, nothing sticks out, and targets are big. */
  async inspect(name) {
    const { page } = this;
    const folder = process.env.SCREENSHOTS;
    if (await page.evaluate(() => !window.axe)) await page.evaluate(`${AXE};null`);
    for (const [theme, runOnly] of Object.entries(AXE_RULES)) {
      await page.emulateMedia({ colorScheme: theme });
      await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
      await page.evaluate(() => {
        const ending = (animation) => animation.effect.getTiming().iterations !== Infinity;
        for (const animation of document.getAnimations().filter(ending)) animation.finish();
      });
      if (folder) await this.#photograph(`${folder}/${name}`, theme);
      const run = async (options) => (await window.axe.run(options)).violations;
      const violations = await page.evaluate(run, { runOnly, resultTypes: ["violations"] });
      const found = violations.flatMap(({ id, nodes }) =>
        nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
      );
      expect.soft(found, `${name}, ${theme}`).toEqual([]);
    }
    expect.soft((await this.overflow()).x, `${name} scrolls sideways`).toBeLessThanOrEqual(0);
    await expectTargets(page, name);
  }

  async #photograph(stem, theme) {
    const own = this.page.viewportSize();
    for (const [screen, size] of Object.entries(SCREENS)) {
      await this.page.setViewportSize(size);
      await this.page.screenshot({ path: `${stem}-${screen}-${theme}.png`, fullPage: true });
    }
    await this.page.setViewportSize(own);
  }

  score(row) {
    return this.page.getByRole("row", { name: new RegExp(`^${row} `) }).getByRole("cell");
  }
}
