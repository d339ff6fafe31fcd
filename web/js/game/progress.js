import { isTeam, playerIn } from "../modes.js";
import { announce, h, playerName, setText } from "../ui/dom.js";
import { isolated, outcomeName, pointsText } from "../words.js";
import { createMaps } from "./maps.js";
import { followRace, isClosing } from "./race.js";

/** @import { Game, Seat } from "../../../client-protocol/js/src/index.js" */

/**
 * The seats that play, the viewer's own first. A seat's index here is its colour everywhere.
 * @param {Game} game
 */
export function playingSeats({ seats, you }) {
  const rank = (/** @type {Seat} */ { seat }) => (seat === you?.seat ? -1 : seat);
  return seats.filter(({ outcome }) => outcome !== "aborted").sort((a, b) => rank(a) - rank(b));
}

/**
 * @param {Game} game
 * @param {number} seat
 */
export const seatPlayer = (game, seat) =>
  seat === game.you?.seat ? { name: "You" } : playerIn(game, game.seats[seat].player);

/**
 * Whether another player, who is still in the game, does not have it open.
 * @param {Game} game
 * @param {Partial<Seat>} seat
 */
export const isAway = ({ you }, { seat, present, outcome }) =>
  present === false && !outcome && seat !== you?.seat;

/**
 * A name, a bar and a count.
 * @param {Parameters<typeof playerName>[0]} player
 * @param {number} colour
 */
export function progressRow(player, colour) {
  const bar = h(
    "span",
    { class: "track", role: "progressbar", "aria-label": player.name },
    h("span"),
  );
  const count = h("span", { class: "count" });
  const element = h(
    "li",
    { class: `series-${colour}` },
    h("b", {}, playerName(player)),
    bar,
    count,
  );
  /** @type {(text: string, filled: number, empty: number) => void} */
  function update(text, filled, empty) {
    setText(count, text);
    if (!empty) return;
    bar.style.setProperty("--share", String(filled / empty));
    bar.setAttribute("aria-valuemax", String(empty));
    bar.setAttribute("aria-valuenow", String(filled));
  }
  return { element, update };
}

/** @param {{givens?: string}} game */
export const emptyCells = ({ givens = "" }) => [...givens].filter((cell) => cell === ".").length;

/**
 * A bar for each seat, or one for a team.
 * @param {Game} game
 * @param {boolean} live If not, it is a replay's: it says nothing, and a shared board has one bar.
 */
export function createProgress(game, live) {
  const team = live ? isTeam(game) : game.shared_board;
  const players = playingSeats(game).map(({ seat }, colour) => ({
    seat,
    colour,
    player: seatPlayer(game, seat),
  }));
  const rows = team
    ? [progressRow({ name: "Together" }, 0)]
    : players.map(({ player, colour }) => progressRow(player, colour));
  const partners = players.map(({ seat, colour, player }) =>
    h("span", { class: `series-${colour}` }, h("i", {}, initial(game, seat)), playerName(player)),
  );
  const bars = h(
    "ul",
    { class: rows.length > 2 ? "progress party" : "progress", "aria-label": "Progress" },
    ...rows.map((row) => row.element),
    team && h("li", { class: "partners" }, ...partners),
  );
  const rivals = players.filter(({ seat }) => seat !== game.you?.seat);
  const maps =
    live && game.dial.rival_view === "cells" && rivals[0] ? createMaps(rivals) : undefined;
  const race = live && !team ? followRace(Boolean(game.you)) : undefined;
  /** @type {Map<number, boolean>} Who was away at the last update, by seat. */
  const wasAway = new Map();

  /** @param {Pick<Game, "givens" | "claims"> & {seats: (Partial<Seat> & {filled: number})[]}} now */
  function update(now) {
    const { givens, seats, claims } = now;
    const empty = emptyCells(now);
    const runners = players.map(({ seat, player }, index) => {
      const { filled, points = 0, outcome } = seats[seat];
      const [name, away] = [isolated(player.name), isAway(game, seats[seat])];
      partners[index].classList.toggle("gone", Boolean(outcome));
      partners[index].classList.toggle("away", away);
      if (live && !outcome && away !== (wasAway.get(seat) ?? false))
        announce(`${name} is ${away ? "away" : "back"}.`);
      wasAway.set(seat, away);
      const own = seat === game.you?.seat;
      if (claims) return { name, own, outcome, score: points };
      const quarters = Math.floor((4 * filled) / empty);
      return {
        name,
        own,
        outcome,
        score: filled,
        left: empty - filled,
        quarters,
        progress: `${filled} of ${empty}`,
      };
    });
    const leader = givens ? race?.(runners) : undefined;
    rows.forEach((row, index) => {
      const [{ seat }, runner] = [players[index], runners[index]];
      const filled = claims?.filter((claim) => claim.seat === seat).length ?? seats[seat].filled;
      const closing = Boolean(givens && race) && isClosing(runner);
      const tally = claims
        ? pointsText(runner.score)
        : closing
          ? `${runner.left} left`
          : `${filled}/${empty}`;
      const count = [!team && wasAway.get(seat) && "Away", givens && tally]
        .filter(Boolean)
        .join(" · ");
      const outcome = team ? undefined : runner.outcome;
      row.update(
        outcome === "aborted" ? "Left" : outcome ? outcomeName(outcome) : count,
        filled,
        empty,
      );
      row.element.classList.toggle("leads", index === leader);
      row.element.classList.toggle("closing", closing);
    });
    maps?.update(now);
  }
  return { element: maps ? h("div", { class: "mapped" }, bars, maps.element) : bars, update };
}

/**
 * A partner's initial, or seat number if two initials are the same.
 * @param {Game} game
 * @param {number} seat
 */
export function initial({ seats }, seat) {
  const letters = seats.map(({ player }) => [...player.name][0].toUpperCase());
  return new Set(letters).size === letters.length ? letters[seat] : String(seat + 1);
}
