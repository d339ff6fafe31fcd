// A puzzle of the player's own, in a form that makes a game.

import { h } from "./dom.js";
import { field, folded } from "./forms.js";

export function pasteField() {
  const input = h("textarea", {
    name: "puzzle",
    rows: 4,
    spellcheck: "false",
    autocapitalize: "off",
  });
  return folded(
    "Paste your own puzzle",
    field("81 cells, with . or 0 for an empty one, or a variant’s file or f-puzzles link", input),
  );
}

/**
 * What a pasted puzzle changes in the request, if there is one.
 * @param {import("./forms.js").Fields} value
 */
export const pastedPuzzle = (value) =>
  value("puzzle") && { puzzle: value("puzzle"), tier: undefined, twist: undefined };

/**
 * A pasted puzzle has a difficulty and rules of its own.
 * @param {HTMLFormElement} form
 * @returns {boolean} Whether there is one.
 */
export function hideChoicesForPaste(form) {
  const pasted = Boolean(String(new FormData(form).get("puzzle") ?? "").trim());
  for (const part of form.querySelectorAll(":scope > :has([name=tier], [name=twist])"))
    part.toggleAttribute("hidden", pasted);
  return pasted;
}
