import { preferences } from "../preferences.js";
import { h, refiller } from "../ui/dom.js";
import { readKey } from "./keys.js";

/** @import { Editor } from "./editor.js" */

/**
 * @param {Editor} editor
 * @param {Record<string, () => void>} shortcuts More actions, by lower-case key.
 * @param {AbortSignal} signal
 */
export function listenToKeys(editor, shortcuts, signal) {
  /** @type {Record<string, () => void>} */
  const always = {
    ...shortcuts,
    backspace: () => editor.erase(),
    delete: () => editor.erase(),
    n: () => editor.toggleMode("notes"),
    t: () => preferences.set({ solver_tools: !editor.hasTools }),
  };
  /** @type {Record<string, () => void>} */
  const tools = {
    c: () => editor.toggleMode("corners"),
    l: () => editor.toggleMode("colours"),
    f: () => editor.fillNotes(),
    m: () => editor.toggleAdding(),
  };

  /** Enter or the space bar on a cell does what a tap does. */
  function tapCursor() {
    const { cursor, adding } = editor.selection;
    if (adding && cursor !== undefined) editor.tap(cursor, true);
    else editor.applyHeld();
  }

  /** @param {KeyboardEvent} event */
  function actionFor(event) {
    const { digit, arrow, name, shifted } = readKey(event);
    const control = event.ctrlKey || event.metaKey;
    if (event.altKey) return undefined;
    if (arrow) return event.metaKey ? undefined : () => editor.step(...arrow, shifted || control);
    if (control && name === "z") return () => editor.undoOrRedo(shifted ? "redo" : "undo");
    if (control && name === "y") return () => editor.undoOrRedo("redo");
    // A held key must not flicker a note, or pile up invalid attempts.
    if (event.repeat) return undefined;
    // Without the tools, these stay the browser's.
    if (control && !editor.hasTools) return undefined;
    if (control && digit) return () => editor.enter(digit, false, shifted ? "colours" : "corners");
    if (control) return name === "a" ? () => editor.selectAll() : undefined;
    if (digit !== undefined) return () => (digit ? editor.enter(digit, shifted) : editor.erase());
    const onBoard = editor.board.element.contains(document.activeElement);
    if (onBoard && (name === " " || name === "enter")) return tapCursor;
    return always[name] ?? (editor.hasTools ? tools[name] : undefined);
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

/**
 * @param {Editor} editor
 * @param {{hints: boolean, fill: boolean, pause: boolean, emotes: boolean, rules: boolean}} has
 */
export function keyHelp(editor, has) {
  const element = h("ul", { class: "key-help", "aria-label": "Keys" });
  const refill = refiller(element);
  const tools = [
    ["Ctrl 1–9", "corner"],
    ["C", "corners mode"],
    ["L", "colours mode"],
    ["Shift ←→", "select more"],
    ...(has.fill ? [["F", "fill notes"]] : []),
  ];
  const items = () =>
    [
      ["Shift 1–9", "note"],
      ["N", "notes mode"],
      ...(editor.hasTools ? tools : [["T", "tools"]]),
      ["Ctrl Z", "undo"],
      ...(has.hints ? [["H", "hint"]] : []),
      ...(has.rules ? [["R", "rules"]] : []),
      ...(has.pause ? [["P", "pause"]] : []),
      ...(has.emotes ? [["E", "say something"]] : []),
    ].map(([key, does]) => h("li", {}, h("kbd", {}, key), ` ${does}`));
  const spoken = h("li", { class: "unseen" }, "S reads out the progress and the clock");
  return { element, update: () => refill(editor.hasTools, () => [...items(), spoken]) };
}
