// A step's marks, as SVG in which a cell is 100 wide. Styles: css/steps.css.

import { centre, outline } from "../twist/drawing.js";
import { svg } from "../ui/dom.js";

/** @import { HintStep } from "../../../client-protocol/js/src/index.js" */
/** @import { Layout } from "../game/layout.js" */
/** @typedef {NonNullable<HintStep["marks"]>} Marks */
/** @typedef {ReturnType<typeof drawMarks>} Drawing */

/** @type {Marks} */
const NO_MARKS = { houses: [], candidates: [], links: [], causes: [] };

export const COLOURS = ["blue", "green", "red", "yellow"];

/** Each role's outline about a candidate. They differ, so that none rests on its colour alone. */
const CIRCLE = "m-16 0a16 16 0 1 0 32 0a16 16 0 1 0-32 0";
/** @type {Record<string, string>} */
export const SHAPES = {
  pattern: CIRCLE,
  fin: "m-15 15v-30h30l-4 15 4 15z",
  blue: CIRCLE,
  green: "m-14-15h28v30h-28z",
  red: "m0-21l19 21-19 21-19-21z",
  yellow: "m-16 15v-21l16-14 16 14v21z",
  placed: CIRCLE,
  removed: CIRCLE,
};

/** More of the pattern's discs in one cell would hide the candidate that matters. */
const MOST_DISCS = 4;

/** How far from a candidate's centre a link ends. */
const RIM = 18;

/**
 * @param {Marks | undefined} marks Without them, only the coordinates are drawn.
 * @param {Layout} layout
 */
export function drawMarks(marks, layout) {
  const { houses, candidates, links, causes = [] } = marks ?? NO_MARKS;
  /** @type {Map<number, Map<number, string[]>>} Roles by cell and digit. */
  const roles = new Map();
  for (const { cell, digit, role } of [...candidates].sort((a, b) => a.digit - b.digit)) {
    const digits = roles.get(cell) ?? new Map();
    roles.set(cell, digits.set(digit, [...(digits.get(digit) ?? []), role]));
  }
  const digitsAt = (/** @type {number} */ cell) => [...(roles.get(cell)?.keys() ?? [])];
  const rolesAt = (/** @type {number} */ cell) => [...(roles.get(cell)?.values() ?? [])].flat();
  const isContext = (/** @type {number} */ cell) => rolesAt(cell).every((role) => role === "other");
  const isCrowded = (/** @type {number} */ cell) =>
    rolesAt(cell).filter((role) => role === "pattern").length > MOST_DISCS;
  // With one candidate to a cell, those that matter are drawn larger. The rest would pass for digits.
  const zoom = [...roles.values()].every(({ size }) => size === 1) ? 1.6 : 1;
  /** @type {(cell: number, digit: number) => number[]} */
  const place = (cell, digit) => {
    const [x, y] = centre(cell);
    const room = layout.roomAt?.(cell);
    if (zoom > 1 && !isContext(cell)) return [x, room === "under-sum" ? y + 10 : y];
    const [across, down] = slot(digit, digitsAt(cell), room);
    return [x + across, y + down];
  };
  const places = (/** @type {Marks["links"][number]["to"]} */ { cells, digit }) =>
    cells.map((cell) => place(cell, digit));
  const linked = new Set(links.flatMap(({ from, to }) => [...from.cells, ...to.cells]));
  const digits = [...roles].flatMap(([cell, its]) =>
    [...its].map(([digit, named]) =>
      its.size === 1 && named.includes("placed") && !linked.has(cell)
        ? answer(cell, digit)
        : candidate(
            digit,
            isCrowded(cell) ? named.filter((it) => it !== "pattern") : named,
            place(cell, digit),
            isContext(cell) ? 1 : zoom,
          ),
    ),
  );
  const pointer = svg("rect", { class: "pointed", width: 100, height: 100, rx: 10 });
  const element = svg(
    "svg",
    { class: "drawing", viewBox: "0 0 900 900", "aria-hidden": "true" },
    ...coordinates(),
    ...houses.map(house),
    ...causes.map((cell) => {
      const [cx, cy] = centre(cell);
      return svg("circle", { class: "cause", cx, cy, r: 40 });
    }),
    ...links.map(({ from, to, strong }) => link(places(from), places(to), strong, RIM * zoom)),
    ...digits,
    ...houses.filter(({ role }) => role === "set").map(setName),
  );

  /** @param {number} cell */
  function at(cell) {
    const its = [...(roles.get(cell) ?? [])];
    const having = (/** @type {string} */ role) =>
      its.filter(([, named]) => named.includes(role)).map(([digit]) => digit);
    const colours = COLOURS.filter((colour) => having(colour).length > 0);
    /** @type {(words: string, digits: number[], joint?: string) => string[]} */
    const say = (words, digits, joint = " ") =>
      digits.length > 0 ? [`${words} ${digits.join(joint)}`] : [];
    const words = [
      ...say("candidates", digitsAt(cell)),
      ...["pattern", "fin", ...COLOURS].flatMap((role) => say(role, having(role))),
      ...say("cannot be", having("removed"), " or "),
      ...say("must be", having("placed")),
      ...houses.flatMap(({ role, name, cells }) =>
        role === "set" && cells.includes(cell) ? [`in set ${name}`] : [],
      ),
    ];
    return { words, tint: colours.length > 0 && `tint-${colours[1] ? "mixed" : colours[0]}` };
  }

  /** @param {number} cell Lights it up, for the words that name it. */
  function point(cell) {
    const [x, y] = centre(cell);
    pointer.setAttribute("x", String(x - 50));
    pointer.setAttribute("y", String(y - 50));
    element.append(pointer);
  }
  return { element, at, point, hasCandidates: Boolean(marks) };
}

/**
 * Where a candidate lies from its cell's centre. Under a cage's sum they are written in lines.
 * @param {number} digit
 * @param {number[]} digits All of the cell's.
 * @param {string} [room]
 */
function slot(digit, digits, room) {
  const pitch = room ? 29 : 31;
  if (room !== "under-sum")
    return [(((digit - 1) % 3) - 1) * pitch, (Math.floor((digit - 1) / 3) - 1) * pitch];
  const index = digits.indexOf(digit) - (digits.length === 9 ? 1 : 0);
  if (index < 0) return [30, -29];
  const columns = digits.length > 6 ? 4 : 3;
  const across = ((index % columns) - (columns - 1) / 2) * (columns === 4 ? 22 : pitch);
  return [across, Math.floor(index / columns) * pitch];
}

function coordinates() {
  return Array.from({ length: 9 }, (_, n) => [
    svg("text", { class: "coordinate", x: n * 100 + 50, y: -14 }, `c${n + 1}`),
    svg("text", { class: "coordinate", x: -24, y: n * 100 + 60 }, `r${n + 1}`),
  ]).flat();
}

/** @param {Marks["houses"][number]} marked */
function house({ role, name, cells }) {
  const kind = role === "set" ? `set set-${name.charCodeAt(0) % 4}` : role;
  const area = cells.map((cell) => `M${centre(cell)}m-50-50h100v100h-100z`).join("");
  return svg(
    "g",
    { class: `house ${kind}` },
    svg("path", { class: "area", d: area }),
    svg("path", { class: "edge", d: outline(cells, role === "cover" ? 5 : 2) }),
  );
}

/**
 * A set's letter, on the corner of each of its cells that no other of them touches from above or the left.
 * @param {Marks["houses"][number]} set
 */
function setName({ name, cells }) {
  const first = cells.filter(
    (cell) => !cells.includes(cell - 9) && !(cell % 9 && cells.includes(cell - 1)),
  );
  const tags = first.flatMap((cell) => {
    const [x, y] = centre(cell).map((at) => at - 50);
    return [
      svg("rect", { x: x - 13, y: y - 15, width: 24, height: 26, rx: 5 }),
      svg("text", { x: x - 1, y: y + 7 }, name),
    ];
  });
  return svg("g", { class: `set-name set-${name.charCodeAt(0) % 4}` }, ...tags);
}

/** @type {(cell: number, digit: number) => Element} */
function answer(cell, digit) {
  const [x, y] = centre(cell);
  const ring = svg("circle", { cx: x, cy: y, r: 38 });
  const text = svg("text", { x, y: y + 21 }, String(digit));
  return svg("g", { class: "candidate placed large" }, ring, text);
}

/** @type {(digit: number, roles: string[], at: number[], zoom: number) => Element} */
function candidate(digit, roles, at, zoom) {
  const removed = roles.includes("removed");
  const role = [...COLOURS, "placed", "fin", "pattern"].find((each) => roles.includes(each));
  const kind = role ?? (removed ? "removed" : "other");
  return svg(
    "g",
    { class: `candidate ${kind}`, transform: `translate(${at}) scale(${zoom})` },
    kind in SHAPES && svg("path", { class: "shape", d: `M0 0${SHAPES[kind]}` }),
    svg("text", { y: 11 }, String(digit)),
    removed && svg("path", { class: "strike", d: "M-17 15l34-30" }),
  );
}

/**
 * A link joins the nearest members of two groups. It bends, so that it misses the candidates that
 * lie in line between its ends.
 * @param {number[][]} from The places of its candidates.
 * @param {number[][]} to
 * @param {boolean} strong
 * @param {number} rim
 */
function link(from, to, strong, rim) {
  const apart = (/** @type {number[][]} */ [a, b]) => Math.hypot(a[0] - b[0], a[1] - b[1]);
  const [pair] = from.flatMap((a) => to.map((b) => [a, b])).sort((a, b) => apart(a) - apart(b));
  const [[x1, y1], [x2, y2]] = pair;
  const length = apart(pair) || 1;
  const bend = (length < 70 ? 34 : Math.min(50, length / 5)) / length;
  const via = [(x1 + x2) / 2 + (y2 - y1) * bend, (y1 + y2) / 2 - (x2 - x1) * bend];
  const [start, end] = pair.map((point) =>
    point.map((at, axis) => at + ((via[axis] - at) * rim) / apart([point, via])),
  );
  const groups = [from, to].filter((group) => group.length > 1);
  return svg(
    "g",
    { class: strong ? "link strong" : "link weak" },
    ...groups.map((group) => svg("path", { class: "group", d: `M${group.join("L")}` })),
    svg("path", { class: "line", d: `M${start}Q${via} ${end}` }),
  );
}
