import { isTeam } from "../modes.js";
import { h, playerName } from "../ui/dom.js";
import { clockText, counted, outcomeName } from "../words.js";
import { playingSeats, seatPlayer } from "./progress.js";
import { netDigits, profileLink, ranking } from "./verdict.js";

/** @import { Game, SeatResult } from "../../../client-protocol/js/src/index.js" */
/** @import { Child } from "../ui/dom.js" */

/**
 * The score of a run of rematches, this game included.
 * @param {Game} game
 */
export function seriesScore(game) {
  const [best, second] = ranking(game);
  if (!game.series || !second || isTeam(game)) return undefined;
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
  const [team, claims] = [game.shared_board, Boolean(game.claims)];
  const timedOut =
    !team && results.length > 1 && results.some((it) => it.right_digits !== undefined);
  /** @type {[string, (result: SeatResult) => string | number, boolean][]} */
  const facts = [
    ["Points", ({ points }) => String(points).replace("-", "−"), claims],
    ["Cells", ({ seat }) => game.claims?.filter((it) => it.seat === seat).length ?? 0, claims],
    ["Result", ({ outcome }) => outcomeName(outcome), !party && !team && results.length > 1],
    [
      "Time",
      ({ elapsed_ms, outcome }) =>
        party && outcome !== "solved" ? outcomeName(outcome) : clockText(elapsed_ms),
      !team && results[0].outcome !== "expired",
    ],
    [
      party ? "Cells" : "Cells filled",
      ({ seat }) => game.seats[seat].filled,
      !team && results.length > 1 && !(party && timedOut),
    ],
    [
      party ? "Net" : "Right − wrong",
      (result) => {
        const { right_digits: right, wrong_digits: wrong } = result;
        if (right === undefined) return "–";
        return party ? netDigits(result) : `${right} − ${wrong} = ${netDigits(result)}`;
      },
      timedOut,
    ],
    ["Mistakes", ({ mistakes }) => mistakes, true],
    [
      game.twist ? "Refused" : "Duplicates",
      ({ invalid_attempts }) => invalid_attempts,
      !party && !claims,
    ],
    ["Hints", ({ hints }) => hints, game.dial.hints_allowed && (team || !party)],
  ];
  const shown = facts.filter(([, , wanted]) => wanted);
  /** @param {SeatResult} result */
  const name = ({ seat, place }) => [
    party && !isTeam(game) && `${place}. `,
    results.length > 1 ? profileLink(game, seat) : playerName(seatPlayer(game, seat)),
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
      h("th", { scope: "row" }, h("span", {}, ...label)),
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
