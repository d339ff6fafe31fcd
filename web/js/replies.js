// The replies that pages fetch for themselves. The protocol's reference says when a key is present.

/** @import { Level, Mode, Player, Standing, Tier, Twist } from "../../client-protocol/js/src/index.js" */

/**
 * @typedef {{game_id: string, ranked: boolean, outcome?: string, score_ms?: number,
 *   flagged?: boolean, voided?: boolean}} Attempt
 * @typedef {{date: string, tier: Tier, policy_version: string, next_at: number,
 *   predicted_ms?: number, streak?: number, attempt?: Attempt, catch_up_date?: string,
 *   twist?: Twist, twist_predicted_ms?: number, twist_attempt?: Attempt,
 *   twist_catch_up_date?: string}} Daily
 * @typedef {{date: string, tier: Tier, event?: boolean, excused?: boolean,
 *   open_for?: "daily" | "practice", attempt?: Attempt, twist?: Twist,
 *   twist_attempt?: Attempt}} CalendarDay
 */

/**
 * @typedef {{items: Standing[], total: number, date?: string, next_cursor?: string,
 *   you?: Standing}} LeaderboardPage
 * @typedef {{queued_at: number, tier?: Tier, twist?: Twist, bot_offer_at: number,
 *   game_id?: string}} Ticket
 */

/**
 * @typedef {{wins: number, losses: number, draws: number}} Tally
 * @typedef {{player: Player, online: boolean, since_at: number, record: Tally}} Friend
 * @typedef {{friends: Friend[], incoming: Player[], outgoing: Player[], blocked: Player[]}} Friends
 */

/**
 * @typedef {Tally & {player: Player, registered: boolean, created_at: number, skill: number,
 *   level: Level, games_completed: number, sri: number, duel_rating: number,
 *   duel_provisional: boolean, streak: number, best_streak: number,
 *   ranks: {skill?: number, duel?: number, daily?: number, twist?: number}}} Profile
 * @typedef {{seat: number, player: Player, outcome: string, place: number, elapsed_ms: number,
 *   mistakes: number, hints: number}} PastSeat
 * @typedef {{game_id: string, mode: Mode, tier: Tier, twist?: Twist, date: string, rated: boolean,
 *   unrated_reason?: string, predicted_ms: number, finished_at: number, seat: number,
 *   seats: PastSeat[]}} PastGame
 * @typedef {{games: number, solved: number, best_ms?: number, median_ms?: number,
 *   predicted_ms?: number, mistakes: number, hints: number}} Figures
 * @typedef {Figures & {by_tier: (Figures & {tier: Tier})[],
 *   by_twist: (Figures & {twist?: Twist})[], by_day: (Figures & {date: string})[]}} Statistics
 */

/**
 * @typedef {{name: string, owner: Player, member_count: number, club_id?: string}} ClubInvite
 * @typedef {{first_date: string, last_date: string, items: Standing[],
 *   past_weeks: {first_date: string, winners: Player[], points: number}[]}} League
 * @typedef {{ghost_code: string, owner: Player, tier: Tier, twist?: Twist, created_at: number}} GhostInfo
 * @typedef {GhostInfo & {items: Standing[], unsolved: Player[], game_id?: string}} Ghost
 * @typedef {{player: Player, score_ms: number, steps: {elapsed_ms: number, filled: number}[]}} Pace
 * @typedef {{endpoints: string[], utc_hour?: number}} PushSettings
 */

export {};
