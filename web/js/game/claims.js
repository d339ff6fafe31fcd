// The board's part of a claim game, in which the first right digit takes its cell.

import { announce } from "../ui/dom.js";
import { cellName, isolated } from "../words.js";
import { playingSeats, seatPlayer } from "./progress.js";

/** @import { Game } from "../../../client-protocol/js/src/index.js" */
/** @import { ScreenContext } from "../pages/game.js" */
/** @import { Picture } from "./board.js" */

/**
 * @param {Game} game
 * @param {Game["claims"]} [claims] By default all of them.
 * @returns {Picture["owners"]}
 */
export function ownersOf(game, claims = game.claims) {
  const colours = playingSeats(game).map(({ seat }) => seat);
  return claims?.map(({ seat, cell }) => ({
    cell,
    name: seatPlayer(game, seat).name,
    colour: colours.indexOf(seat),
  }));
}

/**
 * The givens and the claimed digits, which is all that a spectator has.
 * @param {Game} game
 */
export function claimedBoard({ givens, claims }) {
  if (!givens || !claims) return undefined;
  return [...givens]
    .map((held, at) => claims.find(({ cell }) => cell === at)?.digit ?? held)
    .join("");
}

/**
 * Makes each claim seen and heard.
 * @param {ScreenContext} context
 * @param {(cell: number) => void} flash
 */
export function followClaims({ live, signal }, flash) {
  live.on(
    "event",
    (event) => {
      if (event.type !== "claimed" || !live.view) return;
      const { seat, cell, digit } = event;
      flash(cell);
      announce(
        `${isolated(seatPlayer(live.view, seat).name)} took ${cellName(cell)} with ${digit}.`,
      );
    },
    signal,
  );
}
