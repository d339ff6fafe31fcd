/** @import { Editor } from "./editor.js" */

const LONG_PRESS_MS = 450;
/** A drag takes a cell only this near its centre, so that a diagonal one skips the corners. */
const REACH = 0.42;

/**
 * Turns taps, drags and long presses on the board into a selection. A finger slips and lingers, so
 * its drags and long presses count only with the solver's tools.
 * @param {Editor} editor
 */
export function followPointer(editor) {
  const { element } = editor.board;
  /** @type {{id: number, x: number, y: number, drags: boolean} | undefined} */
  let press;
  /** @type {number | undefined} */
  let holding;

  /** @param {PointerEvent} event */
  function down(event) {
    const cell = /** @type {Element} */ (event.target).closest("[data-cell]");
    if (!cell || event.button > 0) return;
    const finger = event.pointerType === "touch";
    const { pointerId: id, clientX: x, clientY: y } = event;
    press = { id, x, y, drags: !finger || editor.hasTools };
    clearTimeout(holding);
    if (finger && editor.hasTools) holding = setTimeout(hold, LONG_PRESS_MS);
    const adds = event.shiftKey || event.ctrlKey || event.metaKey;
    editor.tap(Number(cell.getAttribute("data-cell")), adds);
  }

  function hold() {
    if (!editor.selection.adding) editor.startAdding();
  }

  /** @param {PointerEvent} event */
  function move({ pointerId, clientX: x, clientY: y, buttons }) {
    if (!press?.drags || pointerId !== press.id || !buttons) return;
    const { left, top, width } = element.getBoundingClientRect();
    const size = width / 9;
    // A quick drag reports few points, so the line between them is followed.
    const count = Math.ceil((4 * Math.hypot(x - press.x, y - press.y)) / size);
    for (let n = 1; n <= count; n++) {
      const across = (press.x + ((x - press.x) * n) / count - left) / size;
      const down = (press.y + ((y - press.y) * n) / count - top) / size;
      const inside = Math.min(across, down) >= 0 && Math.max(across, down) < 9;
      const cell = Math.floor(down) * 9 + Math.floor(across);
      const near = Math.hypot((across % 1) - 0.5, (down % 1) - 0.5) < REACH;
      if (!inside || !near || cell === editor.selection.cursor) continue;
      clearTimeout(holding);
      editor.extend(cell);
    }
    Object.assign(press, { x, y });
  }

  /** @param {PointerEvent} event */
  function up({ type, pointerId, shiftKey, ctrlKey, metaKey }) {
    if (!press || pointerId !== press.id) return;
    press = undefined;
    clearTimeout(holding);
    if (type === "pointercancel") return;
    editor.focus();
    if (!(shiftKey || ctrlKey || metaKey)) editor.applyHeld();
  }

  const { signal } = editor;
  element.addEventListener("pointerdown", down, true);
  element.addEventListener("contextmenu", (event) => press && event.preventDefault());
  // Or Chrome takes a quick drag for a fling, and the next tap for the end of it.
  element.addEventListener("touchmove", (event) => {
    if (press?.drags && event.touches.length === 1 && event.cancelable) event.preventDefault();
  });
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", up, { signal });
  addEventListener("pointercancel", up, { signal });
  signal.addEventListener("abort", () => clearTimeout(holding));
}
