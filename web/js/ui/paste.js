// A puzzle of the player's own, in a form that makes a game.

import { h } from "./dom.js";
import { field, folded } from "./forms.js";

export function pasteField() {
  const input = h("textarea", {
    name: "puzzle",
    rows: 4,
    spellcheck: "false",
    autocapitalize: "off",
    placeholder:
      "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
  });
  return folded(
    "Paste your own puzzle",
    field("81 cells, with . or 0 for an empty one, or a variant’s file or f-puzzles link", input),
  );
}

/**
 * What a pasted puzzle changes in the request, if there is one.
 * @param {HTMLFormElement} form
 */
export function pastedPuzzle(form) {
  // Not trimmed: a spreadsheet's first and last cells may be empty.
  const puzzle = String(new FormData(form).get("puzzle") ?? "");
  return puzzle.trim() ? { puzzle, tier: undefined, twist: undefined } : undefined;
}

/**
 * A pasted puzzle has a difficulty and rules of its own.
 * @param {HTMLFormElement} form
 * @returns {boolean} Whether there is one.
 */
export function hideChoicesForPaste(form) {
  const pasted = Boolean(pastedPuzzle(form));
  for (const part of form.querySelectorAll(":scope > :has([name=tier], [name=twist])"))
    part.toggleAttribute("hidden", pasted);
  return pasted;
}
