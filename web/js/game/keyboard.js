import { h } from "../ui/dom.js";

/** @import { Editor } from "./editor.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { arrowup: [-1, 0], arrowdown: [1, 0], arrowleft: [0, -1], arrowright: [0, 1] };

/**
 * @param {Editor} editor
 * @param {Record<string, () => void>} shortcuts More actions, by lower-case key.
 * @param {AbortSignal} signal
 */
export function listenToKeys(editor, shortcuts, signal) {
  /** @param {KeyboardEvent} event */
  function actionFor({ key: typed, code, shiftKey, ctrlKey, metaKey, altKey, repeat }) {
    const key = typed.toLowerCase();
    if (altKey) return undefined;
    if (ctrlKey || metaKey) {
      if (key === "z") return () => editor.undoOrRedo(shiftKey ? "redo" : "undo");
      return key === "y" ? () => editor.undoOrRedo("redo") : undefined;
    }
    if (key in ARROWS) return () => editor.step(...ARROWS[key]);
    // A held key must not flicker a note, or pile up invalid attempts.
    if (repeat) return undefined;
    // Shift changes what a digit key types, so go by its place, which also suits a French keyboard.
    const digit = /^Digit(\d)$/.exec(code)?.[1] ?? /^\d$/.exec(key)?.[0];
    if (digit === "0" || key === "backspace" || key === "delete") return () => editor.erase();
    if (digit) return () => editor.enter(Number(digit), shiftKey);
    return key === "n" ? () => editor.toggleNotes() : shortcuts[key];
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const action = !document.querySelector("dialog[open]") && actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  }
  document.addEventListener("keydown", press, { signal });
}

/** @param {{hints: boolean, pause: boolean, emotes: boolean, rules: boolean}} has */
export function keyHelp(has) {
  const keys = [
    ["Shift 1–9", "note"],
    ["N", "notes mode"],
    ["Ctrl Z", "undo"],
    ...(has.hints ? [["H", "hint"]] : []),
    ...(has.rules ? [["R", "rules"]] : []),
    ...(has.pause ? [["P", "pause"]] : []),
    ...(has.emotes ? [["E", "say something"]] : []),
  ];
  const items = keys.map(([key, does]) => h("li", {}, h("kbd", {}, key), ` ${does}`));
  const spoken = h("li", { class: "unseen" }, "S reads out the progress and the clock");
  return h("ul", { class: "key-help", "aria-label": "Keys" }, ...items, spoken);
}
