// How a game ended, in words.

import { isTeam } from "../modes.js";
import { h, playerName } from "../ui/dom.js";
import {
  clockText,
  dailyName,
  outageText,
  outcomeName,
  pointsText,
  tierName,
  unratedText,
} from "../words.js";
import { seatPlayer } from "./progress.js";

/** @import { Game, SeatResult } from "../../../client-protocol/js/src/index.js" */
/** @import { Child } from "../ui/dom.js" */
/** @typedef {[headline: Child[], reason: Child[]]} Verdict */

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

/** @type {Record<string, string>} What became of one player. */
const OWN_ABORTS = {
  left: "You left before the start.",
  removed: "The host removed you.",
  left_behind: "The host started while you were away or not ready.",
  absent: "You were away, and never saw the puzzle.",
};

/** @type {Record<string, string>} What became of the whole game. */
const GAME_ABORTS = {
  declined: "The invitation was declined.",
  expired: "It did not start in time.",
  outage: "The server was down for too long.",
  damaged: "The server can no longer read this game’s moves.",
  abandoned: "It ended with your new level or reset.",
};

/** @type {Record<string, string>} */
const FLAGS = {
  time: "it was far faster than people solve this puzzle",
  route: "many digits went in before anything on the board could have led to them",
};

/**
 * Those who played, the best first.
 * @param {Game} game
 */
export const ranking = ({ results = [] }) =>
  results.filter(({ outcome }) => outcome !== "aborted").sort((a, b) => a.place - b.place);

/** @param {Game} game */
export const ownResult = ({ results, you }) => results?.find(({ seat }) => seat === you?.seat);

/** @type {(game: Game, result: SeatResult) => Node} */
const who = (game, { seat }) => playerName(seatPlayer(game, seat));

/**
 * A player's name, which leads to their profile.
 * @param {Game} game
 * @param {number} seat
 */
export function profileLink(game, seat) {
  const { id, bot } = game.seats[seat].player;
  const name = playerName(seatPlayer(game, seat));
  return bot || seat === game.you?.seat ? name : h("a", { href: `/players/${id}` }, name);
}

/**
 * @param {Game} game
 * @returns {Verdict}
 */
export function verdict(game) {
  const [best, second] = ranking(game);
  const own = ownResult(game);
  if (!best) {
    const title = game.ready_check ? "Match called off" : "Game cancelled";
    const free = game.seat_count === 1 ? " It cost nothing." : " Nobody wins or loses.";
    return [[title], [...whyCancelled(game), free]];
  }
  if (own?.outcome === "aborted")
    return [["Played without you"], [OWN_ABORTS[own.abort_reason ?? ""], " It cost you nothing."]];
  if (own && game.ghost_score_ms !== undefined) return ghostVerdict(game, own, game.ghost_score_ms);
  return second && !isTeam(game) ? raceVerdict(game) : boardVerdict(game);
}

/**
 * @param {Game} game
 * @returns {Child[]}
 */
function whyCancelled(game) {
  const { results = [], seats } = game;
  if (game.scored && !game.ghost_code && results[0]?.abort_reason === "outage")
    return [`The ${dailyName(game)} closed while the server was down.`];
  const own = OWN_ABORTS[ownResult(game)?.abort_reason ?? ""];
  const whole = results.map(({ abort_reason = "" }) => GAME_ABORTS[abort_reason]).find(Boolean);
  if (own ?? whole) return [own ?? whole];
  const gone = results.filter(({ abort_reason = "" }) => abort_reason in OWN_ABORTS);
  // A party's guests may come and go, but its host's leaving ends it.
  const cause = gone.find(({ seat }) => seat === 0) ?? (seats.length === 2 ? gone[0] : undefined);
  if (!cause) return [gone.length > 0 && "Too few players were left."];
  return [
    who(game, cause),
    cause.abort_reason === "absent" ? " was away." : " left before the start.",
  ];
}

/**
 * For one board: a player's own, or a team's.
 * @param {Game} game
 * @returns {Verdict}
 */
function boardVerdict(game) {
  const results = ranking(game);
  const [best] = results;
  const { outcome, elapsed_ms, seat } = ownResult(game) ?? best;
  const solvers = results.filter((result) => result.outcome === "solved");
  const titles = {
    resigned: game.you ? "You gave up" : "Given up",
    solved: solvers.length > 1 && "Solved together",
    expired: "This daily expired",
  };
  const title = Object(titles)[outcome] || outcomeName(outcome);
  const twist = game.twist ? ` (${game.twist.name})` : "";
  const puzzle = `${tierName(game.tier)} ${dailyName(game) ?? "puzzle"}${twist}`;
  const whose = !game.you && results.length === 1 ? [profileLink(game, seat), ": "] : [];
  if (outcome === "expired") return [[title], [...whose, `The ${puzzle} closed unfinished.`]];
  const absent = game.results?.some(({ abort_reason }) => abort_reason === "absent");
  const rest =
    outcome !== "solved" && solvers.length > 0
      ? [
          " ",
          solvers[1] ? "The others" : who(game, best),
          ` solved it in ${clockText(best.elapsed_ms)}.`,
        ]
      : [absent && results.length === 1 && " Nobody else was there to play."];
  return [[title], [...whose, `${puzzle}, ${clockText(elapsed_ms)}.`, ...rest]];
}

/**
 * @param {Game} game
 * @returns {Verdict}
 */
function raceVerdict(game) {
  const results = ranking(game);
  const [best, second] = results;
  const own = ownResult(game);
  const behind = own && own.place > best.place && results.length > 2 ? own : undefined;
  const joint = results.filter(({ place }) => place === own?.place).length > 1 ? "joint " : "";
  const placed = behind && `You are ${joint}${ORDINALS[behind.place - 1]}`;
  const counts = [...new Set([best, second, own])].flatMap((result, index) =>
    result?.right_digits === undefined
      ? []
      : [index ? ", " : " Right minus wrong digits: ", who(game, result), ` ${netDigits(result)}`],
  );
  const timeUp = ["Time ran out.", ...counts, counts.length > 0 && "."];
  const points = game.claims && [
    best.outcome === "timed_out" && "Time ran out. ",
    `${pointsText(best.points ?? 0)} to ${String(second.points).replace("-", "−")}.`,
  ];
  if (best.place === second.place) return [[placed ?? "A draw"], points ?? timeUp];

  const title = [who(game, best), best === own ? " win" : " wins"];
  const place = placed && ` ${placed}.`;
  if (points && best.outcome !== "won_by_default") return [title, [...points, place]];
  if (best.outcome === "solved")
    return [title, [`Solved in ${clockText(best.elapsed_ms)}.`, place]];
  if (best.outcome === "timed_out") return [title, [...timeUp, place]];
  return [title, [results.length > 2 ? "Everyone else" : who(game, second), " resigned."]];
}

/**
 * @param {Game} game
 * @param {SeatResult} own
 * @param {number} ghostMs
 * @returns {Verdict}
 */
function ghostVerdict(game, { outcome, score_ms, elapsed_ms }, ghostMs) {
  const name = () => playerName({ name: game.seats[1].player.name });
  if (score_ms === undefined) {
    const title = outcome === "resigned" ? "You gave up" : outcomeName(outcome);
    return [[title], [name(), ` scored ${clockText(ghostMs)}.`]];
  }
  const costMs = score_ms - elapsed_ms;
  const cost = costMs > 0 && ` Yours includes ${clockText(costMs)} for mistakes and hints.`;
  const scores = [`Your score is ${clockText(score_ms)}, against ${clockText(ghostMs)}.`, cost];
  if (score_ms === ghostMs) return [["A draw"], scores];
  return [
    score_ms < ghostMs ? ["You beat ", name(), "’s ghost"] : [name(), "’s ghost wins"],
    scores,
  ];
}

/** @param {SeatResult} result What places a player who ran out of time. */
export const netDigits = ({ right_digits = 0, wrong_digits = 0 }) =>
  String(right_digits - wrong_digits).replace("-", "−");

/**
 * Why the game counts for less than the player would expect.
 * @param {Game} game
 */
export function caveats(game) {
  const { flagged, flag_reason = "" } = ownResult(game) ?? {};
  const flag = `This solve is flagged, because ${FLAGS[flag_reason] ?? "it looks implausible"}. It counts for no rating or leaderboard unless the server’s host accepts it.`;
  const unrated = game.unrated_reason !== "outage" && unratedText(game);
  return [flagged && flag, ...(ranking(game).length > 0 ? [outageText(game), unrated] : [])]
    .filter(Boolean)
    .map((text) => h("p", { class: "card caveat" }, text));
}
