use ninefold_engine::Digit;
use ninefold_protocol::ServerMessage;

use super::{
    Roster, filled_cells, fixed_cells, layer, presence, results, solution, unrated_reason,
};
use crate::game::{
    Applied, Game, SeatIndex,
    apply::Event,
    state::{Phase, SeatEnd},
    twist::rules_to_wire,
};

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
                let present = presence(game, game.seat(seat));
                let unrated_reason = game.unrated_reason;
                ServerMessage::Seated {
                    game_id,
                    seq,
                    seat,
                    player,
                    present,
                    head_starts,
                    unrated_reason,
                }
            }
            Event::Readied(seat) => ServerMessage::Readied { game_id, seq, seat },
            Event::Presence(seat, present) => {
                ServerMessage::SeatPresence { game_id, seq, seat, present }
            }
            Event::Declined(player) => {
                ServerMessage::Declined { game_id, seq, player_id: viewer.map(|_| player) }
            }
            Event::Unrated(unrated_reason) => {
                ServerMessage::Unrated { game_id, seq, unrated_reason }
            }
            Event::SkillWaived(seat) => ServerMessage::SkillWaived { game_id, seq, seat },
            Event::TimeAdded => {
                let paused = matches!(game.phase, Phase::Paused { .. });
                ServerMessage::TimeAdded {
                    game_id,
                    seq,
                    paused_ms: game.paused_ms,
                    ends_at: game.ends_at().filter(|_| !paused),
                    elapsed_ms: paused.then(|| game.elapsed_ms(game.last_entry_at)),
                }
            }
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
                    wrong_cells: game.known_wrong_cells(game.seat(viewer?)),
                }
            }
            Event::Progress(seat) | Event::HeadStart(seat) | Event::Played(seat, _) => {
                ServerMessage::Progress {
                    game_id,
                    seq,
                    seat,
                    filled: game.filled(game.seat(seat)),
                    filled_cells: filled_cells(game, seat, viewer),
                }
            }
            Event::Claimed(seat, cell, points) => {
                let digit = game.header.solution.get(cell)?.get();
                ServerMessage::Claimed { game_id, seq, seat, cell: cell.into(), digit, points }
            }
            Event::Missed(seat, points) => ServerMessage::Missed { game_id, seq, seat, points },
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
                notes: layer(game.seat(viewer?), |it| it.notes),
                corners: layer(game.seat(viewer?), |it| it.corners),
                colours: layer(game.seat(viewer?), |it| it.colours),
                paused_ms: game.paused_ms?,
                ends_at: game.ends_at(),
            },
            Event::SeatFinished(seat) => {
                let SeatEnd { outcome, abort_reason, .. } = game.seat(seat).end?;
                ServerMessage::SeatFinished { game_id, seq, seat, outcome, abort_reason }
            }
            Event::Finished => ServerMessage::Finished {
                game_id,
                seq,
                results: results(game, roster)?,
                unrated_reason: unrated_reason(game, roster),
                solution: solution(game, viewer, game.last_entry_at),
            },
        })
    })
}
