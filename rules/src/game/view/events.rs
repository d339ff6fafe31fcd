use ninefold_engine::Digit;
use ninefold_protocol::ServerMessage;

use super::{Roster, fixed_cells, instant_feedback, notes, results, solution};
use crate::game::{Applied, Game, SeatIndex, apply::Event, twist::rules_to_wire};

/// The events of the entry that was applied last.
pub fn events<'a>(
    game: &'a Game,
    roster: &'a Roster,
    applied: &'a Applied,
    viewer: Option<SeatIndex>,
) -> impl Iterator<Item = ServerMessage> + 'a {
    let game_id = game.header.id;
    applied.events.iter().filter_map(move |&(seq, event)| {
        Some(match event {
            Event::Seated(seat) => {
                let player = roster.players.get(usize::from(seat))?.clone();
                let brought = game.header.series.as_ref().map(|_| &game.header.dial.head_starts);
                let head_starts = brought.cloned().unwrap_or_default();
                ServerMessage::Seated { game_id, seq, seat, player, head_starts }
            }
            Event::Readied(seat) => ServerMessage::Readied { game_id, seq, seat },
            Event::Countdown { starts_at } => ServerMessage::Countdown { game_id, seq, starts_at },
            Event::Started { at } => {
                let ahead = viewer.filter(|&seat| !game.header.head_start(seat).is_empty());
                ServerMessage::Started {
                    game_id,
                    seq,
                    givens: game.header.givens.to_string(),
                    rules: game.header.twist_rules().map(rules_to_wire),
                    board: ahead.map(|seat| game.seat(seat).sheet.board().to_string()),
                    fixed_cells: ahead.map(|seat| fixed_cells(game, seat)).unwrap_or_default(),
                    started_at: at,
                    ends_at: game.ends_at(),
                }
            }
            Event::Progress(seat) | Event::Played(seat, _) if viewer == Some(seat) => return None,
            Event::Played(seat, cell) if viewer.is_some() => {
                let mover = game.seat(seat);
                ServerMessage::Played {
                    game_id,
                    seq,
                    seat,
                    cell: cell.into(),
                    digit: mover.sheet.board().get(cell).map(Digit::get),
                    filled: game.filled(mover),
                    wrong_cells: instant_feedback(game, mover),
                }
            }
            Event::Progress(seat) | Event::HeadStart(seat) | Event::Played(seat, _) => {
                ServerMessage::Progress { game_id, seq, seat, filled: game.filled(game.seat(seat)) }
            }
            Event::Paused => {
                let elapsed_ms = game.elapsed_ms(game.last_entry_at);
                ServerMessage::Paused { game_id, seq, elapsed_ms }
            }
            Event::Resumed => ServerMessage::Resumed {
                game_id,
                seq,
                givens: game.header.givens.to_string(),
                rules: game.header.twist_rules().map(rules_to_wire),
                board: game.seat(viewer?).sheet.board().to_string(),
                notes: notes(game.seat(viewer?)),
                paused_ms: game.paused_ms?,
                ends_at: game.ends_at(),
            },
            Event::SeatFinished(seat, outcome) => {
                ServerMessage::SeatFinished { game_id, seq, seat, outcome }
            }
            Event::Finished => ServerMessage::Finished {
                game_id,
                seq,
                results: results(game, roster)?,
                solution: solution(game, viewer, game.last_entry_at),
            },
        })
    })
}
