// Each kind of rule in a sentence, beside a small example.

import { h, svg } from "../ui/dom.js";
import { centre, paint } from "./drawing.js";

/** @import { Clue } from "./clues.js" */

/** @type {(kind: string, ...cells: number[]) => Clue} */
const clue = (kind, ...cells) => ({ kind, cells });

/**
 * A sample lies in the board's top left corner, three cells wide and two high.
 * @type {Record<string, [sentence: string, ...sample: Clue[]]>}
 */
const MEANINGS = {
  diagonal: ["No digit repeats along a marked diagonal.", clue("diagonal", 0, 10)],
  window: ["No digit repeats in a shaded window.", clue("window", 1, 2, 10, 11)],
  extra: ["No digit repeats in a shaded region.", clue("extra", 1, 2, 11)],
  disjoint: ["Cells in the same place in their boxes differ."],
  jigsaw: [
    "No digit repeats in an outlined region. There are no 3×3 boxes.",
    clue("jigsaw", 0, 1, 9),
    clue("jigsaw", 2, 10, 11),
  ],
  anti_knight: ["Cells a chess knight’s move apart hold different digits."],
  anti_king: ["Cells that touch, even at a corner, hold different digits."],
  nonconsecutive: ["Cells that share a side never hold consecutive digits."],
  killer: [
    "The digits in a dashed cage add up to its number, and do not repeat.",
    { ...clue("killer", 0, 1, 10), value: 12 },
  ],
  thermo: ["Digits rise along a thermometer, from its bulb to its tip.", clue("thermo", 9, 10, 2)],
  whisper: ["Neighbours on a plain green line differ by at least GAP.", clue("whisper", 9, 1, 11)],
  renban: ["A beaded line holds consecutive digits, in any order.", clue("renban", 9, 1, 11)],
  arrow: [
    "The digits along an arrow add up to the number in its bulb.",
    { ...clue("arrow", 9), lines: [[10, 2]] },
  ],
  kropki: [
    "Across a white dot digits differ by 1; across a black dot one is double the other. Not every such pair has a dot.",
    clue("white", 0, 1),
    clue("black", 10, 11),
  ],
  xv: [
    "Across an X digits add up to 10, and across a V to 5. Not every such pair is marked.",
    clue("X", 0, 1),
    clue("V", 10, 11),
  ],
  odd_even: [
    "A circle holds an odd digit, and a square an even one.",
    clue("odd", 0),
    clue("even", 11),
  ],
};

/**
 * The digits of each sample's six cells, and what they show. A `!` crosses out the digit before it.
 * @type {Record<string, [digits: string, words: string]>}
 */
const EXAMPLES = {
  diagonal: ["4 . . . 4! .", "Here, no second 4."],
  window: [". 7 . . . 7!", "Here, no second 7."],
  jigsaw: [". 6 . 6! . 6", "Here, one 6 in each."],
  anti_knight: [". . 5! 5 . .", "Here, no second 5."],
  anti_king: [". 8! . 8 . .", "Here, no second 8."],
  killer: ["3 4 . . 5 .", "Here, 3 + 4 + 5 = 12."],
  thermo: [". . 8 2 5 .", "Here, 2, 5, 8."],
  extra: [". 7 . . . 7!", "Here, no second 7."],
  nonconsecutive: ["4 5! . 7 . .", "Here, no 5 beside the 4."],
  whisper: [". 9 . 1 . 1", "Here, 1, 9, 1."],
  renban: [". 6 . 4 . 5", "Here, 4, 6, 5."],
  arrow: [". . 4 7 3 .", "Here, 3 + 4 = 7."],
  xv: ["4 6 . . 2 3", "Here, 4 + 6; 2 + 3."],
  kropki: ["4 5 . . 3 6", "Here, 4 and 5; 3 and 6."],
  odd_even: ["7 . . . . 4", "Here, 7 and 4."],
};

/** @type {Record<string, string>} Kinds of clue that share a sentence. */
const PAIRED = {
  white: "kropki",
  black: "kropki",
  X: "xv",
  V: "xv",
  odd: "odd_even",
  even: "odd_even",
};

/** @type {Record<string, string>} A rule without marks shows its move instead. */
const MOVES = { anti_knight: "M50 150H250V50", anti_king: "M50 150L150 50" };

/** @param {Clue} clue A whisper with another gap than 5 has it after a space. */
const kindOf = ({ kind, value = 5 }) =>
  kind === "whisper" && value !== 5 ? `whisper ${value}` : (PAIRED[kind] ?? kind);

/** @param {Clue[]} clues */
export const kindsOf = (clues) => [...new Set(clues.map(kindOf))];

/** @param {string} code */
export function ruleSentence(code) {
  const [kind, gap = "5"] = code.split(" ");
  return MEANINGS[kind]?.[0].replace("GAP", gap) ?? `The ${kind} rule applies.`;
}

/** @param {string[]} kinds */
export function ruleList(kinds) {
  const items = kinds.map((code) => {
    const [kind] = code.split(" ");
    const example = h("span", { class: "muted" }, EXAMPLES[kind]?.[1]);
    return h("li", {}, sample(kind), h("span", {}, ruleSentence(code), " ", example));
  });
  return h("ul", { class: "rule-list" }, ...items);
}

/** @param {string} kind */
function sample(kind) {
  const [, ...clues] = MEANINGS[kind] ?? [""];
  const { beneath, above } = paint(clues);
  const digits = (EXAMPLES[kind]?.[0] ?? "").split(" ").flatMap(([digit = ".", crossed], index) => {
    if (digit === ".") return [];
    const [x, y] = centre(index < 3 ? index : index + 6);
    return [
      svg("text", { class: crossed ? "example crossed" : "example", x, y: y + 22 }, digit),
      Boolean(crossed) && svg("path", { class: "cross", d: `M${x - 32} ${y + 28}l64-56` }),
    ];
  });
  return svg(
    "svg",
    { class: "clues sample", viewBox: "0 0 300 200", "aria-hidden": "true" },
    svg("path", { class: "ruling", d: "M100 0V200M200 0V200M0 100H300" }),
    kind in MOVES && svg("path", { class: "move", d: MOVES[kind] }),
    ...beneath,
    ...above,
    ...digits,
  );
}
