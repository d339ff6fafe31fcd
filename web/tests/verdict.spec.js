import { expect } from "@playwright/test";
import { test } from "./fixtures.js";

const NAMES = ["Ada", "Grace", "Hedy"];

/** A finished game as one seat sees it. Each result is an outcome, a place and any other keys. */
const game = (seat, results, more) => ({
  mode: "friend",
  tier: "novice",
  seat_count: results.length,
  date: "2031-03-10",
  you: seat === undefined ? undefined : { seat },
  seats: results.map((_, seat) => ({ seat, player: { name: NAMES[seat] } })),
  results: results.map(([outcome, place, keys], seat) => ({
    seat,
    outcome,
    place,
    elapsed_ms: 61_000,
    ...keys,
  })),
  ...more,
});
const timedOut = (place, right_digits, wrong_digits) => [
  "timed_out",
  place,
  { right_digits, wrong_digits },
];
const aborted = (abort_reason) => ["aborted", 2, { abort_reason }];
const COOP = { mode: "coop", shared_board: true };
const DRAWN = [timedOut(1, 9, 1), timedOut(1, 8, 0), timedOut(3, 1, 2)];

// prettier-ignore
const CASES = [
  [game(0, DRAWN), "A draw | Time ran out. Right minus wrong digits: You 8, Grace 8."],
  [game(2, DRAWN), "You are third | Time ran out. Right minus wrong digits: Ada 8, Grace 8, You −1."],
  [game(1, [timedOut(1, 5, 0), timedOut(2, 7, 3)]), "Ada wins | Time ran out. Right minus wrong digits: Ada 5, You 4."],
  [game(1, [["solved", 1], ["resigned", 2], ["resigned", 2]]), "Ada wins | Solved in 1:01. You are joint second."],
  [game(1, [["solved", 1], ["resigned", 2]], COOP), "You gave up | Novice puzzle, 1:01. Ada solved it in 1:01."],
  [game(0, [["solved", 1], ["resigned", 2]], COOP), "Solved | Novice puzzle, 1:01."],
  [game(0, [["solved", 1], aborted("absent")]), "Solved | Novice puzzle, 1:01. Nobody else was there to play."],
  [game(1, [["solved", 1], aborted("absent")]), "Played without you | You were away, and never saw the puzzle. It cost you nothing."],
  [game(0, [aborted("called_off"), aborted("left")]), "Game cancelled | Grace left before the start. Nobody wins or loses."],
  [game(0, [aborted("declined")], { seat_count: 2 }), "Game cancelled | The invitation was declined. Nobody wins or loses."],
  [game(0, [aborted("expired"), aborted("left"), aborted("expired")]), "Game cancelled | It did not start in time. Nobody wins or loses."],
  [game(0, [["expired", 1]], { mode: "daily" }), "This daily expired | The Novice daily of 10 March closed unfinished."],
  [game(undefined, [["solved", 1]], { mode: "daily" }), "Solved | Ada: Novice daily of 10 March, 1:01."],
  [game(0, [["solved", 1]], { mode: "practice", archive_date: "2031-02-01" }), "Solved | Novice daily of 1 February, 1:01."],
  [game(0, [["solved", 1, { flagged: true, flag_reason: "route" }]]), /flagged, because many digits went in before/],
  [game(1, [["solved", 1], ["beaten", 2]], { unrated_reason: "daily_limit" }), /no duel rating: .* five rated duels/],
  [game(0, [aborted("called_off"), aborted("absent")]), "Game cancelled | Grace was away. Nobody wins or loses."],
  [game(0, [aborted("outage")], { mode: "daily", scored: true, outage_ms: 9e7 }), "Game cancelled | The daily of 10 March closed while the server was down. It cost nothing."],
  [game(0, [aborted("damaged")], { mode: "solo" }), /can no longer read this game’s moves. It cost nothing/],
  [game(0, [["solved", 1]], { mode: "daily", outage_ms: 14_200 }), /down for 14\ss, which is off the clock unless you played on/],
  [game(0, [["solved", 1], ["beaten", 2]], { mode: "bot", outage_ms: 9e7 }), /down for 25\sh, so the clock stood still for everyone.$/],
  [game(0, [["solved", 1], ["beaten", 2]], { rated: true, unrated_reason: "outage", outage_ms: 31e3 }), /1:01\. \| The server was down for 31\ss, .* no duel rating or skill.$/],
];

test("every ending is told as it was, to each player", async ({ open }) => {
  const { page } = await open("desktop", "/practice");
  const told = await page.evaluate(
    async (games) => {
      const { caveats, verdict } = await import("/js/game/verdict.js");
      const { h } = await import("/js/ui/dom.js");
      const text = (children) => h("p", {}, ...children).textContent;
      return games.map((game) =>
        [...verdict(game), caveats(game)].map(text).filter(Boolean).join(" | "),
      );
    },
    CASES.map(([game]) => game),
  );
  expect(told).toEqual(
    CASES.map(([, text]) => (text instanceof RegExp ? expect.stringMatching(text) : text)),
  );
});
