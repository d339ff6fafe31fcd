import { announce, h, playerName, setText } from "../ui/dom.js";
import { isolated, outcomeName } from "../words.js";

/** @import { Game } from "../../../client-protocol/js/src/index.js" */

/**
 * A bar for each seat, the player's own first.
 * @param {Game} game
 */
export function createProgress(game) {
  const own = game.you?.seat;
  const order = [...game.seats].sort((a, b) => Number(b.seat === own) - Number(a.seat === own));
  const rows = order.map(({ seat, player, filled }) => {
    const label = seat === own ? "You" : player.name;
    const bar = h("span", { class: "track", role: "progressbar", "aria-label": label }, h("span"));
    const count = h("span", { class: "count" }, String(filled));
    const name = h("b", {}, playerName({ name: label }));
    const row = h("li", { class: seat === (own ?? 0) ? "own" : "rival" }, name, bar, count);
    return { seat, label, bar, count, row, quarters: Infinity };
  });
  const element = h(
    "ul",
    { class: "progress", "aria-label": "Progress" },
    ...rows.map(({ row }) => row),
  );

  /** @param {Game} game */
  function update({ givens, seats }) {
    if (!givens) return;
    const empty = [...givens].filter((cell) => cell === ".").length;
    for (const row of rows) {
      const { filled, outcome } = seats[row.seat];
      row.bar.style.setProperty("--share", String(filled / empty));
      row.bar.setAttribute("aria-valuemax", String(empty));
      row.bar.setAttribute("aria-valuenow", String(filled));
      setText(row.count, outcome ? outcomeName(outcome) : `${filled}/${empty}`);
      // Every move of a rival would drown out the player's own.
      const quarters = Math.floor((4 * filled) / empty);
      if (row.seat !== own && quarters > row.quarters) {
        announce(`${isolated(row.label)} has filled ${filled} of ${empty} cells.`);
      }
      row.quarters = quarters;
    }
  }
  return { element, update };
}
