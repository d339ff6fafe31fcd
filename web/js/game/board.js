import { h, refiller } from "../ui/dom.js";
import { content, describe, DIGITS } from "./cell.js";
import { CLASSIC, layoutOf } from "./layout.js";

/** @import { Game } from "../../../client-protocol/js/src/index.js" */
/** @import { Drawing } from "../learn/drawing.js" */
/** @import { MARKS } from "./cell.js" */
/** @typedef {{cell: number, digit: number}} Candidate */
/** @typedef {{cell: number, name: string, initial: string, colour: number}} Partner */
/** @typedef {{cell: number, digits: number[]}[]} Layer */

/**
 * Everything that a board can show.
 * @typedef {object} Picture
 * @property {string} [givens] Without them the board is blank.
 * @property {Game["rules"]} [rules] A twist's, the same in every picture that has them.
 * @property {string} [board]
 * @property {Layer} [notes]
 * @property {Layer} [corners]
 * @property {Layer} [colours]
 * @property {number[]} [fixed] A head start, which looks like the givens.
 * @property {number} [selected] The cell that has the keyboard.
 * @property {number[]} [selection] By default that cell alone.
 * @property {boolean} [plain] The selection lights up no other cell.
 * @property {number} [lit] The digit to light up, in place of the selected cell's.
 * @property {Partner[]} [partners] Where partners are.
 * @property {Omit<Partner, "initial">[]} [owners] Who took each cell, in a claim game.
 * @property {Partial<Record<keyof typeof MARKS, number[]>>} [marks] The cells that have each mark.
 * @property {Candidate} [ghost] A digit that is not on the board: refused, or proposed by a hint.
 * @property {Candidate[]} [struck] Candidates that a hint rules out.
 * @property {Drawing} [drawing] A step's argument.
 */

const RIPPLE_STEP_MS = 45;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {string} label
 * @param {(cell: number) => void} [focused] Without it the board is only to be looked at.
 */
export function createBoard(label, focused) {
  const cells = Array.from({ length: 81 }, (_, cell) =>
    h("div", { role: "gridcell", "data-cell": cell, onfocus: focused && (() => focused(cell)) }),
  );
  const fillers = cells.map(refiller);
  const rows = DIGITS.map((row) => h("div", { role: "row" }, ...cells.slice(row * 9 - 9, row * 9)));
  const attributes = { class: "board", role: "grid", "aria-label": label };
  const element = h("div", { ...attributes, "aria-readonly": String(!focused) }, ...rows);

  let layout = CLASSIC;
  /** @type {Drawing | undefined} */
  let drawing;

  /** @param {Picture} picture */
  function draw(picture) {
    // A paused game hides its clues as it does its givens.
    const next = picture.rules && layout !== CLASSIC ? layout : layoutOf(picture);
    if (next !== layout) {
      layout.removeClues?.(element);
      layout = next;
      layout.drawClues?.(element, cells);
    }
    if (picture.drawing !== drawing) {
      drawing?.element.remove();
      drawing = picture.drawing;
      if (drawing) element.append(drawing.element);
      element.classList.toggle("ruled", Boolean(drawing));
      element.classList.toggle("argued", Boolean(drawing?.hasCandidates));
    }
    cells.forEach((node, cell) => {
      const { classes, label, ...shown } = describe(picture, layout, cell);
      // A tap recolours some thirty cells, and should not have them laid out again too.
      fillers[cell](shown, () => content(shown));
      setChanged(node, "class", classes.join(" "));
      setChanged(node, "aria-label", label);
      if (!focused) return;
      setChanged(node, "tabindex", cell === picture.selected ? "0" : "-1");
      setChanged(node, "aria-selected", String(classes.includes("selected")));
    });
  }

  /** @param {number} cell */
  const focus = (cell) => cells[cell].focus({ preventScroll: true });

  /**
   * A wave of light from one cell through some others; with reduced motion, one fade.
   * @param {number} from
   * @param {number[]} through
   */
  function ripple(from, through) {
    const glow = {
      boxShadow: "inset 0 0 0 3rem color-mix(in srgb, var(--accent) 30%, transparent)",
    };
    for (const cell of new Set(through)) {
      const steps =
        Math.abs((cell % 9) - (from % 9)) + Math.abs(Math.floor(cell / 9) - Math.floor(from / 9));
      const delay = reducedMotion.matches ? 0 : steps * RIPPLE_STEP_MS;
      cells[cell].animate([{ ...glow, offset: 0.3 }], { duration: 500, delay });
    }
  }
  return { element, draw, focus, ripple, layout: () => layout };
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string} value
 */
function setChanged(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
