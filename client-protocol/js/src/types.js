// The wire types. The protocol's README says when each optional key is present.

/** @typedef {{id: string, name: string, bot?: true}} Player */
/** @typedef {"solo" | "daily" | "practice" | "friend" | "match" | "bot" | "coop" | "ghost"
 *   | "claim"} Mode */
/** @typedef {"novice" | "skilled" | "advanced" | "expert" | "fiendish" | "ultimate"} Tier */
/** @typedef {"waiting" | "countdown" | "playing" | "paused" | "finished"} Status */
/** @typedef {"solved" | "beaten" | "won_by_default" | "resigned" | "timed_out" | "expired" | "aborted"} Outcome */
/** @typedef {"left" | "removed" | "left_behind" | "absent" | "called_off" | "declined" | "expired"
 *   | "outage" | "damaged" | "abandoned"} AbortReason */
/** @typedef {"guest" | "daily_limit" | "flagged" | "absent" | "outage"} UnratedReason */
/** @typedef {{feedback: "silent" | "instant", hints_allowed: boolean, time_limit_ms?: number,
 *   auto_notes?: boolean, head_starts?: number[], bot_strength?: number,
 *   rival_view?: "counts" | "cells"}} Dial */
/** @typedef {{seat: number, player: Player, ready: boolean, present?: boolean, filled: number,
 *   outcome?: Outcome, abort_reason?: AbortReason, filled_cells?: number[], points?: number}} Seat */
/** @typedef {{seat: number, cell: number, digit: number}} Claim */
/** @typedef {{cell: number, digits: number[]}} Note */
/** @typedef {{cell: number, digit?: number, digits: number[], corners?: number[],
 *   colours?: number[]}} Change */
/** @typedef {Omit<Change, "digit"> & {elapsed_ms: number}} MarkChange */
/** @typedef {"notes" | "corners" | "colours"} Layer */
/** @typedef {{elapsed_ms: number, cell: number, digit?: number}} Move */
/** @typedef {{cell: number, digit: number}} Candidate */
/** @typedef {"nudge" | "explain" | "check" | "reveal"} HintKind */
/** @typedef {{game_number: number, previous_game_id: string,
 *   wins: {player_id: string, wins: number}[], draws: number}} Series */
/** @typedef {{code: string, name: string, kinds: string[]}} Twist */
/** @typedef {{type: string, kind?: string, cells?: string[], sum?: number, color?: string,
 *   box?: number[], count?: number[], letter?: string, value?: number, closed?: boolean,
 *   bulb?: string[], lines?: string[][]}} Rule */
/** @typedef {"hello" | "good_luck" | "nice" | "wow" | "oops" | "thinking" | "good_game" | "thanks"} Emote */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {Mode} mode
 * @property {boolean} [offline] Made by `startOffline`. The server never sends it.
 * @property {boolean} [pausable]
 * @property {boolean} [shared_board]
 * @property {boolean} [moves_skill]
 * @property {boolean} [scored]
 * @property {boolean} [ready_check]
 * @property {Status} status
 * @property {number} seq
 * @property {string} date
 * @property {string} [archive_date]
 * @property {Tier} tier
 * @property {Twist} [twist]
 * @property {number} predicted_ms
 * @property {boolean} rated
 * @property {UnratedReason} [unrated_reason]
 * @property {boolean} [ranked]
 * @property {Series} [series]
 * @property {string} [arena_id]
 * @property {string} [ghost_code]
 * @property {number} [ghost_score_ms]
 * @property {Claim[]} [claims]
 * @property {number} [expires_at]
 * @property {Dial} dial
 * @property {number} seat_count
 * @property {Seat[]} seats
 * @property {string} [invite_code]
 * @property {string[]} [invited]
 * @property {string[]} [declined]
 * @property {number} [starts_at]
 * @property {string} [givens]
 * @property {Rule[]} [rules]
 * @property {number} [started_at]
 * @property {number} [ends_at]
 * @property {number} [paused_ms]
 * @property {number} [outage_ms]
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
 * @property {Note[]} [corners]
 * @property {Note[]} [colours]
 * @property {number[]} [fixed_cells]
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
 * @property {AbortReason} [abort_reason]
 * @property {number} place
 * @property {number} elapsed_ms
 * @property {number} mistakes
 * @property {number} invalid_attempts
 * @property {number} hints
 * @property {boolean} [auto_notes]
 * @property {number} [score_ms]
 * @property {number} [points]
 * @property {number} [right_digits]
 * @property {number} [wrong_digits]
 * @property {boolean} [flagged]
 * @property {"time" | "route"} [flag_reason]
 * @property {UnratedReason} [unrated_reason]
 * @property {RatingChange[]} rating_changes
 * @property {Move} [first_mistake]
 */

/**
 * @typedef {{rating: "skill" | "duel", reason: string, game_id?: string, before: number,
 *   after: number, created_at?: number, parts?: Record<string, any>}} RatingChange
 */

/**
 * @typedef {{cells: number[], digit: number}} LinkEnd
 * @typedef {{houses: {name: string, role: "base" | "cover" | "clue" | "set", cells: number[]}[],
 *   candidates: (Candidate & {role: "pattern" | "fin" | "blue" | "green" | "red" | "yellow"
 *     | "removed" | "placed" | "other"})[],
 *   links: {from: LinkEnd, to: LinkEnd, strong: boolean}[], causes: number[]}} Marks
 * @typedef {{technique: string, name: string, cells: number[], placement?: Candidate,
 *   eliminations: Candidate[], summary?: string, explanation: string, marks?: Marks}} HintStep
 * @typedef {{kind: HintKind, cost_ms: number, message: string, cells: number[],
 *   has_mistake?: boolean, technique?: string, steps?: HintStep[]}} Hint
 */

/**
 * @typedef {{access_token: string, expires_at: number, refresh_token: string, player: Player}} SignedIn
 * @typedef {"beginner" | "easy" | "medium" | "hard" | "expert"} Level
 * @typedef {{theme: "system" | "light" | "dark", timer_shown: boolean, errors_highlighted: boolean,
 *   related_highlighted: boolean, solver_tools: boolean, digit_first: boolean,
 *   sounds: boolean, push_challenges: boolean, push_lobby: boolean,
 *   push_arenas: boolean, push_ghosts: boolean, push_passed: boolean}} Preferences
 * @typedef {{id: string, name: string, registered: boolean, skill: number, level: Level,
 *   level_chosen: boolean, games_completed: number, duel_rating: number, duel_provisional: boolean,
 *   streak: number, best_streak: number, preferences: Preferences, active_games: Game[],
 *   active_twist_games?: Game[], ongoing_games?: Game[], admin?: boolean}} Me
 * @typedef {{date: string, tier: Tier, policy_version: string, next_at: number, twist?: Twist,
 *   predicted_ms?: number, streak: number, message: string}} Briefing
 * @typedef {{mode: Mode, tier?: Tier, rated?: boolean, seat_count?: number, dial?: Partial<Dial>,
 *   date?: string, puzzle?: string, from_game_id?: string, ghost_code?: string, twist?: boolean | string}} NewGame
 * @typedef {{invite_code: string, game_id: string, host: Player, status: Status, tier: Tier, twist?: Twist,
 *   mode: Mode, rated: boolean, seat_count: number, dial: Dial, free_seats: number, expires_at: number,
 *   unrated_reason?: UnratedReason, previous_game_id?: string}} Invite
 * @typedef {{game_id: string, givens: string, solution?: string, twist?: Twist, rules?: Rule[],
 *   seats: {seat: number, player: Player, board: string, moves: Move[], marks?: MarkChange[]}[]}} Replay
 * @typedef {{game_id: string, seat: number,
 *   first_mistake?: {elapsed_ms: number, cell: number, digit: number, right_digit: number,
 *     board: string, undone_after_ms?: number},
 *   pauses: {elapsed_ms: number, pause_ms: number, board: string, wrong_cells: number[],
 *     steps: HintStep[]}[], drill?: DrillAdvice}} Review
 */

/**
 * @typedef {{code: string, name: string, band: string, summary: string, lesson: string[],
 *   variant?: boolean, drill: boolean}} Technique
 * @typedef {{board: string, candidates: Note[], rules?: Rule[]}} ShownPosition
 * @typedef {{code: string, name: string, summary: string, lesson: string[],
 *   example?: ShownPosition & {step: HintStep}}} Lesson
 * @typedef {ShownPosition & {id: string, technique: string, action: "place" | "remove"}} Drill
 * @typedef {{technique: string, name: string, lost_ms: number}} DrillAdvice
 * @typedef {{met: number, spent_ms: number, predicted_ms: number}} TechniqueTimes
 * @typedef {TechniqueTimes & {code: string, name: string, pauses: number, mistakes: number,
 *   lost_ms: number, earlier?: TechniqueTimes, recent?: TechniqueTimes}} TechniqueFigures
 * @typedef {{games: number, games_needed: number, drill?: DrillAdvice,
 *   techniques: TechniqueFigures[]}} Coach
 * @typedef {Twist & {sentences: string[], rules: Rule[]}} OfferedTwist
 * @typedef {{tier: Tier, givens: string, solution: string, predicted_ms: number}} OfflinePuzzle
 */

/**
 * A command, without its `game_id`, `n` and `made_ms`.
 * @typedef {{type: "ready" | "start" | "undo" | "redo" | "pause" | "resume" | "resign" | "abort"}
 *   | {type: "place", cell: number, digit: number}
 *   | {type: "erase", cell: number}
 *   | {type: "note", cell: number, digits: number[]}
 *   | MarkCommand | {type: "fill_notes"}
 *   | {type: "hint", kind: HintKind}} Command
 * @typedef {{type: "mark", cells: number[], notes?: number[], corners?: number[], colours?: number[],
 *   remove?: boolean}} MarkCommand
 */

/**
 * @typedef {{type: "ack", game_id: string, n: number, seq: number, can_undo: boolean,
 *   can_redo: boolean, changes?: Change[], hint?: Hint, wrong_cells?: number[],
 *   unlocks_at?: number}} Ack
 * @typedef {{type: "refused", game_id: string, n: number, code: string, message: string,
 *   next_n: number, cells?: number[], can_undo?: boolean, can_redo?: boolean,
 *   unlocks_at?: number}} Refused
 * @typedef {{type: "error", code: string, message: string, game_id?: string}} ErrorMessage
 */

/**
 * @typedef {{game_id: string, seq: number} & (
 *   {type: "seated", seat: number, player: Player, present?: boolean, head_starts?: number[],
 *       unrated_reason?: UnratedReason}
 *   | {type: "readied", seat: number}
 *   | {type: "seat_presence", seat: number, present: boolean}
 *   | {type: "declined", player_id?: string}
 *   | {type: "unrated", unrated_reason: UnratedReason}
 *   | {type: "skill_waived", seat: number}
 *   | {type: "time_added", paused_ms?: number, ends_at?: number, elapsed_ms?: number}
 *   | {type: "countdown", starts_at: number}
 *   | {type: "started", givens: string, started_at: number, ends_at?: number, board?: string,
 *       fixed_cells?: number[], rules?: Rule[]}
 *   | {type: "played", seat: number, cell: number, digit?: number, filled: number,
 *       wrong_cells?: number[]}
 *   | {type: "progress", seat: number, filled: number, filled_cells?: number[]}
 *   | {type: "claimed", seat: number, cell: number, digit: number, points: number}
 *   | {type: "missed", seat: number, points: number}
 *   | {type: "paused", elapsed_ms: number}
 *   | {type: "resumed", givens: string, board: string, notes: Note[], paused_ms: number,
 *       corners?: Note[], colours?: Note[], ends_at?: number, rules?: Rule[]}
 *   | {type: "seat_finished", seat: number, outcome: Outcome, abort_reason?: AbortReason}
 *   | {type: "finished", results: SeatResult[], solution?: string,
 *       unrated_reason?: UnratedReason})} GameEvent
 */

/**
 * @typedef {{id: string} & (
 *   {type: "rank_passed", leaderboard: string, date?: string, by?: Player, old_rank: number,
 *       new_rank: number, club_id?: string}
 *   | {type: "friend_request" | "friend_accepted", by: Player}
 *   | {type: "challenge", by: Player, game_id: string, invite_code: string, mode: Mode, tier: Tier,
 *       rated: boolean, expires_at: number, twist?: Twist}
 *   | {type: "rematch", by: Player, game_id: string, previous_game_id: string, invite_code: string,
 *       expires_at: number, twist?: Twist}
 *   | {type: "challenge_accepted" | "challenge_declined", by: Player, game_id: string}
 *   | {type: "others_waiting", game_id: string}
 *   | {type: "matched", game_id: string, twist?: Twist, arena_id?: string}
 *   | {type: "club_party", by: Player, club_id: string, game_id: string, invite_code: string,
 *       expires_at: number}
 *   | {type: "ghost_result", by: Player, ghost_code: string, outcome: Outcome, score_ms?: number,
 *       ghost_score_ms: number}
 *   | {type: "ghost_challenge", by: Player, ghost_code: string}
 *   | {type: "arena_starting", arena_id: string, name: string, starts_at: number}
 *   | {type: "streak_in_danger", streak: number, date: string}
 *   | {type: "bot_offer", bot_strength: number})} Notice
 * @typedef {{rank: number, player: Player, value: number} & Record<string, any>} Standing
 * @typedef {{type: "standings", leaderboard: string, date?: string, items: Standing[],
 *   total: number}} Standings
 * @typedef {{type: "emoted", game_id: string, seat: number, emote: Emote}} Emoted
 * @typedef {{type: "selected", game_id: string, seat: number, cell?: number}} Selected
 * @typedef {{type: "presence", player_id: string, online: boolean}} Presence
 */

/**
 * @typedef {{id: string, name: string, invite_code: string, owner_id: string, party_code?: string,
 *   members: {player: Player, online: boolean, joined_at: number}[]}} Club
 * @typedef {{date: string, items: Standing[], playing: Player[], yet_to_play: Player[]}} ClubDaily
 * @typedef {{type: "club_update", club: Club, daily: ClubDaily}} ClubUpdate
 * @typedef {{id: string, name: string, status: "waiting" | "playing" | "finished", starts_at: number,
 *   ends_at: number, tier: Tier, twist?: Twist, club_id?: string, weekly?: true, host?: Player,
 *   player_count: number}} ArenaInfo
 * @typedef {{rank: number, player: Player, value: number, wins: number, draws: number, losses: number,
 *   on_streak?: true, state: "active" | "paused" | "left", game_id?: string}} ArenaRow
 * @typedef {ArenaInfo & {items: ArenaRow[]}} Arena
 */

/**
 * @typedef {{type: "welcome", player: Player, server_at: number}
 *   | {type: "pong", server_at: number}
 *   | {type: "snapshot", game: Game}
 *   | {type: "replaced", game_id: string}
 *   | {type: "withdrawn", id: string}
 *   | {type: "unfollowed", id: string}
 *   | {type: "arena_update", arena: Arena}
 *   | ClubUpdate
 *   | Ack | Refused | ErrorMessage | GameEvent | Notice | Standings | Presence
 *   | Emoted | Selected} ServerMessage
 */

export {};
