// Small pieces of the pages around a game. Their styles are in css/parts.css.

import { errorText, TIERS } from "../words.js";
import { h } from "./dom.js";
import { button } from "./frame.js";
import { toast } from "./toast.js";

/** @import { Tier } from "../../../client-protocol/js/src/index.js" */
/** @import { Child } from "./dom.js" */

const REFRESH_MS = 30_000;
const BURST_MS = 100;

/**
 * A button that asks the server: one request at a time, and a failure is shown.
 * @param {Child | Child[]} label
 * @param {() => Promise<unknown>} run
 * @param {string} [kind]
 */
export function actionButton(label, run, kind) {
  const element = button(label, press, kind);
  async function press() {
    // Not `disabled`, which would drop the keyboard's focus.
    if (element.hasAttribute("aria-disabled")) return;
    element.setAttribute("aria-disabled", "true");
    await run().catch(showError);
    element.removeAttribute("aria-disabled");
  }
  return element;
}

/** @param {unknown} error */
export function showError(error) {
  // A toast would lie under a dialog's backdrop, out of sight and of a screen reader's reach.
  const dialog = [...document.querySelectorAll("dialog[open] > div")].at(-1);
  if (!dialog) return toast(errorText(error));
  dialog.querySelector(":scope > [role=alert]")?.remove();
  dialog.querySelector("h2")?.after(h("p", { class: "error", role: "alert" }, errorText(error)));
}

/**
 * @param {Child | Child[]} label
 * @param {string} href
 */
export const linkButton = (label, href, kind = "") =>
  h("a", { href, class: `button ${kind}` }, ...[label].flat());

/**
 * @param {string} title
 * @param {Child[]} content
 */
export const section = (title, ...content) =>
  h("section", { class: "part" }, h("h2", {}, title), ...content);

/**
 * Links to a page's variants.
 * @param {string} label
 * @param {[text: string, href: string, current: boolean][]} links
 */
export function segments(label, links, kind = "segments") {
  const items = links.map(([text, href, current]) =>
    h("a", { href, "aria-current": current && "page" }, text),
  );
  return h("nav", { class: kind, "aria-label": label }, ...items);
}

/**
 * The same, for a part of a page that changes in place.
 * @param {string} label
 * @param {Record<string, string>} labels By value. The first is chosen.
 * @param {(value: string) => void} chosen
 */
export function switcher(label, labels, chosen) {
  const buttons = Object.entries(labels).map(([value, text], index) => {
    const onclick = () => {
      buttons.forEach((each, n) => each.setAttribute("aria-pressed", String(n === index)));
      chosen(value);
    };
    return h("button", { "aria-pressed": String(index === 0), onclick }, text);
  });
  return h("div", { class: "segments", role: "group", "aria-label": label }, ...buttons);
}

/**
 * A tier as a row of dots, so that it does not rest on colour.
 * @param {Tier} tier
 */
export function pips(tier) {
  const dots = Array.from({ length: Object.keys(TIERS).indexOf(tier) + 1 }, () => h("i"));
  return h("span", { class: `pips tier-${tier}`, "aria-hidden": "true" }, ...dots);
}

/** @param {[name: string, value: string, note?: string][]} figures */
export function figureList(figures) {
  const items = figures.map(([name, value, note]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, h("b", {}, value), " ", h("small", {}, note))),
  );
  return h("dl", { class: "figures" }, ...items);
}

/**
 * Draws a part anew, and keeps the keyboard on the control with the same `data-key`.
 * @param {HTMLElement} element
 * @param {() => void} draw
 */
export function keepingFocus(element, draw) {
  const focused = document.activeElement;
  const inside = element.contains(focused);
  draw();
  if (!inside || focused?.isConnected) return;
  const key = CSS.escape(focused?.getAttribute("data-key") ?? "");
  const twin = /** @type {HTMLElement | null} */ (element.querySelector(`[data-key="${key}"]`));
  element.tabIndex = -1;
  (twin ?? element).focus({ preventScroll: true });
}

/**
 * Runs `refresh` whenever the server may know more than the page: when a notice comes or goes, on
 * coming back to the page or online, and now and then.
 * @param {import("../router.js").Visit} visit
 * @param {() => void} refresh
 */
export function keepFresh({ client, signal }, refresh) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  // The notices also change each time that the socket opens, and then come in a burst.
  function soon() {
    clearTimeout(timer);
    timer = setTimeout(() => signal.aborted || refresh(), BURST_MS);
  }
  client.notices.on("change", soon, signal);
  poll(refresh, REFRESH_MS, signal);
}

/**
 * Runs `action` now and then while the page is in view, and on coming back to it.
 * @param {() => void} action
 * @param {number} everyMs
 * @param {AbortSignal} signal
 */
export function poll(action, everyMs, signal) {
  if (signal.aborted) return;
  const run = () => document.hidden || action();
  const interval = setInterval(run, everyMs);
  document.addEventListener("visibilitychange", run, { signal });
  signal.addEventListener("abort", () => clearInterval(interval));
}
