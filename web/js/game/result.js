import { announce, h, playerName, setTitle } from "../ui/dom.js";
import { form, submitButton } from "../ui/forms.js";
import { sheet } from "../ui/frame.js";
import { cellName, clockText, outcomeName, tierName } from "../words.js";
import { createBoard } from "./board.js";

/** @import { Game, SeatResult } from "../../../client-protocol/js/src/index.js" */
/** @import { Screen, Table } from "../pages/game.js" */
/** @import { Child } from "../ui/dom.js" */

/**
 * @param {Table} table
 * @returns {Screen}
 */
export function resultScreen({ visit, live }) {
  const game = /** @type {Game} */ (live.view);
  const results = [...(game.results ?? [])].sort((a, b) => a.place - b.place);
  const own = results.find(({ seat }) => seat === game.you?.seat);
  const [title, text] = verdict(game, results, own);
  const heading = h(
    "div",
    { class: "heading" },
    h("h1", {}, ...title),
    h("p", { class: "muted" }, ...text),
  );
  const played = Boolean(game.givens && game.solution);
  const practice = game.mode === "practice";
  const again = form(
    async () => {
      const { id } = await visit.client.createGame({
        mode: game.mode,
        tier: game.tier,
        dial: game.dial,
      });
      visit.go(`/g/${id}`);
    },
    (error) => [submitButton(practice ? "Another puzzle" : "New duel"), error],
  );
  const summary = h("div", { class: "stack" }, heading, played && scoreTable(game, results), again);
  const review = h("section", { class: "stack" });
  const element = sheet(h("div", { class: "columns" }, summary, played && review));
  element.classList.toggle("wide", played);
  setTitle(heading.firstChild?.textContent ?? "");
  announce([...heading.children].map((part) => part.textContent).join(". "));

  const board = createBoard("Solution");
  const legend = h("p", { class: "muted legend" });
  review.append(h("div", { class: "frame" }, board.element), legend);

  /** The reply to the last move may come after the result. */
  function update() {
    const { givens, solution = "", you } = live.confirmed ?? game;
    const cells = Array.from(solution, (_, cell) => cell);
    const unfilled = cells.filter((cell) => you?.board && you.board[cell] !== solution[cell]);
    const mistake = own?.first_mistake;
    board.draw({ givens, board: solution, marks: { unfilled, first: mistake && [mistake.cell] } });
    legend.textContent = [
      unfilled.length > 0
        ? "The solution, with the digits that you missed in italics."
        : "The solution.",
      mistake &&
        `Your first mistake is circled: the ${mistake.digit} in ${cellName(mistake.cell)}, at ${clockText(mistake.elapsed_ms)}.`,
    ].join(" ");
  }
  return { element, update };
}

/**
 * @param {Game} game
 * @param {SeatResult[]} results The best first.
 * @param {SeatResult | undefined} own
 * @returns {[Child[], Child[]]} A headline, and the reason for it.
 */
function verdict(game, results, own) {
  const [best, second] = results;
  const time = clockText(best.elapsed_ms);
  if (best.outcome === "aborted") {
    return [
      [game.mode === "friend" ? "Duel cancelled" : "Game cancelled"],
      ["Nobody wins or loses."],
    ];
  }
  if (!second) {
    const title = best.outcome === "resigned" ? "You gave up" : outcomeName(best.outcome);
    return [[title], [`${tierName(game.tier)} puzzle, ${time}.`]];
  }
  if (best.place === second.place) return [["A draw"], ["Time ran out with nothing between them."]];

  /** @param {SeatResult} result */
  const who = (result) => (result === own ? "You" : playerName(game.seats[result.seat].player));
  const title = [who(best), best === own ? " win" : " wins"];
  if (best.outcome === "solved") return [title, [`Solved in ${time}.`]];
  if (best.outcome === "timed_out")
    return [title, ["Time ran out, and right minus wrong cells decided."]];
  return [title, [who(second), " resigned."]];
}

/**
 * @param {Game} game
 * @param {SeatResult[]} results
 */
function scoreTable({ seats, you, dial }, results) {
  /** @type {[string, (result: SeatResult) => string | number][]} */
  const lines = [
    ["Result", ({ outcome }) => outcomeName(outcome)],
    ["Time", ({ elapsed_ms }) => clockText(elapsed_ms)],
    ["Cells filled", ({ seat }) => seats[seat].filled],
    ["Mistakes", ({ mistakes }) => mistakes],
    ["Duplicates", ({ invalid_attempts }) => invalid_attempts],
  ];
  if (dial.hints_allowed) lines.push(["Hints", ({ hints }) => hints]);
  const names = results.map(({ seat }) =>
    h("th", { scope: "col" }, seat === you?.seat ? "You" : playerName(seats[seat].player)),
  );
  const rows = lines.map(([label, value]) => {
    const cells = results.map((result) => h("td", {}, String(value(result))));
    return h("tr", {}, h("th", { scope: "row" }, label), ...cells);
  });
  const head = h(
    "thead",
    { class: results.length === 1 && "unseen" },
    h("tr", {}, h("td"), ...names),
  );
  return h(
    "div",
    { class: "card" },
    h("table", { class: "scores" }, head, h("tbody", {}, ...rows)),
  );
}
