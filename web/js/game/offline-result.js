import { announce, h, setTitle } from "../ui/dom.js";
import { sheet } from "../ui/frame.js";
import { clockText } from "../words.js";
import { createBoard } from "./board.js";

/** @import { Game } from "../../../client-protocol/js/src/index.js" */
/** @import { Screen, ScreenContext } from "../pages/game.js" */

/**
 * The end of a game that the server never saw, which so has no replay, review or rating.
 * @param {ScreenContext} context
 * @returns {Screen}
 */
export function offlineResult({ live }) {
  const { givens, solution, results = [] } = /** @type {Game} */ (live.view);
  const [{ outcome, elapsed_ms }] = results;
  const title = outcome === "solved" ? "Solved" : "You gave up";
  const text = `${clockText(elapsed_ms)}. A game that began offline counts for nothing.`;
  const board = createBoard("Solution");
  board.draw({ givens, board: solution });
  setTitle(title);
  announce(`${title}. ${text}`);
  const element = sheet(
    h("div", { class: "heading" }, h("h1", {}, title), h("p", { class: "muted" }, text)),
    h("a", { href: "/practice", class: "button primary" }, "Another puzzle"),
    h("div", { class: "frame" }, board.element),
  );
  return { element };
}
