import { h, setText } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { DIGITS } from "./board.js";

/** @import { Game } from "../../../client-protocol/js/src/index.js" */
/** @import { Editor } from "./editor.js" */

/**
 * @param {Editor} editor
 * @param {(() => void) | undefined} askForHint Absent when the game allows none.
 */
export function createKeypad(editor, askForHint) {
  const keys = DIGITS.map((digit) => {
    const left = h("small");
    const onclick = (/** @type {MouseEvent} */ event) => editor.enter(digit, event.shiftKey);
    const face = h("span", {}, String(digit));
    return {
      digit,
      left,
      key: h("button", { class: "key", "data-digit": digit, onclick }, face, " ", left),
    };
  });
  /** @type {(name: Parameters<typeof icon>[0], label: string, onclick: () => void) => HTMLElement} */
  const tool = (name, label, onclick) =>
    h("button", { class: "tool", onclick }, icon(name), h("span", {}, label));
  const undo = tool("undo", "Undo", () => editor.undoOrRedo("undo"));
  const redo = tool("redo", "Redo", () => editor.undoOrRedo("redo"));
  const notes = tool("notes", "Notes", () => editor.toggleNotes());
  const hint = askForHint && tool("hint", "Hint", askForHint);
  const erase = tool("erase", "Erase", () => editor.erase());
  erase.className = "key erase";

  const digits = h("div", { class: "digits" }, ...keys.map(({ key }) => key), erase);
  const tools = h("div", { class: "tools" }, undo, redo, notes, hint);
  const element = h(
    "div",
    { class: "keypad", role: "group", "aria-label": "Keypad" },
    tools,
    digits,
  );
  // A click leaves the focus on the board, where the arrow keys work.
  element.addEventListener("mousedown", (event) => event.preventDefault());

  /** @param {Game} game */
  function update({ you }) {
    // Not `disabled`, which would throw a keyboard's focus away.
    /** @type {(control: HTMLElement | undefined, able?: boolean) => void} */
    const enable = (control, able = true) =>
      control?.setAttribute("aria-disabled", String(!(able && editor.canEdit)));
    for (const { digit, left, key } of keys) {
      const count = 9 - [...(you?.board ?? "")].filter((held) => held === String(digit)).length;
      setText(left, you?.board ? `${count} left` : "");
      key.setAttribute("aria-label", `${editor.notesMode ? "Note " : ""}${digit}, ${count} left`);
      key.classList.toggle("done", count === 0);
      enable(key);
    }
    enable(undo, you?.can_undo);
    enable(redo, you?.can_redo);
    [erase, notes, hint].forEach((control) => enable(control));
    notes.setAttribute("aria-pressed", String(editor.notesMode));
    digits.classList.toggle("noting", editor.notesMode);
  }
  return { element, update };
}
