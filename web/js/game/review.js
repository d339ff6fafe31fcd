import { h } from "../ui/dom.js";
import { emptyState } from "../ui/list.js";
import { cellName, clockText } from "../words.js";

/** @import { Review } from "../../../client-protocol/js/src/index.js" */
/** @import { Picture } from "./board.js" */

/** @typedef {{elapsedMs: number, title: string, pages: {text: string, picture: Picture}[]}} Moment */

/**
 * The moments of a game that are worth another look, each with what to draw on the board.
 * @param {Review} review
 * @param {(elapsedMs: number, picture: Picture, text: string) => void} show
 */
export function reviewList({ first_mistake, pauses }, show) {
  const moments = [
    ...(first_mistake ? [mistakeMoment(first_mistake)] : []),
    ...pauses.filter(({ pause_ms }) => pause_ms >= 1000).map(pauseMoment),
  ];
  if (moments.length === 0) return emptyState("No mistake and no long pause: nothing to review.");
  const rows = moments.map(({ elapsedMs, title, pages }) => {
    const buttons = pages.map(({ text, picture }) =>
      h("button", { class: "moment", onclick: () => show(elapsedMs, picture, text) }, text),
    );
    const when = h("span", { class: "muted" }, ` at ${clockText(elapsedMs)}`);
    return h("li", {}, h("h3", {}, title, when), ...buttons);
  });
  return h("ul", { class: "card rows moments" }, ...rows);
}

/**
 * @param {NonNullable<Review["first_mistake"]>} mistake
 * @returns {Moment}
 */
function mistakeMoment({ elapsed_ms, cell, digit, right_digit, board, undone_after_ms }) {
  const text = [
    `The ${digit} went in ${cellName(cell)}, where the ${right_digit} belongs.`,
    undone_after_ms === undefined
      ? "It was never taken back."
      : `It stood for ${clockText(undone_after_ms)}.`,
  ].join(" ");
  const withIt = board.slice(0, cell) + digit + board.slice(cell + 1);
  const picture = { board: withIt, marks: { first: [cell] } };
  return { elapsedMs: elapsed_ms, title: "First mistake", pages: [{ text, picture }] };
}

/**
 * @param {Review["pauses"][number]} pause
 * @returns {Moment}
 */
function pauseMoment({ elapsed_ms, pause_ms, board, wrong_cells, steps }) {
  /** @type {Moment["pages"]} */
  const pages = steps.map(({ name, explanation, cells, placement, eliminations }) => ({
    text: `${name}. ${explanation}`,
    picture: {
      board,
      marks: { hinted: cells, wrong: wrong_cells },
      ghost: placement,
      struck: eliminations,
    },
  }));
  if (wrong_cells.length > 0 || pages.length === 0) {
    const text =
      wrong_cells.length > 0
        ? `A wrong digit stood in ${wrong_cells.map(cellName).join(" and ")}.`
        : "Show the board.";
    pages.unshift({ text, picture: { board, marks: { wrong: wrong_cells } } });
  }
  return { elapsedMs: elapsed_ms, title: `A pause of ${clockText(pause_ms)}`, pages };
}
