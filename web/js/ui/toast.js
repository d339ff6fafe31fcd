import { h } from "./dom.js";

const SHOWN_MS = 4_000;

/**
 * Shows a short message, which a screen reader reads too.
 * @param {string} text
 */
export function toast(text) {
  const element = h("p", { class: "toast" }, text);
  document.getElementById("toasts")?.replaceChildren(element);
  setTimeout(() => element.remove(), SHOWN_MS);
}
