use ninefold_engine::Digit;
use ninefold_protocol::{Ack, Change, Code, Hint, Refused, ServerMessage};

use super::digits;
use crate::game::{Game, SeatIndex, entry::Refusal, state::Answer};

/// The reply to a stored command, which is the same however often it is asked for.
pub fn reply(game: &Game, seat: SeatIndex, n: u32) -> Option<ServerMessage> {
    let game_id = game.header.id;
    Some(match &game.seat(seat).receipt(n)?.answer {
        Answer::Done { seq, changes, can_undo, can_redo, extras } => {
            let extras = extras.as_deref().cloned().unwrap_or_default();
            let changes = changes.iter().map(|&(cell, marks)| Change {
                cell: cell.into(),
                digit: marks.digit.map(Digit::get),
                digits: digits(marks.pencil.notes),
                corners: digits(marks.pencil.corners),
                colours: digits(marks.pencil.colours),
            });
            ServerMessage::Ack(Ack {
                game_id,
                n,
                seq: *seq,
                changes: changes.collect(),
                can_undo: *can_undo,
                can_redo: *can_redo,
                hint: extras.hint.as_deref().cloned().map(|hint| match extras.hint_is_repeated {
                    true => Hint { cost_ms: 0, ..hint },
                    false => hint,
                }),
                wrong_cells: extras.wrong_cells,
                unlocks_at: extras.unlocks_at,
            })
        }
        Answer::Refused { refusal, cells, history, conflict } => {
            let (code, message) = explain(*refusal);
            let (message, cells) =
                conflict.as_ref().map_or((message, &cells[..]), |it| (&it.reason, &it.cells));
            let cells = cells.iter().copied().map(u8::from).collect();
            let (can_undo, can_redo) = history.unzip();
            let refused = Refused::new(game_id, n, code, message.to_owned(), n + 1);
            ServerMessage::Refused(Refused { cells, can_undo, can_redo, ..refused })
        }
        Answer::Missed { unlocks_at } => {
            let (code, message) = explain(Refusal::Wrong);
            let refused = Refused::new(game_id, n, code, message.to_owned(), n + 1);
            ServerMessage::Refused(Refused { unlocks_at: Some(*unlocks_at), ..refused })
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
        Refusal::NotPausable => (Code::NotPausable, "Only solo and practice games can be paused."),
        Refusal::NotHost => (Code::NotHost, "Only the host can start the game."),
        Refusal::TooFewReady => (Code::TooFewReady, "Nobody else is ready yet."),
        Refusal::Overtaken => (Code::Overtaken, "A partner has played there since."),
        Refusal::AlreadyStarted => {
            (Code::AlreadyStarted, "The game has started, so leaving it would be a resignation.")
        }
        Refusal::Wrong => (Code::Wrong, "That digit is wrong. It costs a point and five seconds."),
        Refusal::Taken => (Code::Taken, "That cell has been taken. That cost you nothing."),
        Refusal::NotPaused => (Code::NotPaused, "The game is not paused."),
        Refusal::NothingToUndo => (Code::NothingToUndo, "There is nothing to undo."),
        Refusal::NothingToRedo => (Code::NothingToRedo, "There is nothing to redo."),
        Refusal::HintsNotAllowed => (Code::HintsNotAllowed, "This game has no hints."),
        Refusal::AutoNotesNotAllowed => {
            (Code::AutoNotesNotAllowed, "In this game you write your own notes.")
        }
        Refusal::NoHint => (Code::NoHint, "No next step was found in time. That cost you nothing."),
        Refusal::Locked => (Code::Locked, "Your seat is locked for a moment, after a mistake."),
    }
}
