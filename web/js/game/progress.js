import { announce, h, playerName, setText } from "../ui/dom.js";
import { isolated, outcomeName } from "../words.js";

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
export const seatPlayer = ({ seats, you }, seat) =>
  seat === you?.seat ? { name: "You" } : seats[seat].player;

/**
 * Whether another player, who is still in the game, does not have it open.
 * @param {Game} game
 * @param {Partial<Seat>} seat
 */
export const isAway = ({ you }, { seat, present, outcome }) =>
  present === false && !outcome && seat !== you?.seat;

/**
 * A bar for each seat, or one for a team.
 * @param {Game} game
 * @param {boolean} spoken Whether a screen reader is told how the others are doing.
 */
export function createProgress(game, spoken) {
  const team = game.shared_board;
  const players = playingSeats(game);
  const rows = (team ? players.slice(0, 1) : players).map(({ seat }, index) => {
    const player = team ? { name: "Together" } : seatPlayer(game, seat);
    const bar = h(
      "span",
      { class: "track", role: "progressbar", "aria-label": player.name },
      h("span"),
    );
    const count = h("span", { class: "count" });
    const row = h("li", { class: `series-${index}` }, h("b", {}, playerName(player)), bar, count);
    return { seat, name: isolated(player.name), bar, count, row, quarters: Infinity, ended: true };
  });
  const partners = players.map(({ seat }, index) =>
    h(
      "span",
      { class: `series-${index}` },
      h("i", {}, initial(game, seat)),
      playerName(seatPlayer(game, seat)),
    ),
  );
  const element = h(
    "ul",
    { class: rows.length > 2 ? "progress party" : "progress", "aria-label": "Progress" },
    ...rows.map(({ row }) => row),
    team && h("li", { class: "partners" }, ...partners),
  );
  /** @type {Map<number, boolean>} Who was away at the last update, by seat. */
  const wasAway = new Map();

  /** @param {{givens?: string, seats: (Partial<Seat> & {filled: number})[]}} game */
  function update({ givens, seats }) {
    players.forEach(({ seat, player }, index) => {
      const away = isAway(game, seats[seat]);
      partners[index].classList.toggle("gone", Boolean(seats[seat].outcome));
      partners[index].classList.toggle("away", away);
      if (spoken && !seats[seat].outcome && away !== (wasAway.get(seat) ?? false))
        announce(`${isolated(player.name)} is ${away ? "away" : "back"}.`);
      wasAway.set(seat, away);
    });
    const empty = [...(givens ?? "")].filter((cell) => cell === ".").length;
    for (const row of rows) {
      const { filled } = seats[row.seat];
      const outcome = team ? undefined : seats[row.seat].outcome;
      const away = !team && wasAway.get(row.seat);
      const count = [away && "Away", givens && `${filled}/${empty}`].filter(Boolean).join(" · ");
      setText(row.count, outcome === "aborted" ? "Left" : outcome ? outcomeName(outcome) : count);
      if (!givens) continue;
      row.bar.style.setProperty("--share", String(filled / empty));
      row.bar.setAttribute("aria-valuemax", String(empty));
      row.bar.setAttribute("aria-valuenow", String(filled));
      // Announcing every move of a rival would hide the player's own.
      const quarters = Math.floor((4 * filled) / empty);
      if (spoken && !team && row.seat !== game.you?.seat) {
        if (outcome && !row.ended) announce(`${row.name}: ${outcomeName(outcome)}.`);
        else if (quarters > row.quarters)
          announce(`${row.name} has filled ${filled} of ${empty} cells.`);
      }
      Object.assign(row, { quarters, ended: Boolean(outcome) });
    }
  }
  return { element, update };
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
