import { modeOf } from "../modes.js";
import { h, playerName } from "../ui/dom.js";
import { clockText, counted, outcomeName, tierName } from "../words.js";
import { playingSeats, seatPlayer } from "./progress.js";

/** @import { Game, SeatResult } from "../../../client-protocol/js/src/index.js" */
/** @import { Child } from "../ui/dom.js" */

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

/**
 * Those who played, the best first.
 * @param {Game} game
 */
export const ranking = ({ results = [] }) =>
  results.filter(({ outcome }) => outcome !== "aborted").sort((a, b) => a.place - b.place);

/**
 * @param {Game} game
 * @returns {[Child[], Child[]]} A headline, and the reason for it.
 */
export function resultText(game) {
  const results = ranking(game);
  const [best, second] = results;
  if (!best) {
    const title = game.ready_check ? "Match called off" : "Game cancelled";
    return [[title], ["Nobody wins or loses."]];
  }
  const time = clockText(best.elapsed_ms);
  if (!second || game.shared_board) {
    const titles = {
      resigned: game.you ? "You gave up" : "Given up",
      solved: second && "Solved together",
    };
    const title = Object(titles)[best.outcome] ?? outcomeName(best.outcome);
    const puzzle = modeOf(game).dated ? `daily of ${dateText(game.date)}` : "puzzle";
    const twist = game.twist ? ` (${game.twist.name})` : "";
    return [[title], [`${tierName(game.tier)} ${puzzle}${twist}, ${time}.`]];
  }
  if (best.place === second.place) return [["A draw"], ["Time ran out with nothing between them."]];

  const own = results.find(({ seat }) => seat === game.you?.seat);
  const who = (/** @type {SeatResult} */ { seat }) => playerName(seatPlayer(game, seat));
  const title = [who(best), best === own ? " win" : " wins"];
  const placed =
    own && own !== best && results.length > 2 && ` You are ${ORDINALS[own.place - 1]}.`;
  if (best.outcome === "solved") return [title, [`Solved in ${time}.`, placed]];
  if (best.outcome === "timed_out") {
    return [title, ["Time ran out, and right minus wrong cells decided.", placed]];
  }
  return [title, [results.length > 2 ? "Everyone else" : who(second), " resigned."]];
}

/** @param {string} date */
const dateText = (date) =>
  new Date(date).toLocaleDateString("en-GB", { month: "long", day: "numeric", timeZone: "UTC" });

/**
 * The score of a run of rematches, this game included.
 * @param {Game} game
 */
export function seriesScore(game) {
  const [best, second] = ranking(game);
  if (!game.series || !second || game.shared_board) return undefined;
  const { wins, draws, game_number } = game.series;
  const drawn = best.place === second.place;
  const scores = playingSeats(game).map(({ seat, player }) => {
    const before = wins.find(({ player_id }) => player_id === player.id)?.wins ?? 0;
    const total = before + Number(!drawn && seat === best.seat);
    return h("li", {}, playerName(seatPlayer(game, seat)), " ", h("b", {}, String(total)));
  });
  const allDraws = draws + Number(drawn);
  return h(
    "ul",
    { class: "terms", "aria-label": "Series" },
    h("li", {}, `After ${counted(game_number, "game")}`),
    ...scores,
    allDraws > 0 && h("li", {}, counted(allDraws, "draw")),
  );
}

/**
 * Players side by side while they fit a phone, and otherwise one to a row.
 * @param {Game} game
 */
export function scoreTable(game) {
  const results = ranking(game);
  const party = results.length > 2;
  const team = game.shared_board;
  /** @type {[string, (result: SeatResult) => string | number, boolean][]} */
  const facts = [
    ["Result", ({ outcome }) => outcomeName(outcome), !party && !team && results.length > 1],
    [
      "Time",
      ({ elapsed_ms, outcome }) =>
        party && outcome !== "solved" ? outcomeName(outcome) : clockText(elapsed_ms),
      !team,
    ],
    [
      party ? "Cells" : "Cells filled",
      ({ seat }) => game.seats[seat].filled,
      !team && results.length > 1,
    ],
    ["Mistakes", ({ mistakes }) => mistakes, true],
    [game.twist ? "Refused" : "Duplicates", ({ invalid_attempts }) => invalid_attempts, !party],
    ["Hints", ({ hints }) => hints, game.dial.hints_allowed && (team || !party)],
  ];
  const shown = facts.filter(([, , wanted]) => wanted);
  /** @param {SeatResult} result */
  const name = ({ seat, place }) => [
    party && !team && `${place}. `,
    playerName(seatPlayer(game, seat)),
  ];
  /** @type {[Child[][], [Child[], (string | number)[]][]]} */
  const [columns, rows] = party
    ? [
        shown.map(([label]) => [label]),
        results.map((result) => [name(result), shown.map(([, value]) => value(result))]),
      ]
    : [results.map(name), shown.map(([label, value]) => [[label], results.map(value)])];
  const head = h("tr", {}, h("td"), ...columns.map((label) => h("th", { scope: "col" }, ...label)));
  const body = rows.map(([label, values]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, ...label),
      ...values.map((value) => h("td", {}, String(value))),
    ),
  );
  const table = h(
    "table",
    { class: party ? "scores party" : "scores" },
    h("thead", { class: results.length === 1 && "unseen" }, head),
    h("tbody", {}, ...body),
  );
  return h("div", { class: "card" }, table);
}
