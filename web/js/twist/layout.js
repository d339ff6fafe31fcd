import { sees } from "../../../client-protocol/js/src/index.js";
import { CLASSIC } from "../game/layout.js";
import { svg } from "../ui/dom.js";
import { cellName } from "../words.js";
import { cluesOf, placeOf } from "./clues.js";
import { paint } from "./drawing.js";

/** @import { Layout } from "../game/layout.js" */
/** @import { Clue, Rule } from "./clues.js" */

const CELLS = Array.from({ length: 81 }, (_, cell) => cell);

/** @type {Record<string, string>} The clues that hold each digit once. */
const HOUSES = {
  jigsaw: "region",
  diagonal: "diagonal",
  window: "window",
  disjoint: "group",
  extra: "shaded region",
};

/**
 * @param {Rule[]} rules
 * @returns {Layout}
 */
export function twistLayout(rules) {
  const clues = cluesOf(rules);
  const boxed = rules.some(({ type }) => type === "box_grid");
  const cluesAt = CELLS.map((cell) =>
    clues.filter(({ cells, lines = [] }) => [cells, ...lines].flat().includes(cell)),
  );
  const houses = CELLS.map((cell) => [
    ...CLASSIC.housesOf(cell).filter(({ name }) => boxed || name !== "box"),
    ...cluesAt[cell].flatMap(({ kind, cells }) =>
      HOUSES[kind] && cells.length === 9 ? [{ name: HOUSES[kind], cells }] : [],
    ),
  ]);
  const words = CELLS.map((cell) => cluesAt[cell].map((clue) => clueWords(clue, cell, clues)));
  const rooms = CELLS.map((cell) => roomAt(cell, cluesAt[cell]));

  /** @type {NonNullable<Layout["drawClues"]>} */
  function drawClues(board, cells) {
    const boxes = [0, 3, 6, 27, 30, 33, 54, 57, 60].map((corner) => ({
      kind: "jigsaw",
      cells: CLASSIC.housesOf(corner)[2].cells,
    }));
    const { beneath, above } = paint(boxed ? [...clues, ...boxes] : clues);
    const layer = { class: "clues", viewBox: "0 0 900 900", "aria-hidden": "true" };
    board.classList.add("twisted");
    board.append(svg("svg", layer, ...beneath), svg("svg", layer, ...above));
    rooms.forEach((room, cell) => room && (cells[cell].dataset.room = room));
  }
  return {
    housesOf: (cell) => houses[cell],
    sees: (a, b) => sees(a, b, rules),
    cluesAt: (cell) => words[cell],
    roomAt: (cell) => rooms[cell],
    drawClues,
    removeClues(board) {
      board.classList.remove("twisted");
      for (const layer of board.querySelectorAll(".clues")) layer.remove();
    },
  };
}

/**
 * @param {number} cell
 * @param {Clue[]} clues Those that it is part of.
 */
function roomAt(cell, clues) {
  const cages = clues.filter(({ kind }) => kind === "killer");
  if (cages.some(({ cells, value }) => value && cell === Math.min(...cells))) return "under-sum";
  if (cages.length > 0) return "cage";
  const atEdges = ["odd", "even", "white", "black", "X", "V"];
  return clues.some(({ kind }) => atEdges.includes(kind)) ? "tight" : undefined;
}

/**
 * Where a cell lies from one that it touches.
 * @param {number} cell
 * @param {number} other
 */
function towards(cell, other) {
  const [a, b] = [placeOf(cell), placeOf(other)];
  const ways = [
    ["above", "", "below"][b.row - a.row + 1],
    ["left", "", "right"][b.column - a.column + 1],
  ];
  return ways.some((way) => way === undefined)
    ? `at ${cellName(other)}`
    : ways.filter(Boolean).join(" ");
}

/**
 * What a screen reader says of a clue in one of its cells: enough to follow it from there.
 * @param {Clue} clue
 * @param {number} cell
 * @param {Clue[]} all
 */
function clueWords(clue, cell, all) {
  const { kind, cells, value, closed, lines } = clue;
  const number = all.filter((each) => each.kind === kind).indexOf(clue) + 1;
  const others = cells.filter((other) => other !== cell);
  /** @type {(line: number[]) => string} */
  const along = (line) => {
    const at = line.indexOf(cell);
    const next = line[at + 1] ?? (closed ? line[0] : undefined);
    return `cell ${at + 1} of ${line.length}${next === undefined ? "" : `, next ${towards(cell, next)}`}`;
  };
  switch (kind) {
    case "killer":
      return `cage${value ? ` of ${value}` : ""} ${others[0] === undefined ? "by itself" : `with ${others.map(cellName).join(" and ")}`}`;
    case "thermo":
      return `thermometer ${cell === cells[0] ? "bulb, " : ""}${along(cells)}`;
    case "whisper":
    case "renban":
      return `${kind} line ${along(cells)}`;
    case "arrow": {
      const line = lines?.find((each) => each.includes(cell));
      return line ? `arrow ${number} ${along(line)}` : `bulb of arrow ${number}`;
    }
    case "white":
    case "black":
      return `${kind} dot ${towards(cell, others[0])}`;
    case "X":
    case "V":
      return `${kind} ${towards(cell, others[0])}`;
    case "diagonal":
      return cells.includes(0) ? "on the falling diagonal" : "on the rising diagonal";
    default:
      return HOUSES[kind] ? `${HOUSES[kind]} ${number}` : kind;
  }
}
