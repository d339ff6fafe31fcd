//! All that a viewer learns of a game comes from here, and so does all that is hidden from one.
//!
//! `viewer` is a seat, or `None` for a spectator.

mod events;
mod reply;

pub use events::events;

use ninefold_engine::Cell;
use ninefold_engine::{Digit, DigitSet};
use ninefold_protocol::{
    self as wire, Claim, Note, Outcome, Player, Rating, RatingChange, Reason, RivalView,
    SeatResult, Status, UnratedReason,
};
use uuid::Uuid;

use super::{
    Game, Pencil, SeatIndex,
    header::tier_to_wire,
    state::{Phase, Seat},
    twist::{rules_to_wire, twist_to_wire},
};
use crate::Millis;

pub use reply::reply;

/// What a view shows that is not in the log.
#[derive(Clone, Default)]
pub struct Roster {
    /// One for each seat.
    pub players: Vec<Player>,
    /// What the game did to each player's ratings, once it has finished.
    pub rating_changes: Vec<(Uuid, RatingChange)>,
}

/// `now` is the time that is believed.
pub fn snapshot(
    game: &Game,
    roster: &Roster,
    viewer: Option<SeatIndex>,
    now: Millis,
) -> wire::Game {
    let header = &game.header;
    let paused = matches!(game.phase, Phase::Paused { .. });
    let hidden = paused || viewer.is_some_and(|seat| game.hides_givens_from(seat));
    let shows_board = game.has_started() && !hidden;
    let you = viewer.map(|index| {
        let seat = game.seat(index);
        wire::You {
            seat: index,
            n: seat.next_n() - 1,
            board: shows_board.then(|| seat.sheet.board().to_string()),
            notes: shows_board.then(|| layer(seat, |it| it.notes)),
            corners: if shows_board { layer(seat, |it| it.corners) } else { Vec::new() },
            colours: if shows_board { layer(seat, |it| it.colours) } else { Vec::new() },
            fixed_cells: if shows_board { fixed_cells(game, index) } else { Vec::new() },
            can_undo: seat.sheet.can_undo(),
            can_redo: seat.sheet.can_redo(),
            hints: seat.hints,
            hint_cost_ms: seat.hint_cost_ms,
            wrong_cells: game.known_wrong_cells(seat),
            unlocks_at: seat.unlocks_at,
        }
    });
    let seats =
        game.numbered_seats().zip(&roster.players).map(|((index, seat), player)| wire::Seat {
            seat: index,
            player: player.clone(),
            ready: seat.ready,
            present: presence(game, seat),
            filled: game.filled(seat),
            filled_cells: filled_cells(game, index, viewer),
            points: game.points(seat),
            outcome: seat.end.map(|end| end.outcome),
            abort_reason: seat.end.and_then(|end| end.abort_reason),
        });
    // The header's order changes as guests arrive, and no event says so.
    let mut invited = if viewer.is_some() { header.invited.clone() } else { Vec::new() };
    invited.sort_unstable();
    wire::Game {
        id: header.id,
        mode: header.mode,
        pausable: header.is_pausable(),
        shared_board: header.shares_board(),
        moves_skill: header.moves_skill() && viewer.is_none_or(|it| !game.seat(it).skill_waived),
        scored: header.is_scored(),
        ready_check: header.is_from_queue(),
        status: match game.phase {
            Phase::Waiting => Status::Waiting,
            Phase::Countdown { .. } => Status::Countdown,
            Phase::Playing => Status::Playing,
            Phase::Paused { .. } => Status::Paused,
            Phase::Finished { .. } => Status::Finished,
        },
        seq: game.public_seq.max(viewer.map_or(0, |index| game.seat(index).last_ack_seq)),
        date: header.date.clone(),
        archive_date: header.archive_date.clone(),
        tier: tier_to_wire(header.tier),
        twist: header.twist().map(twist_to_wire),
        predicted_ms: header.grade.predicted_ms,
        rated: header.rated,
        unrated_reason: unrated_reason(game, roster),
        ranked: header.is_ranked(),
        dial: header.dial.clone(),
        seat_count: header.seat_count,
        series: header.series.clone(),
        arena_id: header.arena_id,
        ghost_code: header.ghost.as_ref().filter(|_| viewer.is_some()).map(|it| it.code.clone()),
        ghost_score_ms: header.ghost.as_ref().map(|it| it.score_ms),
        expires_at: game.expires_at,
        invite_code: header.invite_code.clone().filter(|_| viewer.is_some()),
        invited,
        declined: if viewer.is_some() { game.declined.clone() } else { Vec::new() },
        starts_at: if let Phase::Countdown { starts_at } = game.phase {
            Some(starts_at)
        } else {
            None
        },
        givens: shows_board.then(|| header.givens.to_string()),
        rules: header.twist_rules().filter(|_| shows_board).map(rules_to_wire),
        started_at: game.started_at,
        ends_at: game.ends_at().filter(|_| !paused),
        paused_ms: game.paused_ms,
        outage_ms: Some(game.outage_ms).filter(|&it| it > 0),
        elapsed_ms: paused.then(|| game.elapsed_ms(game.last_entry_at)),
        seats: seats.collect(),
        claims: header.claims_cells().then(|| if shows_board { claims(game) } else { Vec::new() }),
        you,
        results: results(game, roster),
        solution: solution(game, viewer, now),
        briefing: None,
    }
}

fn results(game: &Game, roster: &Roster) -> Option<Vec<SeatResult>> {
    let result = |(index, seat): (SeatIndex, &Seat)| {
        let (place, ending) = (game.place(seat)?, game.ending(seat)?);
        let own = roster.rating_changes.iter().filter(|(player, _)| *player == seat.player);
        let rating_changes: Vec<_> = own.map(|(_, change)| change.clone()).collect();
        let cleared = rating_changes.iter().any(|change| change.reason == Reason::FlagCleared);
        let flag_reason = game.flag_reason(seat).filter(|_| !cleared);
        let points = game.points(seat);
        let (right_digits, wrong_digits) = (ending.outcome == Outcome::TimedOut
            && points.is_none())
        .then(|| game.tally(seat))
        .unzip();
        Some(SeatResult {
            seat: index,
            outcome: ending.outcome,
            abort_reason: seat.end?.abort_reason,
            place,
            elapsed_ms: ending.elapsed_ms,
            mistakes: ending.mistakes,
            invalid_attempts: ending.invalid_attempts,
            hints: ending.hints,
            auto_notes: ending.auto_notes,
            score_ms: ending.score_ms,
            points,
            right_digits,
            wrong_digits,
            flagged: flag_reason.is_some(),
            flag_reason,
            unrated_reason: unrated_reason(game, roster),
            rating_changes,
            first_mistake: seat.first_mistake,
        })
    };
    game.is_finished().then(|| game.numbered_seats().map(result).collect())?
}

/// Resigning an open daily must not be a way to read its solution.
pub(super) fn solution(game: &Game, viewer: Option<SeatIndex>, now: Millis) -> Option<String> {
    let outcome = viewer.and_then(|seat| game.seat(seat).end).map(|end| end.outcome);
    let earned = !game.is_open_daily(now) || outcome == Some(Outcome::Solved);
    (game.is_finished() && earned && !game.keeps_puzzle_secret())
        .then(|| game.header.solution.to_string())
}

fn presence(game: &Game, seat: &Seat) -> Option<bool> {
    game.header.tracks_presence().then_some(seat.present)
}

pub fn unrated_reason(game: &Game, roster: &Roster) -> Option<UnratedReason> {
    let moved = roster.rating_changes.iter().any(|(_, change)| change.rating == Rating::Duel);
    let was_due = game.header.rated && game.is_finished() && game.starters().count() == 2;
    if game.unrated_reason.is_some() || !was_due || moved {
        return game.unrated_reason;
    }
    let cleared = roster.rating_changes.iter().any(|(_, it)| it.reason == Reason::FlagCleared);
    Some(if game.seats.iter().any(|seat| !seat.shown) {
        UnratedReason::Absent
    } else if !cleared && game.seats.iter().any(|seat| game.flag_reason(seat).is_some()) {
        UnratedReason::Flagged
    } else {
        // Another of the pair's duels ended first, and was the day's last.
        UnratedReason::DailyLimit
    })
}

fn claims(game: &Game) -> Vec<Claim> {
    let claim = |&(seat, cell): &(SeatIndex, Cell)| {
        Some(Claim { seat, cell: cell.into(), digit: game.header.solution.get(cell)?.get() })
    };
    game.claims.iter().filter_map(claim).collect()
}

fn filled_cells(game: &Game, seat: SeatIndex, viewer: Option<SeatIndex>) -> Vec<u8> {
    let is_shown = game.header.dial.rival_view == Some(RivalView::Cells);
    if !is_shown || !game.has_started() || viewer == Some(seat) {
        return Vec::new();
    }
    let is_filled = |&cell: &Cell| game.board(seat).get(cell) != game.header.givens.get(cell);
    Cell::all().filter(is_filled).map(u8::from).collect()
}

fn fixed_cells(game: &Game, seat: SeatIndex) -> Vec<u8> {
    let mut cells: Vec<u8> = game.header.head_start(seat).iter().map(|&cell| cell.into()).collect();
    cells.sort_unstable();
    cells
}

fn layer(seat: &Seat, of: fn(Pencil) -> DigitSet) -> Vec<Note> {
    seat.sheet
        .layer(of)
        .map(|(cell, set)| Note { cell: cell.into(), digits: digits(set) })
        .collect()
}

pub(crate) fn digits(set: DigitSet) -> Vec<u8> {
    set.iter().map(Digit::get).collect()
}
