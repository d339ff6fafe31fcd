// The wire types. The protocol's README says when each optional key is present.

/** @typedef {{id: string, name: string}} Player */
/** @typedef {"friend" | "practice"} Mode */
/** @typedef {"novice" | "skilled" | "advanced" | "expert" | "fiendish" | "ultimate"} Tier */
/** @typedef {"waiting" | "countdown" | "playing" | "paused" | "finished"} Status */
/** @typedef {"solved" | "beaten" | "won_by_default" | "resigned" | "timed_out" | "aborted"} Outcome */
/** @typedef {{feedback: "silent" | "instant", hints_allowed: boolean, time_limit_ms?: number}} Dial */
/** @typedef {{seat: number, player: Player, ready: boolean, filled: number, outcome?: Outcome}} Seat */
/** @typedef {{cell: number, digits: number[]}} Note */
/** @typedef {{cell: number, digit?: number, digits: number[]}} Change */
/** @typedef {{elapsed_ms: number, cell: number, digit?: number}} Move */
/** @typedef {{cell: number, digit: number}} Candidate */
/** @typedef {"nudge" | "explain" | "check" | "reveal"} HintKind */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {Mode} mode
 * @property {Status} status
 * @property {number} seq
 * @property {string} date
 * @property {Tier} tier
 * @property {number} predicted_ms
 * @property {boolean} rated
 * @property {Dial} dial
 * @property {number} seat_count
 * @property {Seat[]} seats
 * @property {string} [invite_code]
 * @property {number} [starts_at]
 * @property {string} [givens]
 * @property {number} [started_at]
 * @property {number} [ends_at]
 * @property {number} [paused_ms]
 * @property {number} [elapsed_ms]
 * @property {You} [you]
 * @property {SeatResult[]} [results]
 * @property {string} [solution]
 */

/**
 * @typedef {object} You
 * @property {number} seat
 * @property {number} n
 * @property {string} [board]
 * @property {Note[]} [notes]
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {number} hints
 * @property {number} hint_cost_ms
 * @property {number[]} [wrong_cells]
 * @property {number} [unlocks_at]
 */

/**
 * @typedef {object} SeatResult
 * @property {number} seat
 * @property {Outcome} outcome
 * @property {number} place
 * @property {number} elapsed_ms
 * @property {number} mistakes
 * @property {number} invalid_attempts
 * @property {number} hints
 * @property {{rating: string, reason: string, before: number, after: number}[]} rating_changes
 * @property {Move} [first_mistake]
 */

/**
 * @typedef {{technique: string, name: string, cells: number[], placement?: Candidate,
 *   eliminations: Candidate[], explanation: string}} HintStep
 * @typedef {{kind: HintKind, cost_ms: number, message: string, cells: number[],
 *   technique?: string, steps?: HintStep[]}} Hint
 */

/**
 * @typedef {{access_token: string, expires_at: number, refresh_token: string, player: Player}} SignedIn
 * @typedef {{id: string, name: string, active_games: Game[]}} Me
 * @typedef {{mode: Mode, tier?: Tier, rated?: boolean, seat_count?: number, dial?: Partial<Dial>,
 *   puzzle?: string}} NewGame
 * @typedef {{invite_code: string, game_id: string, host: Player, status: Status, tier: Tier,
 *   dial: Dial, free_seats: number, expires_at: number}} Invite
 * @typedef {{game_id: string, givens: string, solution: string,
 *   seats: {seat: number, player: Player, moves: Move[]}[]}} Replay
 */

/**
 * A command, without its `game_id` and `n`.
 * @typedef {{type: "ready" | "undo" | "redo" | "pause" | "resume" | "resign"}
 *   | {type: "place", cell: number, digit: number}
 *   | {type: "erase", cell: number}
 *   | {type: "note", cell: number, digits: number[]}
 *   | {type: "hint", kind: HintKind}} Command
 */

/**
 * @typedef {{type: "ack", game_id: string, n: number, seq: number, can_undo: boolean,
 *   can_redo: boolean, changes?: Change[], hint?: Hint, wrong_cells?: number[],
 *   unlocks_at?: number}} Ack
 * @typedef {{type: "refused", game_id: string, n: number, code: string, message: string,
 *   next_n: number, cells?: number[]}} Refused
 * @typedef {{type: "error", code: string, message: string, game_id?: string}} ErrorMessage
 */

/**
 * @typedef {{game_id: string, seq: number} & (
 *   {type: "seated", seat: number, player: Player}
 *   | {type: "readied", seat: number}
 *   | {type: "countdown", starts_at: number}
 *   | {type: "started", givens: string, started_at: number, ends_at?: number}
 *   | {type: "progress", seat: number, filled: number}
 *   | {type: "paused", elapsed_ms: number}
 *   | {type: "resumed", givens: string, board: string, notes: Note[], paused_ms: number,
 *       ends_at?: number}
 *   | {type: "seat_finished", seat: number, outcome: Outcome}
 *   | {type: "finished", results: SeatResult[], solution: string})} GameEvent
 */

/**
 * @typedef {{type: "welcome", player: Player, server_at: number}
 *   | {type: "pong", server_at: number}
 *   | {type: "snapshot", game: Game}
 *   | {type: "replaced", game_id: string}
 *   | Ack | Refused | ErrorMessage | GameEvent} ServerMessage
 */

export {};
