import { errorText, TIERS } from "../words.js";
import { h, playerName } from "./dom.js";

/** @import { Client } from "../../../client-protocol/js/src/index.js" */
/** @import { Child } from "./dom.js" */

/** @typedef {(name: string) => string | undefined} Fields A field's trimmed value, unless empty. */

/**
 * A form that submits once at a time, and shows what went wrong without losing what was typed.
 * @param {(field: Fields) => Promise<unknown>} submit
 * @param {(error: HTMLElement) => Child[]} content Is given the place where errors appear.
 */
export function form(submit, content) {
  const error = h("p", { class: "error", role: "alert" });
  const element = h("form", { class: "stack" }, ...content(error));
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (element.hasAttribute("aria-busy")) return;
    element.setAttribute("aria-busy", "true");
    error.textContent = "";
    const data = new FormData(element);
    try {
      await submit((name) => String(data.get(name) ?? "").trim() || undefined);
    } catch (cause) {
      error.textContent = errorText(cause);
      error.scrollIntoView({ block: "nearest" });
    } finally {
      element.removeAttribute("aria-busy");
    }
  });
  return element;
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const field = (label, control) =>
  h("label", { class: "field" }, h("span", {}, label), control);

/**
 * A guest is named once, on signing in.
 * @param {Client} client
 */
export function nameField({ player }) {
  if (player)
    return h("p", { class: "muted" }, "You play as ", h("b", {}, playerName(player)), ".");
  const attributes = { name: "name", autocomplete: "nickname", dir: "auto" };
  return field(
    "Your name (optional)",
    h("input", { ...attributes, placeholder: "Or we make one up" }),
  );
}

/**
 * @param {string} legend
 * @param {string} name
 * @param {Record<string, string>} labels By value.
 * @param {string} chosen
 */
export function choice(legend, name, labels, chosen) {
  const options = Object.entries(labels).map(([value, label]) => {
    const input = h("input", { type: "radio", name, value, checked: value === chosen });
    return h("label", {}, input, h("span", {}, label));
  });
  return h("fieldset", {}, h("legend", {}, legend), h("div", { class: "choice" }, ...options));
}

/** @param {boolean} checked */
export function twistSwitch(checked) {
  const words = h(
    "span",
    {},
    h("b", {}, "With today’s twist"),
    h("span", { class: "muted" }, " · unrated"),
  );
  const input = h("input", { type: "checkbox", role: "switch", name: "twist", checked });
  return h("label", { class: "switch" }, words, input);
}

export const tierChoice = () => choice("Difficulty", "tier", TIERS, "skilled");

/**
 * @param {string} summary
 * @param {Child[]} content
 */
export function folded(summary, ...content) {
  return h("details", {}, h("summary", {}, summary), h("div", { class: "stack" }, ...content));
}

/** @param {Child[]} label */
export const submitButton = (...label) => h("button", { class: "button primary" }, ...label);
