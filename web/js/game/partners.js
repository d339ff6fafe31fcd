import { announce } from "../ui/dom.js";
import { cellName, isolated } from "../words.js";
import { initial, playingSeats } from "./progress.js";

/** @import { Game } from "../../../client-protocol/js/src/index.js" */
/** @import { ScreenContext } from "../pages/game.js" */
/** @import { Partner } from "./board.js" */

/** A held arrow key crosses many cells, and partners need only see where it stops. */
const SELECT_EVERY_MS = 250;

/**
 * In co-op: tells the others which cell is selected here, and keeps which they have selected.
 * @param {ScreenContext} context
 * @param {() => void} redraw
 */
export function followPartners({ live, signal }, redraw) {
  const game = /** @type {Game} */ (live.view);
  const colours = playingSeats(game).map(({ seat }) => seat);
  /** @type {Map<number, number | undefined>} Cells by seat. */
  const selections = new Map();
  /** @type {number | undefined} */
  let own;
  /** @type {number | undefined} */
  let told;

  const interval = setInterval(() => {
    if (live.state === "live" && own !== told) live.select((told = own));
  }, SELECT_EVERY_MS);
  signal.addEventListener("abort", () => clearInterval(interval));
  live.on(
    "selected",
    ({ seat, cell }) => {
      selections.set(seat, cell);
      redraw();
    },
    signal,
  );
  live.on(
    "event",
    (event) => {
      if (event.type !== "played") return;
      const action = event.digit ? `put ${event.digit} in` : "erased";
      announce(
        `${isolated(game.seats[event.seat].player.name)} ${action} ${cellName(event.cell)}.`,
      );
    },
    signal,
  );

  /**
   * @param {number | undefined} selected The player's own cell.
   * @returns {Partner[]}
   */
  return (selected) => {
    own = selected;
    // After the next snapshot the server sends the current selections, and needs ours again.
    if (live.state !== "live") {
      selections.clear();
      told = undefined;
    }
    return [...selections].flatMap(([seat, cell]) => {
      if (cell === undefined || live.view?.seats[seat].outcome) return [];
      const { name } = game.seats[seat].player;
      return [{ cell, name, initial: initial(game, seat), colour: colours.indexOf(seat) }];
    });
  };
}
