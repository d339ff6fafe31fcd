import { showStep } from "../learn/step.js";
import { announce, h } from "../ui/dom.js";
import { button } from "../ui/frame.js";
import { emptyState } from "../ui/list.js";
import { cellName, clockText } from "../words.js";

/** @import { HintStep, Review } from "../../../client-protocol/js/src/index.js" */
/** @import { Visit } from "../router.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Picture } from "./board.js" */
/** @import { Layout } from "./layout.js" */

/** @typedef {{text: string, picture: Picture, step?: HintStep}} Page */
/** @typedef {{elapsedMs: number, title: string, pages: Page[]}} Moment */

/**
 * The moments of a game that are worth another look. Each is shown on the board a step at a time.
 * @param {Visit} visit
 * @param {Review} review
 * @param {Layout} layout
 * @param {(elapsedMs: number, picture: Picture, ...words: Child[]) => void} show
 */
export function reviewList(visit, { first_mistake, pauses }, layout, show) {
  const moments = [
    ...(first_mistake ? [mistakeMoment(first_mistake)] : []),
    ...pauses.filter(({ pause_ms }) => pause_ms >= 1000).map(pauseMoment),
  ];
  if (moments.length === 0) return emptyState("No mistake and no long pause: nothing to review.");

  /** @type {(moment: Moment, index: number) => void} */
  function turnTo(moment, index) {
    const { elapsedMs, pages } = moment;
    const { text, picture, step } = pages[index];
    const shown = step
      ? showStep(visit, step, layout, picture)
      : { picture, words: h("p", {}, text) };
    const next = index + 1 < pages.length && button("Next", () => turnTo(moment, index + 1));
    const back = index > 0 && button("Back", () => turnTo(moment, index - 1), "quiet");
    const count = h("small", { class: "muted" }, `Step ${index + 1} of ${pages.length}`);
    show(
      elapsedMs,
      shown.picture,
      shown.words,
      pages.length > 1 && h("footer", {}, count, back, next),
    );
    shown.words.tabIndex = -1;
    (next || back || shown.words).focus({ preventScroll: true });
    announce(shown.words.textContent ?? "");
  }

  const rows = moments.map((moment) => {
    const buttons = moment.pages.map(({ text }, index) =>
      h("button", { class: "moment", onclick: () => turnTo(moment, index) }, text),
    );
    const when = h("span", { class: "muted" }, ` at ${clockText(moment.elapsedMs)}`);
    return h("li", {}, h("h3", {}, moment.title, when), ...buttons);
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
  const pages = steps.map((step) => ({
    text: `${step.name}. ${step.summary ?? step.explanation}`,
    picture: { board, marks: { hinted: step.cells, wrong: wrong_cells } },
    step,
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
