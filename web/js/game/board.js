import { h, refiller } from "../ui/dom.js";
import { cellName } from "../words.js";
import { CLASSIC, layoutOf } from "./layout.js";

/** @import { Game } from "../../../client-protocol/js/src/index.js" */
/** @import { Layout } from "./layout.js" */
/** @typedef {{cell: number, digit: number}} Candidate */
/** @typedef {{cell: number, name: string, initial: string, colour: number}} Partner */
/** @typedef {Omit<ReturnType<typeof describe>, "classes" | "label">} CellContent */

/**
 * Everything that a board can show.
 * @typedef {object} Picture
 * @property {string} [givens] Without them the board is blank.
 * @property {Game["rules"]} [rules] A twist's, the same in every picture that has them.
 * @property {string} [board]
 * @property {{cell: number, digits: number[]}[]} [notes]
 * @property {number[]} [fixed] A head start, which looks like the givens.
 * @property {number} [selected]
 * @property {boolean} [plain] The selection lights up no other cell.
 * @property {Partner[]} [partners] Where partners are.
 * @property {Partial<Record<keyof typeof MARKS, number[]>>} [marks] The cells that have each mark.
 * @property {Candidate} [ghost] A digit that is not on the board: refused, or proposed by a hint.
 * @property {Candidate[]} [struck] Candidates that a hint rules out.
 */

/** Each mark's class, and its words for a screen reader. */
const MARKS = {
  wrong: "wrong",
  conflict: "in conflict",
  rejected: "refused",
  hinted: "part of the hint",
  unfilled: "not solved by you",
  first: "first mistake",
};

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const RIPPLE_STEP_MS = 45;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {string} label
 * @param {(cell: number) => void} [select] Without it the board is only to be looked at.
 */
export function createBoard(label, select) {
  const cells = Array.from({ length: 81 }, (_, cell) => {
    const choose = select && (() => select(cell));
    return h("div", {
      role: "gridcell",
      "data-cell": cell,
      onpointerdown: choose,
      onfocus: choose,
    });
  });
  const fillers = cells.map(refiller);
  const rows = DIGITS.map((row) => h("div", { role: "row" }, ...cells.slice(row * 9 - 9, row * 9)));
  const attributes = { class: "board", role: "grid", "aria-label": label };
  const element = h("div", { ...attributes, "aria-readonly": String(!select) }, ...rows);

  let layout = CLASSIC;

  /** @param {Picture} picture */
  function draw(picture) {
    // A paused game hides its clues as it does its givens.
    const next = picture.rules && layout !== CLASSIC ? layout : layoutOf(picture);
    if (next !== layout) {
      layout.removeClues?.(element);
      layout = next;
      layout.drawClues?.(element, cells);
    }
    cells.forEach((node, cell) => {
      const { classes, label, ...shown } = describe(picture, layout, cell);
      const selected = cell === picture.selected;
      // A tap recolours some thirty cells, and should not have them laid out again too.
      fillers[cell](shown, () => [...content(shown), partnerMark(shown)]);
      setChanged(node, "class", classes.join(" "));
      setChanged(node, "aria-label", label);
      if (!select) return;
      setChanged(node, "tabindex", selected ? "0" : "-1");
      setChanged(node, "aria-selected", String(selected));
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
 * @param {Picture} picture
 * @param {Layout} layout
 * @param {number} cell
 */
function describe(picture, layout, cell) {
  const {
    givens,
    board = givens,
    notes,
    fixed,
    selected,
    plain,
    marks = {},
    ghost,
    struck,
  } = picture;
  const partner = picture.partners?.find((each) => each.cell === cell);
  const digit = Number(board?.[cell]) || undefined;
  const given = Boolean(Number(givens?.[cell]) || fixed?.includes(cell));
  const noted = (!digit && notes?.find((note) => note.cell === cell)?.digits) || [];
  const ruledOut = struck?.filter((each) => each.cell === cell).map((each) => each.digit) ?? [];
  const selectedDigit = (!plain && Number(board?.[selected ?? -1])) || undefined;
  const marked = Object.entries(MARKS).filter(([mark]) => Object(marks)[mark]?.includes(cell));
  const ghostDigit = ghost?.cell === cell ? ghost.digit : undefined;
  const classes = [
    "cell",
    given && "given",
    ghostDigit && "ghost",
    cell === selected && "selected",
    selected !== undefined && !plain && !marks.hinted && layout.sees(cell, selected) && "peer",
    digit && digit === selectedDigit && "equal",
    ...marked.map(([mark]) => mark),
  ];
  const words = [
    cellName(cell),
    digit ?? "empty",
    given && "given",
    ghostDigit && `showing ${ghostDigit}`,
    noted.length > 0 && `notes ${noted.join(" ")}`,
    ruledOut.length > 0 && `cannot be ${ruledOut.join(" or ")}`,
    ...marked.map(([, meaning]) => meaning),
    ...layout.cluesAt(cell),
    partner && `${partner.name} is here`,
  ];
  return {
    digit: ghostDigit ?? digit,
    noted,
    partner,
    ruledOut,
    equalNote: noted.find((note) => note === selectedDigit),
    classes: classes.filter(Boolean),
    label: words.filter(Boolean).join(", "),
  };
}

/** @param {CellContent} shown */
function partnerMark({ partner }) {
  return (
    partner &&
    h("span", { class: `partner-mark series-${partner.colour}` }, h("i", {}, partner.initial))
  );
}

/** @param {CellContent} shown */
function content({ digit, noted, ruledOut, equalNote }) {
  if (digit) return [h("span", { class: "digit" }, String(digit))];
  if (noted.length + ruledOut.length === 0) return [];
  const slots = DIGITS.map((slot) => {
    if (ruledOut.includes(slot)) return h("span", { class: "struck" }, String(slot));
    return h(
      "span",
      { class: slot === equalNote && "equal" },
      noted.includes(slot) && String(slot),
    );
  });
  return [h("span", { class: "notes" }, ...slots.flatMap((slot) => [slot, " "]))];
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string} value
 */
function setChanged(element, name, value) {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
