import { preferences } from "../preferences.js";
import { h, setText } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { DIGITS } from "./cell.js";
import { ERASER, KEY_NAMES } from "./editor.js";
import { twists } from "./layout.js";

/** @import { Dial, Game } from "../../../client-protocol/js/src/index.js" */
/** @import { Editor, Mode } from "./editor.js" */
/** @typedef {Parameters<typeof icon>[0]} Icon */

/** @type {[Mode, Icon, string][]} */
const MODES = [
  ["digits", "digit", "Digits"],
  ["notes", "notes", "Notes"],
  ["corners", "corners", "Corners"],
  ["colours", "colours", "Colours"],
];

/** @type {(name: Icon, label: string, onclick: () => void, about?: string) => HTMLElement} */
const tool = (name, label, onclick, about) =>
  h("button", { class: "tool", onclick, title: about }, icon(name), h("span", {}, label));

/** @type {(control: HTMLElement, pressed: boolean | undefined) => void} */
const setPressed = (control, pressed) => {
  control.ariaPressed = pressed === undefined ? null : String(pressed);
};

/**
 * The simple keypad, and the solver's, which the Tools button switches between.
 * @param {Editor} editor
 * @param {Dial} dial
 * @param {() => void} askForHint
 */
export function createKeypad(editor, dial, askForHint) {
  const keys = DIGITS.map((digit) => {
    const [face, left] = [h("span", {}, String(digit)), h("small")];
    const onclick = (/** @type {MouseEvent} */ event) => editor.press(digit, event.shiftKey);
    const key = h("button", { class: "key", "data-digit": digit, onclick }, face, " ", left);
    return { digit, face, left, key };
  });
  const erase = tool("erase", "Erase", () => editor.press(ERASER, false));
  erase.className = "key erase";
  const modes = MODES.map(([mode, name, label]) =>
    tool(name, label, () => editor.toggleMode(mode)),
  );
  const undo = tool("undo", "Undo", () => editor.undoOrRedo("undo"));
  const redo = tool("redo", "Redo", () => editor.undoOrRedo("redo"));
  const notes = tool("notes", "Notes", () => editor.toggleMode("notes"));
  const many = tool("many", "Select", () => editor.toggleAdding(), "Select many cells");
  const fillNotes = tool("fill", "Fill", () => editor.fillNotes(), "Note every candidate");
  const swapOrder = () => preferences.set({ digit_first: !editor.digitFirst });
  const digitFirst = tool("pin", "Digit 1st", swapOrder, "Tap a digit first, and then its cells");
  const hint = tool("hint", "Hint", askForHint);
  const swapKeypad = () => preferences.set({ solver_tools: !editor.hasTools });
  const more = tool("settings", "Tools", swapKeypad, "Corner marks, colours and more");
  hint.hidden = !dial.hints_allowed;

  const digits = h("div", { class: "digits" }, ...keys.map(({ key }) => key), erase);
  const modeKeys = h(
    "div",
    { class: "input-modes", role: "group", "aria-label": "Write" },
    ...modes,
  );
  const cage = h("p", { class: "cage-help", "aria-live": "polite", tabindex: 0 });
  const element = h(
    "div",
    { class: "keypad", role: "group", "aria-label": "Keypad" },
    cage,
    h("div", { class: "tools" }, undo, redo, notes, many, fillNotes, digitFirst, hint, more),
    h("div", { class: "keys-and-modes" }, digits, modeKeys),
  );

  // A click leaves the focus on the board, where the arrow keys work.
  element.addEventListener("mousedown", (event) => event.preventDefault());

  /** @param {Game} game */
  function update({ you, twist, rules, claims }) {
    const { hasTools, selection, held } = editor;
    const holds = editor.digitFirst && !selection.adding;
    const spread = editor.mode === "digits" && selection.cells.length > 1 && !holds;
    const mode = spread ? "notes" : editor.mode;
    // Not `disabled`, which would throw a keyboard's focus away.
    /** @type {(control: HTMLElement, able?: boolean) => void} */
    const enable = (control, able = true) =>
      control.setAttribute("aria-disabled", String(!(able && editor.canEdit)));
    for (const { digit, face, left, key } of keys) {
      const count = 9 - [...(you?.board ?? "")].filter((each) => each === String(digit)).length;
      const paints = mode === "colours";
      setText(left, you?.board && !paints ? `${count} left` : "");
      face.className = paints ? `colour-${digit}` : "";
      key.ariaLabel = paints
        ? `${digit}, ${KEY_NAMES[mode](digit)}`
        : `${KEY_NAMES[mode](digit)}, ${count} left`;
      key.classList.toggle("done", count === 0 && !paints);
      setPressed(key, holds ? digit === held : undefined);
      enable(key);
    }
    enable(undo, you?.can_undo);
    enable(redo, you?.can_redo);
    [erase, notes, hint, many, fillNotes, ...modes].forEach((control) => enable(control));
    MODES.forEach(([its], index) => setPressed(modes[index], its === editor.mode));
    setPressed(erase, holds ? held === ERASER : undefined);
    setPressed(notes, editor.mode === "notes");
    setPressed(many, selection.adding);
    setPressed(digitFirst, editor.digitFirst);
    setPressed(more, hasTools);
    undo.hidden = redo.hidden = Boolean(claims);
    notes.hidden = hasTools;
    modeKeys.hidden = many.hidden = digitFirst.hidden = !hasTools;
    fillNotes.hidden = !(hasTools && dial.auto_notes);
    cage.hidden = !(hasTools && twist?.kinds.includes("killer"));
    if (!cage.hidden)
      setText(
        cage,
        (rules && you?.board && twists?.cageHelp(rules, you.board, selection.cells)) ?? "",
      );
    element.classList.toggle("full", hasTools);
    digits.classList.toggle("noting", mode === "notes" || mode === "corners");
  }
  return { element, update };
}
