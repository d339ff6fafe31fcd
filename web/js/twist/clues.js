// A game's rules, read into one shape that is easy to draw and to put into words.

/** @typedef {{type: string} & Record<string, any>} Rule As in the puzzle file. */

/**
 * @typedef {object} Clue
 * @property {string} kind A key of `MEANINGS`, unless it is newer than this client.
 * @property {number[]} cells For an arrow, its bulb.
 * @property {number} [value] A cage's sum, or a whisper's least difference.
 * @property {boolean} [closed] A line that is a loop.
 * @property {number[][]} [lines] An arrow's.
 */

/** @param {string[]} names Such as `r1c1`. */
const numbered = (names = []) => names.map((name) => Number(name[1]) * 9 + Number(name[3]) - 10);

/** @type {Record<string, string>} */
const KINDS = { box: "jigsaw", cage: "killer", antiknight: "anti_knight", antiking: "anti_king" };

/**
 * Everything but the rows, the columns and the 3×3 boxes.
 * @param {Rule[]} rules
 * @returns {Clue[]}
 */
export function cluesOf(rules) {
  return rules
    .filter(({ type }) => type !== "grid" && type !== "box_grid")
    .map(({ type, kind, color, letter, cells, bulb, lines, sum, value, closed }) => {
      const name = color ?? letter ?? kind ?? type;
      return {
        kind: KINDS[name] ?? name,
        cells: numbered(cells ?? bulb),
        value: sum ?? value,
        closed,
        lines: lines?.map(numbered),
      };
    });
}

/** @param {number} cell */
export const placeOf = (cell) => ({ row: Math.floor(cell / 9), column: cell % 9 });
