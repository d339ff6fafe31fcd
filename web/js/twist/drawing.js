// The marks of each kind of clue, as SVG in which a cell is 100 wide. Styles: css/twist.css.

import { svg } from "../ui/dom.js";
import { placeOf } from "./clues.js";

/** @import { Clue } from "./clues.js" */
/** @typedef {(clue: Clue) => Element[]} Painter */

const CAGE_INSET = 7;
const WINDOW_INSET = 5;
const ARROW_BULB = 38;

/** @param {number} cell */
export function centre(cell) {
  const { row, column } = placeOf(cell);
  return [column * 100 + 50, row * 100 + 50];
}

/** @type {(kind: string, d: string) => Element} */
const path = (kind, d) => svg("path", { class: kind, d });
/** @type {(kind: string, at: number[], r: number) => Element} */
const circle = (kind, [cx, cy], r) => svg("circle", { class: kind, cx, cy, r });
/** @type {(kind: string, at: number[], half: number) => Element} */
const square = (kind, [x, y], half) =>
  svg("rect", { class: kind, x: x - half, y: y - half, width: 2 * half, height: 2 * half });
/** @param {number[][]} points */
const through = (points) => `M${points.join("L")}`;
/** @param {number[]} cells Two, side by side. */
const between = ([one, other]) => centre(one).map((at, axis) => (at + centre(other)[axis]) / 2);

/**
 * The border of some cells, a straight run at a time so that dashes are even.
 * @param {number[]} cells
 * @param {number} inset
 * @param {number[]} [gap] How far to keep from the first cell's corner, across and down.
 */
export function outline(cells, inset, gap = [0, 0]) {
  const inside = new Set(cells.map((cell) => String(centre(cell))));
  const has = (/** @type {number[]} */ point) => inside.has(String(point));
  /** @type {(point: number[], axis: number, by: number) => number[]} */
  const moved = (point, axis, by) => point.map((at, each) => (each === axis ? at + by : at));
  const first = Math.min(...cells);
  let d = "";
  for (const cell of cells) {
    for (const [along, side] of [
      [0, -1],
      [0, 1],
      [1, -1],
      [1, 1],
    ]) {
      const across = 1 - along;
      const borders = (/** @type {number[]} */ at) =>
        has(at) && !has(moved(at, across, 100 * side));
      /** A run stops short at an outer corner, and reaches over at an inner one. */
      const end = (/** @type {number[]} */ at, /** @type {number} */ way) => {
        const reach = has(moved(at, along, 100 * way)) ? 50 + inset : 50 - inset;
        return moved(moved(at, along, reach * way), across, (50 - inset) * side);
      };
      const start = centre(cell);
      if (!borders(start) || borders(moved(start, along, -100))) continue;
      let last = start;
      while (borders(moved(last, along, 100))) last = moved(last, along, 100);
      const spared = cell === first && side < 0 ? gap[along] : 0;
      d += through([moved(end(start, -1), along, spared), end(last, 1)]);
    }
  }
  return d;
}

/** @type {Painter} */
const shaded = ({ cells }) => [
  path("window", cells.map((cell) => `M${centre(cell)}m-50-50h100v100h-100z`).join("")),
  path("window-edge", outline(cells, WINDOW_INSET)),
];

/** @type {Painter} */
const line = ({ kind, cells, closed }) => [
  path(`stripe ${kind}`, through(cells.map(centre)) + (closed ? "Z" : "")),
];

/** @type {Painter} */
function diagonal({ cells }) {
  const [[x1, y1], [x2, y2]] = [Math.min(...cells), Math.max(...cells)].map(centre);
  const over = 50 * Math.sign(x2 - x1);
  return [path("diagonal", `M${x1 - over} ${y1 - 50}L${x2 + over} ${y2 + 50}`)];
}

/** @type {Painter} */
function arrow({ cells, lines = [] }) {
  const bulb = cells.map(centre);
  const shafts = lines.map((line) => {
    const points = line.map(centre);
    const away = (/** @type {number[]} */ [x, y]) => Math.hypot(points[0][0] - x, points[0][1] - y);
    const [from] = [...bulb].sort((a, b) => away(a) - away(b));
    const rim = from.map((at, axis) => at + ((points[0][axis] - at) * ARROW_BULB) / away(from));
    const [[x0, y0], [x, y]] = [from, ...points].slice(-2);
    const barb = (/** @type {number} */ turn) => {
      const angle = Math.atan2(y0 - y, x0 - x) + turn;
      return [x + 24 * Math.cos(angle), y + 24 * Math.sin(angle)];
    };
    return through([rim, ...points]) + through([barb(-0.6), [x, y], barb(0.6)]);
  });
  const [[x1, y1], [x2, y2]] = [Math.min(...cells), Math.max(...cells)].map(centre);
  const [width, height] = [x2 - x1 + 2 * ARROW_BULB, y2 - y1 + 2 * ARROW_BULB];
  const pill = { x: x1 - ARROW_BULB, y: y1 - ARROW_BULB, width, height, rx: ARROW_BULB };
  return [svg("rect", { class: "arrow", ...pill }), path("arrow", shafts.join(""))];
}

/** @type {Painter} */
function cage({ cells, value }) {
  if (value === undefined) return [path("cage", outline(cells, CAGE_INSET))];
  const [x, y] = centre(Math.min(...cells));
  const sum = String(value);
  return [
    path("cage", outline(cells, CAGE_INSET, [4 + 17 * sum.length, 26])),
    svg("text", { class: "sum", x: x - 45, y: y - 23 }, sum),
  ];
}

/** @type {Painter} */
const dot = ({ kind, cells }) => [circle(`dot ${kind}`, between(cells), 11)];

/** @type {Painter} */
function letter({ kind, cells }) {
  const [x, y] = between(cells);
  return [circle("plate", [x, y], 15), svg("text", { class: "letter", x, y: y + 10 }, kind)];
}

/**
 * Under the digits, from the bottom up.
 * @type {Record<string, Painter>}
 */
const BENEATH = {
  window: shaded,
  extra: shaded,
  diagonal,
  whisper: line,
  // Beads tell it from a whisper without colour.
  renban: (clue) => [...line(clue), ...clue.cells.map((cell) => circle("bead", centre(cell), 22))],
  thermo: ({ cells }) => [
    svg(
      "g",
      { class: "thermo" },
      path("", through(cells.map(centre))),
      circle("", centre(cells[0]), 33),
    ),
  ],
  arrow,
  odd: ({ cells }) => cells.map((cell) => circle("parity", centre(cell), 41)),
  even: ({ cells }) => cells.map((cell) => square("parity", centre(cell), 38)),
  jigsaw: ({ cells }) => [path("box", outline(cells, 0))],
  killer: cage,
};

/**
 * These lie on the line between two cells, where the selection's ring must not hide them.
 * @type {Record<string, Painter>}
 */
const ABOVE = { white: dot, black: dot, X: letter, V: letter };

/** @param {Clue[]} clues */
export function paint(clues) {
  const [beneath, above] = [BENEATH, ABOVE].map((painters) =>
    Object.entries(painters).flatMap(([kind, painter]) =>
      clues.filter((clue) => clue.kind === kind).flatMap(painter),
    ),
  );
  return { beneath, above };
}
