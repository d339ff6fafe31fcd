//! All that a viewer learns of a game comes from here, and so does all that is hidden from one.
//!
//! `viewer` is a seat, or `None` for a spectator. `players` has a player for each seat.

use ninefold_engine::{Cell, Digit, DigitSet};
use ninefold_protocol::{
    self as wire, Ack, Change, Code, Feedback, Note, Player, Refused, ServerMessage, Status,
};

use super::{
    Applied, Game, SeatIndex,
    apply::News,
    entry::Refusal,
    game::{Answer, Phase, Seat},
    header::tier_to_wire,
};

pub fn snapshot(game: &Game, players: &[Player], viewer: Option<SeatIndex>) -> wire::Game {
    let header = &game.header;
    let paused = matches!(game.phase, Phase::Paused { .. });
    let shows_board = game.started_at.is_some() && !paused;
    let you = viewer.map(|index| {
        let seat = game.seat(index);
        wire::You {
            seat: index,
            n: seat.next_n() - 1,
            board: shows_board.then(|| seat.sheet.board().to_string()),
            notes: shows_board.then(|| notes(seat)),
            can_undo: seat.sheet.can_undo(),
            can_redo: seat.sheet.can_redo(),
            hints: seat.hints,
            hint_cost_ms: seat.hint_cost_ms,
            wrong_cells: (header.dial.feedback == Feedback::Instant)
                .then(|| game.wrong_cells(seat)),
            unlocks_at: seat.unlocks_at,
        }
    });
    let seats = game.numbered_seats().zip(players).map(|((index, seat), player)| wire::Seat {
        seat: index,
        player: player.clone(),
        ready: seat.ready,
        filled: game.filled(seat),
        outcome: seat.end.map(|end| end.outcome),
    });
    wire::Game {
        id: header.id,
        mode: header.mode,
        status: match game.phase {
            Phase::Waiting => Status::Waiting,
            Phase::Countdown { .. } => Status::Countdown,
            Phase::Playing => Status::Playing,
            Phase::Paused { .. } => Status::Paused,
            Phase::Finished { .. } => Status::Finished,
        },
        seq: game.public_seq.max(viewer.map_or(0, |index| game.seat(index).last_ack_seq)),
        date: header.date.clone(),
        tier: tier_to_wire(header.tier),
        predicted_ms: header.grade.predicted_ms,
        rated: header.rated,
        dial: header.dial,
        seat_count: header.seat_count,
        invite_code: header.invite_code.clone().filter(|_| viewer.is_some()),
        starts_at: if let Phase::Countdown { starts_at } = game.phase {
            Some(starts_at)
        } else {
            None
        },
        givens: shows_board.then(|| header.givens.to_string()),
        started_at: game.started_at,
        ends_at: game.ends_at().filter(|_| !paused),
        paused_ms: game.paused_ms,
        elapsed_ms: paused.then(|| game.elapsed_ms(game.last_entry_at)),
        seats: seats.collect(),
        you,
        results: game.results(),
        solution: game.is_finished().then(|| header.solution.to_string()),
    }
}

/// The events of the entry that was applied last.
pub fn events<'a>(
    game: &'a Game,
    players: &'a [Player],
    applied: &'a Applied,
    viewer: Option<SeatIndex>,
) -> impl Iterator<Item = ServerMessage> + 'a {
    let game_id = game.header.id;
    applied.news.iter().filter_map(move |&(seq, news)| {
        Some(match news {
            News::Seated(seat) => {
                let player = players.get(usize::from(seat))?.clone();
                ServerMessage::Seated { game_id, seq, seat, player }
            }
            News::Readied(seat) => ServerMessage::Readied { game_id, seq, seat },
            News::Countdown { starts_at } => ServerMessage::Countdown { game_id, seq, starts_at },
            News::Started { at } => ServerMessage::Started {
                game_id,
                seq,
                givens: game.header.givens.to_string(),
                started_at: at,
                ends_at: game.ends_at(),
            },
            News::Progress(seat) if viewer == Some(seat) => return None,
            News::Progress(seat) => {
                ServerMessage::Progress { game_id, seq, seat, filled: game.filled(game.seat(seat)) }
            }
            News::Paused => {
                let elapsed_ms = game.elapsed_ms(game.last_entry_at);
                ServerMessage::Paused { game_id, seq, elapsed_ms }
            }
            News::Resumed => ServerMessage::Resumed {
                game_id,
                seq,
                givens: game.header.givens.to_string(),
                board: game.seat(viewer?).sheet.board().to_string(),
                notes: notes(game.seat(viewer?)),
                paused_ms: game.paused_ms?,
                ends_at: game.ends_at(),
            },
            News::SeatFinished(seat, outcome) => {
                ServerMessage::SeatFinished { game_id, seq, seat, outcome }
            }
            News::Finished => ServerMessage::Finished {
                game_id,
                seq,
                results: game.results()?,
                solution: game.header.solution.to_string(),
            },
        })
    })
}

/// The reply to a stored command, which is the same however often it is asked for.
pub fn reply(game: &Game, seat: SeatIndex, n: u32) -> Option<ServerMessage> {
    let game_id = game.header.id;
    Some(match &game.seat(seat).receipt(n)?.answer {
        Answer::Done { seq, changes, can_undo, can_redo, extras } => {
            let extras = extras.as_deref().cloned().unwrap_or_default();
            let changes = changes.iter().map(|&(cell, marks)| Change {
                cell: cell.into(),
                digit: marks.digit.map(Digit::get),
                digits: digits(marks.notes),
            });
            ServerMessage::Ack(Ack {
                game_id,
                n,
                seq: *seq,
                changes: changes.collect(),
                can_undo: *can_undo,
                can_redo: *can_redo,
                hint: extras.hint,
                wrong_cells: extras.wrong_cells,
                unlocks_at: extras.unlocks_at,
            })
        }
        Answer::Refused { refusal, cells } => {
            let (code, message) = explain(*refusal);
            let cells = cells.iter().copied().map(u8::from).collect();
            let message = message.to_owned();
            ServerMessage::Refused(Refused { game_id, n, code, message, next_n: n + 1, cells })
        }
    })
}

fn explain(refusal: Refusal) -> (Code, &'static str) {
    match refusal {
        Refusal::Duplicate => (Code::Duplicate, "That digit is already in the row, column or box."),
        Refusal::Given => (Code::Given, "That cell is a given."),
        Refusal::OutOfRange => {
            (Code::OutOfRange, "Cells run from 0 to 80, and digits from 1 to 9.")
        }
        Refusal::NotPlaying => (Code::NotPlaying, "Your clock is not running."),
        Refusal::NotWaiting => (Code::NotWaiting, "The game is no longer waiting for its players."),
        Refusal::NotPausable => (Code::NotPausable, "A race cannot be paused."),
        Refusal::NotPaused => (Code::NotPaused, "The game is not paused."),
        Refusal::NothingToUndo => (Code::NothingToUndo, "There is nothing to undo."),
        Refusal::NothingToRedo => (Code::NothingToRedo, "There is nothing to redo."),
        Refusal::HintsNotAllowed => (Code::HintsNotAllowed, "This game has no hints."),
        Refusal::NoHint => (Code::NoHint, "No next step was found in time. That cost you nothing."),
        Refusal::Locked => (Code::Locked, "Your seat is locked for a moment, after a mistake."),
    }
}

fn notes(seat: &Seat) -> Vec<Note> {
    Cell::all()
        .map(|cell| Note { cell: cell.into(), digits: digits(seat.sheet.marks(cell).notes) })
        .filter(|note| !note.digits.is_empty())
        .collect()
}

fn digits(set: DigitSet) -> Vec<u8> {
    set.iter().map(Digit::get).collect()
}
