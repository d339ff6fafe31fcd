// What one cell of a picture shows, and what a screen reader says there.

import { h } from "../ui/dom.js";
import { cellName } from "../words.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Picture } from "./board.js" */
/** @import { Layout } from "./layout.js" */
/** @typedef {Omit<ReturnType<typeof describe>, "classes" | "label">} CellContent */

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** Each mark's class, and its words for a screen reader. */
export const MARKS = {
  wrong: "wrong",
  conflict: "in conflict",
  rejected: "refused",
  hinted: "part of the hint",
  unfilled: "not solved by you",
  first: "first mistake",
};

/** The player's colours, from 1. Each has a pattern of its own in css/marks.css. */
const COLOURS = ["red", "orange", "yellow", "green", "teal", "blue", "purple", "pink", "grey"];

/** @param {number} colour */
export const colourName = (colour) => COLOURS[colour - 1];

/**
 * @param {Picture} picture
 * @param {Layout} layout
 * @param {number} cell
 */
export function describe(picture, layout, cell) {
  const { givens, board = givens, selected, plain, marks = {}, ghost, drawing } = picture;
  const { selection = selected === undefined ? [] : [selected] } = picture;
  const alone = selection.length === 1 && !plain ? selection[0] : undefined;
  const digit = Number(board?.[cell]) || undefined;
  const given = Boolean(Number(givens?.[cell]) || picture.fixed?.includes(cell));
  const own = (/** @type {Picture["notes"]} */ layer) =>
    (!drawing?.hasCandidates && layer?.find((each) => each.cell === cell)?.digits) || [];
  const [noted, corners] = [picture.notes, picture.corners].map((it) => (digit ? [] : own(it)));
  const colours = own(picture.colours);
  const ruledOut = picture.struck?.filter((it) => it.cell === cell).map((it) => it.digit) ?? [];
  const lit = picture.lit ?? (Number(board?.[alone ?? -1]) || undefined);
  const litMark = [...noted, ...corners].find((each) => each === lit);
  const marked = Object.entries(MARKS).filter(([mark]) => Object(marks)[mark]?.includes(cell));
  const ghostDigit = ghost?.cell === cell ? ghost.digit : undefined;
  const partner = picture.partners?.find((each) => each.cell === cell);
  const owner = picture.owners?.find((each) => each.cell === cell);
  const drawn = drawing?.at(cell);
  const classes = [
    "cell",
    given && "given",
    ghostDigit && "ghost",
    selection.includes(cell) && "selected",
    alone !== undefined && !marks.hinted && layout.sees(cell, alone) && "peer",
    digit && digit === lit && "equal",
    litMark && picture.lit && "possible",
    owner && `owned series-${owner.colour}`,
    drawn?.tint,
    ...marked.map(([mark]) => mark),
  ];
  const words = [
    cellName(cell),
    digit ?? "empty",
    given && "given",
    owner && `taken by ${owner.name}`,
    ghostDigit && `showing ${ghostDigit}`,
    noted.length > 0 && `notes ${noted.join(" ")}`,
    corners.length > 0 && `corners ${corners.join(" ")}`,
    colours.length > 0 && `coloured ${colours.map(colourName).join(" and ")}`,
    ruledOut.length > 0 && `cannot be ${ruledOut.join(" or ")}`,
    ...(drawn?.words ?? []),
    ...marked.map(([, meaning]) => meaning),
    ...layout.cluesAt(cell),
    partner && `${partner.name} is here`,
  ];
  return {
    digit: ghostDigit ?? digit,
    noted,
    corners,
    colours,
    partner,
    ruledOut,
    litMark,
    room: layout.roomAt?.(cell),
    classes: classes.filter(Boolean),
    label: words.filter(Boolean).join(", "),
  };
}

/**
 * @param {CellContent} shown
 * @returns {Child[]}
 */
export function content(shown) {
  const { digit, colours, partner } = shown;
  const stripes = colours.map((colour) => h("i", { class: `colour-${colour}` }));
  return [
    colours.length > 0 && h("span", { class: "colours" }, ...stripes),
    ...(digit ? [h("span", { class: "digit" }, String(digit))] : pencilMarks(shown)),
    partner &&
      h("span", { class: `partner-mark series-${partner.colour}` }, h("i", {}, partner.initial)),
  ];
}

/**
 * Each note has a place of its own, unless a cage or corner marks need the room. Then the notes are
 * written in a line, where they keep their size.
 * @param {CellContent} shown
 */
function pencilMarks({ noted, corners, ruledOut, litMark, room }) {
  const written = DIGITS.filter((digit) => noted.includes(digit) || ruledOut.includes(digit));
  /** @type {(digit: number, kind?: string | false) => HTMLElement} */
  const mark = (digit, kind) =>
    h("span", { class: kind || (digit === litMark && "equal") }, String(digit));
  const note = (/** @type {number} */ digit) => mark(digit, ruledOut.includes(digit) && "struck");
  /** @type {(kind: string, marks: HTMLElement[]) => HTMLElement} */
  const line = (kind, marks) => {
    const element = h("span", { class: kind }, ...marks.flatMap((each) => [each, " "]));
    element.style.setProperty("--count", String(marks.length));
    return element;
  };
  if (corners.length > 0) {
    const split = Math.min(room === "under-sum" ? 2 : 9, Math.max(2, corners.length >> 1));
    const marks = corners.map((digit) => mark(digit));
    return [
      line("corners", marks.slice(0, split)),
      line("notes between", written.map(note)),
      line("corners lower", marks.slice(split)),
    ];
  }
  if (written.length === 0) return [];
  if (room === "cage" || room === "under-sum") return [line("notes flowing", written.map(note))];
  const slots = DIGITS.map((slot) => (written.includes(slot) ? note(slot) : h("span")));
  return [line("notes", slots)];
}
