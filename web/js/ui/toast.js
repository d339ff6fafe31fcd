import { h } from "./dom.js";

const SHOWN_MS = 4_000;

/**
 * Says something that needs no answer, to the eye and to a screen reader.
 * @param {string} text
 */
export function toast(text) {
  const element = h("p", { class: "toast" }, text);
  document.getElementById("toasts")?.replaceChildren(element);
  setTimeout(() => element.remove(), SHOWN_MS);
}
