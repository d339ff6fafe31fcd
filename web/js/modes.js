// Each mode's wording and navigation. Its rules come with the game: `pausable` and the like.

/** @import { Game, Mode, NewGame } from "../../client-protocol/js/src/index.js" */

/**
 * @typedef {object} ModeRow
 * @property {string} name
 * @property {string} [listName] In a list of games, if not `name`.
 * @property {(game: Game) => {title: string, text: string, yes: string}} resign
 * @property {typeof RACE} invite
 * @property {(game: Game) => [label: string, Partial<NewGame>]} [next] The result's main button.
 * @property {boolean} [rematch] That button offers a rematch.
 * @property {boolean} [dated] A game is named by its date.
 * @property {boolean} [team] Nobody wins or loses.
 * @property {boolean} [againstBot] Nobody is invited, so the player is ready at once.
 * @property {string} [botTag] What marks the seat that the server plays, if not "bot".
 * @property {{title: string, about: string, seats: number, rated?: boolean, claims?: boolean}} [form] At `/new`.
 */

const RACE = {
  pitch: "Race me at Sudoku",
  heading: "challenges you",
  goal: "get the same Sudoku. The first to solve it wins.",
  challenge: (/** @type {boolean} */ rated) => `challenges you to a ${rated ? "rated " : ""}duel`,
  instantFeedback: "Mistakes lock you out",
};

const CLAIM_RULES =
  "The first right digit takes its cell, and a point. A wrong one costs a point and 5\u00a0s.";

const SOLUTION = "You will see the solution.";

/** @param {Game} game */
const stillPlaying = ({ seats }) => seats.filter(({ outcome }) => !outcome).length;

/** @param {Game} game Only the server knows whether the others were ever sent the givens. */
const mayBeAlone = ({ seats, you, dial }) =>
  seats.every(
    ({ seat, present, filled, outcome }) =>
      seat === you?.seat ||
      outcome === "aborted" ||
      (present === false && !outcome && filled <= (dial.head_starts?.[seat] ?? 0)),
  );

/** @param {Game} game */
const wayOut = (game) =>
  mayBeAlone(game) ? " If nobody else has seen the puzzle, it is called off for free." : "";

/** @param {string} text */
const giveUp = (text) => ({ title: "Give up?", text, yes: "Give up" });

/** @type {ModeRow} */
const BASE = { name: "Game", invite: RACE, resign: () => giveUp("This cannot be undone.") };

/** @type {ModeRow} */
const DUEL = {
  ...BASE,
  name: "Duel",
  rematch: true,
  resign(game) {
    const { seats, moves_skill, rated, unrated_reason } = game;
    const end = seats.length > 2 ? "That ends the race." : "Your rival wins.";
    const costs = [moves_skill && "skill", rated && !unrated_reason && "duel rating"].filter(
      Boolean,
    );
    const cost = costs.length > 0 ? ` It costs ${costs.join(" and ")}.` : "";
    const text = (stillPlaying(game) > 2 ? "The others race on without you." : end) + cost;
    return { title: "Resign this duel?", text: text + wayOut(game), yes: "Resign" };
  },
};

/** @type {Record<Mode, ModeRow>} */
export const MODES = {
  solo: {
    ...BASE,
    name: "Solo",
    resign: ({ moves_skill }) =>
      giveUp(moves_skill ? "It costs 6 skill points, and one for each mistake." : SOLUTION),
    next: () => ["Next puzzle", {}],
  },
  daily: {
    ...BASE,
    name: "Daily",
    dated: true,
    resign: ({ moves_skill }) =>
      giveUp(`${moves_skill ? "It costs skill, and this" : "This"} daily has no second try.`),
  },
  practice: {
    ...BASE,
    name: "Practice",
    resign: () => giveUp(SOLUTION),
    next: ({ tier, dial, twist }) => ["Another puzzle", { tier, dial, twist: twist?.code }],
  },
  friend: {
    ...DUEL,
    form: {
      title: "Duel friends",
      about: "One Sudoku, a board each. The first to solve it wins.",
      seats: 8,
      rated: true,
    },
  },
  match: { ...DUEL, name: "Quick match" },
  bot: {
    ...DUEL,
    name: "Bot duel",
    listName: "Duel",
    againstBot: true,
    form: {
      title: "Duel a bot",
      about: "It thinks, slips and recovers as a person would.",
      seats: 2,
    },
  },
  ghost: {
    ...BASE,
    name: "Ghost race",
    againstBot: true,
    botTag: "ghost",
    resign: () => giveUp("This ghost has no second try."),
  },
  claim: {
    ...DUEL,
    name: "Claim",
    invite: {
      pitch: "One Sudoku, one board: take the cells before I do",
      heading: "challenges you to Claim",
      goal: `share one board. ${CLAIM_RULES}`,
      challenge: () => "challenges you to Claim",
      instantFeedback: "A mistake costs a point",
    },
    form: { title: "Claim", about: `One board for all. ${CLAIM_RULES}`, seats: 4, claims: true },
  },
  coop: {
    name: "Co-op",
    team: true,
    rematch: true,
    resign: (game) =>
      giveUp(
        (stillPlaying(game) > 1 ? "The game goes on without you." : "That ends the game.") +
          wayOut(game),
      ),
    invite: {
      pitch: "Solve a Sudoku with me",
      heading: "invites you",
      goal: "solve one Sudoku together.",
      challenge: () => "invites you to solve together",
      instantFeedback: "Mistakes shown",
    },
    form: {
      title: "Solve together",
      about: "One board for all of you. Notes stay your own.",
      seats: 4,
    },
  },
};

/** To the server it is a match like any other. */
const ARENA_GAME = { ...DUEL, name: "Arena game" };

/** @param {{mode: Mode, arena_id?: string}} game Its mode may be one that only a newer server knows. */
export const modeOf = ({ mode, arena_id }) => (arena_id ? ARENA_GAME : (MODES[mode] ?? BASE));

/** @param {Game} game Whether its players work together. In a claim game they only share the board. */
export const isTeam = ({ shared_board, claims }) => Boolean(shared_board && !claims);

/**
 * A player of a game, for `playerName`.
 * @template {{name: string}} Named
 * @param {{mode: Mode}} game
 * @param {Named} player
 */
export const playerIn = (game, player) => ({ ...player, botTag: modeOf(game).botTag });

/**
 * A request's `twist`, for a new puzzle like an earlier one. A pasted puzzle may have more kinds of
 * rule than the generator can combine.
 * @param {Game["twist"]} twist
 */
export const twistLike = (twist) => twist && (twist.kinds.length > 2 ? twist.kinds[0] : twist.code);
