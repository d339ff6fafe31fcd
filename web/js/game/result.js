import { drillOffer } from "../learn/offer.js";
import { isTeam } from "../modes.js";
import { announce, h, setTitle } from "../ui/dom.js";
import { button, sheet } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { remote } from "../ui/list.js";
import { cellName, clockText } from "../words.js";
import { createBoard } from "./board.js";
import { hasWon } from "./cues.js";
import { ownersOf } from "./claims.js";
import { dailyCard } from "./daily-result.js";
import { createEmotes } from "./emotes.js";
import { twists } from "./layout.js";
import { nextSteps } from "./next.js";
import { ratingCard } from "./ratings.js";
import { raceChart } from "./timeline.js";
import { scoreTable, seriesScore } from "./summary.js";
import { caveats, ranking, verdict } from "./verdict.js";

/** @import { Game } from "../../../client-protocol/js/src/index.js" */
/** @import { Screen, ScreenContext } from "../pages/game.js" */

/**
 * @param {ScreenContext} context
 * @returns {Screen}
 */
export function resultScreen(context) {
  const { visit, live } = context;
  const game = /** @type {Game} */ (live.view);
  const own = ranking(game).find(({ seat }) => seat === game.you?.seat);
  const played = Boolean(game.givens) && ranking(game).length > 0;
  const [title, text] = verdict(game);
  const headline = h("h1", {}, ...title);
  const reason = h("p", { class: "muted" }, ...text);
  const medal =
    hasWon(game) && h("span", { class: "medal" }, icon(game.seats.length > 1 ? "trophy" : "check"));
  const emotes = played ? createEmotes(context) : undefined;
  const summary = h(
    "div",
    { class: "stack" },
    h("div", { class: "heading" }, medal, headline, reason, seriesScore(game), emotes?.element),
    ...caveats(game),
    own && game.scored && !game.ghost_code && dailyCard(visit.client, game, own),
    ...nextSteps(context, game),
    own && played && !game.shared_board && drillOffer(visit.client, game.id),
    ...(own?.rating_changes.map((change) => ratingCard(change, own)) ?? []),
    played && !game.ghost_code && scoreTable(game),
    own && emotes && button([icon("smile"), "Say something"], emotes.offer, "quiet"),
  );
  setTitle(headline.textContent ?? "");
  announce(`${headline.textContent}. ${reason.textContent}`);
  if (!played) return { element: sheet(h("div", { class: "result" }, summary)) };

  const chart = remote(
    () => visit.client.replay(game.id),
    // Each seat of a claim game gets a line, of the cells that it took.
    (replay) => [raceChart({ ...game, shared_board: isTeam(game) }, replay)],
  );
  const racing = ranking(game).length > 1 && !isTeam(game);
  const board = createBoard(game.solution ? "Solution" : "Your board");
  const legend = h("p", { class: "muted legend" });
  const details = h(
    "div",
    { class: "stack" },
    h(
      "section",
      { class: "card stack race" },
      h("h2", {}, racing ? "The race" : "The pace"),
      chart.element,
    ),
    h("div", { class: "frame" }, board.element),
    legend,
    game.twist && twists?.ruleList(game.twist.kinds),
  );
  const element = sheet(h("div", { class: "result" }, summary, details));
  element.classList.add("wide");

  /** The reply to the last move may come after the result. */
  function update() {
    const { givens, rules, solution, you } = live.confirmed ?? game;
    const cells = Array.from(solution ?? "", (_, cell) => cell);
    const unfilled = cells.filter(
      (cell) => own && you?.board && you.board[cell] !== solution?.[cell],
    );
    const mistake = own?.first_mistake;
    const marks = { unfilled, first: mistake && [mistake.cell] };
    board.draw({
      givens,
      rules,
      owners: ownersOf(game),
      fixed: you?.fixed_cells,
      board: solution ?? you?.board,
      marks,
    });
    const whole =
      unfilled.length > 0
        ? "The solution, with the digits that you missed in italics."
        : "The solution.";
    legend.textContent = [
      solution ? whole : "Your board. The solution opens when nobody can play this daily any more.",
      mistake &&
        `Your first mistake is circled: the ${mistake.digit} in ${cellName(mistake.cell)}, at ${clockText(mistake.elapsed_ms)}.`,
    ].join(" ");
  }
  return { element, update };
}
