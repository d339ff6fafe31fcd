// What a board's rules mean for its cells. A twist's code is fetched only for a game that has one.

import { sees } from "../../../client-protocol/js/src/index.js";
import { loadStyles } from "../router.js";

/** @import { Game } from "../../../client-protocol/js/src/index.js" */

/**
 * @typedef {object} Layout
 * @property {(cell: number) => {name: string, cells: number[]}[]} housesOf Each holds every digit once.
 * @property {(a: number, b: number) => boolean} sees Whether two cells must differ.
 * @property {(cell: number) => string[]} cluesAt In words.
 * @property {(cell: number) => "tight" | "cage" | "under-sum" | undefined} [roomAt] What the clues leave for notes.
 * @property {(board: HTMLElement, cells: HTMLElement[]) => void} [drawClues] Draws the clues.
 * @property {(board: HTMLElement) => void} [removeClues]
 */

const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** @type {Layout} */
export const CLASSIC = {
  housesOf(cell) {
    const [row, column] = [Math.floor(cell / 9), cell % 9];
    const corner = (row - (row % 3)) * 9 + column - (column % 3);
    return [
      { name: "row", cells: NINE.map((n) => row * 9 + n) },
      { name: "column", cells: NINE.map((n) => n * 9 + column) },
      { name: "box", cells: NINE.map((n) => corner + Math.floor(n / 3) * 9 + (n % 3)) },
    ];
  },
  sees,
  cluesAt: () => [],
};

/** @type {typeof import("../twist/index.js") | undefined} Present once `loadTwists` is done. */
export let twists;

export async function loadTwists() {
  [twists] = await Promise.all([import("../twist/index.js"), loadStyles("twist")]);
}

/** @param {Pick<Game, "rules">} game */
export const layoutOf = ({ rules }) => (rules && twists ? twists.twistLayout(rules) : CLASSIC);
