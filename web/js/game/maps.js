// A small map of the cells that each rival has filled. It never knows a digit.

import { h, playerName, svg } from "../ui/dom.js";

/** @import { Seat } from "../../../client-protocol/js/src/index.js" */

/** @param {number[]} cells */
const squares = (cells) =>
  cells.map((cell) => `M${cell % 9} ${Math.floor(cell / 9)}h1v1h-1z`).join("");

/** @param {number[]} cells */
function countsByBox(cells) {
  const counts = Array(9).fill(0);
  for (const cell of cells) counts[Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3)]++;
  return counts.join(", ");
}

/** @param {{seat: number, colour: number, player: {name: string}}[]} rivals */
export function createMaps(rivals) {
  const maps = rivals.map(({ seat, colour, player }) => {
    const [given, filled] = ["fixed", "filled"].map((name) => svg("path", { class: name }));
    const boxes = svg("path", { class: "boxes", d: "M3 0v9M6 0v9M0 3h9M0 6h9" });
    const image = svg("svg", { viewBox: "0 0 9 9", role: "img" }, given, filled, boxes);
    const name = h("small", { "aria-hidden": "true" }, playerName({ name: player.name }));
    const item = h("div", { class: `series-${colour}` }, image, name);
    return { seat, player, given, filled, image, item };
  });
  const element = h("div", { class: "maps" }, ...maps.map(({ item }) => item));

  /** @param {{givens?: string, seats: Partial<Seat>[]}} game */
  function update({ givens = "", seats }) {
    const fixed = squares([...givens].flatMap((digit, cell) => (digit === "." ? [] : [cell])));
    const threat = (/** @type {{seat: number}} */ { seat }) =>
      seats[seat].outcome ? -1 : (seats[seat].filled ?? 0);
    const first = maps.reduce((best, map) => (threat(map) > threat(best) ? map : best));
    for (const map of maps) {
      const cells = seats[map.seat].filled_cells ?? [];
      map.given.setAttribute("d", fixed);
      map.filled.setAttribute("d", squares(cells));
      map.image.ariaLabel = `${map.player.name}’s filled cells, box by box: ${countsByBox(cells)}`;
      map.item.classList.toggle("foremost", map === first);
    }
  }
  return { element, update };
}
